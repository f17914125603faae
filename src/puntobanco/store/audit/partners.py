"""Auditing partners: what they were told of their members' coins is what the ledger holds."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Connection

from puntobanco.game.transfers import partner_account
from puntobanco.rules.errors import quote
from puntobanco.rules.money import format_amount as amount
from puntobanco.store import ledger
from puntobanco.store.partners import sites, totals


def check(connection: Connection) -> Iterator[str]:
    names = {partner.id: quote(partner.name) for partner in sites.every(connection)}
    moved: Counter[str] = Counter()
    for position in totals.positions(connection):
        member, flow = position.member, position.flow
        moved[member.partner_id] += flow.transfers
        if flow.net != position.held:
            yield (
                f"player {quote(member.player)} of partner {names[member.partner_id]} holds "
                f"{amount(position.held)}, but their transfers and results come to "
                f"{amount(flow.net)}"
            )
    books = ledger.Books(connection, list(map(partner_account, names)), lock=False)
    for id, name in names.items():
        if (brought := -books.balance(partner_account(id))) != moved[id]:
            yield (
                f"partner {name} has brought in {amount(brought)} by the ledger, "
                f"but {amount(moved[id])} by its transfers"
            )
