"""Actual against theoretical return, with the band in which chance alone would keep it."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from puntobanco.rules.pays import Multiple
from puntobanco.rules.variants import PayTable
from puntobanco.store.office.reports import Taking

Z_95 = 1.96
# The usual rule of thumb for trusting the normal curve.
_ENOUGH_WINS = 10


class Theory(NamedTuple):
    """A stake of one on a full shoe, with a meter at its starting value."""

    rtp: float
    variance: float
    win: float
    most: float | None
    """The greatest return. None for a bet that pays prizes, since a meter has no ceiling."""


@lru_cache(1024)
def theory(bet: str, pays: PayTable, decks: int) -> Theory:
    # NumPy is slow to import, so it waits for the first report.
    from puntobanco.analysis import odds

    lines, chances = pays[bet], odds(pays, decks=decks)[bet]
    multiples = [1 + float(pay.times) for pay in lines.values() if isinstance(pay, Multiple)]
    most = max(multiples) if len(multiples) == len(lines) else None
    return Theory(chances.rtp, chances.variance, chances.win, most)


@cache
def _against_player(banker_rtp: float, decks: int) -> float:
    """The covariance of Banker's return with Player's. Only a tie returns something on both."""
    from puntobanco.analysis import odds

    player = odds(decks=decks)["player"]
    return player.push - player.rtp * banker_rtp


@dataclass(slots=True)
class Return:
    """Some settled stakes. Amounts are cents, and shares are of the turnover."""

    stakes: int = 0
    turnover: int = 0
    returned: int = 0
    expected: float = 0
    variance: float = 0
    expected_wins: float = 0

    @staticmethod
    def of(takings: Iterable[Taking]) -> "Return":
        total = Return()
        for taking in takings:
            known = theory(taking.bet, taking.pays, taking.decks)
            # Voids are subtracted from a float, which can leave it a little short.
            squares = max(taking.turnover_squares, taking.turnover**2 / taking.stakes)
            total.stakes += taking.stakes
            total.turnover += taking.turnover
            total.returned += taking.returned
            total.expected += known.rtp * taking.turnover
            total.variance += known.variance * squares
            if taking.hedged:
                total.variance += 2 * _against_player(known.rtp, taking.decks) * taking.hedged
            # Uneven stakes count as fewer rounds.
            total.expected_wins += known.win * taking.turnover**2 / squares
        total.variance = max(total.variance, 0)
        return total

    @property
    def house(self) -> int:
        return self.turnover - self.returned

    @property
    def actual(self) -> float:
        return self.returned / self.turnover

    @property
    def theoretical(self) -> float:
        return self.expected / self.turnover

    @property
    def band(self) -> tuple[float, float]:
        half = Z_95 * math.sqrt(self.variance) / self.turnover
        return max(self.theoretical - half, 0), self.theoretical + half

    @property
    def deviations(self) -> float:
        """How many standard deviations the returns are above their mean."""
        return (self.returned - self.expected) / math.sqrt(self.variance) if self.variance else 0

    @property
    def verdict(self) -> str:
        if self.expected_wins < _ENOUGH_WINS:
            return "too few"
        if abs(self.deviations) <= Z_95:
            return "within"
        return "above" if self.deviations > 0 else "below"


def grouped(takings: Iterable[Taking]) -> dict[int | str, list[Taking]]:
    groups: dict[int | str, list[Taking]] = defaultdict(list)
    for taking in takings:
        groups[taking.group].append(taking)
    return groups


def by_group(takings: Iterable[Taking]) -> dict[int | str, Return]:
    return {key: Return.of(group) for key, group in sorted(grouped(takings).items())}
