"""Figures under Player and Banker that are not the totals of hands, such as counts of wins."""

from itertools import pairwise

from puntobanco.analysis.records.column_names import HANDS, Column, Holds
from puntobanco.analysis.records.reading import Reading, Sample, listed
from puntobanco.analysis.records.recorded import is_hand, read_round
from puntobanco.analysis.records.words import winner_in_cell, winner_named
from puntobanco.rules.coup import Winner
from puntobanco.rules.errors import BadInput

_ROWS_TO_TELL_MARKS = 4
_GAIN = {Winner.PLAYER: (1, 0), Winner.BANKER: (0, 1), Winner.TIE: (0, 0)}


def without_false_totals(
    columns: dict[int, Column], sample: Sample, ignored: set[int], reading: Reading
) -> dict[int, Column]:
    """Such figures are left out if other columns tell who won. Otherwise they are `BadInput`."""

    def first(holds: Holds) -> list[int]:
        places = [p for p, column in columns.items() if column.holds is holds and not column.card]
        test = winner_in_cell if holds is Holds.WINNER else is_hand if holds in HANDS else bool
        places = [place for place in places if sample.mostly(place, test)]
        return sorted(places, key=lambda place: columns[place].match)[:1]

    winner, hands = first(Holds.WINNER), first(Holds.PLAYER) + first(Holds.BANKER)
    totals = first(Holds.PLAYER_TOTAL) + first(Holds.BANKER_TOTAL)
    bare = [p for p, c in columns.items() if c.may_be_total and sample.mostly(p, str.isdecimal)]
    ties = [p for p, name in enumerate(sample.header) if winner_named(name) is Winner.TIE]
    ties = [place for place in ties if place not in ignored]
    remedy = "add a winner column, or call them player_total and banker_total"
    if len(bare) == 2 and _are_marks(bare, sample, beside_tie=bool(ties)):
        false, cause = bare, "hold only 0 and 1, which look like marks, not totals"
    elif len(totals) == 2 and _disagree(totals, winner, hands, sample):
        false, cause = totals, "do not seem to hold the totals of these rounds"
    elif len(bare) == 2 and ties and not (winner and totals) and _count_wins(bare, ties[0], sample):
        false, cause = bare, "seem to count wins, as the column of ties does"
        remedy = "if they are totals, leave out the ties with --ignore-column NAME"
    else:
        return columns
    cause = f"{listed(sample.names(false))} {cause}"
    if len(hands) < 2 and not any(column.holds is Holds.WINNER for column in columns.values()):
        raise BadInput(f"{cause}: {remedy}")
    reading.note(f"The columns {cause}, so they are ignored.")
    return {place: column for place, column in columns.items() if place not in false}


def _are_marks(places: list[int], sample: Sample, beside_tie: bool) -> bool:
    """A 1 under the side that won and a 0 under the other would pass for a score of 1 to 0."""
    figures = {cell for place in places for cell in sample.under(place)}
    return figures <= {"0", "1"} and (beside_tie or len(sample.rows) >= _ROWS_TO_TELL_MARKS)


def _count_wins(places: list[int], tie: int, sample: Sample) -> bool:
    """Beside totals, a figure under Tie could only be 1 where they are equal and 0 elsewhere."""
    rows = sample.across([*places, tie])
    return any(ties.isdecimal() and ties != str(int(one == other)) for one, other, ties in rows)


def _disagree(totals: list[int], winner: list[int], hands: list[int], sample: Sample) -> bool:
    """Whether most rounds contradict these figures. A single one is only a bad line."""
    # A column past the end of every row is empty, so it stands in for one that the table lacks.
    beyond = [len(sample.header) + max(map(len, sample.rows))]
    rows = sample.across([*(hands if hands[1:] else beyond * 2), *(winner or beyond), *totals])
    rows = [row for row in rows if any(row[3:]) and _is_legal(row[:3])]
    wrong = sum(not _is_legal(row) for row in rows)
    # Wins so far often agree with the winner by chance, so they are told by how they grow.
    figures = [(winner_in_cell(w), p, b) for *_, w, p, b in rows if _are_small(p, b)]
    counts = [(None, 0, 0), *((won, int(p), int(b)) for won, p, b in figures)]
    grown = sum(
        won is not None and (p - p_before, b - b_before) == _GAIN[won]
        for (_, p_before, b_before), (won, p, b) in pairwise(counts)
    )
    return max(wrong, grown) > max(1, len(rows) / 2)


def _are_small(*cells: str) -> bool:
    return all(cell.isdecimal() and len(cell) <= 3 for cell in cells)


def _is_legal(cells: list[str]) -> bool:
    try:
        return read_round(*cells) is not None
    except BadInput:
        return False
