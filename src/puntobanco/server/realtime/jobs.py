"""What the background jobs that keep sockets up to date have in common."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Coroutine

log = logging.getLogger(__name__)

Job = Coroutine[object, object, None]

GATHER_SECONDS = 0.01
"""One read for many costs little more than a read for one, so a job pauses this long."""


class StaleSet:
    """Ids to read again, oldest first. Asking twice before they are read costs nothing."""

    def __init__(self, refresh: Callable[[list[str]], Awaitable[None]], at_once: int) -> None:
        self._refresh, self._at_once = refresh, at_once
        self._ids: OrderedDict[str, None] = OrderedDict()
        self._waiting = asyncio.Event()

    def add(self, id: str) -> None:
        self._ids[id] = None
        self._waiting.set()

    async def work(self) -> None:
        await self._waiting.wait()
        count = min(len(self._ids), self._at_once)
        ids = [self._ids.popitem(last=False)[0] for _ in range(count)]
        if not self._ids:
            self._waiting.clear()
        await self._refresh(ids)
        if count < self._at_once:
            await asyncio.sleep(GATHER_SECONDS)


async def repeat(job: Callable[[], Awaitable[None]], pause: float = 0) -> None:
    while True:
        try:
            await job()
        except Exception as error:
            # The polls find again whatever a failed read has dropped.
            log.error("Sockets could not be brought up to date: %r", error)
        await asyncio.sleep(pause)
