"""The stored format: which one a database has, and bringing it up to date."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, LargeBinary, MetaData, Table, inspect, text

from puntobanco.rules.errors import BadInput, quote
from puntobanco.store import dialects
from puntobanco.store.sql import drivers, files

_MIGRATIONS = Path(__file__).parents[1] / "migrations"
_VERSION_TABLE = "alembic_version"
_PAGE, _PAGE_OF_PICTURES = 5000, 20


def stored_format(connection: Connection, name: str) -> str | None:
    """None for an empty database."""
    names = inspect(connection).get_table_names()
    if _VERSION_TABLE in names:
        stored: str | None = connection.scalar(text(f"SELECT version_num FROM {_VERSION_TABLE}"))
        return stored
    if names:
        raise BadInput(f"the database {name} holds another program's tables")
    return None


def is_outdated(connection: Connection, name: str) -> bool:
    """An empty database is outdated too. One that we cannot use raises `BadInput`."""
    known = sorted(path.name.partition("_")[0] for path in _MIGRATIONS.glob("versions/0*.py"))
    dialects.check_encoding(connection)
    stored = stored_format(connection, name)
    if stored is not None and stored not in known:
        raise BadInput(
            f"the database has format {quote(stored)}, which is newer than this program "
            f"knows ({known[-1]}); upgrade puntobanco"
        )
    return stored != known[-1]


def upgrade(connection: Connection, to: str = "head") -> None:
    # Alembic is slow to import, and most starts have nothing for it to do.
    from alembic import command
    from alembic.config import Config

    dialects.lock_schema(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)


def room_format(connection: Connection, name: str) -> str:
    """For a command that needs a room to be there already."""
    if (stored := stored_format(connection, name)) is None:
        raise no_room(name)
    return stored


def no_room(name: str) -> BadInput:
    return BadInput(f"there is no room in the database {name}: it is empty")


@contextmanager
def up_to_date(connection: Connection, name: str) -> Iterator[Connection]:
    """A room to read in today's format. An older one is upgraded in a temporary copy."""
    stored = room_format(connection, name)
    if not is_outdated(connection, name):
        yield connection
        return
    with files.temporary() as url, drivers.lone_connection(url, writing=True) as copy:
        with copy.begin():
            upgrade(copy, stored)
            _copy_rows(connection, copy)
            upgrade(copy)
        yield copy


def holds_pictures(table: Table) -> bool:
    return any(isinstance(column.type, LargeBinary) for column in table.columns)


def copy_table(
    source: Connection,
    target: Connection,
    table: Table,
    progress: Callable[[int], None] = lambda _: None,
) -> None:
    """Little of the table is in memory at a time."""
    at_once = _PAGE_OF_PICTURES if holds_pictures(table) else _PAGE
    rows = source.execute(table.select(), execution_options={"yield_per": at_once})
    for page in rows.mappings().partitions():
        target.execute(table.insert(), [dict(row) for row in page])
        progress(len(page))


def _copy_rows(source: Connection, target: Connection) -> None:
    tables = MetaData()
    tables.reflect(target, only=lambda name, _: name != _VERSION_TABLE)
    for table in tables.sorted_tables:
        copy_table(source, target, table)
