"""One socket's outbox. A slow reader skips to the latest of each kind, but misses no answer."""

import asyncio
from contextlib import suppress
from itertools import takewhile

from starlette.websockets import WebSocket, WebSocketDisconnect

from puntobanco.store.accounts.users import Session

SESSION_ENDED = 4401
MAX_UNANSWERED = 100

# A send can race with the close, which the reading side then sees and deals with.
_GONE = WebSocketDisconnect, RuntimeError
_ANSWER = "answer"


class Outbox:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.revision = -1
        """The account's revision that the client has been told of."""
        self.lean = False
        self._messages: dict[tuple[str | int, str], str] = {}
        """A message's key is its table and its kind. An answer has a number in place of a table."""
        self._answers = 0
        self._owed = 0
        """How many answers are promised and not yet on their way."""
        self._close_code: int | None = None
        self._idle: asyncio.Future[None] | None = None
        self._next_answer: asyncio.Future[None] | None = None

    @property
    def is_full(self) -> bool:
        return self._owed >= MAX_UNANSWERED

    def has_unsent(self, table: str, kind: str) -> bool:
        return (table, kind) in self._messages

    def put(self, table: str, kind: str, text: str) -> None:
        """The message waits for `wake`."""
        self._messages.pop((table, kind), None)
        self._messages[table, kind] = text

    def offer(self, table: str, kind: str, text: str) -> None:
        self.put(table, kind, text)
        self.wake()

    def promise_answer(self) -> None:
        """The socket is not closed from this side until `answer` has been called."""
        self._owed += 1

    def answer(self, text: str) -> None:
        self._answers += 1
        self._messages[self._answers, _ANSWER] = text
        self.wake()

    def drop(self, table: str) -> None:
        self._messages = {key: text for key, text in self._messages.items() if key[0] != table}

    def close(self, code: int) -> None:
        self._close_code = code
        self.wake()

    @property
    def is_closing(self) -> bool:
        return self._close_code is not None

    def wake(self) -> None:
        _resolve(self._idle)

    def answered(self) -> asyncio.Future[None]:
        """Resolves once the next answer is on its way."""
        self._next_answer = asyncio.get_running_loop().create_future()
        return self._next_answer

    async def write(self, socket: WebSocket) -> None:
        loop = asyncio.get_running_loop()
        with suppress(*_GONE):
            while self._messages or self._owed or self._close_code is None:
                if self._messages:
                    await socket.send({"type": "websocket.send", "text": self._take()})
                else:
                    self._idle = loop.create_future()
                    await self._idle
            await socket.close(self._close_code)

    def _take(self) -> str:
        """The next message. For a lean client it holds all that wait before the next answer."""
        first = next(iter(self._messages))
        if first[1] == _ANSWER:
            self._owed -= 1
            _resolve(self._next_answer)
        elif self.lean and len(self._messages) > 1:
            keys = list(takewhile(lambda key: key[1] != _ANSWER, self._messages))
            return _several([self._messages.pop(key) for key in keys])
        return self._messages.pop(first)


def _several(messages: list[str]) -> str:
    """Messages that are encoded already, as one. A send costs more than the bytes in it."""
    return f'{{"type":"several","messages":[{",".join(messages)}]}}'


def _resolve(waiter: asyncio.Future[None] | None) -> None:
    if waiter and not waiter.done():
        waiter.set_result(None)
