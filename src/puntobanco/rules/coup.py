"""A coup is the cards of one round. This module holds the third-card rule."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import chain, product, zip_longest
from typing import Literal, NamedTuple

from puntobanco.rules.cards import Card, format_cards
from puntobanco.rules.errors import BadInput

Side = Literal["player", "banker"]

MAX_CARDS = 6

# Banker's total, and the values of Player's third card against which Banker draws.
BANKER_DRAWS_AGAINST: dict[int, frozenset[int]] = {
    **dict.fromkeys((0, 1, 2), frozenset(range(10))),
    3: frozenset(range(10)) - {8},
    4: frozenset(range(2, 8)),
    5: frozenset(range(4, 8)),
    6: frozenset(range(6, 8)),
    7: frozenset(),
}


class Winner(StrEnum):
    PLAYER = "player"
    BANKER = "banker"
    TIE = "tie"


def is_natural(two_card_total: int) -> bool:
    return two_card_total >= 8


def player_draws(total: int) -> bool:
    """Whether Player takes a third card, given that neither hand is a natural."""
    return total <= 5


def banker_draws(total: int, player_third: int | None) -> bool:
    """Whether Banker takes one, given no natural and the value of Player's third card, if any."""
    if player_third is None:
        return player_draws(total)
    return player_third in BANKER_DRAWS_AGAINST[total]


class Finish(NamedTuple):
    """How a coup ended. Most bets need no more than this."""

    player_total: int
    banker_total: int
    player_cards: int
    banker_cards: int

    @property
    def winner(self) -> Winner:
        if self.player_total == self.banker_total:
            return Winner.TIE
        return Winner.PLAYER if self.player_total > self.banker_total else Winner.BANKER

    @property
    def cards(self) -> int:
        return self.player_cards + self.banker_cards

    @property
    def margin(self) -> int:
        return abs(self.player_total - self.banker_total)

    @property
    def natural(self) -> bool:
        return self.cards == 4 and is_natural(max(self.player_total, self.banker_total))


def finish_of(player: int, banker: int, fifth: int, sixth: int) -> Finish:
    """From both two-card totals, and the values of the next two cards in the shoe."""
    if is_natural(player) or is_natural(banker):
        return Finish(player, banker, 2, 2)
    if not player_draws(player):
        if banker_draws(banker, None):
            return Finish(player, (banker + fifth) % 10, 2, 3)
        return Finish(player, banker, 2, 2)
    if banker_draws(banker, fifth):
        return Finish((player + fifth) % 10, (banker + sixth) % 10, 3, 3)
    return Finish((player + fifth) % 10, banker, 3, 2)


@cache
def possible_finishes() -> frozenset[Finish]:
    """Every finish that the third-card rule allows. A single deck can give each of them."""
    return frozenset(finish_of(*values) for values in product(range(10), repeat=4))


class Draw(NamedTuple):
    """Whether a hand takes a third card, and which part of the rule says so."""

    side: Side
    total: int
    draws: bool
    reason: Literal["natural", "other_natural", "own_total", "player_stood", "third_card"]
    against: int | None = None

    def explain(self) -> str:
        """The decision and its reason, as a sentence without its full stop."""
        does = f"{self.side.title()} {'draws' if self.draws else 'stands'} on {self.total}"
        match self.reason:
            case "natural":
                return f"{does}, a natural"
            case "other_natural":
                return f"{does}: the other hand is a natural"
            case "own_total":
                return f"{does}: Player draws on 0-5 and stands on 6-7"
            case "player_stood":
                return f"{does}: once Player has stood, Banker draws on 0-5 and stands on 6-7"
        values = _values_in_words(BANKER_DRAWS_AGAINST[self.total])
        rule = f"Banker's {self.total} draws against {values}"
        return f"{does} against a third card worth {self.against}: {rule}"


def _values_in_words(values: frozenset[int]) -> str:
    others = set(range(10)) - values
    if len(others) <= 1:
        return f"any but {min(others)}" if others else "any"
    return f"{min(values)}-{max(values)}" if values else "none"


@dataclass(frozen=True, slots=True)
class Hand:
    cards: tuple[Card, ...] = ()

    @property
    def total(self) -> int:
        return sum([card.value for card in self.cards]) % 10

    def __str__(self) -> str:
        return format_cards(self.cards)


@dataclass(frozen=True, slots=True)
class Coup:
    """The two hands of a round, finished or not. Build one with `play`, or card by card."""

    player: Hand = Hand()
    banker: Hand = Hand()

    @property
    def cards(self) -> tuple[Card, ...]:
        """All the cards, in the order in which they left the shoe."""
        pairs = zip_longest(self.player.cards, self.banker.cards)
        return tuple(card for card in chain.from_iterable(pairs) if card is not None)

    @property
    def draws(self) -> tuple[Draw, ...]:
        """The third-card decisions that the cards so far have settled, Player's first."""
        player, banker = self.player.cards, self.banker.cards
        if len(banker) < 2:
            return ()
        return _draws(
            (player[0].value + player[1].value) % 10,
            (banker[0].value + banker[1].value) % 10,
            player[2].value if len(player) > 2 else None,
        )

    @property
    def next_side(self) -> Side | None:
        """The hand that gets the next card, or None when the coup is finished."""
        held = {"player": len(self.player.cards), "banker": len(self.banker.cards)}
        if held["banker"] < 2:
            return "player" if held["player"] == held["banker"] else "banker"
        for draw in self.draws:
            if draw.draws and held[draw.side] == 2:
                return draw.side
        return None

    def add(self, card: Card) -> "Coup":
        """This coup with one more card, in the hand where the rules put it."""
        match self.next_side:
            case "player":
                return Coup(Hand((*self.player.cards, card)), self.banker)
            case "banker":
                return Coup(self.player, Hand((*self.banker.cards, card)))
        raise BadInput(f"the round is finished, so {card} is not dealt")

    @property
    def finish(self) -> Finish:
        if side := self.next_side:
            raise BadInput(
                f"too few cards: after {len(self.cards)}, {side.title()} needs another one"
            )
        player, banker = self.player, self.banker
        return Finish(player.total, banker.total, len(player.cards), len(banker.cards))

    @property
    def winner(self) -> Winner:
        return self.finish.winner


@cache
def _draws(player: int, banker: int, third: int | None) -> tuple[Draw, ...]:
    """From both two-card totals, and the value of Player's third card once it is out."""
    if is_natural(player) or is_natural(banker):
        return _stands("player", player), _stands("banker", banker)
    first = Draw("player", player, player_draws(player), "own_total")
    if not first.draws:
        return first, Draw("banker", banker, banker_draws(banker, None), "player_stood")
    if third is None:
        return (first,)
    return first, Draw("banker", banker, banker_draws(banker, third), "third_card", third)


def _stands(side: Side, total: int) -> Draw:
    return Draw(side, total, False, "natural" if is_natural(total) else "other_natural")


def lay_out(cards: Iterable[Card]) -> Coup:
    """The coup as far as these cards take it. No card is read once it is finished."""
    coup = Coup()
    for card in cards:
        coup = coup.add(card)
        if coup.next_side is None:
            break
    return coup


def play(cards: Iterable[Card]) -> Coup:
    """Play one round from cards in shoe order. Spare cards are left; too few is `BadInput`."""
    coup = lay_out(cards)
    _ = coup.finish
    return coup
