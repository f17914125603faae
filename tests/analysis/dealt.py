"""The simulator's shoes, played out by the plain rules, for comparison with its own figures."""

from typing import NamedTuple

from puntobanco import Card, Coup, deal_shoe
from puntobanco.analysis.simulator.rounds import Rounds
from puntobanco.rules.cards import DECK


class PlainRound(NamedTuple):
    shoe: int
    earlier: tuple[Coup, ...]
    seen: tuple[Card, ...]
    coup: Coup


def plain_rounds(dealer, shoes):
    for shoe in range(shoes):
        cards = [DECK[place] for place in dealer.shoe(shoe)]
        earlier, seen = (), tuple(cards[:1] if dealer.rules.burn else ())
        for coup in deal_shoe(cards, dealer.rules):
            yield PlainRound(shoe, earlier, seen, coup)
            earlier, seen = (*earlier, coup), seen + coup.cards


def feed(player, dealer, rounds, shoes_a_batch):
    """Give a counter or sessions their rounds, as the command does. Returns the shoes dealt."""
    shoes = 0
    for batch in dealer.batches(rounds, workers=1, traced=True, shoes=shoes_a_batch):
        player.add(Rounds.of(dealer, batch))
        shoes += len(batch.ends)
    return shoes
