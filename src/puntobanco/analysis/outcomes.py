"""A pay table as a matrix: on which outcomes each line of each bet comes in.

The outcomes are all finishes, and then all pairs of each trait that the bets use. The exact odds
weigh them and the simulator counts them, so neither knows a bet by name.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Any, NamedTuple

import numpy as np

from puntobanco.analysis.arrays import Ints
from puntobanco.analysis.finishes import FINISHES
from puntobanco.analysis.openings import Openings, openings
from puntobanco.rules.lines import OpeningBet
from puntobanco.rules.pays import Meter, Multiple, Pay, Prize, best_prize
from puntobanco.rules.variants import PayTable, offered

_ONE_CREDIT = 100


class Outcomes(NamedTuple):
    traits: tuple[Openings, ...]
    starts: tuple[int, ...]
    """The column at which the outcomes of each trait start."""
    lines: Ints
    """A row for each line of each bet, in the pay table's order, with a 1 where it comes in."""
    rows: dict[str, slice]
    need_suits: frozenset[str]


@lru_cache(maxsize=64)
def _outcomes(pays: PayTable, order: tuple[str, ...]) -> Outcomes:
    bets = [offered(pays, name) for name in order]
    trait_of = {bet.id: openings(bet.trait) for bet in bets if isinstance(bet, OpeningBet)}
    starts, width = {}, len(FINISHES)
    for trait in dict.fromkeys(trait_of.values()):
        starts[trait] = width
        width += len(trait.outcomes)
    lines = np.zeros((sum(map(len, pays.values())), width), dtype=np.int64)
    rows, top = {}, 0
    for bet in bets:
        listed = {name: top + place for place, name in enumerate(pays[bet.id])}
        own = trait_of.get(bet.id)
        facts: Sequence[Any] = own.outcomes if own else FINISHES
        for column, fact in enumerate(facts, start=starts[own] if own else 0):
            if line := bet.line(fact, listed):
                lines[listed[line], column] = 1
        rows[bet.id] = slice(top, top + len(listed))
        top += len(listed)
    need_suits = frozenset(bet for bet, trait in trait_of.items() if trait.needs_suits)
    return Outcomes(tuple(starts), tuple(starts.values()), lines, rows, need_suits)


def outcomes(pays: PayTable) -> Outcomes:
    # Tables that list the same bets in another order are equal, but their rows differ.
    return _outcomes(pays, tuple(pays))


def unit_returns(pays: PayTable, bet: str, meter: int | None = None) -> list[Fraction]:
    """What each line returns on a stake of one, the stake included, before any rounding."""
    lines, stake = pays[bet], offered(pays, bet).fixed_stake or _ONE_CREDIT

    def returned(pay: Pay) -> Fraction:
        match pay:
            case Multiple(times):
                return 1 + Fraction(times)
            case Prize(cents):
                return Fraction(cents, stake)
            case Meter(seed):
                return Fraction(max(seed if meter is None else meter, best_prize(lines)), stake)

    return [returned(pay) for pay in lines.values()]


def whole_returns(pays: PayTable, bet: str, meter: int | None = None) -> tuple[int, list[int]]:
    """The same returns as whole numbers, after the one divisor that they all share."""
    returns = unit_returns(pays, bet, meter)
    unit = lcm(*(returned.denominator for returned in returns))
    return unit, [int(returned * unit) for returned in returns]
