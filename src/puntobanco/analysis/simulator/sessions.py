"""Sessions at a table: a bankroll, a betting system, and a run of rounds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

import numpy as np

from puntobanco.analysis.arrays import Ints
from puntobanco.analysis.simulator.rounds import Rounds
from puntobanco.analysis.simulator.spots import Spots
from puntobanco.analysis.simulator.strategies import LEAVE, Start, State, Strategy
from puntobanco.analysis.simulator.table import Table
from puntobanco.rules.errors import BadInput
from puntobanco.rules.limits import Range
from puntobanco.rules.money import format_amount

# So that memory does not grow, the percentiles and the plot use only the first sessions.
_KEPT_BALANCES = 100_000
_KEPT_PATHS = 60
_ROUNDS_AT_ONCE = 500_000
_FEWEST_AT_ONCE = 200


@dataclass(frozen=True)
class Plan:
    """How every session is played. Amounts are cents."""

    table: Table
    bet: str
    """The main bet. A stake that names none goes on it, and its minimum decides who is ruined."""
    strategy: Strategy
    unit: int
    bankroll: int
    rounds: int

    @property
    def limits(self) -> Range:
        return self.table.range(self.bet)

    def __post_init__(self) -> None:
        lowest, highest = map(format_amount, self.limits)
        if not self.limits.min <= self.unit <= self.limits.max:
            raise BadInput(f"the unit must be within {self.bet}'s limits, {lowest} to {highest}")
        if self.bankroll < self.limits.min:
            raise BadInput(f"the bankroll does not cover {self.bet}'s minimum of {lowest}")


class Sums(NamedTuple):
    staked: int = 0
    net: int = 0


class Results(NamedTuple):
    """Sums over finished sessions. Amounts are cents."""

    sessions: int = 0
    ruined: int = 0
    ahead: int = 0
    by_bet: Mapping[str, Sums] = {}
    """For the bets on which anything was staked."""
    balances: Ints = np.zeros(0, dtype=np.int64)
    """What the first sessions ended with."""
    paths: tuple[Ints, ...] = ()
    """The balance, round by round, in the very first ones."""

    @property
    def staked(self) -> int:
        return sum(sums.staked for sums in self.by_bet.values())

    @property
    def net(self) -> int:
        return sum(sums.net for sums in self.by_bet.values())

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
    _waiting: list[Rounds] = field(default_factory=list)
    _played: int = 0
    """The rounds of the first waiting shoe that earlier sessions have played."""

    def add(self, rounds: Rounds) -> None:
        self._waiting.append(rounds)
        waiting = sum(map(len, self._waiting)) - self._played
        if waiting >= max(_ROUNDS_AT_ONCE, _FEWEST_AT_ONCE * self.plan.rounds):
            self.flush()

    def flush(self) -> None:
        """Play every whole session that is waiting."""
        rounds, length = Rounds.joined(self._waiting), self.plan.rounds
        firsts = np.arange(self._played, len(rounds) - length + 1, length)
        stop = self._played + len(firsts) * length
        shoe = rounds.shoe_of(stop)
        self._waiting = [rounds.between(shoe, rounds.shoes)]
        self._played = stop - int(rounds.bounds[shoe])
        if len(firsts):
            # One assignment, so that Ctrl-C finds the results whole.
            self.results = _play(self.plan, rounds, firsts, self.results)


def _play(plan: Plan, rounds: Rounds, firsts: Ints, before: Results) -> Results:
    sessions, lowest, spots = len(firsts), plan.limits.min, Spots(plan.table, rounds)
    start = Start(plan.table.pays, plan.bet, plan.unit, plan.limits, rounds, firsts, plan.rounds)
    stakes = plan.strategy.start(start)
    balance = np.full(sessions, plan.bankroll, dtype=np.int64)
    stake = net = np.zeros(sessions, dtype=np.int64)
    playing, by_bet = np.ones(sessions, dtype=np.bool_), dict(before.by_bet)
    paths = np.full((min(sessions, _KEPT_PATHS - len(before.paths)), plan.rounds + 1), balance[0])
    for number in range(1, plan.rounds + 1):
        wanted = stakes(State(number, playing, balance, stake, net))
        playing = playing & (wanted[plan.bet] != LEAVE)
        stake = net = np.zeros(sessions, dtype=np.int64)
        for bet, placed, gained in spots.play(wanted, balance * playing, firsts + (number - 1)):
            stake, net = stake + placed, net + gained
            staked, won = by_bet.get(bet, Sums())
            by_bet[bet] = Sums(staked + int(placed.sum()), won + int(gained.sum()))
        balance = balance + net
        playing &= balance >= lowest
        paths[:, number] = balance[: len(paths)]
    return Results(
        sessions=before.sessions + sessions,
        ruined=before.ruined + int((balance < lowest).sum()),
        ahead=before.ahead + int((balance > plan.bankroll).sum()),
        by_bet={bet: by_bet[bet] for bet in plan.table.pays if by_bet.get(bet, Sums()).staked},
        balances=np.append(before.balances, balance[: _KEPT_BALANCES - len(before.balances)]),
        paths=(*before.paths, *paths),
    )
