"""The compiled loops that shuffle and deal. They hold no rule of the game: all come as tables.

Indices are unsigned throughout, which spares numba a check for negative ones at every look-up.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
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
    """The rules, for cards that are numbered by their place in `DECK`."""

    fresh: Bytes
    """The unshuffled shoe."""
    burned: Bytes
    """By the shoe's first card, the cards that leave before the first round."""
    before_cut: int
    rounds_after_cut: int
    value: Bytes
    total: Bytes
    """By 64 times a hand's first card plus its second."""
    kind: NDArray[np.uint16]
    """Likewise: what all the bets' traits together make of the hand."""
    kinds: int
    finish: NDArray[np.uint16]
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
def shuffle(key: np.uint64, number: int, fresh: Bytes, cards: Bytes, picks: Codes) -> None:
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
def deal(
    key: np.uint64, first: int, tables: Tables, finishes: Codes, openings: Codes, ends: Codes
) -> None:
    """Deal a shoe for each place in `ends`, which gets the count of rounds up to its end."""
    fresh, burned, before_cut, rounds_after_cut, value, total, kind, kinds, finish, used = tables
    cards, picks = np.empty_like(fresh), np.empty(len(fresh), dtype=np.uint32)
    played = _u(0)
    for shoe in range(len(ends)):
        shuffle(key, first + shoe, fresh, cards, picks)
        at, rounds_past_cut = _u(burned[cards[0]]), 0
        while rounds_past_cut <= rounds_after_cut:
            player = _u(cards[at]) * _u(64) + cards[at + _u(2)]
            banker = _u(cards[at + _u(1)]) * _u(64) + cards[at + _u(3)]
            next_two = value[cards[at + _u(4)]] * _u(10) + value[cards[at + _u(5)]]
            digits = total[player] * _u(1000) + total[banker] * _u(100) + next_two
            finishes[played] = finish[digits]
            openings[played] = kind[player] * _u(kinds) + kind[banker]
            played += _u(1)
            at += used[digits]
            rounds_past_cut += at > _u(before_cut)
        ends[shoe] = played


@_compiled
def tally(codes: Codes, size: int) -> NDArray[np.int64]:
    """As `np.bincount`, without its copy and without the interpreter's lock."""
    counts = np.zeros(size, dtype=np.int64)
    for code in codes:
        counts[code] += 1
    return counts
