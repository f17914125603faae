"""Slips, and a player's history, which is made of them."""

from collections import defaultdict
from collections.abc import Collection
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, tuple_

from puntobanco.game.round import Round
from puntobanco.game.slip import Slip
from puntobanco.store import rounds, tournaments
from puntobanco.store.schema import games, slips, users
from puntobanco.store.sql.bulk import Lookup
from puntobanco.store.sql.records import Records

SLIPS = Records(slips, Slip)

IN_CREDITS = slips.c.staked > 0, slips.c.tournament_id.is_(None)
"""The slips that count towards results, limits and standings."""

_OF_USERS = Lookup(SLIPS.query, rounds=slips.c.round_id, users=slips.c.user_id)
_ON_SHOW = select(games.c.round_id, games.c.last_round_id)
_SHARED = _ON_SHOW.where(games.c.owner_id.is_(None))
_PRIVATE = Lookup(_ON_SHOW, users=games.c.owner_id)

_OWN = slips.c.user_id == users.c.id
_PLAYED = (
    slips.c.table_id == bindparam("table"),
    slips.c.finished_at.is_not(None),
    slips.c.staked > 0,
)
_FIFTH_LATEST = (
    select(slips.c.finished_at)
    .where(_OWN, *_PLAYED)
    .order_by(slips.c.finished_at.desc())
    .limit(1)
    .offset(4)
    .correlate(users)
    .scalar_subquery()
)
_RECENT = Lookup(
    SLIPS.query.join(users, _OWN).where(
        *_PLAYED, slips.c.finished_at >= func.coalesce(_FIFTH_LATEST, 0)
    ),
    users=users.c.id,
)


class RoundAndSlip(NamedTuple):
    """A round, with one player's slip, which may be empty."""

    round: Round
    slip: Slip


class Results(NamedTuple):
    rounds: int
    staked: int
    returned: int


def get(connection: Connection, round: Round, user_id: str) -> Slip | None:
    return next(iter(of_users(connection, [round.id], [user_id])), None)


def of_users(
    connection: Connection, round_ids: Collection[str], user_ids: Collection[str]
) -> list[Slip]:
    return [Slip(*row) for row in _OF_USERS.rows(connection, rounds=round_ids, users=user_ids)]


def of_rounds(connection: Connection, round_ids: Collection[str]) -> list[Slip]:
    return SLIPS.some(connection, round_ids)


def still_open(connection: Connection, user_id: str, *, stacks_too: bool = False) -> list[Slip]:
    unfinished = slips.c.finished_at.is_(None)
    wanted = [slips.c.staked > 0] if stacks_too else IN_CREDITS
    return SLIPS.where(connection, slips.c.user_id == user_id, unfinished, *wanted)


def in_play(connection: Connection, user_id: str) -> int:
    return sum(slip.staked for slip in still_open(connection, user_id))


def open_stakes(connection: Connection) -> dict[str, int]:
    """The credits that each user has on the felt."""
    query = select(slips.c.user_id, func.sum(slips.c.staked))
    query = query.join(games, games.c.round_id == slips.c.round_id)
    query = query.where(slips.c.finished_at.is_(None), *IN_CREDITS).group_by(slips.c.user_id)
    return {user_id: int(cents) for user_id, cents in connection.execute(query)}


def current(connection: Connection, user_ids: Collection[str]) -> dict[str, list[RoundAndSlip]]:
    """For each user, the slips on every game's present round and on the one before it."""
    shared = [id for ids in connection.execute(_SHARED).all() for id in ids if id]
    private = [id for ids in _PRIVATE.rows(connection, users=user_ids) for id in ids if id]
    found = of_users(connection, shared, user_ids) + of_rounds(connection, private)
    found.sort(key=lambda slip: slip.round_id)
    by_user = defaultdict(list)
    for played in _with_rounds(connection, found):
        by_user[played.slip.user_id].append(played)
    return by_user


def history(
    connection: Connection,
    user_id: str,
    limit: int,
    before: Round | None = None,
    table_id: str | None = None,
) -> list[RoundAndSlip]:
    """The finished rounds that a user bet on, newest first."""
    query = SLIPS.query.where(
        slips.c.user_id == user_id, slips.c.finished_at.is_not(None), slips.c.staked > 0
    )
    if before and before.finished_at:
        place = tuple_(slips.c.finished_at, slips.c.round_id)
        query = query.where(place < (before.finished_at, before.id))
    if table_id:
        query = query.where(slips.c.table_id == table_id)
    query = query.order_by(slips.c.finished_at.desc(), slips.c.round_id.desc()).limit(limit)
    return _with_rounds(connection, SLIPS.fetch(connection, query))


def last_bets(
    connection: Connection,
    table_id: str,
    user_ids: Collection[str],
    tournament_id: str | None = None,
) -> dict[str, dict[str, int]]:
    """For each user, the stakes of the last round that they bet on at a table.

    A bet from a stack is repeated only in its own tournament, and never with credits.
    """
    # Five slips are read, because one from a voided round may have no confirmed stake.
    recent = [Slip(*row) for row in _RECENT.rows(connection, table=table_id, users=user_ids)]
    recent.sort(key=attrgetter("finished_at", "round_id"))
    alike = (slip for slip in recent if slip.tournament_id == tournament_id)
    return {slip.user_id: slip.confirmed for slip in alike if slip.confirmed}


def results(connection: Connection, user_id: str, since: int) -> Results:
    query = select(func.count(), func.sum(slips.c.staked), func.sum(slips.c.returned)).where(
        slips.c.user_id == user_id, slips.c.finished_at >= since, *IN_CREDITS
    )
    return Results(*(int(figure or 0) for figure in connection.execute(query).one()))


def at_risk(connection: Connection, user_id: str, since: int) -> int:
    """A user's net loss since some time, if every open stake and buy-in is lost too."""
    _, staked, returned = results(connection, user_id, since)
    buy_ins = tournaments.at_risk(connection, user_id, since)
    return staked - returned + in_play(connection, user_id) + buy_ins


def _with_rounds(connection: Connection, found: list[Slip]) -> list[RoundAndSlip]:
    by_id = rounds.by_id(connection, (slip.round_id for slip in found))
    return [RoundAndSlip(by_id[slip.round_id], slip) for slip in found]
