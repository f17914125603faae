"""Converting between rows and records whose fields are named like the columns."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from inspect import signature
from operator import attrgetter
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, Select, Table, bindparam, select

from puntobanco.store import dialects
from puntobanco.store.sql import bulk

T = TypeVar("T")


def put(
    connection: Connection,
    table: Table,
    rows: Sequence[Mapping[str, Any]],
    *,
    overwrite: bool = True,
) -> None:
    """Insert rows in bulk. One that is already there is overwritten, or else left as it is."""
    if rows:
        names = tuple(rows[0])
        values = ([row[name] for name in names] for row in rows)
        bulk.insert(connection, table, names, values, "overwrite" if overwrite else "keep")


class Records(Generic[T]):
    """A table of one kind of record. A column without a field is filled from a property."""

    def __init__(self, table: Table, kind: type[T]) -> None:
        self.table, self.kind = table, kind
        self.columns = [table.c[name] for name in signature(kind).parameters]
        self.query: Select[*tuple[Any, ...]] = select(*self.columns)
        self._names = tuple(table.columns.keys())
        key = next(iter(table.primary_key))
        one = self.query.where(key == bindparam("key"))
        self._one, self._one_locked = one, dialects.locked(one)
        self._some = bulk.Lookup(self.query, keys=key)
        self._some_locked = bulk.Lookup(dialects.locked(self.query), keys=key)
        self._some_unless_locked = bulk.Lookup(dialects.locked(self.query, skip=True), keys=key)

    def fetch(
        self, connection: Connection, query: Select[*tuple[Any, ...]], **parameters: Any
    ) -> list[T]:
        return [self.kind(*row) for row in connection.execute(query, parameters).all()]

    def first(
        self, connection: Connection, query: Select[*tuple[Any, ...]], **parameters: Any
    ) -> T | None:
        return next(iter(self.fetch(connection, query, **parameters)), None)

    def where(self, connection: Connection, *conditions: ColumnElement[bool]) -> list[T]:
        return self.fetch(connection, self.query.where(*conditions))

    def get(self, connection: Connection, key: str | None, *, lock: bool = False) -> T | None:
        query = self._one_locked if lock else self._one
        return None if key is None else self.first(connection, query, key=key)

    def some(
        self,
        connection: Connection,
        keys: Collection[str],
        *,
        lock: bool = False,
        wait: bool = True,
    ) -> list[T]:
        """The records with these values in the first column of the primary key.

        Without `wait`, a row that another transaction has locked is left out.
        """
        locking = self._some_locked if wait else self._some_unless_locked
        lookup = locking if lock else self._some
        return [self.kind(*row) for row in lookup.rows(connection, keys=keys)]

    def save(self, connection: Connection, items: Iterable[T], *, overwrite: bool = True) -> None:
        rows = map(attrgetter(*self._names), items)
        bulk.insert(connection, self.table, self._names, rows, "overwrite" if overwrite else "keep")
