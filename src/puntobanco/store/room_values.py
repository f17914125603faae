"""Single values that belong to the whole room, each stored as JSON under a key."""

from typing import Any

from sqlalchemy import Connection, select

from puntobanco.store.schema import room_values
from puntobanco.store.sql.records import put

ROOM_CODE = "room_code"
STANDINGS_SINCE = "standings_since"
METRICS_TOKEN = "metrics_token_hash"


def room_value(connection: Connection, key: str) -> Any:
    return connection.scalar(select(room_values.c.value).where(room_values.c.key == key))


def set_room_value(connection: Connection, key: str, value: object) -> None:
    if value is None:
        connection.execute(room_values.delete().where(room_values.c.key == key))
    else:
        put(connection, room_values, [{"key": key, "value": value}])
