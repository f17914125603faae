"""Single values that belong to the whole room, each stored as JSON under a key."""

from typing import Any

from sqlalchemy import Connection, bindparam, select

from puntobanco.model.profile import Profile
from puntobanco.store.schema import room_values
from puntobanco.store.sql.records import put

ROOM_CODE = "room_code"
NAME_REQUIRED = "name_required"
DOOR_CLOSED = "door_closed"
STANDINGS_SINCE = "standings_since"
STANDINGS_UNTIL = "standings_until"
STANDINGS_TABLES = "standings_tables"
METRICS_TOKEN = "metrics_token_hash"
PROFILE = "profile"
LOGO = "logo"
PAST_EVENINGS = "past_evenings"
FIRST_ADMIN_TOKEN = "first_admin_token_hash"
CHECKLIST = "checklist"

_VALUE = select(room_values.c.value).where(room_values.c.key == bindparam("key"))


def room_value(connection: Connection, key: str) -> Any:
    return connection.scalar(_VALUE, {"key": key})


def set_room_value(connection: Connection, key: str, value: object) -> None:
    if value is None:
        connection.execute(room_values.delete().where(room_values.c.key == key))
    else:
        put(connection, room_values, [{"key": key, "value": value}])


def profile(connection: Connection) -> Profile:
    """Every room has one from its first start on."""
    return Profile(**room_value(connection, PROFILE))
