"""Tournaments and their entrants."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, or_, select, tuple_

from puntobanco.game.tournament import Entrant, Tournament
from puntobanco.game.transfers import stack
from puntobanco.store.ledger import ACCOUNTS
from puntobanco.store.schema import entrants, tournaments, users
from puntobanco.store.sql.bulk import Lookup
from puntobanco.store.sql.records import Records

TOURNAMENTS = Records(tournaments, Tournament)
ENTRANTS = Records(entrants, Entrant)

_tournament, _entrant = tournaments.c, entrants.c
_UNFINISHED = _tournament.ended_at.is_(None)
_UNFINISHED_AT = TOURNAMENTS.query.where(_tournament.game_id == bindparam("game"), _UNFINISHED)
_OF_USERS = Lookup(ENTRANTS.query, tournaments=_entrant.tournament_id, users=_entrant.user_id)
_ON_SHOW = TOURNAMENTS.query.where(_tournament.shown).order_by(_tournament.id)
_AT_RISK = (
    select(func.sum(_tournament.buy_in - _entrant.prize))
    .join_from(entrants, tournaments)
    .where(_entrant.user_id == bindparam("user"), _tournament.status != "cancelled")
    .where(or_(_UNFINISHED, _tournament.ended_at >= bindparam("since")))
)


class Standing(NamedTuple):
    entrant: Entrant
    name: str


class Entry(NamedTuple):
    """An entrant's own view, which shows what their bets have left of the stack."""

    tournament: Tournament
    entrant: Entrant
    free: int


def unfinished(connection: Connection, game_id: str | None = None) -> list[Tournament]:
    """Those of one game, or else of the whole room."""
    if game_id is None:
        return TOURNAMENTS.where(connection, _UNFINISHED)
    return TOURNAMENTS.fetch(connection, _UNFINISHED_AT, game=game_id)


def on_show(connection: Connection, game_id: str | None = None) -> list[Tournament]:
    """Oldest first. Of those that have ended at a table, only the latest is among them."""
    query = _ON_SHOW.where(_tournament.game_id == game_id) if game_id else _ON_SHOW
    shown = TOURNAMENTS.fetch(connection, query)
    ended = sorted((each for each in shown if each.ended), key=lambda each: each.ended_at or 0)
    latest = {each.game_id: each for each in ended}
    return [each for each in shown if not each.ended or each is latest[each.game_id]]


def still_shown(connection: Connection, ended_by: int) -> list[Tournament]:
    return TOURNAMENTS.where(connection, _tournament.shown, _tournament.ended_at <= ended_by)


def latest(connection: Connection, before: str | None, limit: int) -> list[Tournament]:
    """Newest first."""
    query = TOURNAMENTS.query.where(_tournament.id < before) if before else TOURNAMENTS.query
    return TOURNAMENTS.fetch(connection, query.order_by(_tournament.id.desc()).limit(limit))


def of_users(
    connection: Connection, ids: Collection[str], user_ids: Collection[str]
) -> list[Entrant]:
    return [Entrant(*row) for row in _OF_USERS.rows(connection, tournaments=ids, users=user_ids)]


def remove_entrants(connection: Connection, keys: Collection[tuple[str, str]]) -> None:
    if keys:
        these = tuple_(_entrant.tournament_id, _entrant.user_id).in_(keys)
        connection.execute(entrants.delete().where(these))


def counts(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    """How many have entered each of these tournaments."""
    query = select(_entrant.tournament_id, func.count()).where(_entrant.tournament_id.in_(ids))
    rows = connection.execute(query.group_by(_entrant.tournament_id))
    return dict.fromkeys(ids, 0) | {id: count for id, count in rows}  # noqa: C416


def standings(connection: Connection, id: str) -> list[Standing]:
    """Best first, and equals in order of entry."""
    query = ENTRANTS.query.add_columns(users.c.name).join(users).where(_entrant.tournament_id == id)
    order = _entrant.place, _entrant.entered_at, _entrant.user_id
    return [
        Standing(Entrant(*row), name) for *row, name in connection.execute(query.order_by(*order))
    ]


def entries(
    connection: Connection, among: Collection[Tournament], user_ids: Collection[str]
) -> dict[str, list[Entry]]:
    """For each user, their entries in these tournaments."""
    by_id = {each.id: each for each in among}
    found = {stack(e.tournament_id, e.user_id): e for e in of_users(connection, by_id, user_ids)}
    free = {account.id: account.balance for account in ACCOUNTS.some(connection, found)}
    by_user = defaultdict(list)
    for account, entrant in sorted(found.items()):
        entry = Entry(by_id[entrant.tournament_id], entrant, free.get(account, entrant.stack))
        by_user[entrant.user_id].append(entry)
    return by_user


def at_risk(connection: Connection, user_id: str, since: int) -> int:
    """Buy-ins less prizes since some time, if every unfinished tournament is lost."""
    return int(connection.scalar(_AT_RISK, {"user": user_id, "since": since}) or 0)
