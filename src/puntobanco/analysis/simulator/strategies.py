"""Betting systems. Each decides the stakes of many sessions at once, a round at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from puntobanco.analysis.arrays import Bools, Ints
from puntobanco.analysis.simulator.rounds import Rounds
from puntobanco.rules.limits import Range
from puntobanco.rules.variants import PayTable

LEAVE = -1
"""The stake, on the main bet, of a player who leaves the table."""


class Start(NamedTuple):
    """Sessions that are about to begin. Amounts are cents."""

    pays: PayTable
    bet: str
    """The main bet, whose `limits` these are."""
    unit: int
    limits: Range
    rounds: Rounds
    firsts: Ints
    """For each session, the place in `rounds` of its first."""
    length: int
    """The rounds in a session."""


class State(NamedTuple):
    """How the sessions stand before a round. Amounts are cents."""

    round: int
    playing: Bools
    balance: Ints
    last_stake: Ints
    last_net: Ints


Stakes = Callable[[State], dict[str, Ints]]
"""What each session wants to stake, by bet. The main bet is always listed."""


class Strategy(Protocol):
    def start(self, start: Start) -> Stakes:
        """A function to call before each round of these sessions."""


@dataclass(frozen=True)
class Progression:
    """Stakes in units, and the step to which a win or a loss leads. A push changes nothing."""

    units: tuple[int, ...]
    after_win: Callable[[Ints], Ints | int]
    after_loss: Callable[[Ints], Ints | int]

    def start(self, start: Start) -> Stakes:
        amounts = np.array([min(units * start.unit, start.limits.max) for units in self.units])
        step, steps = np.zeros(len(start.firsts), dtype=np.int64), np.arange(start.length)
        # By step: where a loss, a push and a win lead. No session rises more than a step a round.
        moves = np.column_stack(
            np.broadcast_arrays(self.after_loss(steps), steps, self.after_win(steps))
        )

        def stakes(state: State) -> dict[str, Ints]:
            step[:] = moves.take(3 * step + 1 + np.sign(state.last_net))
            return {start.bet: amounts.take(step, mode="clip")}

        return stakes


def _fibonacci(length: int) -> tuple[int, ...]:
    numbers = [1, 1]
    while len(numbers) < length:
        numbers.append(numbers[-2] + numbers[-1])
    return tuple(numbers)


# Martingale and Fibonacci have no end, but pass any table's maximum long before 64 steps.
PROGRESSIONS = {
    "flat": Progression((1,), lambda _: 0, lambda _: 0),
    "martingale": Progression(tuple(2**n for n in range(64)), lambda _: 0, lambda step: step + 1),
    "paroli": Progression((1, 2, 4), lambda step: (step + 1) % 3, lambda _: 0),
    "fibonacci": Progression(_fibonacci(64), lambda step: np.maximum(step - 2, 0), lambda s: s + 1),
    "1-3-2-6": Progression((1, 3, 2, 6), lambda step: (step + 1) % 4, lambda _: 0),
}
