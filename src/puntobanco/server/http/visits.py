"""Opening a page costs as much as a hundred bets, so a crowd's pages give way to play."""

import asyncio
from collections.abc import Callable

from puntobanco.store.sql.database import MAX_WAITING
from puntobanco.store.sql.workers import Overloaded

_FILES_AT_ONCE = 10
_PAUSE_SECONDS_A_BET, _MAX_PAUSE_SECONDS = 0.0007, 0.2


class Visits:
    def __init__(self, bets_waiting: Callable[[], int]) -> None:
        self._bets_waiting = bets_waiting
        self._files, self._pages = asyncio.Semaphore(_FILES_AT_ONCE), asyncio.Lock()
        self._pages_waiting = 0

    async def turn_for_file(self) -> None:
        """Only a few files are sent in each turn of the event loop, and bets are read between."""
        async with self._files:
            await asyncio.sleep(0)

    async def turn_for_page(self) -> None:
        """Pages start one by one, each behind the files that earlier ones have asked for."""
        if self._pages_waiting >= MAX_WAITING:
            raise Overloaded("page")
        self._pages_waiting += 1
        try:
            async with self._pages:
                pause = self._bets_waiting() * _PAUSE_SECONDS_A_BET
                await asyncio.sleep(min(pause, _MAX_PAUSE_SECONDS))
                await self.turn_for_file()
        finally:
            self._pages_waiting -= 1
