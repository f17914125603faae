"""Reading and writing any number of rows with one statement, which is built once."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from typing import Any, Literal

from pydantic_core import to_json
from sqlalchemy import ColumnElement, Connection, Dialect, Select, Table, bindparam

from puntobanco.store import dialects
from puntobanco.store.sql.columns import AsText

OnConflict = Literal["fail", "keep", "overwrite"]
_Conversions = list[tuple[int, Callable[[Any], Any]]]

# Rows are found, and locked, in this order. One order for everyone prevents deadlocks.
_KEYS = AsText(json.loads, lambda keys: json.dumps(sorted(set(keys))))


class Lookup:
    """The rows of a query that have given keys. `Lookup(query, ids=column)` takes `ids=[…]`.

    The query's own parameters are passed beside the keys.
    """

    def __init__(self, query: Select[*tuple[Any, ...]], **keys: ColumnElement[Any]) -> None:
        self._query = query
        self._keys = [(column, bindparam(name, type_=_KEYS)) for name, column in keys.items()]
        self._prepared: dict[str, tuple[Select[*tuple[Any, ...]], _Conversions]] = {}

    def rows(self, connection: Connection, **keys: Collection[str]) -> list[list[Any]]:
        if not all(keys.values()):
            return []
        dialect = connection.dialect
        query, readers = self._prepared.get(dialect.name) or self._prepare(dialect)
        rows = dialects.unpacked(dialect.name, connection.scalar(query, keys))
        for index, read in readers:
            # Parsed values can be shared, since many rows have the same ones and none is mutated.
            known = {stored: read(stored) for stored in {row[index] for row in rows}}
            for row in rows:
                row[index] = known[row[index]]
        return rows

    def _prepare(self, dialect: Dialect) -> tuple[Select[*tuple[Any, ...]], _Conversions]:
        readers = enumerate(
            column.type.result_processor(dialect, None) for column in self._query.selected_columns
        )
        query = dialects.packed(dialect.name, self._query, self._keys)
        self._prepared[dialect.name] = query, [(n, read) for n, read in readers if read]
        return self._prepared[dialect.name]


def insert(
    connection: Connection,
    table: Table,
    names: tuple[str, ...],
    rows: Iterable[Sequence[Any]],
    on_conflict: OnConflict = "fail",
    *,
    as_stored: bool = False,
) -> None:
    """Insert rows in their order. Each has the values of the named columns."""
    values = list(map(list, rows))
    if not values:
        return
    statement, writers = _insert(connection.dialect.name, table, names, on_conflict)
    for index, write in () if as_stored else writers:
        for row in values:
            if row[index] is not None:
                row[index] = write(row[index])
    connection.exec_driver_sql(statement, (to_json(values).decode(),))


def listed(names: Iterable[str], form: str = '"{0}"') -> str:
    return ", ".join(map(form.format, names))


@cache
def _insert(
    dialect: str, table: Table, names: tuple[str, ...], on_conflict: OnConflict
) -> tuple[str, _Conversions]:
    types = [table.c[name].type for name in names]
    rows = dialects.select_from_array(dialect, types)
    statement = f'INSERT INTO "{table.name}" ({listed(names)}) {rows}'
    if on_conflict == "keep":
        statement += " ON CONFLICT DO NOTHING"
    elif on_conflict == "overwrite":
        keys = [column.name for column in table.primary_key]
        changes = listed((name for name in names if name not in keys), '"{0}" = excluded."{0}"')
        statement += f" ON CONFLICT ({listed(keys)}) DO UPDATE SET {changes}"
    return statement, [(n, kind.write) for n, kind in enumerate(types) if isinstance(kind, AsText)]
