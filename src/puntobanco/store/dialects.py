"""Everything in which SQLite and PostgreSQL differ."""

from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, Select, Table, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite

from puntobanco.rules.errors import BadInput, quote

S = TypeVar("S", bound=Select[Any])
Insert = sqlite.Insert | postgresql.Insert

_BUSY_SECONDS = 10


def connect(url: URL, *, writing: bool) -> Engine:
    if url.get_backend_name() != "sqlite":
        raise BadInput(f"the database {quote(url.get_backend_name())} is not supported")
    engine = create_engine(
        url, connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None}, hide_parameters=True
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        if writing:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A writer takes the lock at once; a read that turned into a write could not wait for it.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    return engine


def writers(url: URL) -> int:
    """How many threads may usefully write at once."""
    return 1 if url.get_backend_name() == "sqlite" else 4


def insert(dialect: str, table: Table) -> Insert:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def locked(query: S) -> S:
    """FOR NO KEY UPDATE, which lets foreign keys through. A SQLite writer holds all rows."""
    return query.with_for_update(key_share=True)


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
