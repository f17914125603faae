"""The lobby's tables and their settings."""

from functools import lru_cache

from sqlalchemy import Connection, bindparam, select

from puntobanco.model.table import Table
from puntobanco.settings import TableSetup
from puntobanco.store import dialects
from puntobanco.store.schema import tables
from puntobanco.store.sql.records import put

_QUERY = select(tables.c.setup, tables.c.revision, tables.c.paused, tables.c.retired)
_ONE = _QUERY.where(tables.c.id == bindparam("id"))

# This is cached because every batch reads its table, and parsing is most of that work.
_setup = lru_cache(1024)(TableSetup.model_validate_json)


def get(connection: Connection, id: str, *, lock: bool = False) -> Table | None:
    row = connection.execute(dialects.locked(_ONE) if lock else _ONE, {"id": id}).first()
    return Table(_setup(row[0]), *row[1:]) if row else None


def existing(connection: Connection, id: str, *, lock: bool = False) -> Table:
    table = get(connection, id, lock=lock)
    assert table, "a table is never deleted"
    return table


def listed(connection: Connection, *, retired_too: bool = False) -> list[Table]:
    query = _QUERY if retired_too else _QUERY.where(~tables.c.retired)
    rows = connection.execute(query.order_by(tables.c.retired, tables.c.position))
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


def put_from_file(
    connection: Connection, table: Table, from_file: TableSetup, position: int
) -> None:
    row = {
        "id": table.id,
        "position": position,
        "setup": table.setup.model_dump_json(),
        "from_file": from_file.model_dump_json(),
        "revision": table.revision + 1,
        "paused": table.paused,
        "retired": False,
    }
    put(connection, tables, [row])
