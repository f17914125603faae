"""Sending to a crowd takes a while, so it is done in parts, and bets are read in between."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterable

from puntobanco.server.realtime.outbox import Outbox

WAKE_AT_ONCE = 200
SEND_AT_ONCE = 250


class Broadcast:
    """For what everyone needs now. It wakes a few sockets in each turn of the event loop."""

    def __init__(self) -> None:
        self._asleep: OrderedDict[Outbox, None] = OrderedDict()

    def wake(self, outboxes: Iterable[Outbox]) -> None:
        under_way = bool(self._asleep)
        self._asleep.update(dict.fromkeys(outboxes))
        if not under_way:
            self._wake_some()

    def _wake_some(self) -> None:
        for _ in range(min(len(self._asleep), WAKE_AT_ONCE)):
            self._asleep.popitem(last=False)[0].wake()
        if self._asleep:
            asyncio.get_running_loop().call_soon(self._wake_some)


class SlowBroadcast:
    """For what changes often and can wait. It costs the same however large the crowd is."""

    def __init__(
        self, outboxes: Collection[Outbox], send: Callable[[Outbox], None], rest_seconds: float
    ) -> None:
        """No socket is sent to twice within `rest_seconds`."""
        self._outboxes, self._send, self._rest_seconds = outboxes, send, rest_seconds
        self._left: list[Outbox] = []
        self._changed, self._sent_at = False, 0.0

    def mark_changed(self) -> None:
        self._changed = True
        if not self._left:
            self.step()

    def step(self) -> None:
        """Send to the next few sockets. The hub calls this a few times a second."""
        if not self._left:
            if not self._changed or time.monotonic() - self._sent_at < self._rest_seconds:
                return
            self._changed, self._left = False, list(self._outboxes)
        for outbox in self._left[:SEND_AT_ONCE]:
            if outbox in self._outboxes:
                self._send(outbox)
        del self._left[:SEND_AT_ONCE]
        self._sent_at = time.monotonic()
