"""Each partner's books, now and day by day."""

from collections import Counter, defaultdict
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.game.transfers import partner_account
from puntobanco.model.partner import Partner
from puntobanco.model.zone import Zone
from puntobanco.store import ledger
from puntobanco.store.partners import sites, totals
from puntobanco.store.partners.totals import Flow, Position


class Summary(NamedTuple):
    partner: Partner
    brought_in: int
    """Transfers in less transfers out, as the partner's ledger account has it."""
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
    positions: dict[str, list[Position]] = defaultdict(list)
    for position in totals.positions(connection):
        positions[position.member.partner_id].append(position)
    every = sites.every(connection)
    books = ledger.Books(connection, [partner_account(each.id) for each in every], lock=False)
    return [
        _summary(each, -books.balance(partner_account(each.id)), positions[each.id])
        for each in every
    ]


def days(connection: Connection, zone: Zone) -> list[Day]:
    """The days on which a partner's coins moved, newest first."""
    partners = {partner.id: partner for partner in sites.every(connection)}
    held: Counter[str] = Counter()
    found = []
    for (id, day), flow in sorted(totals.by_day(connection, zone).items()):
        held[id] += flow.net
        found.append(Day(day, partners[id], flow, held[id]))
    return sorted(found, key=lambda each: (-each.day, each.partner.name_key))


def _summary(partner: Partner, brought_in: int, positions: list[Position]) -> Summary:
    moved = sum(each.flow.transfers for each in positions)
    return Summary(
        partner,
        brought_in,
        players=len(positions),
        results=sum(each.flow.results for each in positions),
        balance=sum(each.balance for each in positions),
        in_play=sum(each.in_play for each in positions),
        owed=sum(each.owed for each in positions),
        agrees=moved == brought_in and all(each.flow.net == each.held for each in positions),
    )
