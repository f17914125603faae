"""The roads, each in order of play."""

from collections import Counter
from collections.abc import Sequence

from puntobanco.game.round import Phase, Round
from puntobanco.rules.coup import Winner
from puntobanco.rules.roads import Colour, PatternKind, draw_roads, find_pattern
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
        roads = draw_roads(coups)
        statistics = Statistics(
            rounds=len(coups),
            player_pair=sum(bead.player_pair for bead in roads.bead),
            banker_pair=sum(bead.banker_pair for bead in roads.bead),
            natural=sum(coup.finish.natural for coup in coups),
            **Counter(bead.winner.value for bead in roads.bead),
        )
        beads = [
            bead._asdict()
            | {"natural": coup.finish.natural, "total": max(coup.player.total, coup.banker.total)}
            for bead, coup in zip(roads.bead, coups, strict=True)
        ]
        pattern = find_pattern(bead.winner for bead in roads.bead)
        grids = ("big", "big_eye", "small", "cockroach")
        return RoadsView.model_validate(
            {grid: [place._asdict() for place in getattr(roads, grid)] for grid in grids}
            | {"shoe": shoe_id, "through": finished[-1].number if finished else 0}
            | {"bead": beads, "pattern": pattern and pattern._asdict()}
            | {"next": roads.next, "statistics": statistics}
        )
