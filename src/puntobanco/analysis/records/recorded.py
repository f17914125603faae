"""One recorded round, which may say less than a real one did, checked against the rules."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from puntobanco.analysis.records.words import UNDECODED, is_void, not_utf8, winner_in_cell
from puntobanco.rules.cards import DECK, RANKS, Card, tidy_card
from puntobanco.rules.coup import Coup, Finish, Hand, Winner
from puntobanco.rules.errors import BadInput, quote

# Each way to write a card, and the cards that it may stand for. 0 and 1 are point values.
MEANINGS: dict[str, tuple[Card, ...]] = {
    **{str(card): (card,) for card in DECK},
    **{rank: tuple(card for card in DECK if card.rank == rank) for rank in RANKS},
    **{str(value): tuple(card for card in DECK if card.value == value) for value in (0, 1)},
}

_MAX_HAND = 100
_VALUES = {written: cards[0].value for written, cards in MEANINGS.items()}
_BETWEEN_CARDS = re.compile(r"""[\s,，、;/|+\-\[\]()'"]+""")
_CARD = re.compile(f"[{RANKS}][CDHS]?")
_SUIT_FIRST = re.compile(f"([CDHS])([{RANKS}])")
_CHINESE_SUITS = {"♠": "黑桃", "♥": "[红紅][桃心]", "♦": "方[块塊片]", "♣": "梅花|草花"}
# Programs that keep every number as a fraction write 8.0.
_TOTAL = re.compile(r"\s*(\d)(?:[.,]0+|[点點])?\s*")


class Totals(NamedTuple):
    player: int
    banker: int


class Recorded(NamedTuple):
    """A legal round. The hands are keys of `MEANINGS`, and empty if the cards are not known."""

    winner: Winner
    finish: Finish | None = None
    player: tuple[str, ...] = ()
    banker: tuple[str, ...] = ()
    totals: Totals | None = None
    """Only where the record has them in place of cards."""

    def for_roads(self) -> Winner | Coup:
        """A coup if the ranks tell the pairs, though its suits may be stand-ins."""
        hands = self.player, self.banker
        if self.finish is None or any("0" in h[:2] and _total(h[:2]) == 0 for h in hands):
            return self.winner
        return Coup(*(Hand(tuple(MEANINGS[card][0] for card in hand)) for hand in hands))


def read_round(
    player: str, banker: str, winner: str, player_total: str = "", banker_total: str = ""
) -> Recorded | None:
    """The round that these cells describe, or None if it is void. Any of them may be empty."""
    named = winner_in_cell(winner)
    if named is None and is_void(winner):
        return None
    if UNDECODED in player + banker + winner:
        raise BadInput(not_utf8())
    if named is None and winner.strip():
        raise BadInput(f"{quote(winner)} is not a winner: write Player, Banker, Tie, or P, B, T")
    if player.strip() or banker.strip():
        left, right = _read_hand("Player", player), _read_hand("Banker", banker)
        if fault := _fault(left.opening, right.opening, left.third, right.third is not None):
            raise BadInput(fault)
        if player_total or banker_total:
            _check_total("Player", left, player_total)
            _check_total("Banker", right, banker_total)
        finish = Finish(left.total, right.total, len(left.cards), len(right.cards))
        true = _checked_winner(named, left.total, right.total)
        return Recorded(true, finish, left.cards, right.cards)
    if player_total.strip() or banker_total.strip():
        totals = Totals(_read_total("Player", player_total), _read_total("Banker", banker_total))
        return Recorded(_checked_winner(named, *totals), totals=totals)
    if named is None:
        raise BadInput("it has no cards and no winner")
    return Recorded(named)


@cache
def _checked_winner(named: Winner | None, player: int, banker: int) -> Winner:
    # The winner does not depend on the numbers of cards, so any will do.
    if named not in (None, true := Finish(player, banker, 3, 3).winner):
        raise BadInput(
            f"the winner is given as {named}, but Player has {player} and Banker {banker}"
        )
    return true


def is_total(text: str) -> bool:
    return _TOTAL.fullmatch(text) is not None


def _read_total(side: str, text: str) -> int:
    if not (total := _TOTAL.fullmatch(text)):
        raise BadInput(f"{side}'s total {quote(text)} must be a number from 0 to 9")
    return int(total[1])


def is_cards(text: str) -> bool:
    """Whether a cell holds cards and nothing else, however many."""
    try:
        return len(text) <= _MAX_HAND and bool(_read_untidy("", text))
    except BadInput:
        return False


def is_hand(text: str) -> bool:
    """A digit alone is a card too, but no hand."""
    return is_cards(text) and not is_total(text)


class _Hand(NamedTuple):
    cards: tuple[str, ...]
    opening: int
    third: int | None
    total: int


def _total(cards: tuple[str, ...]) -> int:
    return sum(map(_VALUES.__getitem__, cards)) % 10


def _read_hand(side: str, text: str) -> _Hand:
    if len(text) > _MAX_HAND:
        raise BadInput(f"{side}'s hand {quote(text)} is too long to be one")
    cards = tuple(text.split())
    if not all(map(MEANINGS.__contains__, cards)):
        cards = _read_untidy(side, text)
    if len(cards) not in (2, 3):
        raise BadInput(f"{side}'s hand {quote(text)} must have two or three cards")
    third = _VALUES[cards[2]] if len(cards) == 3 else None
    return _Hand(cards, _total(cards[:2]), third, _total(cards))


def _check_total(side: str, hand: _Hand, text: str) -> None:
    if is_total(text) and (given := _read_total(side, text)) != hand.total:
        cards = " ".join(hand.cards)
        raise BadInput(f"{side}'s total is given as {given}, but {cards} makes {hand.total}")


def _read_untidy(side: str, text: str) -> tuple[str, ...]:
    if not text.isascii():
        # Right-to-left text brings invisible direction marks, and digits of its own.
        visible = (c for c in text if unicodedata.category(c) != "Cf")
        text = "".join(str(unicodedata.decimal(c, c)) for c in visible)
        for symbol, name in _CHINESE_SUITS.items():
            text = re.sub(name, symbol, text)
    words = filter(None, _BETWEEN_CARDS.split(re.sub(r"\s+(?=[♠-♧])", "", text)))
    return tuple(card for word in words for card in _read_cards(side, word))


def _read_cards(side: str, word: str) -> list[str]:
    """One card, or several that were written without spaces."""
    tidy = tidy_card(word)
    if tidy in MEANINGS:
        return [tidy]
    if word.isdigit():
        # 105 may be two cards or three, and a spreadsheet saves 053 as 53.
        raise BadInput(f"{side}'s {quote(word)} is ambiguous: put spaces between the cards")
    if not _SUIT_FIRST.sub("", tidy):
        return [rank + suit for suit, rank in _SUIT_FIRST.findall(tidy)]
    cards: list[str] = _CARD.findall(tidy)
    if "".join(cards) != tidy:
        raise BadInput(f"{side}'s {quote(word)} is not a card, such as AS, 10d, K or 7")
    return cards


@cache
def _fault(player: int, banker: int, third: int | None, banker_drew: bool) -> str | None:
    """How a round with these two-card totals and third cards breaks the rule, if it does."""

    def hand(*values: int) -> Hand:
        return Hand(tuple(next(c for c in DECK if c.value == value) for value in values))

    player_hand = hand(player, 0) if third is None else hand(player, 0, third)
    draws = Coup(player_hand, hand(banker, 0)).draws
    for draw, drew in zip(draws, (third is not None, banker_drew), strict=False):
        if draw.draws != drew:
            has = "has a" if drew else "has no"
            return f"{draw.side.title()} {has} third card, but {draw.explain()}"
    return None
