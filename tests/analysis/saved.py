"""A finished shoe, as the API gives it."""

from puntobanco import ShoeRules, commitment, shuffle
from puntobanco.rules.coup import lay_out

SEED = bytes(range(32))
CARDS = shuffle(SEED, "τύχη")


def saved_round(offset, face_up=None):
    """The round at that offset: settled, or void after so many cards."""
    coup = lay_out(CARDS[offset:][:face_up])
    hands = {"player": coup.player, "banker": coup.banker}
    return {
        "offset": offset,
        "phase": "settled" if face_up is None else "void",
        "winner": coup.winner.value if face_up is None else None,
        **{side: {"cards": list(map(str, h.cards)), "total": h.total} for side, h in hands.items()},
    }


def saved_shoe(voids=(), burn=True, behind_cut=30, rounds_after_cut=0):
    """`voids` gives the face-up cards of the rounds that the shoe starts with."""
    rounds, waiting, left = [], list(voids), 1 + rounds_after_cut
    offset = ShoeRules(burn=burn).burned(CARDS[0])
    while left:
        rounds.append(saved_round(offset, waiting.pop(0) if waiting else None))
        offset += len(rounds[-1]["player"]["cards"] + rounds[-1]["banker"]["cards"])
        left -= offset > 416 - behind_cut
    return {
        "id": "s1",
        "decks": 8,
        "burn": burn,
        "burn_card": str(CARDS[0]) if burn else None,
        "behind_cut": behind_cut,
        "rounds_after_cut": rounds_after_cut,
        "commitment": commitment(SEED),
        "client_seed": "τύχη",
        "server_seed": SEED.hex(),
        "rounds": rounds,
    }
