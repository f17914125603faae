"""One socket's outbox. It holds the latest message of each kind, so a slow reader skips ahead."""

import asyncio
from contextlib import closing, suppress

from starlette.types import Send

from puntobanco.store.users import Session

SESSION_ENDED = 4401

# A send can race with the close, which the reading side then sees and deals with.
_GONE = OSError, RuntimeError


class Outbox:
    __slots__ = ("_close_code", "_idle_send", "_messages", "_waiting", "revision", "session")

    def __init__(self, session: Session) -> None:
        self.session = session
        self.revision = -1
        """The account's revision in the last `me` message."""
        self._messages: dict[tuple[str, str], str] = {}
        self._waiting = asyncio.Event()
        self._idle_send: Send | None = None
        """Set while nothing is waiting or on its way, so that a message may go at once."""
        self._close_code: int | None = None

    def offer(self, table: str, kind: str, text: str) -> None:
        if not (self._idle_send and _send_at_once(self._idle_send, text)):
            self._messages.pop((table, kind), None)
            self._messages[table, kind] = text
            self._wake()

    def drop(self, table: str) -> None:
        self._messages = {key: text for key, text in self._messages.items() if key[0] != table}

    def close(self, code: int) -> None:
        self._close_code = code
        self._wake()

    async def write(self, send: Send) -> None:
        with suppress(*_GONE):
            while self._messages or self._close_code is None:
                if self._messages:
                    text = self._messages.pop(next(iter(self._messages)))
                    await send({"type": "websocket.send", "text": text})
                else:
                    self._idle_send = send
                    self._waiting.clear()
                    await self._waiting.wait()
            await send({"type": "websocket.close", "code": self._close_code})

    def _wake(self) -> None:
        self._idle_send = None
        self._waiting.set()


def _send_at_once(send: Send, text: str) -> bool:
    """Send without waking the socket's task, which is costly. Gives False if it would block.

    uvicorn blocks only before it writes, so a send that is given up has sent nothing.
    """
    with closing(send({"type": "websocket.send", "text": text}).__await__()) as steps:
        try:
            next(steps)
        except (StopIteration, *_GONE):
            return True
    return False
