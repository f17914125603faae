"""Each partner's books, now and day by day."""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.model.partner import Partner
from puntobanco.model.zone import Zone
from puntobanco.store.partners import sites, totals
from puntobanco.store.partners.totals import Flow, Statement


class Summary(NamedTuple):
    partner: Partner
    brought_in: int
    players: int
    results: int
    balance: int
    in_play: int
    owed: int
    agrees: bool


class Day(NamedTuple):
    day: int
    partner: Partner
    flow: Flow
    held: int
    """What all transfers and results come to by the end of the day."""


def summaries(connection: Connection) -> list[Summary]:
    return list(map(_summary, totals.statements(connection)))


def days(connection: Connection, zone: Zone) -> list[Day]:
    """The days on which a partner's coins moved, newest first."""
    partners = {partner.id: partner for partner in sites.every(connection)}
    held: Counter[str] = Counter()
    found = []
    for (id, day), flow in sorted(totals.by_day(connection, zone).items()):
        held[id] += flow.net
        found.append(Day(day, partners[id], flow, held[id]))
    return sorted(found, key=lambda each: (-each.day, each.partner.name_key))


def _summary(statement: Statement) -> Summary:
    partner, brought_in, positions = statement
    return Summary(
        partner,
        brought_in,
        players=len(positions),
        results=sum(each.flow.results for each in positions),
        balance=sum(each.balance for each in positions),
        in_play=sum(each.in_play for each in positions),
        owed=sum(each.owed for each in positions),
        agrees=statement.moved == brought_in and not statement.mismatched,
    )
