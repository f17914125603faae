"""A betting system of your own: d'Alembert, with a target.

puntobanco simulate --rounds 1000000 --strategy examples/strategy.py --bankroll 500
"""

TARGET_UNITS = 20


def stake(turn):
    """One unit more after a loss, one less after a win, and leave once far enough ahead."""
    start = turn.memory.setdefault("start", turn.balance)
    if turn.balance >= start + TARGET_UNITS * turn.unit:
        return None
    if turn.last_net < 0:
        return turn.last_stake + turn.unit
    if turn.last_net > 0:
        return max(turn.last_stake - turn.unit, turn.unit)
    return turn.last_stake or turn.unit
