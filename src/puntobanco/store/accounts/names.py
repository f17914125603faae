"""Who holds each name. Guests, registered players and staff share the one table."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from puntobanco.model.user import STAFF
from puntobanco.store.schema import names, users
from puntobanco.store.sql.records import put

_HOLDERS = select(names.c.user_id).where(names.c.key == bindparam("key")).order_by(names.c.copy)


def holders(connection: Connection, key: str) -> list[str]:
    """The ids of the users with this name. Only an older room's duplicates make it several."""
    return list(connection.scalars(_HOLDERS, {"key": key}))


def claim(connection: Connection, key: str, user_id: str) -> bool:
    """Whether the user now holds the name. Of two who claim it at once, the second waits."""
    if not (found := holders(connection, key)):
        put(connection, names, [{"key": key, "copy": 0, "user_id": user_id}], overwrite=False)
        found = holders(connection, key)
    return user_id in found


def release(connection: Connection, user_ids: Collection[str], but: str | None = None) -> None:
    """Free these users' names, except the one with the key `but`."""
    connection.execute(names.delete().where(names.c.user_id.in_(user_ids), names.c.key != but))


def of_staff(connection: Connection) -> list[str]:
    query = select(users.c.name).where(users.c.role.in_(STAFF))
    return sorted(connection.scalars(query))
