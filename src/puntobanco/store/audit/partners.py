"""Auditing partners: what they were told of their members' coins is what the ledger holds."""

from collections.abc import Iterator

from sqlalchemy import Connection

from puntobanco.rules.errors import quote
from puntobanco.rules.money import format_amount as amount
from puntobanco.store.partners import totals


def check(connection: Connection) -> Iterator[str]:
    for statement in totals.statements(connection):
        name = quote(statement.partner.name)
        for each in statement.mismatched:
            yield (
                f"player {quote(each.member.player)} of partner {name} holds {amount(each.held)}, "
                f"but their transfers and results come to {amount(each.flow.net)}"
            )
        if statement.brought_in != statement.moved:
            yield (
                f"partner {name} has brought in {amount(statement.brought_in)} by the ledger, "
                f"but {amount(statement.moved)} by its transfers"
            )
