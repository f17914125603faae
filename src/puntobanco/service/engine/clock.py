"""The clock reads the games' deadlines from the database, and sends a `Tick` to each one due."""

import asyncio
import logging
from contextlib import suppress

from puntobanco.game.game import GameKey
from puntobanco.game.times import SECOND
from puntobanco.service.engine.command import Tick
from puntobanco.service.engine.outages import Outages
from puntobanco.service.engine.queue import CommandQueue
from puntobanco.service.sources import Sources
from puntobanco.store import games
from puntobanco.store.sql.database import Database

log = logging.getLogger(__name__)

# Polling finds the deadlines that another server has set, and retries a step that failed.
_POLL = SECOND // 2
_MAX_AT_ONCE = 200


class Clock:
    def __init__(
        self, database: Database, sources: Sources, queue: CommandQueue, outages: Outages
    ) -> None:
        self._outages = outages
        self._database, self._sources, self._queue = database, sources, queue
        self._ticking: dict[GameKey, asyncio.Task[object]] = {}
        self._wakes_at = 0
        self._alarm = asyncio.Event()

    def expect(self, due_at: int | None) -> None:
        """Wake in time for a deadline that a commit has just set."""
        if due_at is not None and due_at < self._wakes_at:
            self._wakes_at = due_at
            self._alarm.set()

    async def run(self) -> None:
        while True:
            self._outages.check_for_sleep()
            now = self._sources.now()
            self._wakes_at = now + _POLL
            try:
                due, upcoming = await self._database.read_first(games.due, now, _MAX_AT_ONCE)
                self.expect(upcoming)
                for key in due:
                    self._tick(key)
            except Exception as error:
                self._outages.note()
                log.error("The clock cannot read the deadlines: %s", error)
            await self._sleep()

    async def _sleep(self) -> None:
        with suppress(TimeoutError):
            while (left := min(self._wakes_at - self._sources.now(), _POLL)) > 0:
                self._alarm.clear()
                async with asyncio.timeout(left / SECOND):
                    await self._alarm.wait()

    def _tick(self, key: GameKey) -> None:
        async def tick() -> None:
            try:
                await self._queue.submit(key, Tick())
            finally:
                del self._ticking[key]

        if key not in self._ticking:
            self._ticking[key] = asyncio.create_task(tick())
