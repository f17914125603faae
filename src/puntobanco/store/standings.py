"""Players' net results in credits, over a period and at some tables."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from puntobanco.game.places import places
from puntobanco.model.user import Role, User
from puntobanco.store.accounts.users import USERS
from puntobanco.store.room_values import (
    STANDINGS_SINCE,
    STANDINGS_TABLES,
    STANDINGS_UNTIL,
    room_value,
)
from puntobanco.store.schema import slips, users
from puntobanco.store.slips import IN_CREDITS


class Scope(NamedTuple):
    since: int
    until: int | None = None
    tables: list[str] | None = None


class Placed(NamedTuple):
    place: int
    user: User
    net: int


def chosen_scope(connection: Connection) -> Scope | None:
    """None while the standings are off."""
    since, *rest = (
        room_value(connection, key) for key in (STANDINGS_SINCE, STANDINGS_UNTIL, STANDINGS_TABLES)
    )
    return None if since is None else Scope(since, *rest)


def conditions(scope: Scope) -> list[ColumnElement[bool]]:
    """The slips that count."""
    wanted = [slips.c.finished_at >= scope.since, *IN_CREDITS]
    if scope.until is not None:
        wanted.append(slips.c.finished_at < scope.until)
    if scope.tables:
        wanted.append(slips.c.table_id.in_(scope.tables))
    return wanted


def placed(connection: Connection, scope: Scope, now: int) -> list[Placed]:
    """Those who have played, best first."""
    # A subquery for each player reads only that player's recent rows in the index.
    net = (
        select(func.sum(slips.c.returned - slips.c.staked))
        .where(slips.c.user_id == users.c.id, *conditions(scope))
        .scalar_subquery()
    )
    query = USERS.query.add_columns(net).where(users.c.role == Role.PLAYER, ~users.c.suspended)
    rows = connection.execute(query.order_by(users.c.id))
    played = ((User(*user), int(cents)) for *user, cents in rows if cents is not None)
    # Someone who is staying away from play should not find their name on the TV.
    shown = [(user, cents) for user, cents in played if not user.care.is_away(now)]
    return [Placed(place, *each) for place, each in places(shown, lambda each: (each[1],))]
