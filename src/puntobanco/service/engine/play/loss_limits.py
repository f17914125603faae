"""Holding players to their loss limits, across tables and tabs."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.model.care import PERIODS, Period
from puntobanco.model.user import User
from puntobanco.store import slips
from puntobanco.store.ledger import Books


class Allowance(NamedTuple):
    period: Period
    limit: int
    floor: int
    """The limit is reached when the player's available credits are down to this."""


def allowances(
    connection: Connection, players: Iterable[User], books: Books, now: int
) -> dict[str, list[Allowance]]:
    """The caller has locked the wallets, so no other table can use an allowance meanwhile."""
    found: dict[str, list[Allowance]] = {}
    for player in players:
        for period in player.care.limits:
            limit = player.care.limit(period, now).amount
            if limit is not None:
                left = limit - slips.at_risk(connection, player.id, now - PERIODS[period])
                floor = books.funds(player.id).available - left
                found.setdefault(player.id, []).append(Allowance(period, limit, floor))
    return found
