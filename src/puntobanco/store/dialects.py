"""Everything in which SQLite and PostgreSQL differ."""

import os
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
    Engine,
    FromClause,
    Select,
    Table,
    cast,
    create_engine,
    event,
    func,
    literal_column,
    select,
    true,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DatabaseError, InterfaceError, InternalError, OperationalError
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement
from sqlalchemy.types import TypeEngine

from puntobanco.rules.errors import BadInput

S = TypeVar("S", bound=Select[Any])
Insert = sqlite.Insert | postgresql.Insert
Query = Select[*tuple[Any, ...]]
Value = ColumnElement[Any]

STALL_SECONDS = 5
"""A server that is silent for this long in the middle of a write loses its locks."""
MAX_NOTIFY_BYTES = 7900

_BUSY_SECONDS = 10
_CHANNEL = "puntobanco"
_LISTEN_SECONDS = 0.2
_POSTGRES = "postgresql+psycopg"
_WRITER = "puntobanco writer"
_LOCK_NOT_AVAILABLE = "55P03"
_MIGRATION_LOCK = int.from_bytes(b"puntoban")

# A URL may set any of these itself. They detect a database that has become unreachable.
_CONNECTION = {
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}
_READING = {"statement_timeout": "30s", "idle_in_transaction_session_timeout": "60s", "jit": "off"}
_WRITING = {
    "idle_in_transaction_session_timeout": f"{STALL_SECONDS}s",
    # This is long enough to outlast a stalled server.
    "lock_timeout": f"{STALL_SECONDS + 3}s",
    "statement_timeout": "15s",
    # Writes find rows by key. A plan made while a table was small must not scan it once it is big.
    "enable_seqscan": "off",
    "jit": "off",
}


def is_shared(url: URL) -> bool:
    """Whether several servers may use this database at once."""
    return url.get_backend_name() in ("postgresql", "postgres")


def writers(url: URL) -> int:
    """How many threads may usefully write at once."""
    return 8 if is_shared(url) else 1


def connect(url: URL, *, writing: bool) -> Engine:
    engine = _connect_postgres(url, writing) if is_shared(url) else _connect_sqlite(url, writing)
    event.listen(engine, "handle_error", _as_operational)
    return engine


def _connect_sqlite(url: URL, writing: bool) -> Engine:
    engine = create_engine(
        url, connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None}, hide_parameters=True
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        if writing:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            # Without this, macOS leaves a commit in the drive's cache.
            connection.execute("PRAGMA fullfsync = ON")
            # A crowd's slips, wallets and ledger indexes are too many pages for the usual 2 MB.
            connection.execute("PRAGMA cache_size = -32000")
            # Bets rewrite the same pages, and each checkpoint copies a page only once.
            connection.execute("PRAGMA wal_autocheckpoint = 4000")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A writer takes the lock at once; a read that turned into a write could not wait for it.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    return engine


def _connect_postgres(url: URL, writing: bool) -> Engine:
    options = {name: value for name, value in _CONNECTION.items() if name not in url.query}
    name = f"{_WRITER if writing else 'puntobanco reader'} {os.getpid()}"
    try:
        engine = create_engine(
            url.set(drivername=_POSTGRES),
            connect_args=options | {"application_name": name, "client_encoding": "utf8"},
            # A writer must see what was committed while it waited for a lock.
            isolation_level="READ COMMITTED" if writing else "REPEATABLE READ",
            # The threads bound the connections, so nobody need wait for the pool.
            pool_size=writers(url) + 2,
            max_overflow=-1,
            pool_use_lifo=True,
            use_native_hstore=False,
            hide_parameters=True,
        )
    except ImportError:
        raise BadInput(
            "PostgreSQL needs the extra postgres: in the project's folder, run "
            "pip install '.[postgres]'"
        ) from None

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        settings = _WRITING if writing else _READING
        connection.execute("; ".join(f"SET {key} = '{value}'" for key, value in settings.items()))
        # An answer promises that the bet is on disk, whatever the database's default.
        connection.execute(
            "SELECT set_config('synchronous_commit', 'on', false) "
            "WHERE current_setting('synchronous_commit') = 'off'"
        )
        connection.commit()
        connection.read_only = not writing

    return engine


def _as_operational(context: ExceptionContext) -> OperationalError | None:
    """The drivers raise other errors for some outages. This turns them all into one kind."""
    error = context.sqlalchemy_exception
    if type(error) in (DatabaseError, InterfaceError, InternalError):
        return OperationalError(
            context.statement,
            None,
            context.original_exception,
            connection_invalidated=context.is_disconnect,
        )
    return None


@contextmanager
def lone_connection(url: URL, *, writing: bool) -> Iterator[Connection]:
    """A connection outside any pool. What it has not committed is rolled back."""
    engine = connect(url, writing=writing)
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


def libpq_parameters(url: URL) -> dict[str, str]:
    """An address as PostgreSQL's own programs take it. Raises `ArgumentError` for a bad one."""
    _, parameters = url.set(drivername=_POSTGRES).get_dialect()().create_connect_args(url)
    return {name: str(value) for name, value in parameters.items()}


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
        f"AND starts_with(application_name, '{_WRITER}') AND state <> 'idle' "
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
