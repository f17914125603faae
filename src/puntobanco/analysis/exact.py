"""Exact odds of every bet, for any remaining shoe."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache, lru_cache
from math import perm
from operator import truediv
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from puntobanco.analysis.arrays import Floats, Ints
from puntobanco.analysis.finishes import count_finishes
from puntobanco.analysis.outcomes import Outcomes, outcomes, whole_returns
from puntobanco.analysis.remaining import Remaining, remaining
from puntobanco.rules.cards import DECK, Card
from puntobanco.rules.coup import MAX_CARDS
from puntobanco.rules.errors import BadInput, quote
from puntobanco.rules.shoe import DECKS
from puntobanco.rules.variants import PayTable, pay_table

Number = TypeVar("Number", float, Fraction)

_HAS_VALUE = np.array([[card.value == value for card in DECK] for value in range(10)], dtype=float)
_classic = cache(pay_table)
# With more, the weights outgrow the processor's cache, and NumPy starts threads of its own.
_SHOES_AT_ONCE = 32


class Odds(NamedTuple, Generic[Number]):
    """One bet's odds on the next round."""

    win: Number
    """The chance that more than the stake comes back."""
    push: Number
    """The chance that just the stake comes back."""
    rtp: Number
    """The mean return on a stake of one, the stake included. The house edge is `1 - rtp`."""
    variance: Number
    """The variance of that return."""
    lines: dict[str, Number]
    """The chance of each line of the pay table."""


def odds(
    pays: PayTable | None = None,
    *,
    decks: int = DECKS,
    without: Iterable[Card] | str = (),
    meter: int | None = None,
) -> dict[str, Odds[float]]:
    """The odds of each bet of a pay table, classic by default, once the cards `without` are out.

    Each figure is the float nearest to its exact value. In text, cards may lack suits (`"A K 10"`);
    bets that depend on suits are then left out. `meter` is the jackpot in cents for a lone winner,
    by default at its starting value.
    """
    return _odds(pays, remaining(decks, without), meter, truediv)


def exact_odds(
    pays: PayTable | None = None,
    *,
    decks: int = DECKS,
    without: Iterable[Card] | str = (),
    meter: int | None = None,
) -> dict[str, Odds[Fraction]]:
    """The same as `odds`, in fractions."""
    return _odds(pays, remaining(decks, without), meter, Fraction)


def edges(pays: PayTable, cards: Floats) -> dict[str, Floats]:
    """The player's edge on each bet, which is its return less one, in many shoes at once.

    `cards` has a row for each place in `DECK` and a column for each shoe. The sums are exact, so
    a bet that returns just its stake has an edge of just zero. The meter is at its starting value.
    """
    table, priced = _priced(pays, tuple(pays), None)
    parts = np.array_split(cards, range(_SHOES_AT_ONCE, cards.shape[1], _SHOES_AT_ONCE), axis=1)
    ways = np.hstack([_line_ways(table, part) for part in parts])
    # The sums outgrow 64 bits, so these arrays hold Python's integers.
    returns = np.array([[r] for each in priced for _, _, r in each.lines], dtype=object)
    draws = np.array([perm(int(size), MAX_CARDS) for size in cards.sum(axis=0)], dtype=object)
    paid = np.add.reduceat(ways * returns, [rows.start for rows in table.rows.values()])
    staked = np.array([[each.unit] for each in priced], dtype=object) * draws
    return dict(zip(pays, ((paid - staked) / staked).astype(np.float64), strict=True))


class _Priced(NamedTuple):
    """A bet's lines as name, row and return. The returns are whole numbers, over `unit`."""

    bet: str
    unit: int
    lines: list[tuple[str, int, int]]


@lru_cache(maxsize=64)
def _priced(
    pays: PayTable, order: tuple[str, ...], meter: int | None
) -> tuple[Outcomes, list[_Priced]]:
    table, priced = outcomes(pays), []
    for bet in order:
        unit, returns = whole_returns(pays, bet, meter)
        lines = enumerate(zip(pays[bet], returns, strict=True), start=table.rows[bet].start)
        priced.append(_Priced(bet, unit, [(name, row, r) for row, (name, r) in lines]))
    return table, priced


def _line_ways(table: Outcomes, cards: Floats) -> Ints:
    """By line and shoe, the ordered six-card draws on which the line comes in."""
    ways = count_finishes(_HAS_VALUE @ cards)
    if table.traits:
        opened = np.concatenate([trait.count(cards) for trait in table.traits])
        rest = cards.sum(axis=0) - 4
        last_two = (rest * (rest - 1)).astype(np.int64)
        ways = np.concatenate([ways, opened.astype(np.int64) * last_two])
    return table.lines @ ways


def _odds(
    pays: PayTable | None, shoe: Remaining, meter: int | None, divide: Callable[[int, int], Number]
) -> dict[str, Odds[Number]]:
    if meter is not None and (not isinstance(meter, int) or meter < 0):
        raise BadInput(f"the meter is a whole number of cents, not {quote(meter)}")
    pays = _classic() if pays is None else pays
    table, priced = _priced(pays, tuple(pays), meter)
    ways = _line_ways(table, shoe.cards[:, None]).ravel().tolist()
    draws = perm(shoe.size, MAX_CARDS)
    result = {}
    for bet, unit, lines in priced:
        if not shoe.suits_known and bet in table.need_suits:
            continue
        wins = pushes = paid = squares = 0
        chances = {}
        for name, row, returned in lines:
            count = ways[row]
            chances[name] = divide(count, draws)
            paid += count * returned
            squares += count * returned * returned
            if returned > unit:
                wins += count
            elif returned == unit:
                pushes += count
        staked = draws * unit
        result[bet] = Odds(
            divide(wins, draws),
            divide(pushes, draws),
            divide(paid, staked),
            divide(squares * draws - paid * paid, staked * staked),
            chances,
        )
    return result
