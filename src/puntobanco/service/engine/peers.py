"""Heartbeats and change notices between the servers of a room, through their shared database."""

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

from puntobanco.service.engine.changes import ChangeNotice
from puntobanco.service.sources import Sources
from puntobanco.store import dialects, servers
from puntobanco.store.setup import Setup
from puntobanco.store.sql.database import Database, Work, cause_of

log = logging.getLogger(__name__)

T = TypeVar("T")

_REPORT_SECONDS = 0.75
# All that is committed during this pause goes out in one notification.
_SEND_SECONDS = 0.02


class Peers:
    def __init__(
        self,
        id: str,
        database: Database,
        sources: Sources,
        on_notice: Callable[[ChangeNotice, int | None], None],
        on_setup: Callable[[Setup], None],
    ) -> None:
        self._id, self._database, self._sources = id, database, sources
        self._on_notice, self._on_setup = on_notice, on_setup
        self._pending: list[tuple[ChangeNotice, int | None]] | None = None
        self._has_pending = asyncio.Event()
        # Heartbeats have their own thread, so that they go out even while every writer is blocked.
        self._thread = ThreadPoolExecutor(1, "peers")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def receive(text: str) -> None:
            loop.call_soon_threadsafe(self._receive, text)

        listener = threading.Thread(target=self._listen, args=(receive, stop))
        listener.daemon = True
        listener.start()
        # Other servers must know of this one before it takes a bet, so that a close waits for it.
        await self._report()
        self._pending = []
        tasks = [asyncio.create_task(job) for job in (self._keep_reporting(), self._keep_sending())]
        try:
            yield
        finally:
            stop.set()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await self._write(lambda connection: servers.leave(connection, self._id))
            await loop.run_in_executor(self._thread, listener.join, 1)
            self._thread.shutdown()

    def send(self, notice: ChangeNotice, due_at: int | None) -> None:
        if self._pending is not None and notice != ChangeNotice():
            self._pending.append((notice, due_at))
            self._has_pending.set()

    async def _keep_sending(self) -> None:
        while True:
            await self._has_pending.wait()
            self._has_pending.clear()
            await self._send_pending()
            await asyncio.sleep(_SEND_SECONDS)

    async def _send_pending(self) -> None:
        pending, self._pending = self._pending or [], []
        due_at = min((at for _, at in pending if at is not None), default=None)
        texts = _payloads(
            [self._id, due_at, any(notice.room for notice, _ in pending)],
            list({game for notice, _ in pending for game in notice.games}),
            list({user for notice, _ in pending for user in notice.users}),
        )
        await self._write(lambda connection: dialects.notify(connection, texts))

    def _listen(self, receive: Callable[[str], None], stop: threading.Event) -> None:
        """Runs in a thread. A missed message only delays an update, since every server polls."""
        while not stop.is_set():
            try:
                for text in dialects.notifications(self._database.url, stop):
                    receive(text)
            except Exception as error:
                log.debug("Other servers cannot be heard: %r", error)
                stop.wait(1)

    def _receive(self, text: str) -> None:
        sender, due_at, room, games, users = json.loads(text)
        if sender != self._id:
            self._on_notice(ChangeNotice(frozenset(games), frozenset(users), room), due_at)

    async def _keep_reporting(self) -> None:
        while True:
            await asyncio.sleep(_REPORT_SECONDS)
            await self._report()

    async def _report(self) -> None:
        def report(connection: Connection) -> Setup:
            servers.report(connection, self._id, self._sources.read_clock(connection))
            return Setup.read(connection)

        if (setup := await self._write(report)) is not None:
            self._on_setup(setup)

    async def _write(self, work: Work[[], T]) -> T | None:
        def run() -> T:
            with self._database.writing() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except DBAPIError as error:
            log.error("The other servers cannot be reached: %s", cause_of(error))
            return None


def _payloads(head: list[object], games: list[str], users: list[str]) -> list[str]:
    text = json.dumps([*head, games, users])
    if len(text) <= dialects.MAX_NOTIFY_BYTES:
        return [text]
    return _payloads(head, games[::2], users[::2]) + _payloads(head, games[1::2], users[1::2])
