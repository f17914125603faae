"""JSON as rows and cells. A cell is named by its path, such as `player.cards`."""

import math
from typing import Any

from puntobanco.analysis.records.column_names import Holds, held_by, tell_a_round
from puntobanco.analysis.records.words import MAX_NAME, count_results
from puntobanco.rules.cards import RANKS

_MAX_DEPTH = 6
_RANKS = {str(number): rank for number, rank in enumerate(RANKS, start=1)} | {
    "ACE": "A",
    "JACK": "J",
    "QUEEN": "Q",
    "KING": "K",
}


def fields(item: dict[str, Any]) -> dict[str, str]:
    found: dict[str, str] = {}
    _collect(item, "", _MAX_DEPTH, found)
    return found


def _collect(item: dict[str, Any], path: str, depth: int, found: dict[str, str]) -> None:
    for key, value in item.items():
        name = path + key[:MAX_NAME]
        if not isinstance(value, dict) or _is_card(value):
            found[name] = cell(value)
        elif depth:
            _collect(value, f"{name}.", depth - 1, found)


def cell(value: Any) -> str:
    """A value as it would stand in a table. An object that is no card becomes `{…}`."""
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return " ".join("[…]" if isinstance(item, list) else cell(item) for item in value)
    if isinstance(value, dict):
        return _card(value) if _is_card(value) else "{…}"
    if isinstance(value, float):
        return "" if math.isnan(value) else str(value).removesuffix(".0")
    return "" if value is None else str(value)


def _is_card(item: dict[str, Any]) -> bool:
    return "rank" in item or "suit" in item


def _card(item: dict[str, Any]) -> str:
    written = cell(item.get("rank", item.get("value"))).upper()
    if "rank" not in item and written in ("0", "10"):
        # A value of ten may be that of a picture, so it tells no rank.
        return "0"
    rank, suit = _RANKS.get(written, written), cell(item.get("suit"))[:1].upper()
    if not rank:
        return "{…}"
    # Programs number the suits in every order, so a suit counts only by its name or its symbol.
    return rank + suit if rank in RANKS and suit in "CDHS♣♦♥♠" else rank


def as_plain_list(value: Any) -> list[Any] | None:
    """The list that a value stands for, if it is one of the other ways to write a table."""
    if isinstance(value, list):
        return _under_header(value)
    if not isinstance(value, dict):
        return None
    # This is how pandas writes a table with `orient="split"`.
    names, rows = value.get("columns"), value.get("data")
    if isinstance(names, list) and isinstance(rows, list) and _are_lists(rows):
        return [dict(zip(map(cell, names), row, strict=False)) for row in rows]
    return _from_columns(value)


def _are_lists(rows: list[Any]) -> bool:
    return all(isinstance(row, list) for row in rows)


def _under_header(rows: list[Any]) -> list[Any] | None:
    """The objects that a table stands for, if this is a list of rows with their header first."""
    if len(rows) < 2 or not _are_lists(rows):
        return None
    header = list(map(cell, rows[0]))
    if not tell_a_round(set(map(held_by, header))) or all(map(count_results, header[1:] or header)):
        return None
    return [dict(zip(header, row, strict=False)) for row in rows[1:]]


def _from_columns(item: dict[str, Any]) -> list[Any] | None:
    """The rows of `{"0": row, "1": row}`, or of `{"shoe": [1, 1], "winner": ["B", "P"]}`."""
    if all(map(str.isdecimal, item)) and not any(isinstance(v, list) for v in item.values()):
        return list(item.values())
    columns = {
        key: _from_columns(value) if isinstance(value, dict) else value
        for key, value in item.items()
        if isinstance(value, dict | list)
    }
    held = set(map(held_by, columns)) - {None}
    if len(columns) < len(item) or len(held) < 2 or Holds.WINNER not in held:
        return None
    lists = [column for column in columns.values() if column]
    if len(lists) < len(columns) or len(set(map(len, lists))) > 1:
        return None
    return [dict(zip(columns, row, strict=True)) for row in zip(*lists, strict=True)]
