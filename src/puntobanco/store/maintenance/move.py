"""Moving a room from SQLite into PostgreSQL."""

from sqlalchemy import Connection, Table, func, select

from puntobanco.rules.errors import BadInput
from puntobanco.store import dialects
from puntobanco.store.audit import Progress, audit
from puntobanco.store.schema import metadata
from puntobanco.store.sql import bulk, formats

_PAGE = 5000


def size(connection: Connection) -> int:
    return sum(_count(connection, table) for table in metadata.sorted_tables)


def move(source: Connection, target: Connection, progress: Progress) -> None:
    """Copy every row, and audit the copy. It is all one transaction, so a failure leaves none."""
    # A server that starts meanwhile waits, and then finds the whole room.
    with dialects.bulk_loading(target, metadata.sorted_tables):
        if size(target):
            raise BadInput("that database already holds a room; move needs an empty one")
        for table in metadata.sorted_tables:
            # The quick way sends rows as JSON, which cannot hold bytes.
            copy = formats.copy_table if formats.holds_pictures(table) else _copy
            copy(source, target, table, progress)
    if problem := next(audit(target), None):
        raise BadInput(f"nothing was moved, since the books are off: {problem}")


def _copy(source: Connection, target: Connection, table: Table, progress: Progress) -> None:
    names = tuple(table.columns.keys())
    # This uses plain SQL, so that each value arrives exactly as it was stored.
    rows = source.exec_driver_sql(f'SELECT {bulk.listed(names)} FROM "{table.name}"')
    for page in rows.partitions(_PAGE):
        bulk.insert(target, table, names, page, as_stored=True)
        progress(len(page))


def _count(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()
