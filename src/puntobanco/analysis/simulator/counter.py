"""A card counter, who stakes one unit on a bet whenever it looks favourable, and what they gain.

The same rounds are played under each of several protections, so their gains can be compared.
"""

import operator
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import reduce
from math import sqrt
from typing import NamedTuple

import numpy as np

from puntobanco.analysis.arrays import Floats
from puntobanco.analysis.exact import edges
from puntobanco.analysis.outcomes import unit_returns
from puntobanco.analysis.simulator.count import Count
from puntobanco.analysis.simulator.rounds import PART_SHOES, Rounds
from puntobanco.analysis.simulator.table import Protections
from puntobanco.rules.variants import PayTable

# The odds of a round cost far more than its deal, so batches are small enough to answer Ctrl-C.
BATCH_SHOES = 16 * PART_SHOES

# What is added up over rounds. In the total, a round counts once for the first two.
_CLOSED, _BET, _STAKED, _EXPECTED, _ACTUAL = range(5)


class Gain(NamedTuple):
    """What the counter makes from one bet, or from all, in units. One shoe gives no error."""

    closed_rate: float
    """The share of rounds in which a bet is closed."""
    bet_rate: float
    """The share of rounds in which the counter bets."""
    edge: float | None
    """The counter's mean edge on a stake. None if there was no stake."""
    gain_per_100: float
    """The exact edges of the stakes, added up: the gain without the luck of the draw."""
    stderr: float | None
    gain_per_shoe: float
    actual_per_100: float
    """What the stakes really won."""
    actual_stderr: float | None


class Gains(NamedTuple):
    total: Gain
    bets: dict[str, Gain]


class _Sums(NamedTuple):
    """Sums over shoes. The arrays go by protection, by bet with the total first, and by figure."""

    shoes: int
    rounds: int
    rounds_squared: int
    figures: Floats
    squared: Floats
    times_rounds: Floats

    def plus(self, other: "_Sums") -> "_Sums":
        return _Sums(*map(operator.add, self, other))

    def gain(self, at: tuple[int, int]) -> Gain:
        closed, bet, staked, expected, actual = self.figures[at].tolist()
        return Gain(
            closed_rate=closed / self.rounds,
            bet_rate=bet / self.rounds,
            edge=expected / staked if staked else None,
            gain_per_100=100 * expected / self.rounds,
            stderr=self._stderr((*at, _EXPECTED)),
            gain_per_shoe=expected / self.shoes,
            actual_per_100=100 * actual / self.rounds,
            actual_stderr=self._stderr((*at, _ACTUAL)),
        )

    def _stderr(self, at: tuple[int, int, int]) -> float | None:
        """The error of a figure per 100 rounds.

        A shoe that favours the counter does so for many rounds, so only whole shoes are
        independent. Each is compared with what the mean gives for its number of rounds.
        """
        if self.shoes < 2:
            return None
        mean = self.figures[at] / self.rounds
        spread = self.squared[at] - 2 * mean * self.times_rounds[at] + mean**2 * self.rounds_squared
        return 100 * sqrt(max(spread, 0) * self.shoes / (self.shoes - 1)) / self.rounds


@dataclass
class Counter:
    pays: PayTable
    """Just the bets that the counter plays."""
    count: Count | None
    """Without one, the counter knows the exact odds."""
    protections: Mapping[str, Protections]
    workers: int = 1
    _sums: _Sums | None = None

    def add(self, rounds: Rounds) -> None:
        with ThreadPoolExecutor(self.workers) as pool:
            # The parts are added in their order, so even the rounding is the same for any workers.
            sums = reduce(_Sums.plus, pool.map(self._play, rounds.parts()))
        self._sums = self._sums.plus(sums) if self._sums else sums

    @property
    def shoes(self) -> int:
        return self._sums.shoes if self._sums else 0

    def gains(self) -> dict[str, Gains]:
        """By protection. Some rounds must have been added."""
        assert self._sums
        gain, places = self._sums.gain, list(enumerate(self.pays, start=1))
        return {
            name: Gains(gain((row, 0)), {bet: gain((row, place)) for place, bet in places})
            for row, name in enumerate(self.protections)
        }

    def _play(self, rounds: Rounds) -> _Sums:
        unseen, dealt = rounds.unseen(), rounds.dealt()
        by_bet = edges(self.pays, unseen)
        edge = np.array(list(by_bet.values()))
        net = np.array([self._nets(bet).take(rounds.lines(bet)) for bet in self.pays])
        decks = rounds.dealer.rules.decks
        wanted = self.count.is_reached(unseen, decks) if self.count else edge > 0
        by_shoe = []
        for protections in self.protections.values():
            closed = np.array([protections.closes(bet, dealt, by_bet) for bet in self.pays])
            staked = wanted & ~closed
            each = np.stack([closed, staked, staked, staked * edge, staked * net], axis=1)
            total = each.sum(axis=0, keepdims=True)
            total[:, [_CLOSED, _BET]] = total[:, [_CLOSED, _BET]] > 0
            by_shoe.append(np.add.reduceat(np.vstack([total, each]), rounds.bounds[:-1], axis=2))
        figures, lengths = np.array(by_shoe), np.diff(rounds.bounds)
        sums = (terms.sum(axis=-1) for terms in (figures, figures**2, figures * lengths))
        return _Sums(rounds.shoes, len(rounds), int(lengths @ lengths), *sums)

    def _nets(self, bet: str) -> Floats:
        """What a stake of one gains on a loss, and on each line."""
        return np.array([0, *unit_returns(self.pays, bet)], dtype=np.float64) - 1
