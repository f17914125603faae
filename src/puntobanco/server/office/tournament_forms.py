"""The form that creates a tournament, and the presets that fill it in."""

import re
from itertools import pairwise

from puntobanco.game.tournament import MAX_KEPT, MAX_NAME, MAX_ROUNDS, Cut
from puntobanco.rules.errors import BadField, BadInput
from puntobanco.server.office import wording
from puntobanco.server.office.fields import Fields, amount, sized, whole
from puntobanco.service.tournaments import Plan

CUT_FIELDS = 4
PRIZE_FIELDS = 8


def _preset(name: str, rounds: int, *cuts: Cut) -> Plan:
    return Plan(name, "", 1000_00, rounds, cuts, 0, (500_00, 300_00, 200_00))


PRESETS = {
    "quick": _preset("Quick ten", 10),
    "classic": _preset("Main event", 20, Cut(10, 20), Cut(15, 7)),
    "knockout": _preset("Knockout", 30, Cut(8, 30), Cut(16, 15), Cut(24, 6)),
}


def plan(fields: Fields, symbol: str) -> Plan:
    rounds = fields.needed("rounds", whole(1, MAX_ROUNDS))
    return Plan(
        name=fields.needed("name", sized(1, MAX_NAME)),
        table_id=fields.needed("table", str),
        stack=fields.needed("stack", amount(symbol)),
        rounds=rounds,
        cuts=_cuts(fields, rounds),
        buy_in=fields.optional("buy_in", amount(symbol, least=0)) or 0,
        prizes=_prizes(fields, symbol),
    )


def form_id(text: str) -> str:
    """The form's own id becomes the tournament's, so that sending it twice makes one."""
    if not re.fullmatch("[0-9a-v]{16}", text):
        raise BadInput("the form cannot be read")
    return text


def _cuts(fields: Fields, rounds: int) -> list[Cut]:
    cuts: dict[int, Cut] = {}
    for n in range(1, CUT_FIELDS + 1):
        if fields.text(f"cut_{n}") or fields.text(f"keep_{n}"):
            after = fields.needed(f"cut_{n}", whole(1, MAX_ROUNDS))
            if after >= rounds:
                raise BadField(f"cut_{n}", f"it must come before the last round, {rounds}")
            cuts[n] = Cut(after, fields.needed(f"keep_{n}", whole(1, MAX_KEPT)))
    for (_, earlier), (n, later) in pairwise(cuts.items()):
        if later.after <= earlier.after:
            raise BadField(f"cut_{n}", f"it must come after the cut of round {earlier.after}")
    return list(cuts.values())


def _prizes(fields: Fields, symbol: str) -> list[int]:
    prizes: list[int] = []
    for place in range(1, PRIZE_FIELDS + 1):
        if prize := fields.optional(f"prize_{place}", amount(symbol, least=0)):
            if len(prizes) < place - 1:
                cause = f"it is needed, since there is a {wording.ordinal(place)} prize"
                raise BadField(f"prize_{len(prizes) + 1}", cause)
            prizes.append(prize)
    return prizes
