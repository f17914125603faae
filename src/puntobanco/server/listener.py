"""One socket's outbox. It holds the latest message of each kind, so a slow reader skips ahead."""

import asyncio

from fastapi import WebSocket

from puntobanco.store.users import Session

SESSION_ENDED = 4401


class Listener:
    __slots__ = ("_close_code", "_outbox", "_waiting", "revision", "session")

    def __init__(self, session: Session) -> None:
        self.session = session
        self.revision = -1
        """That of the last `me` message."""
        self._outbox: dict[tuple[str, str], str] = {}
        self._waiting = asyncio.Event()
        self._close_code: int | None = None

    def offer(self, table: str, kind: str, text: str) -> None:
        self._outbox.pop((table, kind), None)
        self._outbox[table, kind] = text
        self._waiting.set()

    def drop(self, table: str) -> None:
        self._outbox = {key: text for key, text in self._outbox.items() if key[0] != table}

    def close(self, code: int) -> None:
        self._close_code = code
        self._waiting.set()

    async def write(self, socket: WebSocket) -> None:
        while self._close_code is None:
            await self._waiting.wait()
            self._waiting.clear()
            while self._outbox:
                await socket.send_text(self._outbox.pop(next(iter(self._outbox))))
        await socket.close(self._close_code)
