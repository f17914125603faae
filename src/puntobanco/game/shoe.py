"""A shoe in play: its seeds, how far it has been dealt, and when it ends."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.round import Round
from puntobanco.rules.cards import Card
from puntobanco.rules.coup import MAX_CARDS
from puntobanco.rules.shoe import ShoeRules
from puntobanco.rules.shuffle import commitment

MAX_OFFERS = 16

Offers = Mapping[str, str]
"""Each player's client seed, in order of arrival."""
Shuffle = Callable[[bytes, str, int], Sequence[Card]]


def add_offer(offers: Offers, user_id: str, seed: str) -> Offers | Refusal:
    """A second offer replaces the seed, and keeps its position in the order."""
    if user_id not in offers and len(offers) >= MAX_OFFERS:
        return Refusal(Code.SEEDS_FULL, most=MAX_OFFERS)
    return {**offers, user_id: seed}


@dataclass(frozen=True)
class Shoe:
    id: str
    game_id: str
    previous_id: str | None
    rules: ShoeRules
    started_at: int
    server_seed: bytes | None = field(default=None, repr=False)
    """None for real cards. Secret, like `cards`, until the shoe has ended."""
    offers: Offers = field(default_factory=dict)
    client_seed: str | None = None
    cards: tuple[Card, ...] = field(default=(), repr=False)
    burn_card: Card | None = None
    drawn: int = 0
    seen: tuple[Card, ...] = ()
    """The cards that were shown before the round in play."""
    rounds: int = 0
    last_round: int | None = None
    """Known once the cut card is out."""
    ended_at: int | None = None
    version: int = 0

    @property
    def commitment(self) -> str | None:
        return commitment(self.server_seed) if self.server_seed else None

    @property
    def takes_seeds(self) -> bool:
        return self.server_seed is not None and self.client_seed is None

    @property
    def ended(self) -> bool:
        return self.ended_at is not None

    @property
    def exposed(self) -> tuple[Card, ...]:
        """Cards shown in error before the first round. That round takes them over when it ends."""
        return () if self.rounds else self.seen[1 if self.burn_card else 0 :]

    def shuffled(self, shuffle: Shuffle) -> "Shoe":
        if not self.takes_seeds or self.server_seed is None:
            return self
        client_seed = self._joined_offers()
        cards = tuple(shuffle(self.server_seed, client_seed, self.rules.decks))
        return replace(self, client_seed=client_seed, cards=cards).burned(cards[0])

    def burned(self, first_card: Card) -> "Shoe":
        if not self.rules.burn:
            return self
        drawn = self.rules.burned(first_card)
        return replace(self, burn_card=first_card, seen=(first_card,), drawn=drawn)

    def with_exposed(self, cards: tuple[Card, ...]) -> "Shoe":
        """Replaces the cards that were exposed before the first round."""
        start = self.drawn - len(self.exposed)
        return replace(self, seen=self._seen_before(start) + cards, drawn=start + len(cards))

    @property
    def extra_copy(self) -> Card | None:
        """A card that has been seen more often than the decks hold it."""
        return next((c for c, n in Counter(self.seen).items() if n > self.rules.decks), None)

    @property
    def is_unfit(self) -> bool:
        """Whether it cannot be trusted to deal another round."""
        return bool(self.extra_copy) or self.rules.size - self.drawn < MAX_CARDS

    def has_room_for(self, card: Card, round: Round) -> bool:
        """Whether the decks hold another copy of this card."""
        return (self._seen_before(round.offset) + round.shown).count(card) < self.rules.decks

    def after(self, round: Round, now: int) -> "Shoe":
        """The shoe once a round has finished. The round uses up its face-up cards, no others."""
        seen, drawn = self._seen_before(round.offset) + round.shown, round.offset + len(round.shown)
        shoe, last_round = replace(self, seen=seen, drawn=drawn), self.last_round
        if round.cut_card and last_round is None:
            last_round = round.number + self.rules.rounds_after_cut
        if shoe.is_unfit:
            last_round = round.number
        shoe = replace(shoe, rounds=round.number, last_round=last_round)
        return shoe.end(now) if last_round is not None and round.number >= last_round else shoe

    def amended(self, round: Round, previous: Round | None, now: int) -> "Shoe":
        """The shoe once a dealer has changed its latest finished round, which may undo its end."""
        cut_earlier = previous and previous.shoe_id == self.id and previous.cut_card
        ended_by_round = self.last_round == round.number
        return replace(
            self,
            last_round=self.last_round if cut_earlier else None,
            ended_at=None if ended_by_round else self.ended_at,
        ).after(round, self.ended_at or now)

    def corrected(self, paid: Round, corrected: Round) -> "Shoe":
        """The shoe with other cards in place of those that one of its finished rounds showed."""
        before = self._seen_before(paid.offset)
        seen = before + corrected.shown + self.seen[len(before) + len(paid.shown) :]
        return replace(self, seen=seen, drawn=self.drawn + len(seen) - len(self.seen))

    def end(self, now: int) -> "Shoe":
        client_seed = self._joined_offers() if self.takes_seeds else self.client_seed
        return replace(self, client_seed=client_seed, ended_at=self.ended_at or now)

    def _seen_before(self, offset: int) -> tuple[Card, ...]:
        """The offset must lie after the burn, since every card drawn from there on was seen."""
        return self.seen[: len(self.seen) - (self.drawn - offset)]

    def _joined_offers(self) -> str:
        return "|".join(self.offers.values())
