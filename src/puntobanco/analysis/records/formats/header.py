"""Finding the header among the first lines of a text, and with it the sign between cells."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from puntobanco.analysis.records.column_names import (
    HANDS,
    Holds,
    Match,
    column_named,
    held_by,
    place_of,
    tell_a_round,
)
from puntobanco.analysis.records.formats.plain import holds_results
from puntobanco.analysis.records.formats.rows import DELIMITERS, Numbered, is_comment, read_rows
from puntobanco.analysis.records.reading import Options, Row, Sample, most
from puntobanco.analysis.records.words import count_results

_CELLS_TO_TELL = 200


class Header(NamedTuple):
    """A row that may be the header, as one delimiter splits it."""

    line: int
    last_line: int
    """A cell in quotes may carry it on to further lines."""
    cells: list[str]
    delimiter: str
    above: list[Row]
    below: list[Row]

    @property
    def names(self) -> list[str]:
        return [name for cell in self.cells if (name := cell.strip())]

    @property
    def heads_plain_results(self) -> bool:
        """Whether it is one name above lines of results, even if empty cells pad it."""
        if len(self.cells) == 1:
            return True
        lines = [_is_results(row.cells) for row in self.below]
        return self.names == [self.cells[0].strip()] and most(lines)


def find_header(start: list[Numbered], options: Options) -> Header | None:
    """A header of known names, or failing that, any line that heads columns of results."""
    rows = list(_every_row(start))
    if name := options.winner_column:
        known = [row for row in rows if place_of(name, row.cells) is not None]
        if known := [row for row in known if not _is_data(row)]:
            return min(known, key=lambda row: (len(row.names) == 1, row.line, -len(row.cells)))
    best = max(filter(_is_known, rows), key=_merit, default=None)
    if best and not best.heads_plain_results:
        return best
    return max(filter(_heads_results, rows), key=lambda row: len(row.names), default=best)


def _every_row(start: list[Numbered]) -> Iterator[Header]:
    """The rows that may be the header, for each delimiter, up to the first line of results."""
    for delimiter in DELIMITERS:
        every = list(read_rows(start, delimiter))
        starts = [*(row.line for row in every), start[-1][0] + 1]
        last_lines = {line: following - 1 for line, following in pairwise(starts)}
        rows = [row for row in every if isinstance(row, Row) and row.cells]
        for place, (line, cells, _) in enumerate(rows):
            row = Header(line, last_lines[line], cells, delimiter, rows[:place], rows[place + 1 :])
            yield row
            if _is_results(cells, numbered=False) and not _is_known(row):
                break


def _is_results(cells: list[str], numbered: bool = True) -> bool:
    return holds_results(",".join(cells), numbered)


def _is_data(row: Header) -> bool:
    """Whether it has results, and has them just where the row beside it does."""
    beside = next((other.cells for other in row.below[:1] + row.above[-1:]), row.cells)
    pairs = [pair for pair in zip(row.cells, beside, strict=False) if all(map(str.strip, pair))]
    alike = all(len({min(count_results(cell), 2) for cell in pair}) == 1 for pair in pairs)
    return alike and _has_result(row.cells)


def _is_known(row: Header) -> bool:
    columns = {p: column for p, cell in enumerate(row.cells) if (column := column_named(cell))}
    held = {column.holds for column in columns.values()}
    if not tell_a_round(held):
        return False
    # "Player,Banker" may be two results. The rows around it tell.
    if _is_results(row.cells):
        beside = [_is_results(other.cells) for other in row.above[-1:] + row.below[:1]]
        if not row.below or any(beside) or not _is_results(row.cells, numbered=False):
            return False
    around = Sample(row.cells, [other.cells for other in row.below or row.above])
    hands = [p for p, column in columns.items() if column.holds in HANDS and not column.card]
    return Holds.WINNER in held or not any(around.mostly(place, count_results) for place in hands)


def _merit(row: Header) -> tuple[int, ...]:
    """A row with one known name yields to a later one with more, since it may be a title."""
    columns = list(filter(None, map(column_named, row.cells)))
    certain = tell_a_round({column.holds for column in columns if column.match == Match.CERTAIN})
    return len(columns) > 1, len(row.names) > 1, certain, -row.line, len(row.cells)


def _heads_results(row: Header) -> bool:
    """Whether it is the last row before the results, and has a name for each of their columns."""
    if len(row.names) < 2 or not row.below or is_comment(row.cells):
        return False
    if not _has_result(row.below[0].cells) or any(_has_result(other.cells) for other in row.above):
        return False
    pairs = zip(row.cells, row.below[0].cells, strict=False)
    if not most([not count_results(name) for name, cell in pairs if count_results(cell)]):
        return False
    widest = float("inf") if held_by(row.cells[0]) is Holds.SHOE else len(row.cells)
    return most([1 < _width(other.cells) <= widest for other in row.below])


def line_has_result(text: str) -> bool:
    """Whether any cell holds a result, whatever the delimiter."""
    return any(_has_result(text.split(sign, _CELLS_TO_TELL)) for sign in DELIMITERS)


def _has_result(cells: list[str]) -> bool:
    return any(map(count_results, cells[:_CELLS_TO_TELL]))


def _width(cells: list[str]) -> int:
    return max(place for place, cell in enumerate(cells, start=1) if cell.strip())
