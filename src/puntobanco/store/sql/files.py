"""A SQLite room as a file: reading it untouched, copying it, and leaving it whole."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from sqlalchemy import URL, Connection

from puntobanco.rules.errors import BadInput
from puntobanco.store.sql.drivers import lone_connection

_LOG, _LOG_INDEX, _JOURNAL = "-wal", "-shm", "-journal"


def path_of(url: URL, suffix: str = "") -> Path:
    """Links are followed, since SQLite keeps its own files beside the real one."""
    return Path(f"{Path(url.database or '').resolve()}{suffix}")


def url_of(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


@contextmanager
def read_only(url: URL) -> Iterator[Connection]:
    """Works in a folder that cannot be written to, and adds no file to one that can."""
    beside = {end for end in (_LOG, _LOG_INDEX, _JOURNAL) if path_of(url, end).exists()}
    if beside >= {_LOG, _LOG_INDEX} or _JOURNAL in beside:
        way = _opened(url, mode="ro")
    elif _LOG in beside:
        way = _copied_with_log(url)
    else:
        way = _without_locks(url)
    with way as connection:
        yield connection


@contextmanager
def _opened(url: URL, **options: str) -> Iterator[Connection]:
    name = f"file:{quote(bytes(path_of(url)))}"
    uri = URL.create("sqlite", database=name, query={"uri": "true", **options})
    with lone_connection(uri, writing=False) as connection:
        yield connection


@contextmanager
def _copied_with_log(url: URL) -> Iterator[Connection]:
    """To read a log that has lost its index, SQLite must write a new one."""
    with temporary() as copy:
        for suffix in "", _LOG:
            shutil.copyfile(path_of(url, suffix), path_of(copy, suffix))
        with _opened(copy) as connection:
            yield connection


@contextmanager
def _without_locks(url: URL) -> Iterator[Connection]:
    """With no log, nobody has the file open, and SQLite would have to make one to lock it."""
    changed_at = path_of(url).stat().st_mtime_ns
    try:
        with _opened(url, mode="ro", immutable="1") as connection:
            yield connection
    finally:
        if path_of(url).stat().st_mtime_ns != changed_at:
            raise BadInput(f"the room {url.database} was opened while it was being read; try again")


@contextmanager
def temporary() -> Iterator[URL]:
    with TemporaryDirectory(prefix="puntobanco-") as folder:
        yield url_of(Path(folder, "room.db"))


@contextmanager
def exclusive(url: URL) -> Iterator[Connection]:
    """A file that nobody else has open, or can open meanwhile. It is only read."""
    if not all(os.access(path, os.W_OK) for path in (path_of(url), path_of(url).parent)):
        # Such a file cannot be locked, but a server that has it open has a log beside it.
        if path_of(url, _LOG_INDEX).exists():
            raise in_use(url)
        with read_only(url) as connection:
            yield connection
        return
    with lone_connection(url, writing=False) as connection:
        try:
            _driver(connection).executescript(
                "PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT"
            )
        except sqlite3.Error as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise in_use(url) from None
            raise
        yield connection


def in_use(url: URL) -> BadInput:
    return BadInput(f"the room {url.database} is already in use; stop its server first")


def check_whole(connection: Connection, name: str) -> None:
    """Refuse a file whose own structure is damaged."""
    verdict: str = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
    if verdict != "ok":
        raise BadInput(f"the database {name} is damaged: {verdict.splitlines()[-1]}")


def copy(connection: Connection, file: Path) -> None:
    with closing(sqlite3.connect(file)) as target:
        # The copy is made in one step, since SQLite restarts a stepwise copy after every write.
        _driver(connection).backup(target, pages=-1)


def empty_log(url: URL) -> bool:
    """Put every commit into the file itself. False if a reader of an old one prevents it.

    SQLite does so unasked only when the last connection of any process closes.
    """
    with lone_connection(url, writing=True) as connection:
        busy, *_ = _driver(connection).execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy


def _driver(connection: Connection) -> Any:
    return connection.connection.driver_connection
