"""Opening a room: the settings file is applied to the database, and the meter gets its start."""

import logging
from dataclasses import asdict, replace
from typing import Any

from sqlalchemy import Connection

from puntobanco.game.game import GameKey
from puntobanco.game.transfers import CAGE
from puntobanco.model.profile import Profile
from puntobanco.model.table import Table
from puntobanco.rules.errors import BadInput
from puntobanco.service.sources import Sources
from puntobanco.service.tables import check_edges, follow_settings, open_meter
from puntobanco.settings import Settings, TableSetup
from puntobanco.store import games, ledger, tables
from puntobanco.store.room_values import DOOR_CLOSED, PROFILE, ROOM_CODE, room_value, set_room_value

log = logging.getLogger(__name__)

_PROFILE_IN_FILE = "profile_in_file"
_TABLES_IN_FILE = "tables_in_file"


def open_room(connection: Connection, settings: Settings, now: int) -> list[GameKey]:
    """Apply the keys that changed since the last start. Gives the games that they may affect."""
    ledger.open_accounts(connection, CAGE)
    ledger.lock_room(connection)
    _apply_tables(connection, settings)
    _apply_profile(connection, settings)
    _apply_option(connection, ROOM_CODE, settings.guests.room_code)
    _apply_option(connection, DOOR_CLOSED, None if settings.guests.enabled else True)

    listed = tables.listed(connection)
    for table in listed:
        open_meter(connection, table.setup, now)
    shared = [GameKey(t.id, t.setup.mode) for t in listed if t.setup.kind.shared]
    return shared + games.left_unfinished(connection, {t.id: t.setup.mode for t in listed})


def room_id(connection: Connection, sources: Sources) -> str:
    if room_value(connection, "id") is None:
        set_room_value(connection, "id", sources.new_id())
    return str(room_value(connection, "id"))


def _apply_option(connection: Connection, key: str, in_file: object) -> None:
    last_in_file = f"{key}_in_file"
    if room_value(connection, last_in_file) != in_file:
        for each in key, last_in_file:
            set_room_value(connection, each, in_file)


def _apply_profile(connection: Connection, settings: Settings) -> None:
    room, guests = settings.room, settings.guests
    in_file = asdict(Profile(room.name, room.symbol, guests.starting_balance, guests.refill))
    changes = _changed(room_value(connection, _PROFILE_IN_FILE) or {}, in_file)
    set_room_value(connection, PROFILE, (room_value(connection, PROFILE) or {}) | changes)
    set_room_value(connection, _PROFILE_IN_FILE, in_file)


def _apply_tables(connection: Connection, settings: Settings) -> None:
    """What the office made, retired or moved stays so, until the file changes that very thing."""
    stored = {table.id: table for table in tables.listed(connection, retired_too=True)}
    order = [id for id, table in stored.items() if not table.retired]
    # A room from before the office could make tables had just those of its file.
    were_listed = room_value(connection, _TABLES_IN_FILE) or order
    are_listed, last_file = list(settings.setups), tables.as_in_file(connection)
    for id, table in stored.items():
        if id not in are_listed:
            retired = table.retired or id in were_listed
            setup = table.setup if retired else _updated(table.setup, settings, {})
            if (setup, retired) != (table.setup, table.retired):
                tables.update(connection, replace(table, setup=setup, retired=retired))
    for in_file in settings.setups.values():
        table = stored.get(in_file.id, Table(in_file))
        changes = _changed(last_file.get(in_file.id, in_file).model_dump(), in_file.model_dump())
        retired = table.retired and table.id in were_listed
        table = replace(table, setup=_updated(table.setup, settings, changes), retired=retired)
        tables.put(connection, table, in_file)
    if are_listed != were_listed:
        order = are_listed + [id for id in order if id not in are_listed]
    tables.set_order(connection, order)
    if not tables.listed(connection):
        raise BadInput("the office has retired every table in the settings file; list another")
    set_room_value(connection, _TABLES_IN_FILE, are_listed)


def _updated(stored: TableSetup, settings: Settings, changes: dict[str, Any]) -> TableSetup:
    try:
        setup = follow_settings(stored, settings, changes)
    except BadInput as error:
        if in_file := settings.setups.get(stored.id):
            check_edges(in_file)
        # The file is sound by itself, so the fault lies in what the office has added to it.
        raise BadInput(
            f"{error}. The back office has settings for this table that the file's change does "
            "not suit: undo that change, start the room, and edit the table in the office first"
        ) from None
    for bet in stored.bets.keys() - settings.bets.keys():
        log.warning("Table %s no longer offers %s: the settings do not define it", stored.id, bet)
    return setup


def _changed(before: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in now.items() if key not in before or before[key] != value}
