"""The lobby's tables and their settings."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from sqlalchemy import Connection, select

from puntobanco.model.table import Table
from puntobanco.settings import TableSetup
from puntobanco.store.schema import tables
from puntobanco.store.sql import records
from puntobanco.store.sql.bulk import Lookup

_LAST = 2**31 - 1
_QUERY = select(tables.c.setup, tables.c.revision, tables.c.paused, tables.c.retired)
_SOME = Lookup(_QUERY, ids=tables.c.id)

# This is cached because every batch reads its table, and parsing is most of that work.
_setup = lru_cache(1024)(TableSetup.model_validate_json)


def get(connection: Connection, id: str) -> Table | None:
    return by_id(connection, [id]).get(id)


def existing(connection: Connection, id: str) -> Table:
    table = get(connection, id)
    assert table, "a table is never deleted"
    return table


def by_id(connection: Connection, ids: Collection[str]) -> dict[str, Table]:
    found = (Table(_setup(setup), *rest) for setup, *rest in _SOME.rows(connection, ids=ids))
    return {table.id: table for table in found}


def listed(connection: Connection, *, retired_too: bool = False) -> list[Table]:
    query = _QUERY if retired_too else _QUERY.where(~tables.c.retired)
    rows = connection.execute(query.order_by(tables.c.retired, tables.c.position, tables.c.id))
    return [Table(_setup(setup), *rest) for setup, *rest in rows]


def update(connection: Connection, table: Table) -> None:
    values = {
        "setup": table.setup.model_dump_json(),
        "paused": table.paused,
        "retired": table.retired,
        "revision": tables.c.revision + 1,
    }
    connection.execute(tables.update().where(tables.c.id == table.id).values(values))


def as_in_file(connection: Connection) -> dict[str, TableSetup]:
    """Each table as the settings file had it at the last start."""
    rows = connection.execute(select(tables.c.id, tables.c.from_file))
    return {id: _setup(text) for id, text in rows}


def put(connection: Connection, table: Table, from_file: TableSetup) -> None:
    """The table goes to the end of the lobby. One that the office made is its own `from_file`."""
    row = {
        "id": table.id,
        "position": _LAST,
        "setup": table.setup.model_dump_json(),
        "from_file": from_file.model_dump_json(),
        "revision": table.revision + 1,
        "paused": table.paused,
        "retired": table.retired,
    }
    records.put(connection, tables, [row])


def set_order(connection: Connection, ids: Sequence[str]) -> None:
    # Rows are locked in the order of their ids, which prevents deadlocks.
    for id, position in sorted((id, position) for position, id in enumerate(ids)):
        connection.execute(tables.update().where(tables.c.id == id).values(position=position))
