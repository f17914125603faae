"""Rounds in JSON: a saved shoe, lists of rounds, or a value to a line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from heapq import merge
from itertools import chain, islice
from typing import Any

from pydantic_core import from_json

from puntobanco.analysis.records.column_names import Holds, column_named, held_by, place_of
from puntobanco.analysis.records.formats.json_fields import cell, fields
from puntobanco.analysis.records.formats.json_lists import RoundList, find_lists
from puntobanco.analysis.records.formats.json_shoes import (
    list_names,
    with_outer_field,
    without_repeats,
)
from puntobanco.analysis.records.formats.rows import PADDING
from puntobanco.analysis.records.formats.table import read_table
from puntobanco.analysis.records.reading import (
    SAMPLE_ROWS,
    Entry,
    Items,
    Problem,
    Reading,
    Row,
    most,
)
from puntobanco.analysis.records.recorded import read_round
from puntobanco.analysis.records.shoe_file import SavedShoe, count_values, parse_shoe
from puntobanco.rules.errors import BadInput, quote

MAX_CHARACTERS = 100_000_000
# A title may start with a bracket too, as in "[Friday]".
START = re.compile(r'[\s\ufeff]*(?:\{|\[\s*(?:[\[\]{"]|null|$))')

_MAX_VALUES = 5_000_000
_MAX_FIELDS = 1000

_Cells = Iterator[tuple[list[str], str]]
"""Each round's cells, and the name of the list that it is in."""


def read_json(text: str, reading: Reading) -> Items:
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"the JSON is over the limit of {MAX_CHARACTERS:,} characters")
    if count_values(text) > _MAX_VALUES:
        raise BadInput(f"the JSON is over the limit of {_MAX_VALUES:,} values")
    try:
        document = _parse(text)
    except BadInput:
        first = text.split("\n", SAMPLE_ROWS)[:SAMPLE_ROWS]
        if not most([_is_json(line) for line in first if line.strip()]):
            raise
        return _json_lines(text, reading)
    if isinstance(document, dict) and "behind_cut" in document and not reading.options.column_names:
        reading.format = "saved shoe"
        return _by_round(_saved_shoe(parse_shoe(text.strip(PADDING))))
    reading.format = "JSON"
    found, header, cells = _as_table(document, reading)
    rows = (Row(place, *row) for place, row in enumerate(cells, start=1))
    return _by_round(_read(found, header, rows, reading))


def _parse(text: str) -> Any:
    try:
        return from_json(text.strip(PADDING))
    except ValueError as error:
        if "recursion limit" in str(error):
            raise BadInput("the JSON is nested too deeply") from None
        raise BadInput(f"invalid JSON: {error}") from None


def _is_json(text: str) -> bool:
    try:
        return isinstance(_parse(text), dict | list)
    except BadInput:
        return False


def _json_lines(text: str, reading: Reading) -> Items:
    reading.format = "JSON lines"
    values: list[Any] = []
    lines: list[int] = []
    broken: list[Problem] = []
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip(PADDING).strip():
            try:
                values.append(_parse(line))
                lines.append(number)
            except BadInput as error:
                broken.append(Problem(number, str(error).replace(" line 1 column", " column")))
    found, header, cells = _as_table(values, reading)
    # The list at the top may lack its first line, which was a header.
    numbers = chain.from_iterable(
        lines[-len(rounds) :] if place.item is None else [lines[place.item]] * len(rounds)
        for place, rounds, *_ in found
    )
    rows = (Row(line, *row) for line, row in zip(numbers, cells, strict=True))
    return _read(found, header, merge(rows, broken, key=lambda row: row.line), reading)


def _as_table(document: Any, reading: Reading) -> tuple[list[RoundList], list[str], _Cells]:
    found = find_lists(document, reading.options)
    header, name = _header(found), reading.options.shoe_column
    if name and place_of(name, header) is None and (placed := with_outer_field(found, name)):
        found, reading.options = placed, replace(reading.options, shoe_column=None)
        reading.note(f"The field {quote(name)} tells the shoes apart.")
    found = without_repeats(found, reading)
    rounds_name_shoes = bool(reading.options.shoe_column) or Holds.SHOE in map(held_by, header)
    return found, header, _rows(found, header, list_names(found, rounds_name_shoes, reading))


def _objects(found: list[RoundList]) -> Iterator[dict[str, Any]]:
    return (round for each in found for round in each.rounds if isinstance(round, dict))


def _header(found: list[RoundList]) -> list[str]:
    """Every field with a known name, and the others of the first rounds, which a flag may name."""
    rounds = map(fields, _objects(found))
    names = dict.fromkeys(chain.from_iterable(islice(rounds, SAMPLE_ROWS)))
    names |= dict.fromkeys(filter(column_named, chain.from_iterable(rounds)))
    if len(names) > _MAX_FIELDS:
        raise BadInput(f"the rounds have over {_MAX_FIELDS:,} different fields")
    return list(names) or [Holds.WINNER.value]


def _rows(found: list[RoundList], header: list[str], groups: list[str]) -> _Cells:
    winners = [name for name in header if held_by(name) is Holds.WINNER]
    for each, group in zip(found, groups, strict=True):
        for round in each.rounds:
            cells = (
                fields(round) if isinstance(round, dict) else dict.fromkeys(winners, cell(round))
            )
            yield [cells.get(name, "") for name in header], group


def _read(
    found: list[RoundList], header: list[str], rows: Iterator[Row | Problem], reading: Reading
) -> Items:
    reading.json_list = reading.options.json_list or found[0].place.where
    items = read_table(header, rows, reading)
    if not any(_objects(found)):
        reading.columns = {}
    return items


def _by_round(items: Items) -> Items:
    """One document may be all on one line, so a problem is placed by its round."""
    for item in items:
        if isinstance(item, Problem):
            item = item._replace(message=f"round {item.line}: {item.message}")
        yield item


def _saved_shoe(shoe: SavedShoe) -> Items:
    for number, round in enumerate(shoe.rounds, start=1):
        try:
            if round.phase == "void":
                yield Entry(None)
            elif round.phase == "settled":
                player, banker = " ".join(round.player.cards), " ".join(round.banker.cards)
                yield Entry(read_round(player, banker, round.winner or ""))
            elif round.phase not in ("betting", "dealing"):
                raise BadInput(f"{quote(round.phase)} is not a phase, such as settled or void")
        except BadInput as error:
            yield Problem(number, str(error))
