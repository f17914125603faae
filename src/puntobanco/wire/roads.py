"""The roads, each in order of play."""

from collections.abc import Sequence
from functools import lru_cache

from puntobanco.game.round import Phase, Round
from puntobanco.rules.coup import Coup, Winner
from puntobanco.rules.roads import (
    Cell,
    Colour,
    Mark,
    PatternKind,
    bead_of,
    draw_roads,
    find_pattern,
)
from puntobanco.wire.values import View


class BeadView(View):
    column: int
    row: int
    winner: Winner
    player_pair: bool
    banker_pair: bool
    natural: bool
    total: int
    """The winning total, or the total that tied."""

    @staticmethod
    def of(index: int, coup: Coup) -> "BeadView":
        total = max(coup.player.total, coup.banker.total)
        return BeadView(**bead_of(index, coup)._asdict(), natural=coup.finish.natural, total=total)


class CellView(View):
    column: int
    row: int
    winner: Winner
    ties: int


class MarkView(View):
    column: int
    row: int
    colour: Colour


class PatternView(View):
    """A shape that players look for at the big road's end. It predicts nothing."""

    kind: PatternKind
    latest: Winner
    """The side that won last."""
    wins: int
    """How many wins make it up."""


class Statistics(View):
    rounds: int
    player: int = 0
    banker: int = 0
    tie: int = 0
    player_pair: int
    banker_pair: int
    natural: int


class RoadsView(View):
    shoe: str | None
    through: int
    """The number of the last round that these roads take into account."""
    bead: list[BeadView]
    big: list[CellView]
    big_eye: list[MarkView]
    small: list[MarkView]
    cockroach: list[MarkView]
    next: dict[str, dict[str, Colour | None]]
    """The ask road: the marks that a Banker win, or a Player win, would make."""
    pattern: PatternView | None
    statistics: Statistics

    @staticmethod
    def of(shoe_id: str | None, finished: Sequence[Round]) -> "RoadsView":
        coups = [round.coup for round in finished if round.phase is Phase.SETTLED]
        beads = [BeadView.of(*each) for each in enumerate(coups)]
        return _draw(shoe_id, finished[-1].number if finished else 0, beads)

    def after(self, round: Round) -> "RoadsView":
        """The roads once the shoe's next round has finished."""
        added = [BeadView.of(len(self.bead), round.coup)] if round.phase is Phase.SETTLED else []
        return _draw(self.shoe, round.number, self.bead + added)


# Every shoe's roads are made of the same few hundred cells and marks, so their views are shared.
@lru_cache(4096)
def _cell(cell: Cell) -> CellView:
    return CellView(**cell._asdict())


@lru_cache(4096)
def _mark(mark: Mark) -> MarkView:
    return MarkView(**mark._asdict())


def _draw(shoe_id: str | None, through: int, beads: list[BeadView]) -> RoadsView:
    winners = [bead.winner for bead in beads]
    roads, pattern = draw_roads(winners), find_pattern(winners)
    statistics = Statistics(
        rounds=len(beads),
        player_pair=sum(bead.player_pair for bead in beads),
        banker_pair=sum(bead.banker_pair for bead in beads),
        natural=sum(bead.natural for bead in beads),
        **{winner.value: winners.count(winner) for winner in Winner},
    )
    return RoadsView(
        shoe=shoe_id,
        through=through,
        bead=beads,
        big=list(map(_cell, roads.big)),
        big_eye=list(map(_mark, roads.big_eye)),
        small=list(map(_mark, roads.small)),
        cockroach=list(map(_mark, roads.cockroach)),
        next=roads.next,
        pattern=PatternView(**pattern._asdict()) if pattern else None,
        statistics=statistics,
    )
