"""The edge guard's rule."""

from collections.abc import Iterable

from puntobanco.analysis.exact import exact_odds
from puntobanco.rules.bets import HAND_BETS
from puntobanco.rules.cards import Card
from puntobanco.rules.variants import PayTable


def beatable(pays: PayTable, decks: int, seen: Iterable[Card]) -> set[str]:
    """The bets, Player and Banker aside, that return over 100% from the cards not yet shown.

    A bet that returns exactly 100% stays open. The meter counts at its starting value.
    """
    bets = exact_odds(pays, decks=decks, without=seen)
    return {bet for bet, odds in bets.items() if odds.rtp > 1 and bet not in HAND_BETS}
