"""Follow the last: bet on the hand that won last, and so stay with each streak until it ends.

puntobanco simulate --rounds 1000000 --strategy examples/follow_the_last.py
"""

from puntobanco import Winner


def stake(turn):
    """Ties are ignored, and a new shoe is watched until a hand has won."""
    for winner in reversed(turn.shoe.results):
        if winner is not Winner.TIE:
            return {winner: turn.unit}
    return 0
