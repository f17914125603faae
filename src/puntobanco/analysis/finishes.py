"""The ways in which a shoe can give each finish.

The number of ways to draw some card values does not depend on their order. So the rules are
played out once, to learn how many orders of each multiset of four, five or six values end in each
finish, and a shoe then costs one weight a multiset and a few small matrix products.
"""

from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np

from puntobanco.analysis.arrays import Floats, Ints
from puntobanco.rules.coup import MAX_CARDS, Finish, finish_of

FINISHES = tuple(
    Finish(player, banker, player_cards, banker_cards)
    for player_cards, banker_cards, player, banker in product((2, 3), (2, 3), range(10), range(10))
)
CARDS_USED = np.array([finish.cards for finish in FINISHES])

# A multiset's key counts each value in one digit of base seven.
_DIGITS: Ints = (MAX_CARDS + 1) ** np.arange(10, dtype=np.int64)
_SEEN = np.arange(MAX_CARDS, dtype=np.float64)[:, None]


@cache
def finish_table() -> Ints:
    """The place in `FINISHES`, by both two-card totals and the values of the next two cards."""
    places = {finish: place for place, finish in enumerate(FINISHES)}
    table = [places[finish_of(*values)] for values in product(range(10), repeat=4)]
    return np.array(table, dtype=np.int64).reshape(10, 10, 10, 10)


class _Level(NamedTuple):
    """The multisets of one size, in ten blocks of equal length: one for each sum modulo 10."""

    parent: Ints
    """Where each multiset stands in the level before, without its highest card."""
    last: Ints
    """That card's value times six, plus the number of cards of that value in the parent."""
    orders: Floats
    """By block, finish and multiset: the orders that end there. A block has few finishes."""
    finishes: Ints
    """By block, the place in `FINISHES` of each of its rows in `orders`."""


def count_finishes(values: Floats) -> Ints:
    """For each of `FINISHES`, the ordered six-card draws that give it, from these value counts.

    Both the counts and the result have a column for each shoe.

    Floats carry the counts, since their products are quicker. That is exact: every partial sum is
    a whole number below 2**53, up to the largest shoe allowed.
    """
    cards = values.sum(axis=0).astype(np.int64)
    shoes = len(cards)
    left = (values[:, None] - _SEEN).reshape(-1, shoes)
    ways = np.zeros((len(FINISHES), shoes), dtype=np.int64)
    weights = np.ones((1, shoes))
    for size, level in enumerate(_levels(), start=1):
        weights = weights.take(level.parent, axis=0)
        weights *= left.take(level.last, axis=0)
        if size >= 4:
            # A round that has already ended is followed by any card at all.
            ways *= cards - (size - 1)
            ways[level.finishes] = level.orders @ weights.reshape(10, -1, shoes)
    return ways


@cache
def _levels() -> list[_Level]:
    keys, finishes, orders = _rounds()
    sums = np.array([(finish.player_total + finish.banker_total) % 10 for finish in FINISHES])
    levels, before = [], np.zeros(1, dtype=np.int64)
    for size in range(1, MAX_CARDS + 1):
        multisets = _multisets(size)
        own, highest = _DIGITS[multisets].sum(axis=1), multisets[:, -1]
        repeats = (multisets[:, :-1] == highest[:, None]).sum(axis=1)
        sized = np.equal(CARDS_USED, size)
        ends = np.array([np.flatnonzero(sized & (sums == block)) for block in range(10)])
        table = np.zeros((*ends.shape, len(own) // 10))
        played = sized[finishes]
        block, column = np.divmod(_find(keys[played], own), table.shape[2])
        row = _find(finishes[played], ends.ravel()) - block * ends.shape[1]
        np.add.at(table, (block, row, column), orders[played])
        parent = _find(own - _DIGITS[highest], before)
        levels.append(_Level(parent, highest * MAX_CARDS + repeats, table, ends))
        before = own
    return levels


def _multisets(size: int) -> Ints:
    """Rows of sorted values, in blocks by sum. A short block repeats rows, which count nowhere."""
    rows = np.array(list(combinations_with_replacement(range(10), size)), dtype=np.int64)
    blocks = [rows[rows.sum(axis=1) % 10 == block] for block in range(10)]
    return np.concatenate([np.resize(block, (max(map(len, blocks)), size)) for block in blocks])


def _find(wanted: Ints, among: Ints) -> Ints:
    """The first place of each wanted number."""
    order = np.argsort(among, kind="stable")
    return order[np.searchsorted(among[order], wanted)]


def _rounds() -> tuple[Ints, Ints, Floats]:
    """Every round as card values: its multiset, its finish, and the orders that it stands for."""
    low, high = np.triu_indices(10)
    totals, keys, orders = (low + high) % 10, _DIGITS[low] + _DIGITS[high], 1.0 + (low != high)
    table = finish_table()
    used = CARDS_USED[table]
    # A card that the round leaves in the shoe is listed once, as a zero.
    listed = ((used > 4) | (np.arange(10)[:, None] == 0)) & ((used > 5) | (np.arange(10) == 0))
    drawn = (used > 4) * _DIGITS[:, None] + (used > 5) * _DIGITS
    player, banker, fifth, sixth = np.nonzero(listed[totals[:, None], totals])
    at = totals[player], totals[banker], fifth, sixth
    return keys[player] + keys[banker] + drawn[at], table[at], orders[player] * orders[banker]
