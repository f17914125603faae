"""Opening a room's database, and running work in a transaction, off the event loop."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, inspect, text
from sqlalchemy.exc import DBAPIError

from puntobanco.rules.errors import BadInput, quote
from puntobanco.store import dialects

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[Concatenate[Connection, P], T]

_MIGRATIONS = Path(__file__).parent / "migrations"
_READERS = 4


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self._reader = dialects.connect(url, writing=False)
        self._writer = dialects.connect(url, writing=True)
        self._read_threads = ThreadPoolExecutor(_READERS, "read")
        self._write_threads = ThreadPoolExecutor(dialects.writers(url), "write")

    @staticmethod
    def open(url: URL) -> "Database":
        """Open a database and bring it up to date. One that is newer than we are is left alone."""
        database = Database(url)
        try:
            database._migrate()
        except BaseException as error:
            database.close()
            if isinstance(error, DBAPIError):
                cause = str(error.orig).strip().splitlines()[0]
                raise BadInput(f"cannot open the database {url.database}: {cause}") from None
            raise
        return database

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One snapshot."""
        with self._reader.begin() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is on disk when the block ends."""
        with self._writer.begin() as connection:
            yield connection

    async def read(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            with self.reading() as connection:
                return work(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._read_threads, run)

    async def write(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            with self.writing() as connection:
                return work(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._write_threads, run)

    def close(self) -> None:
        self._read_threads.shutdown()
        self._write_threads.shutdown()
        self._reader.dispose()
        self._writer.dispose()

    def _migrate(self) -> None:
        known = sorted(path.name.partition("_")[0] for path in _MIGRATIONS.glob("versions/0*.py"))
        with self.reading() as connection:
            names = inspect(connection).get_table_names()
            stored = None
            if "alembic_version" in names:
                stored = connection.scalar(text("SELECT version_num FROM alembic_version"))
            elif names:
                raise BadInput(f"the database {self.url.database} holds another program's tables")
        if stored is not None and stored not in known:
            raise BadInput(
                f"the database has format {quote(stored)}, which is newer than this program "
                f"knows ({known[-1]}); upgrade puntobanco"
            )
        if stored != known[-1]:
            # Alembic is slow to import, and most starts have nothing for it to do.
            from alembic import command
            from alembic.config import Config

            with self.writing() as connection:
                config = Config(attributes={"connection": connection})
                config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
                command.upgrade(config, "head")
