"""The SQL in which SQLite and PostgreSQL differ."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import Any, TypeVar

from pydantic_core import from_json
from sqlalchemy import (
    JSON,
    URL,
    BigInteger,
    ColumnElement,
    Connection,
    FromClause,
    Select,
    Table,
    cast,
    func,
    literal_column,
    select,
    true,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement
from sqlalchemy.types import TypeEngine

from puntobanco.rules.errors import BadInput
from puntobanco.store.sql.drivers import STALL_SECONDS, WRITER, lone_connection

S = TypeVar("S", bound=Select[Any])
Insert = sqlite.Insert | postgresql.Insert
Query = Select[*tuple[Any, ...]]
Value = ColumnElement[Any]

MAX_NOTIFY_BYTES = 7900

_CHANNEL = "puntobanco"
_LISTEN_SECONDS = 0.2
_LOCK_NOT_AVAILABLE = "55P03"
_MIGRATION_LOCK = int.from_bytes(b"puntoban")


def check_encoding(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
        if encoding != "UTF8":
            raise BadInput(
                f"the database's encoding is {encoding}, and names and chat need UTF-8; "
                "create it with: createdb --encoding UTF8 --template template0 NAME"
            )


def lift_time_limits(connection: Connection) -> None:
    """For the rest of a transaction that takes as long as the room is big."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(
            "SELECT set_config(name, '0', true) FROM unnest(ARRAY['statement_timeout', "
            "'lock_timeout', 'idle_in_transaction_session_timeout']) AS name"
        )


def wait_briefly_for_locks(connection: Connection) -> None:
    """For the rest of a transaction. `is_lock_timeout` knows the error that ends a longer wait."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = '200ms'")


def is_lock_timeout(error: OperationalError) -> bool:
    return getattr(error.orig, "sqlstate", None) == _LOCK_NOT_AVAILABLE


def lock_schema(connection: Connection) -> None:
    """Servers that start together take turns to migrate, and to finish a restore."""
    if connection.dialect.name == "postgresql":
        lift_time_limits(connection)
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")


def end_stalled_writers(connection: Connection) -> None:
    """PostgreSQL's own timeout misses a writer that froze within a message, or in a pipeline."""
    connection.exec_driver_sql(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
        "WHERE datname = current_database() AND usename = current_user "
        f"AND starts_with(application_name, '{WRITER}') AND state <> 'idle' "
        "AND wait_event IN ('ClientRead', 'ClientWrite') "
        f"AND state_change < clock_timestamp() - interval '{STALL_SECONDS} seconds'"
    )


def notify(connection: Connection, texts: Sequence[str]) -> None:
    """Never call this in a transaction that moves money: a NOTIFY makes commits take turns."""
    query = f"SELECT pg_notify('{_CHANNEL}', text) FROM unnest(%s::text[]) AS text"
    connection.exec_driver_sql(query, (list(texts),))


def notifications(url: URL, stop: threading.Event) -> Iterator[str]:
    """The texts that any server passes to `notify`, until `stop` is set."""
    with lone_connection(url, writing=False) as connection:
        connection.execution_options(isolation_level="AUTOCOMMIT")
        connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
        driver: Any = connection.connection.driver_connection
        while not stop.is_set():
            yield from (each.payload for each in driver.notifies(timeout=_LISTEN_SECONDS))


@contextmanager
def bulk_loading(connection: Connection, tables: Sequence[Table]) -> Iterator[None]:
    """Keep other writers out of PostgreSQL's tables while rows are copied in with their ids."""
    names = ", ".join(f'"{table.name}"' for table in tables)
    lift_time_limits(connection)
    connection.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
    yield
    for table in tables:
        if (serial := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            connection.execute(select(func.setval(sequence, func.max(serial))))
    connection.exec_driver_sql(f"ANALYZE {names}")


def database_time(connection: Connection) -> int | None:
    """Microseconds by the database's own clock, if it has one."""
    if connection.dialect.name == "sqlite":
        return None
    query = "SELECT (extract(epoch FROM clock_timestamp()) * 1000000)::bigint"
    return int(connection.exec_driver_sql(query).scalar_one())


def row_origin(connection: Connection, key: str) -> str | None:
    """The table and the transaction that wrote a room value, if the database keeps them.

    Both change when a dump is restored. A restart, a vacuum and a standby keep them.
    """
    if connection.dialect.name == "sqlite":
        return None
    query = "SELECT concat(tableoid, ':', xmin) FROM room_values WHERE key = %s"
    return connection.exec_driver_sql(query, (key,)).scalar()


def insert(dialect: str, table: Table) -> Insert:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def locked(query: S, *, skip: bool = False) -> S:
    """FOR NO KEY UPDATE, which lets foreign keys through. A SQLite writer holds all rows."""
    return query.with_for_update(key_share=True, skip_locked=skip)


def forbid_changes(dialect: str, table: str) -> list[str]:
    """The statements that make a table append-only."""
    message = f"{table} cannot be changed"
    if dialect == "sqlite":
        return [
            f"CREATE TRIGGER {table}_no_{verb.lower()} BEFORE {verb} ON {table} "
            f"BEGIN SELECT RAISE(ABORT, '{message}'); END"
            for verb in ("UPDATE", "DELETE")
        ]
    return [
        f"CREATE FUNCTION {table}_no_change() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{message}'; END $$",
        f"CREATE TRIGGER {table}_no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
        f"EXECUTE FUNCTION {table}_no_change()",
    ]


class JsonInteger(FunctionElement[int]):
    """The whole number under a key, in a column of text that holds a JSON object."""

    type = BigInteger()
    inherit_cache = True


@compiles(JsonInteger)
def _json_integer(element: JsonInteger, compiler: SQLCompiler, **options: Any) -> str:
    column, key = (compiler.process(clause, **options) for clause in element.clauses)
    if compiler.dialect.name == "sqlite":
        return f"json_extract({column}, '$.' || {key})"
    return f"({column}::json ->> {key})::bigint"


# Many keys or rows travel as one JSON array. The statement is then the same for any number of
# them, and SQLite's driver gives up the interpreter's lock once, and not once a row: each time, it
# must win the lock back from a busy event loop.


class InArray(FunctionElement[Any]):
    """Whether a column of text is in a JSON array."""

    inherit_cache = True


@compiles(InArray)
def _in_array(element: InArray, compiler: SQLCompiler, **options: Any) -> str:
    column, array = (compiler.process(clause, **options) for clause in element.clauses)
    if compiler.dialect.name == "sqlite":
        return f"{column} IN (SELECT value FROM json_each({array}))"
    return f"{column} = ANY(ARRAY(SELECT json_array_elements_text({array}::json)))"


def select_from_array(dialect: str, types: Sequence[TypeEngine[Any]]) -> str:
    """A SELECT of the rows in its one parameter, a JSON array of arrays of these types."""
    if dialect == "sqlite":
        values = ", ".join(f"json_extract(value, '$[{n}]')" for n in range(len(types)))
        # Without a WHERE, SQLite would read an ON CONFLICT as part of a join.
        return f"SELECT {values} FROM json_each(?) WHERE true"
    names = (kind.compile(postgresql.dialect()) for kind in types)  # type: ignore[no-untyped-call]
    values = ", ".join(f"(value->>{n})::{name}" for n, name in enumerate(names))
    return f"SELECT {values} FROM jsonb_array_elements(%s::jsonb)"


def packed(dialect: str, query: Query, keys: Sequence[tuple[Value, Value]]) -> Query:
    """The query for `unpacked`, with each of these columns among the keys in its JSON array."""
    if dialect == "sqlite":
        found = query.where(*(InArray(column, array) for column, array in keys)).subquery()
        return select(func.json_group_array(func.json_array(*found.c)))
    # This forces one index lookup for each key. The planner might scan a player's whole history.
    arrays = [
        func.json_array_elements_text(cast(array, JSON)).table_valued("value") for _, array in keys
    ]
    probe = query.where(*(key[0] == each.c.value for key, each in zip(keys, arrays, strict=True)))
    rows = probe.offset(literal_column("0")).correlate(*arrays).lateral()
    sources: list[FromClause] = [*arrays, rows]
    joined = reduce(lambda left, right: left.join(right, true()), sources)
    return select(func.json_agg(func.json_build_array(*rows.c))).select_from(joined)


def unpacked(dialect: str, value: Any) -> list[list[Any]]:
    rows: list[list[Any]] = from_json(value) if dialect == "sqlite" else value or []
    return rows
