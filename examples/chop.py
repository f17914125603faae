"""The chop: bet against the hand that won last, in the hope that the two keep taking turns.

puntobanco simulate --rounds 1000000 --strategy examples/chop.py
puntobanco simulate --rounds 100000 --strategy examples/chop.py:once_it_shows
"""

from puntobanco import Winner

OTHER = {Winner.PLAYER: Winner.BANKER, Winner.BANKER: Winner.PLAYER}
CHOP_LENGTH = 4


def stake(turn):
    """Ties are ignored, and a new shoe is watched until a hand has won."""
    for winner in reversed(turn.shoe.results):
        if winner is not Winner.TIE:
            return {OTHER[winner]: turn.unit}
    return 0


def once_it_shows(turn):
    """The same, but only while the big road ends in a chop, which runs along its top row."""
    latest = turn.shoe.roads.big[-CHOP_LENGTH:]
    # The first of them may be the last win of a longer streak, so it may lie lower.
    if len(latest) == CHOP_LENGTH and all(cell.row == 0 for cell in latest[1:]):
        return stake(turn)
    return 0
