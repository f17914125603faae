"""The rules by which a table closes side bets against counters. The simulator applies them too."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from puntobanco.analysis.exact import edges
from puntobanco.analysis.finishes import Floats, Ints
from puntobanco.analysis.remaining import remaining
from puntobanco.rules.bets import HAND_BETS, MAIN_BETS
from puntobanco.rules.cards import Card
from puntobanco.rules.variants import PayTable

Bools = NDArray[np.bool_]


def guard_closes(bet: str, edge: Floats) -> Bools:
    """Whether the edge guard closes a bet, at each of these edges to the player.

    It never closes Player or Banker, and a bet that returns exactly 100% stays open.
    """
    return np.zeros(len(edge), dtype=np.bool_) if bet in HAND_BETS else edge > 0


def closes_late(bet: str, rounds_dealt: Ints | int, after: int) -> Bools:
    """Whether closing after a round of the shoe closes a bet. Tie is no side bet, so it stays."""
    closed: Bools = np.greater_equal(rounds_dealt, after) & (bet not in MAIN_BETS)
    return closed


def beatable(pays: PayTable, decks: int, seen: Iterable[Card]) -> set[str]:
    """The bets that the edge guard closes, judged from the cards not yet shown."""
    unseen = remaining(decks, seen).cards[:, None]
    return {bet for bet, edge in edges(pays, unseen).items() if guard_closes(bet, edge)}
