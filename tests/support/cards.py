"""Rounds with known results, in shoe order, and shoes stacked with them."""

from puntobanco import parse_cards, shuffle

PLAYER_WINS = "9C 2D KH 3S"
BANKER_WINS = "2C 9D 3H KS"
TIE_ON_7 = "3C 2D 4H 5S"
SIX_CARDS = "2C 3S 2D 3H 6C AC"  # Banker wins, 7 to 0, and both hands are pairs.
METER_WIN = "AS AS 8S 8S"

_BURN = "AD KD"


def stacked(*rounds):
    """A shuffle that starts every shoe with these rounds, after a burn of two cards."""
    top = list(parse_cards(" ".join([_BURN, *rounds])))

    def stacked_shuffle(server_seed, client_seed, decks):
        rest = list(shuffle(server_seed, client_seed, decks))
        for card in top:
            rest.remove(card)
        return top + rest

    return stacked_shuffle if rounds else shuffle
