"""Logins and passwords. Hashing is slow on purpose, so it happens outside any transaction."""

import unicodedata
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.times import MINUTE, SECOND
from puntobanco.model.names import is_same, login_key, name_key
from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import Role, User
from puntobanco.rules.errors import BadInput
from puntobanco.service.accounts import naming, players
from puntobanco.service.accounts.players import NewSession, UserAndFunds
from puntobanco.service.sources import Sources
from puntobanco.store import staff_log
from puntobanco.store.accounts import names, users
from puntobanco.store.accounts.users import LOGINS, USERS, Login
from puntobanco.store.sql.database import Database
from puntobanco.store.sql.workers import Workers

FREE_TRIES = 5
_MAX_WAIT = 15 * MINUTE

_hasher = PasswordHasher()
# One hash takes 64 MB and a core, so they go one at a time, and leave the rest for play.
_hashing = Workers("password", threads=1, max_waiting=100)


class AddedStaff(NamedTuple):
    member: User
    renamed_guest: User | None


def hash_password(password: str) -> str:
    if not 8 <= len(password) <= 200:
        raise BadInput("a password has 8 to 200 characters")
    return _hasher.hash(_password_bytes(password))


async def hash_in_thread(password: str) -> str:
    return await _hashing.run(lambda: hash_password(password))


def add_staff(
    connection: Connection,
    sources: Sources,
    name: str,
    role: Role,
    password_hash: str,
    by: User | None,
) -> AddedStaff | Refusal:
    """A guest who has the name loses it, since anyone could otherwise keep it from the staff."""
    guest = _free_from_guest(connection, sources, name_key(name))
    user = User(sources.new_id(), name, sources.now(), role, registered=True, named=True)
    if not names.claim(connection, name_key(name), user.id):
        return Refusal(Code.NAME_TAKEN)
    players.add_user(connection, user)
    LOGINS.save(connection, [Login(user.id, login_key(name), password_hash)])
    entry = StaffAction("add_staff", user.id, after=f"{name}: {role}")
    staff_log.write(connection, sources.now(), by, entry)
    return AddedStaff(user, guest)


def register(
    connection: Connection, user_id: str, name: str, password_hash: str
) -> UserAndFunds | Refusal:
    if (user := players.locked_user(connection, user_id)) is None:
        return Refusal(Code.NOT_FOUND)
    if user.partner_id:
        return Refusal(Code.PARTNER_ACCOUNT)
    if user.registered:
        return Refusal(Code.ALREADY_REGISTERED)
    if not user.named and is_same(name, user.name):
        return naming.LIKE_GUEST
    if isinstance(renamed := players.rename(connection, user, name), Refusal):
        return renamed
    LOGINS.save(connection, [Login(user_id, login_key(renamed.user.name), password_hash)])
    return players.change_user(connection, user_id, lambda user: replace(user, registered=True))


def set_password(connection: Connection, user_id: str, password_hash: str, keep: str = "") -> None:
    """Ends every session of the user, but for the one with the token hash `keep`."""
    login = LOGINS.get(connection, user_id, lock=True)
    if login is None:
        raise BadInput("a guest has no password")
    LOGINS.save(connection, [Login(user_id, login.name_key, password_hash)])
    users.end_sessions(connection, user_id, but=keep)


async def check_password(database: Database, now: int, name: str, password: str) -> Login | Refusal:
    # A try that is refused because the queue is full must not count as a wrong password.
    _hashing.check_capacity()
    login = await database.write(_count_try, now, name)
    if isinstance(login, Refusal):
        return login
    stored = login.password_hash if login else None
    right = await _hashing.run(lambda: _verify(stored, password))
    if not (login and right):
        return Refusal(Code.WRONG_PASSWORD)
    return login


def sign_in(connection: Connection, sources: Sources, checked: Login) -> NewSession | Refusal:
    login, user = (
        LOGINS.get(connection, checked.user_id, lock=True),
        USERS.get(connection, checked.user_id),
    )
    if user is None or login is None or login.password_hash != checked.password_hash:
        return Refusal(Code.WRONG_PASSWORD)
    LOGINS.save(connection, [replace(login, failures=0, retry_at=0)])
    if user.suspended:
        return Refusal(Code.SUSPENDED)
    return players.start_session(connection, sources, user)


def _free_from_guest(connection: Connection, sources: Sources, key: str) -> User | None:
    for id in names.holders(connection, key):
        holder = players.locked_user(connection, id)
        if holder and not holder.registered and name_key(holder.name) == key:
            return players.take_name_away(connection, sources, holder)
    return None


def _find_login(connection: Connection, name: str) -> Login | None:
    """The login's own key goes first, since it tells apart the duplicates of an older room."""
    return users.login(connection, login_key(name)) or LOGINS.get(
        connection, next(iter(names.holders(connection, name_key(name))), None)
    )


def _count_try(connection: Connection, now: int, name: str) -> Login | Refusal | None:
    """A try counts as failed before it is checked, so trying in parallel gains nothing."""
    found = _find_login(connection, name)
    login = found and LOGINS.get(connection, found.user_id, lock=True)
    if login is None:
        return None
    if now < login.retry_at:
        return Refusal(Code.RATE_LIMITED, retry_after=-((now - login.retry_at) // SECOND))
    failures = login.failures + 1
    doublings = min(failures - FREE_TRIES, 20)
    wait = min(SECOND << doublings, _MAX_WAIT) if doublings >= 0 else 0
    LOGINS.save(connection, [replace(login, failures=failures, retry_at=now + wait if wait else 0)])
    return login


@cache
def _dummy_hash() -> str:
    return _hasher.hash("no such name")


def _verify(password_hash: str | None, password: str) -> bool:
    """An unknown name takes as long as a wrong password."""
    try:
        return _hasher.verify(password_hash or _dummy_hash(), _password_bytes(password))
    except VerifyMismatchError:
        return False


def _password_bytes(password: str) -> bytes:
    # Two keyboards can spell one accented letter in two ways.
    return unicodedata.normalize("NFKC", password).encode(errors="replace")
