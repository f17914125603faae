"""Stream keys, for OBS and the like, which cannot keep a staff session from going idle.

A table has one key, and it can do nothing but publish there. It works until another is made, or
its maker is suspended, leaves the staff or changes password. Only its hash is stored.
"""

from hmac import compare_digest

from sqlalchemy import Connection

from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import User
from puntobanco.store import staff_log
from puntobanco.store.accounts.users import LOGINS, USERS, hash_token
from puntobanco.store.room_values import room_value, set_room_value

PREFIX = "stream."
"""No session's token has a dot in it."""


def replace_key(connection: Connection, now: int, maker: User, table: str, key: str) -> None:
    stored = {"maker": maker.id, "hash": _hash(connection, key, maker.id)}
    set_room_value(connection, _name(table), stored)
    staff_log.write(connection, now, maker, StaffAction("stream_key", table))


def maker_of(connection: Connection, table: str, key: str) -> User | None:
    stored = room_value(connection, _name(table))
    maker = USERS.get(connection, stored["maker"]) if stored else None
    if maker is None or maker.suspended or not maker.is_staff:
        return None
    return maker if compare_digest(stored["hash"], _hash(connection, key, maker.id)) else None


def _name(table: str) -> str:
    return f"stream_key:{table}"


def _hash(connection: Connection, key: str, maker_id: str) -> str:
    login = LOGINS.get(connection, maker_id)
    return hash_token(f"{key} {login and login.password_hash}")
