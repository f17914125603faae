"""Opening a room: the settings file is applied to the database, and the meter gets its start."""

from dataclasses import replace

from sqlalchemy import Connection

from puntobanco.game.game import GameKey
from puntobanco.game.transfers import CAGE, METER, Kind, Transfer
from puntobanco.model.table import Table
from puntobanco.service.sources import Sources
from puntobanco.service.tables import change_setup
from puntobanco.settings import Settings, TableSetup
from puntobanco.store import games, ledger, tables
from puntobanco.store.room_values import ROOM_CODE, room_value, set_room_value

_ROOM_CODE_IN_FILE = "room_code_in_file"


def open_room(connection: Connection, settings: Settings, now: int) -> list[GameKey]:
    """Apply the keys that changed since the last start. Gives the games that they may affect."""
    ledger.open_accounts(connection, CAGE)
    # The cage's lock makes servers that start together take turns.
    books = ledger.Books(connection, [CAGE])
    _apply_tables(connection, settings)
    if room_value(connection, _ROOM_CODE_IN_FILE) != settings.guests.room_code:
        for key in (ROOM_CODE, _ROOM_CODE_IN_FILE):
            set_room_value(connection, key, settings.guests.room_code)

    listed = tables.listed(connection)
    progressive = any(table.setup.terms.meter_bet for table in listed)
    if progressive and ledger.meter_balance(connection) is None:
        ledger.open_accounts(connection, METER)
        books.load([METER])
        books.post([Transfer("meter", Kind.METER_SEED, CAGE, METER, settings.jackpot.seed)], now)
        books.save()

    shared = [GameKey(t.id, t.setup.mode) for t in listed if t.setup.kind.shared]
    return shared + games.left_unfinished(connection, {t.id: t.setup.mode for t in listed})


def room_id(connection: Connection, sources: Sources) -> str:
    if room_value(connection, "id") is None:
        set_room_value(connection, "id", sources.new_id())
    return str(room_value(connection, "id"))


def _apply_tables(connection: Connection, settings: Settings) -> None:
    stored = {table.id: table for table in tables.listed(connection, retired_too=True)}
    last_file = tables.as_in_file(connection)
    for position, listed in enumerate(settings.tables):
        in_file = TableSetup(**listed.model_dump(), jackpot=settings.jackpot)
        table = stored.pop(in_file.id, Table(in_file))
        before = last_file.get(in_file.id, in_file).model_dump()
        changes = {key: new for key, new in in_file.model_dump().items() if new != before[key]}
        table = replace(table, setup=change_setup(table.setup, changes))
        tables.put_from_file(connection, table, in_file, position)
    for table in stored.values():
        if not table.retired:
            tables.update(connection, replace(table, retired=True))
