"""How the table takes and pays the stakes of many sessions at once."""

from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np

from puntobanco.analysis.arrays import Bools, Ints
from puntobanco.analysis.exact import edges
from puntobanco.analysis.outcomes import whole_returns
from puntobanco.analysis.simulator.rounds import Rounds
from puntobanco.analysis.simulator.table import Protections, Table
from puntobanco.rules.bets import HAND_BETS


class _Spot:
    """One bet in a run of rounds."""

    def __init__(self, table: Table, bet: str, rounds: Rounds) -> None:
        self.alone, self.beside_hand = table.range(bet), table.range(bet, beside_hand=True)
        # NumPy divides by one number several times as fast as by an array of them.
        self._divisor, returns = whole_returns(table.pays, bet)
        self._gains = np.array([0, *returns]) - self._divisor
        self._lines = rounds.lines(bet)

    def take(self, wanted: Ints, funds: Ints, on_hand: Bools) -> Ints:
        """A stake is kept within the limits and the funds, or dropped if the funds are too low."""
        lowest: Ints | int = self.alone.min
        if self.beside_hand != self.alone:
            lowest = np.where(on_hand, self.beside_hand.min, lowest)
        stake = np.minimum(np.maximum(wanted, lowest), np.minimum(funds, self.alone.max))
        taken: Ints = stake * ((wanted > 0) & (funds >= lowest))
        return taken

    def net(self, stake: Ints, at: Ints) -> Ints:
        net: Ints = stake * self._gains.take(self._lines.take(at)) // self._divisor
        return net


class Spots:
    """A table's bets in a run of rounds. A bet costs nothing until someone stakes on it."""

    def __init__(self, table: Table, rounds: Rounds) -> None:
        self._table, self._rounds = table, rounds
        self._spots: dict[str, _Spot] = {}

    def play(
        self, wanted: Mapping[str, Ints], funds: Ints, at: Ints
    ) -> Iterator[tuple[str, Ints, Ints]]:
        """Each bet, with the stakes that it takes and their net, in the rounds at these places.

        The funds go to the bets in the pay table's order. Player and Banker come first there,
        which Tie's minimum relies on.
        """
        protected = self._table.protections != Protections()
        on_hand = np.zeros(len(at), dtype=np.bool_)
        for bet in filter(wanted.__contains__, self._table.pays):
            if bet not in self._spots:
                self._spots[bet] = _Spot(self._table, bet, self._rounds)
            stake = self._spots[bet].take(wanted[bet], funds, on_hand)
            if bet in HAND_BETS:
                on_hand |= stake > 0
            elif protected:
                stake[self._closed[bet].take(at)] = 0
            funds = funds - stake
            yield bet, stake, self._spots[bet].net(stake, at)

    @cached_property
    def _closed(self) -> dict[str, Bools]:
        """For all bets at once, since the guard's odds cost little more for all than for one."""
        pays, protections = self._table.pays, self._table.protections
        parts = []
        for part in self._rounds.parts():
            known = edges(pays, part.unseen()) if protections.edge_guard else {}
            dealt = part.dealt()
            parts.append([protections.closes(bet, dealt, known) for bet in pays])
        return dict(zip(pays, np.hstack(parts), strict=True))
