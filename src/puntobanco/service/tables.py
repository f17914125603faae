"""Changing a table while the room runs."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from puntobanco.model.staff_action import StaffAction
from puntobanco.model.table import Table
from puntobanco.model.user import User
from puntobanco.service.startup import change_setup
from puntobanco.settings import TableSetup
from puntobanco.store import staff_log, tables

TableChanges = dict[str, Any] | Callable[[TableSetup], dict[str, Any]]
"""New values by key, or a function that works them out from the settings once they are locked."""


def change_table(
    connection: Connection,
    now: int,
    staff: User,
    table_id: str,
    changes: TableChanges,
    reason: str | None,
) -> None:
    """Raises `BadInput`, naming the key, for a value that the settings file would refuse."""
    table = tables.existing(connection, table_id, lock=True)
    if callable(changes):
        changes = changes(table.setup)
    keys = {key: value for key, value in changes.items() if key != "paused"}
    paused = changes.get("paused", table.paused)
    changed = replace(table, setup=change_setup(table.setup, keys), paused=paused)
    before, after = _values(table), _values(changed)
    if differing := [key for key in after if before[key] != after[key]]:
        tables.update(connection, changed)
        was, becomes = (
            json.dumps({key: values[key] for key in differing}, ensure_ascii=False)
            for values in (before, after)
        )
        entry = StaffAction("change_table", table_id, was, becomes, reason)
        staff_log.write(connection, now, staff, entry)


def _values(table: Table) -> dict[str, Any]:
    return table.setup.model_dump() | {"paused": table.paused}
