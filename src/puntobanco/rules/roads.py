"""The five roads and the ask road. They picture a shoe's past, and predict nothing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import Literal, NamedTuple

from puntobanco.rules.bets import is_pair
from puntobanco.rules.coup import Coup, Winner
from puntobanco.rules.errors import BadInput, quote

ROWS = 6

Colour = Literal["red", "blue"]
PatternKind = Literal["streak", "chop", "twos", "one_two"]

# Each derived road, and how many streaks it looks back.
_DERIVED = {"big_eye": 1, "small": 2, "cockroach": 3}
_LETTERS = {winner[0].upper(): winner for winner in Winner}


class Bead(NamedTuple):
    column: int
    row: int
    winner: Winner
    player_pair: bool = False
    banker_pair: bool = False


class Cell(NamedTuple):
    column: int
    row: int
    winner: Winner
    ties: int


class Mark(NamedTuple):
    column: int
    row: int
    colour: Colour


class Pattern(NamedTuple):
    kind: PatternKind
    latest: Winner
    wins: int
    """How many wins make it up."""


@dataclass(frozen=True, slots=True)
class Roads:
    """Each road in order of play. `next["banker"]["small"]` is the mark a Banker win would make."""

    bead: tuple[Bead, ...]
    big: tuple[Cell, ...]
    big_eye: tuple[Mark, ...]
    small: tuple[Mark, ...]
    cockroach: tuple[Mark, ...]
    next: dict[str, dict[str, Colour | None]]


def draw_roads(results: str | Iterable[Winner | Coup]) -> Roads:
    """The roads for text such as `"BPPT"`, for winners, or for coups, which add the pair marks."""
    rounds = parse_winners(results) if isinstance(results, str) else results
    beads = tuple(bead_of(index, result) for index, result in enumerate(rounds))
    wins, ties = _wins_and_ties(bead.winner for bead in beads)
    big_eye, small, cockroach = (_derived_road(wins, back) for back in _DERIVED.values())
    return Roads(
        bead=beads,
        big=tuple(Cell(*at, w, t) for at, w, t in zip(_places(wins), wins, ties, strict=True)),
        big_eye=big_eye,
        small=small,
        cockroach=cockroach,
        next={side.value: _ask(wins, side) for side in (Winner.BANKER, Winner.PLAYER)},
    )


def find_pattern(winners: Iterable[Winner]) -> Pattern | None:
    """The shape at the big road's end, ties ignored, if it is one that players look for."""
    wins, _ = _wins_and_ties(winners)
    lengths = _streaks(wins)
    if lengths and lengths[-1] >= 4:
        return Pattern("streak", wins[-1], lengths[-1])
    # The last win of a longer streak is also the first of those that alternate after it.
    singles = len(list(takewhile(lambda length: length == 1, reversed(lengths))))
    if (alternating := min(singles + 1, len(lengths))) >= 4:
        return Pattern("chop", wins[-1], alternating)
    if lengths[-3:] == [2, 2, 2]:
        return Pattern("twos", wins[-1], 6)
    if lengths[-4:] in ([1, 2, 1, 2], [2, 1, 2, 1]):
        return Pattern("one_two", wins[-1], 6)
    return None


def parse_winners(text: str) -> list[Winner]:
    """Read the letters B, P and T, in either case. Spaces and commas are ignored."""
    letters = "".join(text.replace(",", " ").split())
    for place, letter in enumerate(letters, start=1):
        if letter.upper() not in _LETTERS:
            raise BadInput(f"result {place} is {quote(letter)}, but must be B, P or T")
    return [_LETTERS[letter.upper()] for letter in letters]


def bead_of(index: int, result: Winner | Coup) -> Bead:
    column, row = divmod(index, ROWS)
    if not isinstance(result, Coup):
        if result not in _LETTERS.values():
            raise BadInput(f"result {index + 1} is {quote(result)}, but must be a Winner or a Coup")
        return Bead(column, row, Winner(result))
    pairs = (is_pair(*hand.cards[:2]) for hand in (result.player, result.banker))
    return Bead(column, row, result.winner, *pairs)


def _wins_and_ties(winners: Iterable[Winner]) -> tuple[list[Winner], list[int]]:
    """The wins, and the ties counted on each. Ties before the first win go on that win."""
    wins: list[Winner] = []
    ties = [0]
    for winner in winners:
        if winner is Winner.TIE:
            ties[-1] += 1
            continue
        if wins:
            ties.append(0)
        wins.append(winner)
    return wins, ties[: len(wins)]


def _streaks(values: Iterable[str]) -> list[int]:
    return [len(list(run)) for _, run in groupby(values)]


def _places(values: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The column and row of each value: streaks run down, and turn right when blocked."""
    taken: set[tuple[int, int]] = set()
    start = -1
    for length in _streaks(values):
        start += 1
        while (start, 0) in taken:
            start += 1
        column, row, turned = start, 0, False
        for _ in range(length):
            taken.add((column, row))
            yield column, row
            turned = turned or row == ROWS - 1 or (column, row + 1) in taken
            column, row = (column + 1, row) if turned else (column, row + 1)


def _colour(heights: Sequence[int], streak: int, depth: int, back: int) -> Colour | None:
    if depth == 0 and streak > back:
        return "red" if heights[streak - 1] == heights[streak - 1 - back] else "blue"
    if depth > 0 and streak >= back:
        return "blue" if heights[streak - back] == depth else "red"
    return None


def _derived_road(wins: Sequence[Winner], back: int) -> tuple[Mark, ...]:
    heights = _streaks(wins)
    colours = [
        colour
        for streak, height in enumerate(heights)
        for depth in range(height)
        if (colour := _colour(heights, streak, depth, back))
    ]
    return tuple(Mark(*at, colour) for at, colour in zip(_places(colours), colours, strict=True))


def _ask(wins: Sequence[Winner], side: Winner) -> dict[str, Colour | None]:
    heights = _streaks([*wins, side])
    last = len(heights) - 1
    return {road: _colour(heights, last, heights[last] - 1, k) for road, k in _DERIVED.items()}
