"""Finding and removing what nobody needs any more. Money is no part of it."""

from collections.abc import Collection

from sqlalchemy import Connection, exists, select

from puntobanco.game.care import Care
from puntobanco.game.transfers import Kind
from puntobanco.game.users import Role
from puntobanco.store import dialects
from puntobanco.store.schema import (
    chat,
    games,
    invitations,
    rounds,
    sessions,
    shoes,
    slips,
    transfers,
    users,
)


def old_chat(connection: Connection, before: int, most: int) -> int:
    """Remove some of the lines from before a time, and say how many."""
    old = select(chat.c.id).where(chat.c.at < before).order_by(chat.c.id).limit(most)
    return connection.execute(chat.delete().where(chat.c.id.in_(old))).rowcount


def lapsed(connection: Connection, now: int, staff_seen_before: int) -> None:
    """Remove the invitations and staff sessions that have expired."""
    connection.execute(invitations.delete().where(invitations.c.expires_at <= now))
    is_staff = exists().where(users.c.id == sessions.c.user_id, users.c.role != Role.PLAYER)
    connection.execute(sessions.delete().where(sessions.c.seen_at < staff_seen_before, is_staff))


def unused_guests(
    connection: Connection, before: int, among: Collection[str] | None = None
) -> list[str]:
    """Guests who have not been seen since a time, and of whom nothing is known but their coming."""
    user = users.c
    query = select(user.id).where(
        *(user.role == Role.PLAYER, ~user.registered, user.created_at < before),
        *(~user.suspended, ~user.muted, user.care == Care()),
        ~exists().where(slips.c.user_id == user.id),
        ~exists().where(chat.c.user_id == user.id),
        ~exists().where(sessions.c.user_id == user.id, sessions.c.seen_at >= before),
        ~exists().where(transfers.c.user_id == user.id, transfers.c.kind != Kind.WELCOME),
    )
    return list(connection.scalars(query if among is None else query.where(user.id.in_(among))))


def lock_games(connection: Connection, owners: Collection[str]) -> None:
    query = select(games.c.id).where(games.c.owner_id.in_(owners)).order_by(games.c.id)
    connection.execute(dialects.locked(query)).all()


def remove_guests(connection: Connection, ids: Collection[str]) -> None:
    """With their solo games. A foreign key would refuse to let go of a round that had a bet."""
    theirs = select(games.c.id).where(games.c.owner_id.in_(ids))
    for table in (rounds, shoes):
        connection.execute(table.delete().where(table.c.game_id.in_(theirs)))
    for column in (games.c.owner_id, sessions.c.user_id, users.c.id):
        connection.execute(column.table.delete().where(column.in_(ids)))
