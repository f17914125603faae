"""The ways in which a shoe can give each pair of traits to the two hands' first cards."""

from collections.abc import Callable, Hashable
from functools import cache
from itertools import product

import numpy as np

from puntobanco.analysis.arrays import Floats
from puntobanco.rules.cards import DECK, RANKS, SUITS, Card

Trait = Callable[[Card, Card], Hashable]


class Openings:
    """Every two-card hand, sorted into kinds by one trait."""

    def __init__(self, trait: Trait) -> None:
        kinds: dict[Hashable, int] = {}
        table = [[kinds.setdefault(trait(a, b), len(kinds)) for b in DECK] for a in DECK]
        self.kind = np.array(table, dtype=np.int64)
        """By the places in `DECK` of a hand's first and second card."""
        self.outcomes = tuple(product(kinds, repeat=2))
        """Player's trait and Banker's, in the order of `count`."""
        self.kinds = len(kinds)
        by_suit = self.kind.reshape(len(SUITS), len(RANKS), len(SUITS), len(RANKS))
        self.needs_suits = bool((by_suit != by_suit[:1, :, :1, :]).any())
        member = (self.kind == np.arange(self.kinds)[:, None, None]).astype(np.float64)
        # In how many of their two orders a pair of cards is of each kind.
        orders = member + member.transpose(0, 2, 1)
        # The same for two hands that are made of one pair of cards, which few kinds can be.
        together = orders[:, None] * orders
        self._together = np.nonzero(together.any(axis=(2, 3)))
        self._orders = np.concatenate([orders, together[self._together]])
        self._twins = self._orders.diagonal(axis1=1, axis2=2)[..., None].copy()

    def count(self, cards: Floats) -> Floats:
        """The ordered four-card draws that give each outcome, from counts by place in `DECK`.

        Both the counts and the result have a column for each shoe.

        Take all pairs of hands, subtract those that share a card once for each card shared, and
        add back those that share both.
        """
        holding = self._orders @ cards - self._twins
        held = holding * cards
        hands = held.sum(axis=1) / 2
        kinds = slice(self.kinds)
        share_one = held[kinds].transpose(2, 0, 1) @ holding[kinds].T
        ways: Floats = hands[kinds, None] * hands[kinds] - share_one.transpose(1, 2, 0)
        ways[self._together] += hands[self.kinds :]
        return ways.reshape(len(self.outcomes), -1)


openings = cache(Openings)
