"""Keeping in touch with the other servers of a room. The database is all that they share."""

import asyncio
import json
import logging
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from puntobanco.game.modes import Mode
from puntobanco.service.engine.batch import ChangeNotice
from puntobanco.service.sources import Sources
from puntobanco.store import dialects, servers, tables
from puntobanco.store.sql.database import Database, Work, cause_of

log = logging.getLogger(__name__)

T = TypeVar("T")

_REPORT_SECONDS = 0.75
# What is committed meanwhile goes out in one signal.
_SIGNAL_SECONDS = 0.02


class Peers:
    def __init__(
        self,
        database: Database,
        sources: Sources,
        on_news: Callable[[ChangeNotice, int | None], None],
        on_modes: Callable[[dict[str, Mode]], None],
    ) -> None:
        self._database, self._sources = database, sources
        self._on_news, self._on_modes = on_news, on_modes
        self.id = sources.new_id()
        self._untold: list[tuple[ChangeNotice, int | None]] | None = None
        self._has_news = asyncio.Event()
        # A thread of its own, so that a server is heard from even while its writers all wait.
        self._thread = ThreadPoolExecutor(1, "peers")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def hear(text: str) -> None:
            loop.call_soon_threadsafe(self._hear, text)

        ear = threading.Thread(target=self._listen, args=(hear, stop))
        ear.daemon = True
        ear.start()
        # Before the first bet is taken, so that no close by another server can pass it.
        await self._report()
        self._untold = []
        tasks = [asyncio.create_task(job) for job in (self._keep_reporting(), self._keep_telling())]
        try:
            yield
        finally:
            stop.set()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await self._write(lambda connection: servers.leave(connection, self.id))
            await loop.run_in_executor(self._thread, ear.join, 1)
            self._thread.shutdown()

    def tell(self, news: ChangeNotice, due_at: int | None) -> None:
        if self._untold is not None and news != ChangeNotice():
            self._untold.append((news, due_at))
            self._has_news.set()

    async def _keep_telling(self) -> None:
        while True:
            await self._has_news.wait()
            self._has_news.clear()
            await self._tell_all()
            await asyncio.sleep(_SIGNAL_SECONDS)

    async def _tell_all(self) -> None:
        untold, self._untold = self._untold or [], []
        due_at = min((at for _, at in untold if at is not None), default=None)
        texts = _signals(
            [self.id, due_at, any(news.room for news, _ in untold)],
            list({game for news, _ in untold for game in news.games}),
            list({user for news, _ in untold for user in news.users}),
        )
        await self._write(lambda connection: dialects.notify(connection, texts))

    def _listen(self, hear: Callable[[str], None], stop: threading.Event) -> None:
        """Runs in a thread. A missed message only delays an update, since every server polls."""
        while not stop.is_set():
            try:
                for text in dialects.notifications(self._database.url, stop):
                    hear(text)
            except Exception as error:
                log.debug("Other servers cannot be heard: %r", error)
                stop.wait(1)

    def _hear(self, text: str) -> None:
        sender, due_at, room, games, users = json.loads(text)
        if sender != self.id:
            self._on_news(ChangeNotice(frozenset(games), frozenset(users), room), due_at)

    async def _keep_reporting(self) -> None:
        while True:
            await asyncio.sleep(_REPORT_SECONDS)
            await self._report()

    async def _report(self) -> None:
        def report(connection: Connection) -> dict[str, Mode]:
            servers.report(connection, self.id, self._sources.read_clock(connection))
            return {table.id: table.setup.mode for table in tables.listed(connection)}

        if (modes := await self._write(report)) is not None:
            self._on_modes(modes)

    async def _write(self, work: Work[[], T]) -> T | None:
        def run() -> T:
            with self._database.writing() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except DBAPIError as error:
            log.error("The other servers cannot be reached: %s", cause_of(error))
            return None


def _signals(head: list[object], games: list[str], users: list[str]) -> list[str]:
    text = json.dumps([*head, games, users])
    if len(text) <= dialects.MOST_NOTIFY_BYTES:
        return [text]
    return _signals(head, games[::2], users[::2]) + _signals(head, games[1::2], users[1::2])
