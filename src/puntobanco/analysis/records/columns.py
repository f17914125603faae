"""Which columns of a table to read, by their names and by the first rows under them."""

from collections.abc import Callable
from typing import NamedTuple

from puntobanco.analysis.records.column_names import (
    HANDS,
    TOTALS,
    Column,
    Holds,
    Rank,
    column_named,
    place_of,
)
from puntobanco.analysis.records.reading import Options, Reading, listed, most
from puntobanco.analysis.records.recorded import is_cards, is_hand, is_total
from puntobanco.analysis.records.words import count_results, winner_named
from puntobanco.rules.coup import Winner
from puntobanco.rules.errors import BadInput, quote

Places = dict[Holds, list[int]]
"""By what they hold. A hand with a column for each card has them in the cards' order."""

_Columns = dict[int, Column]
_TOTAL_OF = dict(zip(HANDS, TOTALS, strict=True))
_ROWS_TO_TELL_MARKS = 4
_TESTS: dict[Holds, Callable[[str], bool]] = {
    **dict.fromkeys(HANDS, is_cards),
    **dict.fromkeys(TOTALS, is_total),
    Holds.NUMBER: str.isdecimal,
}


class Sample(NamedTuple):
    header: list[str]
    rows: list[list[str]]

    def under(self, place: int) -> list[str]:
        """The cells of a column that are not empty."""
        return [cell for row in self.rows if place < len(row) and (cell := row[place].strip())]

    def mostly(self, place: int, test: Callable[[str], object]) -> bool:
        return most([bool(test(cell)) for cell in self.under(place)])

    def names(self, places: list[int]) -> list[str]:
        """Rows may be wider than the header, and a column there has no name."""
        return [self.header[place].strip() if place < len(self.header) else "" for place in places]


def choose_columns(sample: Sample, reading: Reading) -> Places:
    columns = _without_marks(_with_totals(_named(sample, reading.options), sample), sample, reading)
    places: Places = {}
    for holds in Holds:
        rivals = {place: column for place, column in columns.items() if column.holds is holds}
        if chosen := _best(rivals, sample, reading):
            places[holds] = chosen
    for pair in HANDS, TOTALS:
        present = [holds for holds in pair if holds in places]
        if len(present) == 1:
            lone = places.pop(present[0])
            if columns[lone[0]].rank < Rank.LIKELY:
                raise BadInput(
                    f"there is a column for only one of the two hands, {listed(sample.names(lone))}"
                    ": add the other, or leave it out with --ignore-column NAME"
                )
    return places


def ignored_places(sample: Sample, options: Options) -> set[int]:
    return {_find(name, sample) for name in options.ignored_columns}


def _find(name: str, sample: Sample) -> int:
    if (place := place_of(name, sample.header)) is None:
        raise BadInput(f"there is no column {quote(name)}; choose from {listed(sample.header)}")
    return place


def _named(sample: Sample, options: Options) -> _Columns:
    ignored = ignored_places(sample, options)
    columns = {
        place: column
        for place, name in enumerate(sample.header)
        if place not in ignored
        and (column := column_named(name))
        and not (column.holds in HANDS and _holds_winners(place, sample))
    }
    for holds, chosen in (Holds.WINNER, options.winner_column), (Holds.SHOE, options.shoe_column):
        if chosen:
            columns[_find(chosen, sample)] = Column(holds, Rank.CHOSEN)
    return columns


def _holds_winners(place: int, sample: Sample) -> bool:
    """`p1`, `p2` and so on may head a shoe's results. T alone tells nothing, as it is a card."""
    return sample.mostly(place, count_results) and not all(map(is_cards, sample.under(place)))


def _with_totals(columns: _Columns, sample: Sample) -> _Columns:
    """`player` and `banker` hold totals if both have more of those than of cards."""
    totals = {
        place: column._replace(holds=_TOTAL_OF[column.holds])
        for place, column in columns.items()
        if column.may_be_total
        and sum(map(is_total, sample.under(place))) > sum(map(is_hand, sample.under(place)))
    }
    both = {column.holds for column in totals.values()} == {*TOTALS}
    return columns | totals if both else columns


def _without_marks(columns: _Columns, sample: Sample, reading: Reading) -> _Columns:
    """A 1 under the side that won and a 0 under the other would pass for a score of 1 to 0."""
    places = [p for p, column in columns.items() if column.holds in TOTALS and column.may_be_total]
    figures = {cell for place in places for cell in sample.under(place)}
    beside_tie = Winner.TIE in map(winner_named, sample.header)
    can_tell = figures and (beside_tie or len(sample.rows) >= _ROWS_TO_TELL_MARKS)
    if not (can_tell and figures <= {"0", "1"}):
        return columns
    cause = f"{listed(sample.names(places))} hold only 0 and 1, which look like marks, not totals"
    if not any(column.holds is Holds.WINNER for column in columns.values()):
        raise BadInput(f"{cause}: add a winner column, or call them player_total and banker_total")
    reading.note(f"The columns {cause}, so they are ignored.")
    return {place: column for place, column in columns.items() if place not in places}


def _fits(place: int, holds: Holds, sample: Sample) -> bool:
    cells = sample.under(place)
    if holds is Holds.WINNER:
        return not sample.rows or any(map(count_results, cells))
    return not cells or holds not in _TESTS or sample.mostly(place, _TESTS[holds])


def _best(rivals: _Columns, sample: Sample, reading: Reading) -> list[int]:
    """Of the columns whose names say that they hold one thing, those to read it from."""
    if not rivals:
        return []
    holds = next(iter(rivals.values())).holds
    fitting = [p for p, c in rivals.items() if c.rank == Rank.CHOSEN or _fits(p, holds, sample)]
    # A column of a certain name is read whatever it holds, so that its bad lines are named.
    certain = [p for p, column in rivals.items() if column.rank == Rank.CERTAIN]
    usable = {*fitting, *certain} if holds in HANDS else {*(fitting or certain)}
    if not fitting and sample.rows and holds is not Holds.NUMBER:
        _note_misfit(sample.names([*rivals]), holds, bool(usable), reading)
    if not usable:
        return []
    rank = min(rivals[place].rank for place in usable)
    places = [place for place in sorted(usable) if rivals[place].rank == rank]
    places.sort(key=lambda place: rivals[place].card)
    names = listed(sample.names(places))
    if holds is Holds.WINNER and len(places) > 1:
        raise BadInput(f"cannot tell the winner from {names}: choose with --winner-column NAME")
    if holds in HANDS and [rivals[place].card for place in places] not in ([0], [1, 2, 3]):
        if rank >= Rank.LIKELY:
            return []
        raise BadInput(
            f"cannot tell the {holds} from {names}: keep one such column, or one for each of a "
            "hand's three cards, and leave out any other with --ignore-column NAME"
        )
    # Shoes and tables are told apart by all of their columns together.
    return places if holds in (*HANDS, Holds.SHOE, Holds.TABLE) else places[:1]


def _note_misfit(names: list[str], holds: Holds, read: bool, reading: Reading) -> None:
    if holds is Holds.WINNER:
        what, remedy = "winners", "--winner-column NAME reads another"
    else:
        what, remedy = "cards" if holds in HANDS else "totals", "--ignore-column NAME leaves it out"
    outcome = f"; {remedy}" if read else ", so it is ignored"
    reading.note(f"The column {listed(names)} does not seem to hold {what}{outcome}.")
