"""Opening a room's database, and running work in a transaction, off the event loop.

Each kind of work has threads and a queue of its own, so that nothing slow holds up play.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine
from sqlalchemy.exc import DBAPIError

from puntobanco.rules.errors import BadInput
from puntobanco.store import dialects
from puntobanco.store.sql import drivers, formats
from puntobanco.store.sql.workers import Workers, after_loop_turn

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[Concatenate[Connection, P], T]

MAX_WAITING = 4000
"""Holding a request costs less than refusing it, since a refused page asks again."""
MAX_REPORTS_WAITING = 50
MAX_PICTURES_WAITING = 500
_HEAD_START_SECONDS = 2


def safe_address(url: URL) -> str:
    """A database's address, fit to print."""
    secrets = [key for key in url.query if "password" in key.lower()]
    return url.difference_update_query(secrets).render_as_string(hide_password=True)


def cause_of(error: DBAPIError) -> str:
    """The error's first line only, because later lines may quote stored values."""
    return str(error.orig).strip().partition("\n")[0]


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_shared = drivers.is_shared(url)
        self.name = safe_address(url) if self.is_shared else str(url.database)
        self._reader = drivers.connect(url, writing=False)
        self._writer = drivers.connect(url, writing=True)
        self._reads = Workers("read", threads=3, max_waiting=MAX_WAITING)
        self._histories = Workers("history", threads=1, max_waiting=MAX_WAITING)
        self._reports = Workers("report", threads=2, max_waiting=MAX_REPORTS_WAITING)
        self._pictures = Workers("picture", threads=1, max_waiting=MAX_PICTURES_WAITING)
        self._writes = Workers("write", threads=drivers.writers(url), max_waiting=MAX_WAITING)

    @staticmethod
    def open(url: URL) -> "Database":
        """Open a database and bring it up to date. One that is newer than we are is left alone."""
        database = Database(url)
        try:
            with database.reading() as connection:
                outdated = formats.is_outdated(connection, database.name)
            if outdated:
                with database.writing() as connection:
                    formats.upgrade(connection)
        except BaseException as error:
            database.close()
            if isinstance(error, DBAPIError):
                cause = cause_of(error)
                raise BadInput(f"cannot open the database {database.name}: {cause}") from None
            raise
        return database

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A read of one snapshot, with no time limit."""
        with self._reader.begin() as connection:
            dialects.lift_time_limits(connection)
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is on disk when the block ends."""
        with self._writer.begin() as connection:
            yield connection

    async def read(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For what a page needs in order to play. Only work that takes a moment belongs here."""
        return await self._reads.run(_in_transaction(self._reader, work, *args, **kwargs))

    async def read_first(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For the few reads that everyone waits for: the clock's, the sockets' and sign-in's."""
        return await self._reads.run_first(_in_transaction(self._reader, work, *args, **kwargs))

    async def read_history(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For what a player can play without, such as past rounds and odds."""
        job = _in_transaction(self._reader, work, *args, **kwargs)
        return await self._histories.run(after_loop_turn(job))

    async def read_picture(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a stored picture, which is large enough to hold up any other read."""
        job = _in_transaction(self._reader, work, *args, **kwargs)
        return await self._pictures.run(after_loop_turn(job))

    async def report(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a read across many players, which may be slow."""
        return await self._reports.run(_in_transaction(self._reader, work, *args, **kwargs))

    async def write(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._writes.run(_in_transaction(self._writer, work, *args, **kwargs))

    async def write_first(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For work that many people wait for. It passes other writes, unless they are overdue."""
        job = _in_transaction(self._writer, work, *args, **kwargs)
        return await self._writes.run_first(job, _HEAD_START_SECONDS)

    def close(self) -> None:
        for workers in self._reads, self._histories, self._pictures, self._reports, self._writes:
            workers.close()
        self._reader.dispose()
        self._writer.dispose()


def _in_transaction(
    engine: Engine, work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> Callable[[], T]:
    def run() -> T:
        with engine.begin() as connection:
            return work(connection, *args, **kwargs)

    return run
