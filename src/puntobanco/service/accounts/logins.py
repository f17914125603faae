"""Names and passwords. Hashing is slow on purpose, so it happens outside any transaction."""

import re
import unicodedata
from dataclasses import replace
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.times import MINUTE, SECOND
from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import Role, User
from puntobanco.rules.errors import BadInput
from puntobanco.service.accounts import players
from puntobanco.service.accounts.players import NewSession, UserAndFunds
from puntobanco.service.sources import Sources
from puntobanco.store import ledger, staff_log, users
from puntobanco.store.sql.database import Database
from puntobanco.store.sql.workers import Workers
from puntobanco.store.users import LOGINS, USERS, Login

FREE_TRIES = 5
_MAX_WAIT = 15 * MINUTE
_NAME = re.compile(r"\w[\w .'-]{0,22}[\w.]")
_GUEST_NAME = re.compile(rf"{players.GUEST} ?\d+", re.IGNORECASE)

_hasher = PasswordHasher()
# One hash takes 64 MB and a core, so they go one at a time, and leave the rest for play.
_hashing = Workers("password", threads=1, max_waiting=100)


def tidy_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFKC", name).split())
    unmarked = "".join(letter for letter in name if not unicodedata.combining(letter))
    if len(name) > 24 or not _NAME.fullmatch(unmarked) or _GUEST_NAME.fullmatch(name):
        raise BadInput(
            "a name has 2 to 24 letters, digits, spaces, dots or hyphens, and is not a guest's"
        )
    return name


def name_key(name: str) -> str:
    """Names that differ only in case or spacing are the same name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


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
) -> User | Refusal:
    if users.login(connection, name_key(name)):
        return Refusal(Code.NAME_TAKEN)
    user = players.add_user(connection, sources, name, role)
    LOGINS.save(connection, [Login(user.id, name_key(name), password_hash)])
    entry = StaffAction("add_staff", user.id, after=f"{name}: {role}")
    staff_log.write(connection, sources.now(), by, entry)
    return user


def register(
    connection: Connection, user_id: str, name: str, password_hash: str
) -> UserAndFunds | Refusal:
    if LOGINS.get(connection, user_id):
        return Refusal(Code.ALREADY_REGISTERED)
    login = Login(user_id, name_key(name), password_hash)
    LOGINS.save(connection, [login], overwrite=False)
    if LOGINS.get(connection, user_id) != login:
        return Refusal(Code.NAME_TAKEN)
    return players.change_user(
        connection, user_id, lambda u: replace(u, name=name, registered=True)
    )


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
    login = await database.write(_count_try, now, name_key(name))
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
    token = sources.new_token()
    users.add_session(connection, token, user.id, sources.now())
    return NewSession(token, UserAndFunds(user, ledger.funds(connection, user.id)))


def _count_try(connection: Connection, now: int, key: str) -> Login | Refusal | None:
    """A try counts as failed before it is checked, so trying in parallel gains nothing."""
    found = users.login(connection, key)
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
