"""What `serve` keeps beside a SQLite file: a lock, and a count of its starts and stops."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout
from sqlalchemy import URL

from puntobanco.store.maintenance import restores
from puntobanco.store.sql import drivers, files
from puntobanco.store.sql.database import Database

log = logging.getLogger(__name__)

_LOCK, _GENERATION = ".lock", ".generation"


@contextmanager
def only_server(url: URL) -> Iterator[None]:
    """The operating system holds the lock, so it goes with the process, however that ends."""
    if drivers.is_shared(url):
        yield
        return
    file = files.path_of(url, _LOCK)
    try:
        held = FileLock(file, blocking=False).acquire()
    except Timeout:
        raise files.in_use(url) from None
    with held:
        try:
            yield
        finally:
            # Windows cannot remove a file that is open. One that is left behind locks nothing.
            with suppress(OSError):
                file.unlink()


def notice_older_copy(database: Database) -> None:
    """Call before the room opens, which then knows if it has been restored."""
    if database.is_shared:
        return
    try:
        latest = int(files.path_of(database.url, _GENERATION).read_bytes())
    except (FileNotFoundError, ValueError):
        return
    with database.writing() as connection:
        restores.compare_generation(connection, latest)


@contextmanager
def in_service(database: Database) -> Iterator[None]:
    """Afterwards the file alone holds the whole room, and every earlier copy is behind it."""
    if database.is_shared:
        yield
        return
    _next_generation(database)
    yield
    _next_generation(database)
    if not files.empty_log(database.url):
        log.warning("Another program is reading the room, so its latest commits stay in its log")


def _next_generation(database: Database) -> None:
    # The database goes first, so that a crash in between never looks like a restore.
    with database.writing() as connection:
        generation = restores.next_generation(connection)
    files.path_of(database.url, _GENERATION).write_text(f"{generation}\n")
