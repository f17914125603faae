"""Auditing corrections: each moved every player by the difference between two payments."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from sqlalchemy import Connection, select

from puntobanco.game import settlement
from puntobanco.game.meter import wins_meter
from puntobanco.game.modes import KINDS
from puntobanco.game.round import Round
from puntobanco.game.slip import Slip
from puntobanco.rules.money import format_amount as amount
from puntobanco.store import schema

_transfer = schema.transfers.c


def check(connection: Connection, round: Round, slips: list[Slip], booked: bool) -> Iterator[str]:
    """`booked` says whether the ledger has a correction's transfer for this round."""
    if not round.corrections:
        if booked or any(slip.changes for slip in slips):
            yield "it was paid again, but records no correction"
        return
    if not (KINDS[round.terms.mode].real_cards and round.finished):
        yield "it was corrected, but is no paid round of a dealer's table"
        return
    versions = [*round.earlier_versions, round]
    if any(each.coup.next_side or each.coup.cards != each.shown for each in versions[:-1]):
        yield "a correction replaced cards that made no legal round"
        return
    if len({wins_meter(each, slips) for each in versions}) > 1:
        yield "a correction made or unmade a win of the meter"
        return
    from_house = _from_house(connection, round)
    for slip in slips:
        paid = [settlement.pay(each, slip)[0].returned for each in versions]
        due = tuple(after - before for before, after in pairwise(paid))
        if slip.changes != due:
            yield f"the slip of {slip.user_id} does not record what its corrections changed"
        for number, cents in enumerate(due, 1):
            steps = settlement.correction_steps(number)
            got = sum(from_house[settlement.transfer_key(slip, step)] for step in steps)
            if got != cents:
                moved = f"correction {number} moved {slip.user_id} by {amount(got)}"
                yield f"{moved}, where the cards say {amount(cents)}"


def _from_house(connection: Connection, round: Round) -> Counter[str]:
    """What the house gave in each of a round's transfers, by key. Below zero, it took."""
    query = select(*_transfer["key", "source", "amount"]).where(_transfer.round_id == round.id)
    rows = connection.execute(query)
    return Counter({key: cents if source == round.house else -cents for key, source, cents in rows})
