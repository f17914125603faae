"""Sums for reports."""

from collections import Counter
from functools import cache, partial
from typing import Literal, NamedTuple

from sqlalchemy import Connection, func, select

from puntobanco.game.round import Phase
from puntobanco.rules.coup import Winner, lay_out
from puntobanco.rules.variants import PayTable
from puntobanco.store import schema
from puntobanco.store.room_values import profile
from puntobanco.store.takings import SUMS, pricing

Grouping = Literal["day", "table", "bet"]

_taking, _round = schema.takings.c, schema.rounds.c


class Scope(NamedTuple):
    """Days count from the Unix epoch, in the room's time zone, and the last is included."""

    first_day: int
    last_day: int
    table_id: str | None = None
    bet: str | None = None


class Taking(NamedTuple):
    """The settled stakes of one group on one bet, at one set of odds."""

    group: int | str
    bet: str
    pays: PayTable
    """A pay table that holds just this bet."""
    decks: int
    stakes: int
    turnover: int
    returned: int
    turnover_squares: float
    hedged: float = 0
    """Zero unless the group also holds the stakes on Player that offset these."""


def takings(connection: Connection, scope: Scope, by: Grouping) -> list[Taking]:
    group = {"day": _taking.day, "table": _taking.table_id, "bet": _taking.bet}[by]
    sums = (func.sum(_taking[name]) for name in SUMS)
    priced_by = _taking.bet, _taking.pays, func.min(_taking.terms_id)
    query = select(group.label("grouped"), *priced_by, *sums).where(
        _taking.day.between(scope.first_day, scope.last_day), _taking.stakes > 0
    )
    if scope.table_id:
        query = query.where(_taking.table_id == scope.table_id)
    if scope.bet:
        query = query.where(_taking.bet == scope.bet)
    rows = connection.execute(query.group_by(group, _taking.bet, _taking.pays)).all()
    mixed = by != "bet" and not scope.bet
    # A long period has a row for each day, and nearly all of them share a few sets of odds.
    priced, found = cache(partial(pricing, connection)), []
    for key, bet, stored_pays, terms_id, stakes, turnover, back, squares, hedged in rows:
        pays, decks = priced(bet, stored_pays, terms_id)
        whole = int(stakes), int(turnover), int(back)
        found.append(Taking(key, bet, pays, decks, *whole, squares, hedged * mixed))
    return found


def bets_played(connection: Connection) -> list[str]:
    return list(connection.scalars(select(_taking.bet).distinct()))


def table_totals(connection: Connection, first_day: int = 0) -> dict[str, tuple[int, int, int]]:
    """Each table's settled stakes, turnover and returns."""
    sums = (func.sum(column) for column in _taking["stakes", "turnover", "returned"])
    query = select(_taking.table_id, *sums).where(_taking.day >= first_day)
    rows = connection.execute(query.group_by(_taking.table_id))
    return {id: (int(stakes), int(turnover), int(back)) for id, stakes, turnover, back in rows}


def winners(connection: Connection, scope: Scope, latest: int) -> Counter[Winner]:
    """Who won the latest settled rounds of one table."""
    zone = profile(connection).zone
    query = select(_round.entries).where(
        _round.table_id == scope.table_id,
        _round.finished_at >= zone.start_of(scope.first_day),
        _round.finished_at < zone.start_of(scope.last_day + 1),
        _round.phase == Phase.SETTLED,
    )
    rounds = connection.scalars(query.order_by(_round.finished_at.desc()).limit(latest))
    return Counter(
        lay_out(card for card, exposed in entries if not exposed).winner for entries in rounds
    )


def earliest_deadline(connection: Connection) -> int | None:
    due_at: int | None = connection.scalar(select(func.min(schema.games.c.due_at)))
    return due_at
