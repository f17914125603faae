"""Changing a table's settings, with the checks that the settings file gets."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pydantic
from sqlalchemy import Connection

from puntobanco.model.staff_action import StaffAction
from puntobanco.model.table import Table
from puntobanco.model.user import User
from puntobanco.rules.errors import BadInput
from puntobanco.rules.variants import pay_table
from puntobanco.settings import TableSetup, explain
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


def check_edges(setup: TableSetup) -> None:
    """Refuse pays that favour the player on a full shoe, unless the operator means it."""
    terms = setup.terms
    usual = pay_table(setup.variant)
    unusual = [bet for bet in terms.pays if terms.pays[bet] != usual.get(bet)]
    if terms.meter_bet and terms.meter_share_bp > 500:
        unusual.append(terms.meter_bet)
    if setup.favour_players or not unusual:
        return
    from puntobanco.analysis import odds

    chances = odds(terms.pays)
    for bet in unusual:
        # All that goes into the meter comes out as prizes.
        rtp = chances[bet].rtp + (terms.meter_share_bp / 10_000 if bet == terms.meter_bet else 0)
        if rtp > 1:
            raise BadInput(
                f"table {setup.id}: pays: {bet} returns {rtp:.2%} on a full shoe, which favours "
                "the player; set favour_players = true on this table if that is meant"
            )


def change_setup(setup: TableSetup, changes: dict[str, Any]) -> TableSetup:
    """A table's settings with some keys changed, checked as the settings file is."""
    try:
        changed = TableSetup.model_validate(setup.model_dump() | changes)
    except pydantic.ValidationError as error:
        raise BadInput(f"table {setup.id}: {explain(error)}") from None
    check_edges(changed)
    return changed


def _values(table: Table) -> dict[str, Any]:
    return table.setup.model_dump() | {"paused": table.paused}
