"""Betting systems. Each decides the stakes of many sessions at once, a round at a time."""

import runpy
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from puntobanco.analysis.finishes import Ints
from puntobanco.rules.errors import BadInput, quote
from puntobanco.rules.limits import Range

LEAVE = -1
"""The stake of a player who walks away."""


class Seats(NamedTuple):
    """Sessions before one of their rounds. Amounts are cents."""

    round: int
    seated: NDArray[np.bool_]
    balance: Ints
    last_stake: Ints
    last_net: Ints


Stakes = Callable[[Seats], Ints]


class Strategy(Protocol):
    def start(self, sessions: int, unit: int, limits: Range) -> Stakes:
        """A function to call before each round of that many new sessions."""


@dataclass(frozen=True)
class Ladder:
    """Stakes in units, and the step to which a win or a loss leads. A push changes nothing."""

    units: tuple[int, ...]
    after_win: Callable[[Ints], Ints | int]
    after_loss: Callable[[Ints], Ints | int]

    def start(self, sessions: int, unit: int, limits: Range) -> Stakes:
        rungs = np.array([min(units * unit, limits.max) for units in self.units])
        step = np.zeros(sessions, dtype=np.int64)

        def stakes(seats: Seats) -> Ints:
            unless_won = np.where(seats.last_net < 0, self.after_loss(step), step)
            step[:] = np.where(seats.last_net > 0, self.after_win(step), unless_won)
            return rungs.take(step, mode="clip")

        return stakes


def _fibonacci(length: int) -> tuple[int, ...]:
    numbers = [1, 1]
    while len(numbers) < length:
        numbers.append(numbers[-2] + numbers[-1])
    return tuple(numbers)


# The endless ladders pass any table's maximum long before their last rung.
LADDERS = {
    "flat": Ladder((1,), lambda _: 0, lambda _: 0),
    "martingale": Ladder(tuple(2**n for n in range(64)), lambda _: 0, lambda step: step + 1),
    "paroli": Ladder((1, 2, 4), lambda step: (step + 1) % 3, lambda _: 0),
    "fibonacci": Ladder(_fibonacci(64), lambda step: np.maximum(step - 2, 0), lambda s: s + 1),
    "1-3-2-6": Ladder((1, 3, 2, 6), lambda step: (step + 1) % 4, lambda _: 0),
}


class Turn(NamedTuple):
    """What a user's own strategy is told before each round. Amounts are cents."""

    round: int
    balance: int
    last_stake: int
    last_net: int
    unit: int
    minimum: int
    maximum: int
    memory: dict[Any, Any]


@dataclass(frozen=True)
class Own:
    """A user's function from a `Turn` to a stake: 0 sits the round out, and None leaves."""

    function: Callable[[Turn], object]

    def start(self, sessions: int, unit: int, limits: Range) -> Stakes:
        memories: list[dict[Any, Any]] = [{} for _ in range(sessions)]

        def stakes(seats: Seats) -> Ints:
            wanted = np.zeros(sessions, dtype=np.int64)
            known = np.array([seats.balance, seats.last_stake, seats.last_net]).T.tolist()
            for seat in np.flatnonzero(seats.seated).tolist():
                balance, stake, net = known[seat]
                turn = Turn(seats.round, balance, stake, net, unit, *limits, memories[seat])
                wanted[seat] = self._ask(turn)
            return wanted

        return stakes

    def _ask(self, turn: Turn) -> int:
        try:
            stake = self.function(turn)
        except Exception as error:
            raise BadInput(f"the strategy failed in round {turn.round}: {_told(error)}") from error
        if stake is None:
            return LEAVE
        if not isinstance(stake, int | Integral) or int(stake) < 0:
            raise BadInput(f"the strategy must return whole cents or None, not {quote(stake)}")
        return min(int(stake), turn.maximum)


def strategy(name: str) -> Strategy:
    """A built-in system, or a function given as `FILE.py` or `FILE.py:NAME`."""
    if name.lower() in LADDERS:
        return LADDERS[name.lower()]
    path, function = (name, "stake") if name.endswith(".py") else name.rpartition(":")[::2]
    if not path.endswith(".py"):
        choices = ", ".join(LADDERS)
        raise BadInput(f"no strategy {quote(name)}; choose from {choices}, or give FILE.py:NAME")
    if not Path(path).is_file():
        raise BadInput(f"cannot read {path}: there is no such file")
    try:
        found = runpy.run_path(path).get(function)
    except Exception as error:
        raise BadInput(f"{path} failed to load: {_told(error)}") from error
    if not callable(found):
        raise BadInput(f"{path} has no function {quote(function)}")
    return Own(found)


def _told(error: Exception) -> str:
    """An error in a user's code, with the line that a traceback would have ended on."""
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    if trace is None or isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error}"
    where = f"{Path(trace.tb_frame.f_code.co_filename).name}, line {trace.tb_lineno}"
    return f"{type(error).__name__}: {error} ({where})"
