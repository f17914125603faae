"""What is left of a shoe once some cards are out."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from puntobanco.analysis.arrays import Floats
from puntobanco.rules.cards import DECK, RANKS, SUITS, Card, split_cards, tidy_card
from puntobanco.rules.coup import MAX_CARDS
from puntobanco.rules.errors import BadInput, quote
from puntobanco.rules.shoe import check_decks

# Two lookups by letter are quicker than hashing a card.
_PLACES = {suit: {c.rank: at for at, c in enumerate(DECK) if c.suit == suit} for suit in SUITS}
_RANK_PLACES = {rank: [_PLACES[suit][rank] for suit in SUITS] for rank in RANKS}


class Remaining(NamedTuple):
    cards: Floats
    """How many are left of each card, by its place in `DECK`."""
    size: int
    suits_known: bool
    """If not, some cards came without a suit, and only the count of each rank is true."""


def remaining(decks: int, without: Iterable[Card | str] | str) -> Remaining:
    check_decks(decks)
    left = [decks] * len(DECK)
    unsuited: dict[str, int] = {}
    for card in split_cards(without) if isinstance(without, str) else without:
        if not isinstance(card, Card):
            if not isinstance(card, str):
                raise BadInput(f"{quote(card)} is not a card")
            if (rank := tidy_card(card)) in _RANK_PLACES:
                unsuited[rank] = unsuited.get(rank, 0) + 1
                continue
            card = Card.parse(card)
        place = _PLACES[card.suit][card.rank]
        if not left[place]:
            raise BadInput(f"too many of {card}: {_shoe(decks)} holds only {decks}")
        left[place] -= 1
    for rank, count in unsuited.items():
        for _ in range(count):
            place = max(_RANK_PLACES[rank], key=left.__getitem__)
            if not left[place]:
                most = decks * len(SUITS)
                raise BadInput(f"too many of rank {rank}: {_shoe(decks)} holds only {most}")
            left[place] -= 1
    size = sum(left)
    if size < MAX_CARDS:
        raise BadInput(f"too few cards are left: {size}, and a round may need six")
    return Remaining(np.array(left, dtype=np.float64), size, not unsuited)


def _shoe(decks: int) -> str:
    return f"a shoe of {decks} deck{'s' if decks > 1 else ''}"
