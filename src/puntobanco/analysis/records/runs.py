"""Tables that hold a run of results, such as a whole shoe, in each row or each column."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from puntobanco.analysis.records.column_names import (
    HANDS,
    ROUND_WORDS,
    TABLE_AND_SHOE,
    TOTALS,
    Holds,
    Match,
    column_named,
    held_by,
)
from puntobanco.analysis.records.columns import Places, ignored_places
from puntobanco.analysis.records.reading import Options, Sample, ShoesAre, listed, most
from puntobanco.analysis.records.words import UNDECODED, count_results, fold, folded, not_utf8
from puntobanco.rules.errors import BadInput

WHOLE_SHOE = 40
"""A line with this many results is taken for a shoe."""

# Two letters may be one result and a pair, as BP is in some files.
SHORTEST_RUN = 3
# What numbered columns may be called when each holds a round, as in "Hand 1" or plain "1".
_ROUND_SERIES = ["", *folded(f"{ROUND_WORDS} result outcome winner column col unnamed r h g c")]


class Runs(NamedTuple):
    span: slice
    """The columns of results. It has no end if they may go on past the header."""
    ignored: set[int]
    by_column: bool = False

    def places(self, width: int) -> list[int]:
        return [place for place in range(width)[self.span] if place not in self.ignored]


def find_runs(sample: Sample, places: Places, options: Options) -> Runs | None:
    """None for a table with a round to a row. One that may be either is `BadInput`."""
    asked = options.shoes in (ShoesAre.LINES, ShoesAre.COLUMNS)
    if places.keys() & {*HANDS, *TOTALS}:
        if asked:
            raise BadInput(f"each row holds one round, so --shoes {options.shoes} does not apply")
        return None
    ignored = ignored_places(sample, options)
    if len(places.get(Holds.WINNER, [])) > 1:
        return _by_column(places[Holds.WINNER], sample, ignored)
    if Holds.WINNER in places:
        if options.shoes is ShoesAre.COLUMNS:
            raise BadInput("one column holds the winner, so --shoes columns does not apply")
        span = _span(places[Holds.WINNER], sample.header)
        return Runs(span, ignored) if asked or _rows_hold(SHORTEST_RUN, span, sample) else None
    width = max(map(len, [sample.header, *sample.rows]))
    taken = ignored.union(*places.values())
    holding = [p for p in range(width) if p not in taken and sample.mostly(p, count_results)]
    if not holding:
        raise _unknown_header(sample, [])
    span = _span(holding, sample.header)
    names = [name for name in sample.names(holding) if name]
    series = _series(names)
    long_rows = _rows_hold(WHOLE_SHOE, span, sample)
    rows_are_rounds = _numbers_rounds(places, sample) and not long_rows
    shoe_to_a_column = held_by(series or "") in TABLE_AND_SHOE or (rows_are_rounds and series == "")
    if options.shoes is ShoesAre.COLUMNS or (shoe_to_a_column and not asked):
        return _by_column(holding, sample, ignored)
    whole_shoes = Holds.SHOE in places or long_rows
    if rows_are_rounds:
        certain = False
    elif len(names) > 1:
        certain = series in _ROUND_SERIES or (series is not None and whole_shoes)
    else:
        labelled = whole_shoes or sample.mostly(0, str.isdecimal)
        certain = labelled and _rows_hold(SHORTEST_RUN, span, sample)
    if not (certain or options.shoes):
        raise _unknown_header(sample, names)
    return Runs(span, ignored)


def _by_column(holding: list[int], sample: Sample, ignored: set[int]) -> Runs:
    """Shoes side by side may each have other columns, such as their own round numbers."""
    others = {p for p in range(len(sample.header)) if p not in holding and sample.under(p)}
    return Runs(_span(holding, sample.header), ignored | others, by_column=True)


def _numbers_rounds(places: Places, sample: Sample) -> bool:
    """Whether a column is named for the round. One called `#` or `game_no` may number shoes."""
    names = sample.names(places.get(Holds.NUMBER, []))
    named = [column_named(name) for name in names if not fold(name).startswith(("game", "number"))]
    return any(column and column.match < Match.LOOSE for column in named)


def _stem(name: str) -> str:
    return re.sub(r"\d+", "", fold(name))


def _series(names: Sequence[str]) -> str | None:
    """The word that numbered names share, as "hand" in "Hand 1" and "Hand 2"."""
    stems = {_stem(name) if _stem(name) != fold(name) else None for name in names}
    stem = stems.pop() if len(stems) == 1 else None
    return stem and stem.removeprefix("第")


def _span(places: list[int], header: list[str]) -> slice:
    """These columns, and those after them that have no name or go on with their numbering."""
    end = places[-1] + 1
    while end < len(header) and (
        not header[end].strip() or _series(header[end - 1 : end + 1]) is not None
    ):
        end += 1
    return slice(places[0], end if end < len(header) else None)


def _rows_hold(results: int, span: slice, sample: Sample) -> bool:
    return most([count_results(",".join(row[span])) >= results for row in sample.rows])


def _unknown_header(sample: Sample, holding: list[str]) -> BadInput:
    if UNDECODED in "".join(sample.header):
        return BadInput(not_utf8("the header"))
    runs = ", or give --shoes lines or --shoes columns if those are shoes" if holding[1:] else ""
    return BadInput(
        "found no column for the winner, or for both hands: say which of "
        f"{listed(holding or sample.header)} holds the winner with --winner-column NAME{runs}"
    )
