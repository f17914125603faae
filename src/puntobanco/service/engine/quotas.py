"""How many commands may wait, and the slot that each holds while it does."""

import asyncio
from collections import OrderedDict
from enum import Enum, auto

from puntobanco.game.times import SECOND
from puntobanco.service.engine.command import Answer, Command

ALWAYS_ADMITTED = 500
MAX_WAITING = 10_000
MAX_BEHIND = 5 * SECOND // 2
"""If the oldest bet has waited for longer than this, the server is overloaded and refuses more."""

Waiting = OrderedDict["QueueSlot", None]


class Quota(Enum):
    """Each kind of command has its own share of a queue, so that one cannot crowd out another."""

    BETS = auto()
    EXTRAS = auto()
    """Commands that play can go on without, such as seed offers and chat."""
    CONTROL = auto()
    """Commands from the clock and the staff, which must get through however many bets there are."""

    def is_full(self, waiting: Waiting, now: int) -> bool:
        if len(waiting) < ALWAYS_ADMITTED:
            return False
        behind = now - next(iter(waiting)).received_at > MAX_BEHIND
        return (
            self is Quota.EXTRAS or len(waiting) >= MAX_WAITING or (self is Quota.BETS and behind)
        )


class QueueSlot:
    """A position in a game's queue, held from the moment that a request arrives."""

    __slots__ = "_waiting", "answer", "command", "quota", "received_at"

    def __init__(self, received_at: int, quota: Quota, waiting: Waiting) -> None:
        self.received_at, self.quota, self._waiting = received_at, quota, waiting
        self.command: Command | None = None
        self.answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        waiting[self] = None

    @property
    def is_ready(self) -> bool:
        """Whether its command has come, or else never will."""
        return self.command is not None or self.answer.done()

    def finish(self, answer: Answer) -> None:
        del self._waiting[self]
        # A caller who stopped waiting has cancelled the future, which undoes nothing.
        if not self.answer.done():
            self.answer.set_result(answer)
