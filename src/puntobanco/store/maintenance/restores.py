"""Detecting a restored database, whose next cards may have been dealt since it was copied."""

from sqlalchemy import Connection

from puntobanco.store import dialects
from puntobanco.store.room_values import room_value, set_room_value

_RESTORED, _ORIGIN, _GENERATION = "restored", "origin", "generation"


def mark_restored(connection: Connection) -> None:
    set_room_value(connection, _RESTORED, True)


def is_restored(connection: Connection) -> bool:
    """A SQLite backup is marked as it is made. A pg_dump is detected by `row_origin`."""
    origin = room_value(connection, _ORIGIN)
    moved = origin is not None and origin != dialects.row_origin(connection, _ORIGIN)
    return moved or room_value(connection, _RESTORED) is not None


def mark_original(connection: Connection) -> None:
    set_room_value(connection, _RESTORED, None)
    record_origin(connection)


def has_origin(connection: Connection) -> bool:
    return room_value(connection, _ORIGIN) is not None


def record_origin(connection: Connection) -> None:
    # The row describes itself, so this transaction must write it before it can be described.
    set_room_value(connection, _ORIGIN, "")
    set_room_value(connection, _ORIGIN, dialects.row_origin(connection, _ORIGIN))


def next_generation(connection: Connection) -> int:
    """The caller keeps this number outside the database, for `compare_generation`."""
    generation = _generation(connection) + 1
    set_room_value(connection, _GENERATION, generation)
    return generation


def compare_generation(connection: Connection, latest: int) -> None:
    """A database with a lower number than the caller kept is an older copy, so it is marked."""
    if _generation(connection) < latest:
        mark_restored(connection)
        set_room_value(connection, _GENERATION, latest)


def _generation(connection: Connection) -> int:
    return room_value(connection, _GENERATION) or 0
