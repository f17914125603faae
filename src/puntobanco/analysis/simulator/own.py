"""A user's own strategy: loading its file, and asking its function for each stake."""

import runpy
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from typing import Any

import numpy as np

from puntobanco.analysis.arrays import Ints
from puntobanco.analysis.simulator.strategies import (
    LEAVE,
    PROGRESSIONS,
    Stakes,
    Start,
    State,
    Strategy,
)
from puntobanco.analysis.simulator.turn import Turn, shoe_finder
from puntobanco.rules.errors import BadInput, quote
from puntobanco.rules.money import MAX_CENTS
from puntobanco.rules.variants import PayTable, offered


@dataclass(frozen=True)
class OwnStrategy:
    """A function from a `Turn` to a stake, or to stakes by bet. 0 sits out, and None leaves."""

    function: Callable[[Turn], object]

    def start(self, start: Start) -> Stakes:
        sessions, unit, (low, high) = len(start.firsts), start.unit, start.limits
        memories: list[dict[Any, Any]] = [{} for _ in range(sessions)]
        every, find_shoe = np.arange(sessions), shoe_finder(start.rounds, sessions)

        def stakes(state: State) -> dict[str, Ints]:
            wanted = defaultdict[str, Ints](lambda: np.zeros(sessions, dtype=np.int64))
            main, number = wanted[start.bet], state.round
            places = start.firsts + (number - 1)
            known = np.array([every, state.balance, state.last_stake, state.last_net, places])
            columns = known[:, state.playing].tolist()
            for session, balance, stake, net, at in zip(*columns, strict=True):
                turn = Turn._make((number, balance, stake, net, unit, low, high, memories[session]))
                turn._find_shoe, turn._at = find_shoe, at
                answer = self._ask(turn)
                # Most answers are plain numbers, and that test is the quickest.
                if isinstance(answer, int) or not isinstance(answer, Mapping):
                    main[session] = LEAVE if answer is None else _cents(answer)
                else:
                    for bet, cents in answer.items():
                        wanted[_bet(bet, start.pays)][session] = _cents(cents, bet)
            return wanted

        return stakes

    def _ask(self, turn: Turn) -> object:
        try:
            return self.function(turn)
        except Exception as error:
            raise BadInput(f"the strategy failed in round {turn.round}: {_cause(error)}") from error


def _bet(key: object, pays: PayTable) -> str:
    try:
        return offered(pays, str(key)).id
    except BadInput as error:
        raise BadInput(f"the strategy's stakes: {error}") from None


def _cents(stake: object, bet: object = None) -> int:
    if not isinstance(stake, (int, Integral)) or (cents := int(stake)) < 0:
        wanted = "whole cents, a dict of them by bet, or None"
        if bet is not None:
            wanted = f"whole cents for {bet}"
        raise BadInput(f"the strategy must return {wanted}, not {quote(stake)}")
    # No table takes more, and the arrays could not hold just any number.
    return cents if cents < MAX_CENTS else MAX_CENTS


def strategy(name: str) -> Strategy:
    """A built-in system, or a function given as `FILE.py` or `FILE.py:NAME`."""
    if name.lower() in PROGRESSIONS:
        return PROGRESSIONS[name.lower()]
    path, function = (name, "stake") if name.endswith(".py") else name.rpartition(":")[::2]
    if not path.endswith(".py"):
        choices = ", ".join(PROGRESSIONS)
        raise BadInput(f"no strategy {quote(name)}; choose from {choices}, or give FILE.py:NAME")
    if not Path(path).is_file():
        raise BadInput(f"cannot read {path}: there is no such file")
    try:
        found = runpy.run_path(path).get(function)
    except Exception as error:
        raise BadInput(f"{path} failed to load: {_cause(error)}") from error
    if not callable(found):
        raise BadInput(f"{path} has no function {quote(function)}")
    return OwnStrategy(found)


def _cause(error: Exception) -> str:
    """An error in a user's code, with the line that a traceback would have ended on."""
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    if trace is None or isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error}"
    where = f"{Path(trace.tb_frame.f_code.co_filename).name}, line {trace.tb_lineno}"
    return f"{type(error).__name__}: {error} ({where})"
