"""Choices that hold for the whole room: when the standings start, and who may read metrics."""

from collections.abc import Callable
from hmac import compare_digest
from typing import TypeVar

from sqlalchemy import Connection

from puntobanco.game.times import to_datetime
from puntobanco.game.transfers import CAGE
from puntobanco.model.staff_action import ROOM, StaffAction
from puntobanco.model.user import User
from puntobanco.service.edits import Edit
from puntobanco.store import ledger, staff_log
from puntobanco.store.room_values import room_value, set_room_value
from puntobanco.store.users import hash_token

T = TypeVar("T")
Setter = Callable[[Connection, int, User, T], None]

STANDINGS_SINCE = "standings_since"
METRICS_TOKEN = "metrics_token_hash"


def set_if_edited(
    connection: Connection, now: int, staff: User, edit: Edit, setter: Setter[T], value: T
) -> None:
    """The fields of the edit are the keys under which the values are stored."""
    # A value that is not set has no row to lock, so admins take turns at the cage.
    ledger.Books(connection, [CAGE])
    if edit.changes({key: room_value(connection, key) for key in edit.typed}):
        setter(connection, now, staff, value)


def set_standings(connection: Connection, now: int, staff: User, since: int | None) -> None:
    """None turns them off."""
    before = room_value(connection, STANDINGS_SINCE)
    if since != before:
        set_room_value(connection, STANDINGS_SINCE, since)
        was, becomes = map(_since, (before, since))
        staff_log.write(connection, now, staff, StaffAction("set_standings", ROOM, was, becomes))


def set_metrics_token(connection: Connection, now: int, staff: User, token: str | None) -> None:
    had_one = room_value(connection, METRICS_TOKEN) is not None
    set_room_value(connection, METRICS_TOKEN, token and hash_token(token))
    was, becomes = "a token" if had_one else "none", "a new token" if token else "none"
    staff_log.write(connection, now, staff, StaffAction("set_metrics_token", ROOM, was, becomes))


def _since(time: int | None) -> str:
    return "off" if time is None else f"since {to_datetime(time):%Y-%m-%d %H:%M:%S}"


def is_metrics_token(connection: Connection, token: str) -> bool:
    return compare_digest(room_value(connection, METRICS_TOKEN) or "", hash_token(token))
