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

    fresh: Words
    """The unshuffled shoe."""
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
    """Likewise: the cards that the round takes."""


@_compiled
def mix(word: np.uint64) -> np.uint64:
    """SplitMix64's output function. Word `n` of a stream needs none of the words before it."""
    word = (word ^ (word >> _u(30))) * _u(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> _u(27))) * _u(0x94D049BB133111EB)
    return word ^ (word >> _u(31))


@_compiled
def shuffle(key: np.uint64, number: int, fresh: Words, cards: Words, picks: Codes) -> None:
    """Put shoe `number` of the stream `key` into `cards`. `picks` is room to work in."""
    size = _u(len(fresh))
    half = size >> _u(1)
    while True:
        # Lemire's multiply-and-shift, on both halves of each word. This loop vectorises.
        start = key + _u(number) * half * _GAMMA
        doubtful: bool | np.bool_ = False
        for place in range(half):
            word = mix(start + _u(place) * _GAMMA)
            low = (word & _u(0xFFFFFFFF)) * (_u(place) + _u(1))
            high = (word >> _u(32)) * (_u(place) + half + _u(1))
            picks[place], picks[_u(place) + half] = low >> _u(32), high >> _u(32)
            doubtful |= (np.uint32(low) < size) | (np.uint32(high) < size)
        if not doubtful or _unbiased(start, half):
            break
        key = mix(key + _GAMMA)
    # Fisher and Yates inside out, which copies and shuffles in one pass.
    for place in range(size):
        other = picks[place]
        cards[place] = cards[other]
        cards[other] = fresh[place]


@_compiled
def _unbiased(start: np.uint64, half: np.uint64) -> bool:
    """Whether no draw fell among the few numbers that would favour some places."""
    for place in range(half):
        word = mix(start + _u(place) * _GAMMA)
        bound = _u(place) + _u(1)
        for draw in (word & _u(0xFFFFFFFF), word >> _u(32)):
            if np.uint32(draw * bound) < _u(1 << 32) % bound:
                return False
            bound += half
    return True


@_compiled
def _look_ahead(cards: Words, digits: Words) -> None:
    """The four digits of a round that would start at each card.

    Most are never used. But this loop vectorises, and it leaves dealing, where each round waits
    for the one before, with two look-ups a round.
    """
    for at in range(_u(len(digits))):
        player = np.uint16((cards[at] >> 8) + (cards[at + _u(2)] >> 8))
        banker = np.uint16((cards[at + _u(1)] >> 8) + (cards[at + _u(3)] >> 8))
        next_two = (cards[at + _u(4)] >> 8) * 10 + (cards[at + _u(5)] >> 8)
        digits[at] = _total(player) * 1000 + _total(banker) * 100 + next_two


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
    digits = np.empty(len(fresh) - 5, dtype=np.uint16)
    first_opening, played, place = _u(len(counts) - kinds * kinds), _u(0), _u(63)
    for shoe in range(len(ends)):
        shuffle(key, first + shoe, fresh, cards, picks)
        _look_ahead(cards, digits)
        at, rounds_past_cut = _u(burned[cards[0] & place]), 0
        while rounds_past_cut <= rounds_after_cut:
            player = kind[(cards[at] & place) * _u(64) + (cards[at + _u(2)] & place)]
            banker = kind[(cards[at + _u(1)] & place) * _u(64) + (cards[at + _u(3)] & place)]
            ending, opening = finish[digits[at]], first_opening + player * _u(kinds) + banker
            at += used[digits[at]]
            counts[ending] += 1
            counts[opening] += 1
            if len(trace):
                trace[played, 0], trace[played, 1] = ending, opening
            played += _u(1)
            rounds_past_cut += at > _u(before_cut)
        ends[shoe] = played
