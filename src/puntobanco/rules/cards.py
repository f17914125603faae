"""Cards, and their text form: rank then suit, such as `AS` or `TD`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from puntobanco.rules.errors import BadInput, quote

RANKS = "A23456789TJQK"
SUITS = "CDHS"
VALUES = {rank: value if value < 10 else 0 for value, rank in enumerate(RANKS, start=1)}

# Phones follow a suit symbol with a variation selector, which is dropped.
_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


@dataclass(frozen=True, slots=True)
class Card:
    """A playing card. `Card.parse(str(card)) == card`."""

    rank: str
    suit: str
    value: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.rank not in VALUES or len(self.suit) != 1 or self.suit not in SUITS:
            raise BadInput(f"no card has rank {quote(self.rank)} and suit {quote(self.suit)}")
        object.__setattr__(self, "value", VALUES[self.rank])

    def __str__(self) -> str:
        return self.rank + self.suit

    @staticmethod
    def parse(text: str) -> "Card":
        """Read a card as people type it: `AS`, `as`, `10d`, `Td` or `K♠`."""
        card = BY_NAME.get(text) or BY_NAME.get(tidy_card(text))
        if card is None:
            raise BadInput(
                f"{quote(text)} is not a card: write a rank (A, 2-9, T or 10, J, Q, K) "
                "and then a suit (C, D, H, S), such as AS or 10d"
            )
        return card


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
BY_NAME = {str(card): card for card in DECK}


def tidy_card(text: str) -> str:
    """A typed card, or a bare rank, in our own spelling. The result may still be no card."""
    return text.strip().translate(_SUIT_SYMBOLS).upper().replace("10", "T")


def split_cards(text: str) -> list[str]:
    """The words of a list of cards, which spaces or commas separate."""
    return re.findall(r"[^\s,]+", text)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards separated by spaces or commas."""
    return tuple(map(Card.parse, split_cards(text)))


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join([card.rank + card.suit for card in cards])
