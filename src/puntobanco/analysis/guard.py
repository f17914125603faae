"""The edge guard's rule, which the tables and the simulator both apply."""

from collections.abc import Iterable

import numpy as np

from puntobanco.analysis.arrays import Bools, Floats
from puntobanco.analysis.exact import edges
from puntobanco.analysis.remaining import remaining
from puntobanco.rules.bets import HAND_BETS
from puntobanco.rules.cards import Card
from puntobanco.rules.variants import PayTable


def guard_closes(bet: str, edge: Floats) -> Bools:
    """Whether the edge guard closes a bet, at each of these edges to the player.

    It never closes Player or Banker, and a bet that returns exactly 100% stays open.
    """
    return np.zeros(len(edge), dtype=np.bool_) if bet in HAND_BETS else edge > 0


def beatable(pays: PayTable, decks: int, seen: Iterable[Card]) -> set[str]:
    """The bets that the edge guard closes, judged from the cards not yet shown."""
    unseen = remaining(decks, seen).cards[:, None]
    return {bet for bet, edge in edges(pays, unseen).items() if guard_closes(bet, edge)}
