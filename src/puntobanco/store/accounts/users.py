"""Users, their logins and their sessions. A token is stored only as its hash."""

import hashlib
import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, literal, select

from puntobanco.game.transfers import wallet
from puntobanco.model.user import Role, User
from puntobanco.store import dialects
from puntobanco.store.schema import accounts, logins, sessions, users
from puntobanco.store.sql.bulk import Lookup
from puntobanco.store.sql.records import Records


@dataclass(frozen=True, slots=True)
class Login:
    user_id: str
    name_key: str
    password_hash: str
    failures: int = 0
    retry_at: int = 0


class Session(NamedTuple):
    token_hash: str
    seen_at: int
    user: User


USERS = Records(users, User)
LOGINS = Records(logins, Login)

_SESSIONS = Lookup(
    select(sessions.c.token_hash, sessions.c.seen_at, *USERS.columns).join(users),
    hashes=sessions.c.token_hash,
)
_REVISIONS = Lookup(
    select(sessions.c.token_hash, accounts.c.revision).join(
        accounts, accounts.c.id == literal(wallet("")) + sessions.c.user_id
    ),
    hashes=sessions.c.token_hash,
)


def hash_token(token: str) -> str:
    # A token is 256 random bits, so a fast hash is as safe as a slow one.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def by_id(connection: Connection, ids: Collection[str]) -> dict[str, User]:
    return {user.id: user for user in USERS.some(connection, ids)}


def player(connection: Connection, id: str) -> User | None:
    user = USERS.get(connection, id)
    return user if user and user.role is Role.PLAYER else None


def own_player_ids(connection: Connection) -> list[str]:
    """Partners' members are left out."""
    query = select(users.c.id).where(users.c.role == Role.PLAYER, users.c.partner_id.is_(None))
    return list(connection.scalars(query.order_by(users.c.id)))


def login(connection: Connection, name_key: str) -> Login | None:
    return next(iter(LOGINS.where(connection, logins.c.name_key == name_key)), None)


def has_admin(connection: Connection) -> bool:
    query = select(users.c.id).join(logins).where(users.c.role == Role.ADMIN).limit(1)
    return connection.scalar(query) is not None


def sessions_by_hash(connection: Connection, token_hashes: Collection[str]) -> dict[str, Session]:
    return {
        token_hash: Session(token_hash, seen_at, User(*user))
        for token_hash, seen_at, *user in _SESSIONS.rows(connection, hashes=token_hashes)
    }


def revisions(connection: Connection, token_hashes: Collection[str]) -> dict[str, int]:
    """For each session that still exists, the revision of its user's account."""
    return dict(_REVISIONS.rows(connection, hashes=token_hashes))


def add_session(connection: Connection, token: str, user_id: str, now: int) -> None:
    row = {"token_hash": hash_token(token), "user_id": user_id, "seen_at": now}
    connection.execute(sessions.insert(), row)


def renew_sessions(connection: Connection, token_hashes: Collection[str], now: int) -> None:
    these = dialects.InArray(sessions.c.token_hash, json.dumps(list(token_hashes)))
    connection.execute(sessions.update().where(these).values(seen_at=now))


def end_session(connection: Connection, token_hash: str) -> None:
    connection.execute(sessions.delete().where(sessions.c.token_hash == token_hash))


def end_sessions(connection: Connection, user_id: str, but: str = "") -> None:
    theirs = sessions.c.user_id == user_id, sessions.c.token_hash != but
    connection.execute(sessions.delete().where(*theirs))
