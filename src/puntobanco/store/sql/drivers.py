"""Opening connections to SQLite and PostgreSQL, with the settings that keep a bet durable."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DatabaseError, InterfaceError, InternalError, OperationalError

from puntobanco.rules.errors import BadInput

STALL_SECONDS = 5
"""A server that is silent for this long in the middle of a write loses its locks."""
WRITER = "puntobanco writer"

_BUSY_SECONDS = 10
_POSTGRES = "postgresql+psycopg"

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
    name = f"{WRITER if writing else 'puntobanco reader'} {os.getpid()}"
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
