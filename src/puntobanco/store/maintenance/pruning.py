"""Finding and removing what nobody needs any more. The ledger is never touched."""

from collections.abc import Collection

from sqlalchemy import Connection, exists, func, or_, select

from puntobanco.game.transfers import Kind
from puntobanco.model.care import Care
from puntobanco.model.user import STAFF
from puntobanco.store import dialects
from puntobanco.store.schema import (
    chat,
    entrants,
    games,
    invitations,
    launches,
    names,
    passes,
    rounds,
    sessions,
    shoes,
    slips,
    transfers,
    users,
)

_GIVEN_TO_EVERYONE = Kind.WELCOME, Kind.FRESH_START


def remove_old_chat(connection: Connection, before: int, most: int) -> int:
    """Remove some of the lines from before a time, and say how many."""
    old = select(chat.c.id).where(chat.c.at < before).order_by(chat.c.id).limit(most)
    return connection.execute(chat.delete().where(chat.c.id.in_(old))).rowcount


def remove_expired(connection: Connection, now: int, staff_seen_before: int) -> None:
    """Invitations, passes, launch codes and staff sessions."""
    for table in invitations, passes, launches:
        connection.execute(table.delete().where(table.c.expires_at <= now))
    is_staff = exists().where(users.c.id == sessions.c.user_id, users.c.role.in_(STAFF))
    connection.execute(sessions.delete().where(sessions.c.seen_at < staff_seen_before, is_staff))


def spare_sessions(connection: Connection, seen_before: int, max_each: int) -> list[str]:
    """An account's latest session is never among them, since it may be the only way in."""
    latest_first = sessions.c.seen_at.desc(), sessions.c.token_hash
    place = func.row_number().over(partition_by=sessions.c.user_id, order_by=latest_first)
    ranked = select(sessions, place.label("place")).subquery().c
    spare = ranked.place > 1, or_(ranked.seen_at < seen_before, ranked.place > max_each)
    return list(connection.scalars(select(ranked.token_hash).where(*spare)))


def remove_sessions(connection: Connection, token_hashes: Collection[str]) -> int:
    these = sessions.c.token_hash.in_(token_hashes)
    return connection.execute(sessions.delete().where(these)).rowcount


def unplayed_shoes(connection: Connection, ended_before: int) -> list[str]:
    """Shuffled shoes on which no chip was ever placed. Dealers' shoes stay, for the staff log."""
    its_game = games.c.id == shoes.c.game_id
    its_round = rounds.c.shoe_id == shoes.c.id
    on_show = rounds.c.id.in_([games.c.round_id, games.c.last_round_id])
    query = select(shoes.c.id).where(
        *(shoes.c.ended_at < ended_before, shoes.c.server_seed.is_not(None)),
        ~exists().where(its_round, slips.c.round_id == rounds.c.id),
        ~exists().where(its_game, games.c.shoe_id == shoes.c.id),
        ~exists().where(its_game, its_round, on_show),
    )
    return list(connection.scalars(query))


def remove_shoes(connection: Connection, ids: Collection[str]) -> int:
    """Shoes are removed whole, since a shoe that lacked a round could no longer be checked."""
    connection.execute(rounds.delete().where(rounds.c.shoe_id.in_(ids)))
    return connection.execute(shoes.delete().where(shoes.c.id.in_(ids))).rowcount


def unused_guests(
    connection: Connection, before: int, among: Collection[str] | None = None
) -> list[str]:
    """Guests and screens not seen since a time, and who never did anything after joining."""
    user = users.c
    query = select(user.id).where(
        *(user.role.not_in(STAFF), ~user.registered, user.created_at < before),
        *(~user.suspended, ~user.muted, user.care == Care(), user.partner_id.is_(None)),
        ~exists().where(slips.c.user_id == user.id),
        ~exists().where(chat.c.user_id == user.id),
        ~exists().where(entrants.c.user_id == user.id),
        ~exists().where(passes.c.user_id == user.id),
        ~exists().where(sessions.c.user_id == user.id, sessions.c.seen_at >= before),
        ~exists().where(
            transfers.c.user_id == user.id, transfers.c.kind.not_in(_GIVEN_TO_EVERYONE)
        ),
    )
    return list(connection.scalars(query if among is None else query.where(user.id.in_(among))))


def lock_games(connection: Connection, owners: Collection[str]) -> None:
    query = select(games.c.id).where(games.c.owner_id.in_(owners)).order_by(games.c.id)
    connection.execute(dialects.locked(query)).all()


def remove_guests(connection: Connection, ids: Collection[str]) -> None:
    """Their solo games go too. A foreign key prevents the removal of a round that had a bet."""
    theirs = select(games.c.id).where(games.c.owner_id.in_(ids))
    for table in (rounds, shoes):
        connection.execute(table.delete().where(table.c.game_id.in_(theirs)))
    for column in (games.c.owner_id, sessions.c.user_id, names.c.user_id, users.c.id):
        connection.execute(column.table.delete().where(column.in_(ids)))
