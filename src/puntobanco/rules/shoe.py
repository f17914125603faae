"""How a shoe is dealt: the burn, the cut card and the last round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from puntobanco.rules.cards import DECK, Card
from puntobanco.rules.coup import MAX_CARDS, Coup, play
from puntobanco.rules.errors import BadInput, quote

DECKS = 8
MAX_DECKS = 16
BEHIND_CUT = 14
_MAX_BURN = 11


def check_decks(decks: int) -> None:
    if not isinstance(decks, int) or not 1 <= decks <= MAX_DECKS:
        raise BadInput(f"a shoe holds 1 to {MAX_DECKS} decks, not {quote(decks)}")


def discards(burn_card: Card) -> int:
    """How many cards are discarded unseen after the burn card is shown."""
    return burn_card.value or 10


@dataclass(frozen=True, slots=True)
class ShoeRules:
    decks: int = DECKS
    burn: bool = True
    behind_cut: int = BEHIND_CUT
    rounds_after_cut: int = 0

    def __post_init__(self) -> None:
        check_decks(self.decks)
        if self.rounds_after_cut not in (0, 1):
            raise BadInput(f"rounds_after_cut is 0 or 1, not {self.rounds_after_cut}")
        # Enough must lie behind the cut card to finish every round, and the burn must not reach it.
        fewest, most = MAX_CARDS * (1 + self.rounds_after_cut), self.size - _MAX_BURN
        if not fewest <= self.behind_cut <= most:
            raise BadInput(f"behind_cut must be from {fewest} to {most}, not {self.behind_cut}")

    @property
    def size(self) -> int:
        return self.decks * len(DECK)

    def burned(self, first_card: Card) -> int:
        """How many cards leave the shoe before its first round."""
        return 1 + discards(first_card) if self.burn else 0

    def cut_is_out(self, drawn: int) -> bool:
        return drawn > self.size - self.behind_cut


def deal_shoe(cards: Sequence[Card], rules: ShoeRules | None = None) -> Iterator[Coup]:
    """Every round of a shuffled shoe, from the burn to the last round."""
    rules = rules or ShoeRules()
    if len(cards) != rules.size:
        raise BadInput(f"a shoe of {rules.decks} decks has {rules.size} cards, not {len(cards)}")
    drawn, rounds_past_cut = rules.burned(cards[0]), 0
    while rounds_past_cut <= rules.rounds_after_cut:
        coup = play(cards[drawn : drawn + MAX_CARDS])
        drawn += len(coup.cards)
        rounds_past_cut += rules.cut_is_out(drawn)
        yield coup
