"""The compiled loops that shuffle and deal. Draws, burn and bets all come as tables.

Indices are unsigned throughout, which spares numba a check for negative ones at every look-up.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Words = NDArray[np.uint16]
Codes = NDArray[np.uint32]
_Function = TypeVar("_Function", bound=Callable[..., Any])

_u = np.uint64
_GAMMA = _u(0x9E3779B97F4A7C15)


def _compiled(function: _Function) -> _Function:
    try:
        return cast(_Function, numba.njit(nogil=True, cache=True)(function))
    except RuntimeError:
        # Neither the install nor the home folder can be written to, so each run compiles anew.
        return cast(_Function, numba.njit(nogil=True)(function))


class Tables(NamedTuple):
    """The rules, for cards that are 256 times their value plus their place in `DECK`."""

    fresh: Codes
    """The unshuffled shoe. Some processors swap narrower cards at half the speed."""
    burned: Bytes
    """By the place of the shoe's first card, the cards that leave before the first round."""
    before_cut: int
    rounds_after_cut: int
    kind: Words
    """By 64 times a hand's first place plus its second: what the bets' traits make of it."""
    kinds: int
    finish: Words
    """By the four digits of both two-card totals and the next two values."""
    used: Bytes
    """By the first three of those: the cards that the round takes. It stays in the cache."""


@_compiled
def mix(word: np.uint64) -> np.uint64:
    """SplitMix64's output function. Word `n` of a stream needs none of the words before it."""
    word = (word ^ (word >> _u(30))) * _u(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> _u(27))) * _u(0x94D049BB133111EB)
    return word ^ (word >> _u(31))


@_compiled
def shuffle(key: np.uint64, number: int, fresh: Codes, cards: Codes, picks: Codes) -> None:
    """Put shoe `number` of the stream `key` into `cards`. `picks` is room to work in."""
    size = _u(len(fresh))
    quarter = size >> _u(2)
    while True:
        # Each half of a word gives two picks. This loop vectorises.
        start = key + _u(number) * quarter * _GAMMA
        doubtful: bool | np.bool_ = False
        for place in range(quarter):
            word = mix(start + _u(place) * _GAMMA)
            first, third = _u(place), _u(place) + _u(2) * quarter
            picks[first], low = _pick(word, first)
            picks[first + quarter], low = _pick(low, first + quarter)
            picks[third], high = _pick(word >> _u(32), third)
            picks[third + quarter], high = _pick(high, third + quarter)
            doubtful |= (np.uint32(low) < size * size) | (np.uint32(high) < size * size)
        if not doubtful or _unbiased(start, quarter):
            break
        key = mix(key + _GAMMA)
    # Fisher and Yates inside out, which copies and shuffles in one pass.
    for place in range(size):
        other = picks[place]
        cards[place] = cards[other]
        cards[other] = fresh[place]


@_compiled
def _pick(bits: np.uint64, place: np.uint64) -> tuple[np.uint64, np.uint64]:
    """Lemire's multiply-and-shift: a place up to this one, and 32 bits that are left to use."""
    product = _u(np.uint32(bits)) * _u(np.uint32(place + _u(1)))
    return product >> _u(32), product


@_compiled
def _unbiased(start: np.uint64, quarter: np.uint64) -> bool:
    """Whether no draw fell among the few numbers that would favour some pairs of places."""
    for place in range(quarter):
        word = mix(start + _u(place) * _GAMMA)
        bound = _u(place) + _u(1)
        for draw in (word & _u(0xFFFFFFFF), word >> _u(32)):
            pairs = bound * (bound + quarter)
            if np.uint32(draw * pairs) < _u(1 << 32) % pairs:
                return False
            bound += _u(2) * quarter
    return True


@_compiled
def _look_ahead(cards: Codes, values: Words, digits: Words) -> None:
    """The first three digits of a round that would start at each card.

    Most are never used. But this loop vectorises, and it leaves dealing, where each round waits
    for the one before, with two look-ups a round.
    """
    for at in range(_u(len(cards))):
        values[at] = cards[at] >> 8
    for at in range(_u(len(digits))):
        player = np.uint16(values[at] + values[at + _u(2)])
        banker = np.uint16(values[at + _u(1)] + values[at + _u(3)])
        digits[at] = _total(player) * 100 + _total(banker) * 10 + values[at + _u(4)]


@_compiled
def _total(two_values: np.uint16) -> np.uint16:
    return np.uint16(two_values - 10) if two_values >= 10 else two_values


@_compiled
def deal(
    key: np.uint64, first: int, tables: Tables, ends: Codes, counts: Codes, trace: Codes
) -> None:
    """Deal a shoe for each place in `ends`, which gets the number of rounds up to its end.

    A round has two codes, its finish and its opening, which are counted in `counts`. They are
    also listed in `trace`, unless that has no rows.
    """
    fresh, burned, before_cut, rounds_after_cut, kind, kinds, finish, used = tables
    cards, picks = np.empty_like(fresh), np.empty(len(fresh), dtype=np.uint32)
    values, digits = np.empty(len(fresh), np.uint16), np.empty(len(fresh) - 5, np.uint16)
    first_opening, played, place = _u(len(counts) - kinds * kinds), _u(0), _u(63)
    for shoe in range(len(ends)):
        shuffle(key, first + shoe, fresh, cards, picks)
        _look_ahead(cards, values, digits)
        at, rounds_past_cut = _u(burned[cards[0] & place]), 0
        while rounds_past_cut <= rounds_after_cut:
            player = kind[(cards[at] & place) * _u(64) + (cards[at + _u(2)] & place)]
            banker = kind[(cards[at + _u(1)] & place) * _u(64) + (cards[at + _u(3)] & place)]
            ending = finish[digits[at] * _u(10) + values[at + _u(5)]]
            opening = first_opening + player * _u(kinds) + banker
            at += used[digits[at]]
            counts[ending] += 1
            counts[opening] += 1
            if len(trace):
                trace[played, 0], trace[played, 1] = ending, opening
            played += _u(1)
            rounds_past_cut += at > _u(before_cut)
        ends[shoe] = played
