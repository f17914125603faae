"""Between rows and dataclasses whose fields are named like the columns."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, Select, Table, select

from puntobanco.store import dialects

T = TypeVar("T")

_MOST_PARAMETERS = 10_000


def chunks(keys: Collection[T]) -> Iterator[list[T]]:
    """Keys in order, in lists short enough for one IN."""
    ordered: list[Any] = sorted(keys)
    for start in range(0, len(ordered), _MOST_PARAMETERS):
        yield ordered[start : start + _MOST_PARAMETERS]


@cache
def _upsert(dialect: str, table: Table, overwrite: bool) -> dialects.Insert:
    insert = dialects.insert(dialect, table)
    if not overwrite:
        return insert.on_conflict_do_nothing()
    changes = {c.name: insert.excluded[c.name] for c in table.columns if not c.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)


def put(
    connection: Connection,
    table: Table,
    rows: Sequence[Mapping[str, Any]],
    *,
    overwrite: bool = True,
) -> None:
    """Insert rows in bulk. One that is already there is overwritten, or else left as it is."""
    if rows:
        connection.execute(_upsert(connection.dialect.name, table, overwrite), rows)


class Records(Generic[T]):
    """A table of one dataclass. A column without a field is filled from a property."""

    def __init__(self, table: Table, kind: type[T]) -> None:
        self.table, self.kind = table, kind
        self.columns = [table.c[name] for name in kind.__dataclass_fields__]  # type: ignore[attr-defined]
        self.query: Select[*tuple[Any, ...]] = select(*self.columns)

    def fetch(self, connection: Connection, query: Select[*tuple[Any, ...]]) -> list[T]:
        return [self.kind(*row) for row in connection.execute(query).all()]

    def where(self, connection: Connection, *conditions: ColumnElement[bool]) -> list[T]:
        return self.fetch(connection, self.query.where(*conditions))

    def get(self, connection: Connection, key: str | None, *, lock: bool = False) -> T | None:
        if key is None:
            return None
        query = self.query.where(next(iter(self.table.primary_key)) == key)
        return next(iter(self.fetch(connection, dialects.locked(query) if lock else query)), None)

    def save(self, connection: Connection, items: Iterable[T], *, overwrite: bool = True) -> None:
        names = self.table.columns.keys()
        rows = [{name: getattr(item, name) for name in names} for item in items]
        put(connection, self.table, rows, overwrite=overwrite)
