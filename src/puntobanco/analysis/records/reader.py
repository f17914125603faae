"""Recorded rounds from a file: a table with a header, plain results, or a saved shoe."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise
from typing import NamedTuple, TextIO

from puntobanco.analysis.records.recorded import NOT_UTF8, UNDECODED, Recorded, read_round
from puntobanco.analysis.records.rows import Lines, Numbered, read_row, split_row
from puntobanco.analysis.records.shoe_file import MAX_CHARACTERS, parse_shoe
from puntobanco.analysis.records.words import Column, column_named, is_void, winner_named
from puntobanco.rules.errors import BadInput, quote
from puntobanco.rules.roads import parse_winners

_DELIMITERS = ",;\t|"
_LINES_TO_HEADER = 50
# A spreadsheet's errors, such as #N/A, start like a comment but are bad results.
_COMMENT = re.compile(r"#(?![A-Z/0]{3,}).*")
_RESULT = re.compile(r"""[^\s,;|،/\-"]+""")


class Entry(NamedTuple):
    round: Recorded | None
    """None for a void round."""
    shoe: str = ""
    number: str = ""


class Problem(NamedTuple):
    line: int
    message: str


def read_rounds(file: TextIO) -> Iterator[Entry | Problem]:
    """Each round or bad line in turn. A file that cannot be understood at all is `BadInput`."""
    lines = Lines(file)
    start: list[Numbered] = []
    size = 0
    for line in islice((line for line in lines if line[1].strip()), _LINES_TO_HEADER):
        start.append(line)
        if (size := size + len(line[1])) > MAX_CHARACTERS:
            break
    if not start:
        raise BadInput("the file is empty")
    if start[0][1].lstrip().startswith("{"):
        lines.put_back(start)
        return _saved_shoe(lines)
    if header := _best_header(start):
        lines.put_back([line for line in start if line[0] > header.line])
        return _table(header, lines) if len(header.cells) > 1 else _plain(lines)
    if not any(_is_results(text) for _, text in start):
        if any(UNDECODED in text for _, text in start):
            raise BadInput("the file is not UTF-8 or UTF-16 text: save it as UTF-8")
        raise BadInput(
            "found no header with the columns player and banker, or winner, and no line of "
            f"B, P and T; line {start[0][0]} is {quote(start[0][1])}"
        )
    lines.put_back(start)
    return _plain(lines)


class _Header(NamedTuple):
    line: int
    delimiter: str
    cells: list[str]
    places: dict[str, list[int]]
    """By what they hold. A hand with a column for each card has them in the cards' order."""


def _best_header(start: list[Numbered]) -> _Header | None:
    """The first header. One with a single column yields to a later one, as it may be a title."""
    lone = None
    for (number, text), (_, below) in pairwise([*start, (0, "")]):
        if header := _header(number, text, below):
            if len(header.places) > 1:
                return header
            lone = lone or header
        elif _is_results(text):
            break
    return lone


def _header(number: int, text: str, next_line: str) -> _Header | None:
    for delimiter in sorted(_DELIMITERS, key=text.count, reverse=True):
        try:
            cells = split_row(text, delimiter) or []
        except BadInput:
            return None
        columns = [(c, place) for place, cell in enumerate(cells) if (c := column_named(cell))]
        held = {column.holds for column, _ in columns}
        if "winner" not in held and not held >= {"player", "banker"}:
            continue
        # "Player,Banker" may be two results. The next line tells.
        if _is_results(text) and (not next_line or _is_results(next_line)):
            continue
        return _Header(number, delimiter, cells, _places(number, cells, columns))
    return None


def _places(
    number: int, cells: list[str], columns: list[tuple[Column, int]]
) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    cards: dict[str, list[int]] = {}
    for column, place in sorted(columns):
        places.setdefault(column.holds, []).append(place)
        cards.setdefault(column.holds, []).append(column.card)
    for holds, numbers in cards.items():
        if numbers not in ([0], [1, 2, 3]):
            names = " and ".join(quote(cells[place].strip()) for place in places[holds])
            raise BadInput(
                f"line {number}: cannot tell the {holds} from {names}: "
                "keep one such column, or one for each of a hand's three cards"
            )
    if ("player" in places) != ("banker" in places):
        raise BadInput(f"line {number}: the header has a column for only one of the two hands")
    return places


def _table(header: _Header, lines: Lines) -> Iterator[Entry | Problem]:
    places, width, shoe = header.places, len(header.cells), ""
    wanted = [places.get(holds, []) for holds in ("player", "banker", "winner", "table", "shoe")]
    wanted.append(places.get("number") or places.get("round", []))
    for line, text in lines:
        try:
            cells = read_row(text, header.delimiter, lines)
            if cells == header.cells or not "".join(cells).strip() or text.startswith("# "):
                continue
            if "".join(cells[width:]).strip():
                raise BadInput(f"it has {len(cells)} cells, but the header has {width}")
            cells += [""] * (width - len(cells))
            player, banker, winner, table, own_shoe, number = [
                cells[at[0]] if len(at) == 1 else " ".join([cells[i] for i in at]) for at in wanted
            ]
            # People often name a shoe on its first row only.
            if own_shoe := own_shoe.strip():
                shoe = f"{own_shoe} at {table.strip()}" if table.strip() else own_shoe
            yield Entry(read_round(player, banker, winner), shoe, number)
        except BadInput as error:
            yield Problem(line, str(error))


def _plain(lines: Lines) -> Iterator[Entry | Problem]:
    for line, text in lines:
        try:
            yield from _results(text)
        except BadInput as error:
            yield Problem(line, str(error))


def _results(text: str) -> Iterator[Entry]:
    """A line of results, as letters or names. A line with anything else in it counts for none."""
    text = _COMMENT.sub("", text)
    if named := winner_named(text):
        return iter([Entry(Recorded(named))])
    if is_void(text):
        return iter([Entry(None)])
    winners = []
    for match in _RESULT.finditer(text):
        if UNDECODED in match[0]:
            raise BadInput(NOT_UTF8)
        try:
            winners += [named] if (named := winner_named(match[0])) else parse_winners(match[0])
        except BadInput as error:
            raise BadInput(f"in {quote(match[0])}, {error}") from None
    return (Entry(Recorded(winner)) for winner in winners)


def _is_results(text: str) -> bool:
    with suppress(BadInput):
        return next(_results(text), None) is not None
    return False


def _saved_shoe(lines: Lines) -> Iterator[Entry | Problem]:
    parts, size = [], 0
    for _, text in lines:
        parts.append(text)
        if (size := size + len(text) + 1) > MAX_CHARACTERS + 1:
            break
    for number, round in enumerate(parse_shoe("\n".join(parts)).rounds, start=1):
        try:
            if round.phase == "void":
                yield Entry(None)
            elif round.phase == "settled":
                player, banker = " ".join(round.player.cards), " ".join(round.banker.cards)
                yield Entry(read_round(player, banker, round.winner or ""))
            elif round.phase not in ("betting", "dealing"):
                raise BadInput(f"{quote(round.phase)} is not a phase, such as settled or void")
        except BadInput as error:
            yield Problem(number, f"round {number}: {error}")
