"""The ways in which a shoe can give each pair of traits to the two hands' first cards."""

from collections.abc import Callable, Hashable
from functools import cache
from itertools import product

import numpy as np

from puntobanco.analysis.finishes import Floats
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
        self._orders = member + member.transpose(0, 2, 1)
        self._twins = self._orders.diagonal(axis1=1, axis2=2).copy()
        self._flat = self._orders.reshape(self.kinds, -1)

    def count(self, cards: Floats, hands: Floats) -> Floats:
        """The ordered four-card draws that give each outcome. `hands` is `count_hands(cards)`.

        Take all pairs of hands, subtract those that share a card once for each card shared, and
        add back those that share both.
        """
        holding = self._orders @ cards - self._twins
        weighted = self._flat * hands
        alone = weighted.sum(axis=1, keepdims=True) / 2
        ways: Floats = alone * alone.T - (holding * cards) @ holding.T + weighted @ self._flat.T / 2
        return ways.ravel()


def count_hands(cards: Floats) -> Floats:
    """The ways to draw each card and then each card, from these counts by place in `DECK`."""
    hands: Floats = np.dot(cards[:, None], cards[None, :]).ravel()
    hands[:: len(DECK) + 1] -= cards
    return hands


openings = cache(Openings)
