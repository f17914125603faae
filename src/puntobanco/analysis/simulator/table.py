"""The table at which simulated rounds are played."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from puntobanco.analysis.arrays import Bools, Floats, Ints
from puntobanco.analysis.guard import guard_closes
from puntobanco.rules.bets import closes_late
from puntobanco.rules.limits import Limits, Range
from puntobanco.rules.shoe import ShoeRules
from puntobanco.rules.variants import PayTable


class Protections(NamedTuple):
    edge_guard: bool = False
    close_side_bets_after: int | None = None
    closed_bets: frozenset[str] = frozenset()

    def closes(self, bet: str, rounds_dealt: Ints, edges: Mapping[str, Floats]) -> Bools:
        """Whether a bet is closed in each of some rounds. Only the guard reads `edges`."""
        closed = np.full(len(rounds_dealt), bet in self.closed_bets)
        if self.edge_guard:
            closed |= guard_closes(bet, edges[bet])
        if (after := self.close_side_bets_after) is not None:
            late = [closes_late(bet, dealt, after) for dealt in range(rounds_dealt.max() + 1)]
            closed |= np.take(late, rounds_dealt)
        return closed


class Table(NamedTuple):
    pays: PayTable
    rules: ShoeRules
    limits: Limits
    protections: Protections = Protections()
    id: str | None = None
    """Set for one of a room's tables."""

    def range(self, bet: str, *, beside_hand: bool = False) -> Range:
        return self.pays.range(bet, self.limits, beside_hand=beside_hand)
