"""Opening a room's database, and running work in a transaction, off the event loop."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from queue import PriorityQueue
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from puntobanco.rules.errors import BadInput
from puntobanco.store import dialects, formats

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[Concatenate[Connection, P], T]

_READERS = 4
_HEAD_START_SECONDS = 2


def safe_address(url: URL) -> str:
    """A database's address, fit to print."""
    secrets = [key for key in url.query if "password" in key.lower()]
    return url.difference_update_query(secrets).render_as_string(hide_password=True)


def cause_of(error: DBAPIError) -> str:
    """One line. The lines after it may quote stored values."""
    return str(error.orig).strip().partition("\n")[0]


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_shared = dialects.is_shared(url)
        self.name = safe_address(url) if self.is_shared else str(url.database)
        self._reader = dialects.connect(url, writing=False)
        self._writer = dialects.connect(url, writing=True)
        self._read_threads = ThreadPoolExecutor(_READERS, "read")
        self._report_threads = ThreadPoolExecutor(2, "report")
        self._write_threads = ThreadPoolExecutor(dialects.writers(url), "write")
        self._writes: PriorityQueue[tuple[float, int, Work[[], Any], Future[Any]]] = PriorityQueue()
        self._tickets = count()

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
        """One snapshot, for as long as it takes."""
        with self._reader.begin() as connection:
            dialects.lift_time_limits(connection)
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is on disk when the block ends."""
        with self._writer.begin() as connection:
            yield connection

    @contextmanager
    def own_connection(self) -> Iterator[Any]:
        """The driver's own connection, outside any transaction. It is closed afterwards."""
        with self._reader.connect() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT")
            try:
                yield connection.connection.driver_connection
            finally:
                connection.invalidate()

    async def read(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            with self._reader.begin() as connection:
                return work(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._read_threads, run)

    async def report(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a read that may be slow. It shares no thread with play."""

        def run() -> T:
            with self._reader.begin() as connection:
                return work(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._report_threads, run)

    async def write(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._queue(0, lambda connection: work(connection, *args, **kwargs))

    async def write_first(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For work that many people wait for. It passes other writes, unless they are overdue."""
        ahead = _HEAD_START_SECONDS
        return await self._queue(ahead, lambda connection: work(connection, *args, **kwargs))

    def close(self) -> None:
        self._read_threads.shutdown()
        self._report_threads.shutdown()
        self._write_threads.shutdown()
        self._reader.dispose()
        self._writer.dispose()

    def _queue(self, head_start: float, work: Work[[], T]) -> asyncio.Future[T]:
        done: Future[T] = Future()
        self._writes.put((time.monotonic() - head_start, next(self._tickets), work, done))
        self._write_threads.submit(self._write_next)
        return asyncio.wrap_future(done)

    def _write_next(self) -> None:
        _, _, work, done = self._writes.get()
        if done.set_running_or_notify_cancel():
            try:
                with self.writing() as connection:
                    result = work(connection)
            except BaseException as error:
                done.set_exception(error)
            else:
                done.set_result(result)
