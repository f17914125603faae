"""The one-time link that makes a room's first admin. Only a hash of its token is stored."""

from hmac import compare_digest

from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.model.user import Role
from puntobanco.service.accounts import logins
from puntobanco.service.accounts.logins import AddedStaff
from puntobanco.service.sources import Sources
from puntobanco.store import ledger
from puntobanco.store.accounts import users
from puntobanco.store.room_values import CHECKLIST, FIRST_ADMIN_TOKEN, room_value, set_room_value


def new_token(connection: Connection, sources: Sources) -> str | None:
    """It replaces the token of the last start. None if the room has an admin."""
    token = None if users.has_admin(connection) else sources.new_token()
    set_room_value(connection, FIRST_ADMIN_TOKEN, token and users.hash_token(token))
    return token


def is_token(connection: Connection, token: str) -> bool:
    stored = room_value(connection, FIRST_ADMIN_TOKEN) or ""
    return compare_digest(stored, users.hash_token(token)) and not users.has_admin(connection)


def add(
    connection: Connection, sources: Sources, token: str, name: str, password_hash: str
) -> AddedStaff | Refusal:
    # Of two who use the link at once, the second waits here, and then finds an admin.
    ledger.lock_room(connection)
    if not is_token(connection, token):
        return Refusal(Code.NOT_FOUND)
    added = logins.add_staff(connection, sources, name, Role.ADMIN, password_hash, None)
    if isinstance(added, AddedStaff):
        set_room_value(connection, FIRST_ADMIN_TOKEN, None)
        set_room_value(connection, CHECKLIST, [])
    return added
