"""Choices for the whole room: who may join, what the standings count, and who may read metrics."""

from collections.abc import Callable
from hmac import compare_digest
from typing import Any

from sqlalchemy import Connection

from puntobanco.game.times import to_datetime
from puntobanco.model.staff_action import ROOM, StaffAction
from puntobanco.model.user import User
from puntobanco.service.edits import Edit
from puntobanco.store import evenings, ledger, staff_log
from puntobanco.store.accounts.users import hash_token
from puntobanco.store.room_values import (
    DOOR_CLOSED,
    METRICS_TOKEN,
    NAME_REQUIRED,
    ROOM_CODE,
    STANDINGS_SINCE,
    STANDINGS_TABLES,
    STANDINGS_UNTIL,
    room_value,
    set_room_value,
)

_LOGGED: dict[str, tuple[str, Callable[[Any], str]]] = {
    STANDINGS_SINCE: ("set_standings", lambda at: "off" if at is None else f"since {_moment(at)}"),
    STANDINGS_UNTIL: ("set_standings", lambda at: f"ended {_moment(at)}" if at else "not ended"),
    STANDINGS_TABLES: ("set_standings", lambda ids: f"at {', '.join(ids or ['all tables'])}"),
    NAME_REQUIRED: ("set_door", lambda on: "a name is required" if on else "a name is optional"),
    DOOR_CLOSED: ("set_door", lambda closed: "closed" if closed else "open"),
}


def change(connection: Connection, now: int, staff: User, edit: Edit) -> None:
    """The edit's fields are the keys under which the options are stored. None turns one off."""
    # An option that is off has no row of its own to lock.
    ledger.lock_room(connection)
    stored = {key: room_value(connection, key) for key in edit.typed}
    for key, value in edit.changes(stored).items():
        set_room_value(connection, key, value)
        staff_log.write(connection, now, staff, _action(key, stored[key], value))


def end_standings(connection: Connection, now: int, staff: User) -> None:
    """Standings that were off count the whole evening. Ending them again changes nothing."""
    ledger.lock_room(connection)
    scope = evenings.every(connection)[-1].scope
    ended = {STANDINGS_SINCE: scope.since, STANDINGS_UNTIL: scope.until or now}
    change(connection, now, staff, Edit({}, ended))


def is_metrics_token(connection: Connection, token: str) -> bool:
    return compare_digest(room_value(connection, METRICS_TOKEN) or "", hash_token(token))


def _action(key: str, before: Any, after: Any) -> StaffAction:
    """Supervisors read the log, so it never holds a code or a token."""
    if key == ROOM_CODE:
        becomes = "private, with a new code" if after else "open"
        return StaffAction("set_room_code", ROOM, "private" if before else "open", becomes)
    if key == METRICS_TOKEN:
        becomes = "a new token" if after else "none"
        return StaffAction("set_metrics_token", ROOM, "a token" if before else "none", becomes)
    kind, describe = _LOGGED[key]
    return StaffAction(kind, ROOM, describe(before), describe(after))


def _moment(time: int) -> str:
    return f"{to_datetime(time):%Y-%m-%d %H:%M:%S}"
