"""Sessions at a table: a bankroll, a betting system, and a run of rounds."""

from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puntobanco.analysis.finishes import Ints
from puntobanco.analysis.outcomes import unit_returns
from puntobanco.analysis.simulator.strategies import LEAVE, Seats, Strategy
from puntobanco.rules.errors import BadInput
from puntobanco.rules.limits import Range
from puntobanco.rules.money import format_amount
from puntobanco.rules.variants import PayTable

Lines = NDArray[np.uint8]

# Memory stays flat: the spread and the picture come from the first sessions, and all else from all.
_KEPT_BALANCES = 100_000
_KEPT_PATHS = 60
_ROUNDS_AT_ONCE = 500_000
_FEWEST_AT_ONCE = 200


@dataclass(frozen=True)
class Plan:
    """How every session is played. Amounts are cents."""

    pays: PayTable
    bet: str
    strategy: Strategy
    limits: Range
    unit: int
    bankroll: int
    rounds: int

    def __post_init__(self) -> None:
        lowest, highest = map(format_amount, self.limits)
        if not self.limits.min <= self.unit <= self.limits.max:
            raise BadInput(f"the unit must be within {self.bet}'s limits, {lowest} to {highest}")
        if self.bankroll < self.limits.min:
            raise BadInput(f"the bankroll does not cover {self.bet}'s minimum of {lowest}")


class Results(NamedTuple):
    """Sums over finished sessions. Amounts are cents."""

    sessions: int = 0
    ruined: int = 0
    ahead: int = 0
    staked: int = 0
    net: int = 0
    balances: Ints = np.zeros(0, dtype=np.int64)
    """What the first sessions ended with."""
    paths: tuple[Ints, ...] = ()
    """The balance, round by round, in the very first ones."""

    @property
    def ruin(self) -> float:
        return self.ruined / self.sessions

    @property
    def ruin_stderr(self) -> float:
        return sqrt(self.ruin * (1 - self.ruin) / self.sessions)

    def percentile(self, percent: int) -> int:
        return int(np.percentile(self.balances, percent, method="inverted_cdf"))


@dataclass
class Sessions:
    """Cuts a run of rounds into sessions, one after another, and plays them."""

    plan: Plan
    results: Results = field(default_factory=Results)
    _waiting: Lines = field(default_factory=lambda: np.zeros(0, dtype=np.uint8))

    def add(self, lines: Lines) -> None:
        """Take more rounds, as `Dealer.lines` gives them."""
        self._waiting = np.concatenate([self._waiting, lines])
        if len(self._waiting) >= max(_ROUNDS_AT_ONCE, _FEWEST_AT_ONCE * self.plan.rounds):
            self.flush()

    def flush(self) -> None:
        """Play every whole session that is waiting."""
        whole = len(self._waiting) - len(self._waiting) % self.plan.rounds
        lines, self._waiting = self._waiting[:whole], self._waiting[whole:]
        if whole:
            # One assignment, so that Ctrl-C finds the results whole.
            self.results = _play(self.plan, lines.reshape(-1, self.plan.rounds), self.results)


def _play(plan: Plan, lines: Lines, before: Results) -> Results:
    returns = [Fraction(0), *unit_returns(plan.pays, plan.bet)]
    times, over = np.array([returned.as_integer_ratio() for returned in returns]).T
    sessions, lowest = len(lines), plan.limits.min
    stakes = plan.strategy.start(sessions, plan.unit, plan.limits)
    balance = np.full(sessions, plan.bankroll, dtype=np.int64)
    stake = net = np.zeros(sessions, dtype=np.int64)
    seated, staked = np.ones(sessions, dtype=np.bool_), 0
    paths = np.full((min(sessions, _KEPT_PATHS - len(before.paths)), plan.rounds + 1), balance[0])
    for number, line in enumerate(np.ascontiguousarray(lines.T), start=1):
        wanted = stakes(Seats(number, seated, balance, stake, net))
        seated = seated & (wanted != LEAVE)
        stake = np.minimum(np.maximum(wanted, lowest), balance) * (seated & (wanted > 0))
        net = stake * times.take(line) // over.take(line) - stake
        balance = balance + net
        seated &= balance >= lowest
        staked += int(stake.sum())
        paths[:, number] = balance[: len(paths)]
    return Results(
        sessions=before.sessions + sessions,
        ruined=before.ruined + int((balance < lowest).sum()),
        ahead=before.ahead + int((balance > plan.bankroll).sum()),
        staked=before.staked + staked,
        net=before.net + int((balance - plan.bankroll).sum()),
        balances=np.append(before.balances, balance[: _KEPT_BALANCES - len(before.balances)]),
        paths=(*before.paths, *paths),
    )
