"""The desk: each game's commands wait in line here, and are handled a batch at a time."""

import asyncio
import logging
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import partial

from sqlalchemy.exc import OperationalError

from puntobanco.game.game import GameKey
from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.times import SECOND
from puntobanco.service.engine.command import Answer, Command
from puntobanco.service.engine.outages import Outages
from puntobanco.service.engine.runner import BatchResult, Received, run_batch
from puntobanco.service.sources import Sources
from puntobanco.store.sql.database import Database, cause_of
from puntobanco.store.sql.workers import Overloaded

log = logging.getLogger(__name__)

MOST_IN_BATCH = 500
MOST_WAITING = 10_000
MOST_BEHIND = 2 * SECOND
"""A crowd that has waited for longer than this is more than we can serve, and no more may join."""

_RETRY_SECONDS = 0.02


class Quota(Enum):
    """Each kind of command has its own share of a line, so that one cannot crowd out another."""

    BETS = auto()
    EXTRAS = auto()
    """What play goes on without, such as seed offers and chat."""
    CONTROL = auto()
    """The clock and the staff, who must get through however many bets there are."""

    def is_full(self, waiting: OrderedDict["QueueSlot", None], now: int) -> bool:
        if len(waiting) < MOST_IN_BATCH:
            return False
        behind = now - next(iter(waiting)).received_at > MOST_BEHIND
        return (
            self is Quota.EXTRAS or len(waiting) >= MOST_WAITING or (self is Quota.BETS and behind)
        )


class QueueSlot:
    """A place in a game's line, held from the moment that a request has arrived."""

    def __init__(self, received_at: int, on_ready: Callable[[], None]) -> None:
        self.received_at = received_at
        self.command: Command | None = None
        self.given_up = False
        self.answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._on_ready = on_ready

    @property
    def refused(self) -> bool:
        """There was no room in the line."""
        return self.command is None and self.answer.done()

    async def submit(self, command: Command) -> Answer:
        """The answer comes after the commit. A caller who stops waiting undoes nothing."""
        self.command = command
        self._on_ready()
        return await self.answer


class CommandQueue:
    def __init__(
        self,
        database: Database,
        sources: Sources,
        on_commit: Callable[[BatchResult], None],
        outages: Outages,
        server: str | None = None,
    ) -> None:
        self._database, self._sources, self._on_commit = database, sources, on_commit
        self._outages, self._server = outages, server
        self._lines: dict[GameKey, deque[QueueSlot]] = {}
        self._serving: dict[GameKey, asyncio.Task[None]] = {}
        # Who has no answer yet, at each shared game, and at all the solo games together.
        self._crowds: dict[tuple[GameKey | None, Quota], OrderedDict[QueueSlot, None]]
        self._crowds = defaultdict(OrderedDict)
        self.waiting = 0

    async def submit(self, key: GameKey, command: Command, quota: Quota = Quota.CONTROL) -> Answer:
        with self.place(key, quota) as place:
            return await place.submit(command)

    @contextmanager
    def place(self, key: GameKey, quota: Quota = Quota.BETS) -> Iterator[QueueSlot]:
        """Join the line before the command is known.

        Finding out who sent a bet takes a moment, and the close of betting must not overtake it.
        """
        place = QueueSlot(self._sources.now(), lambda: self._serve_soon(key))
        crowd = self._crowds[key if key.kind.shared else None, quota]
        if quota.is_full(crowd, place.received_at):
            place.answer.set_result(Refusal(Code.BUSY))
            yield place
            return
        self._lines.setdefault(key, deque()).append(place)
        crowd[place] = None
        self.waiting += 1
        try:
            yield place
        finally:
            del crowd[place]
            self.waiting -= 1
            if place.command is None:
                place.given_up = True
                self._serve_soon(key)

    async def drain(self) -> None:
        while self._serving:
            await asyncio.wait(self._serving.values())

    def _serve_soon(self, key: GameKey) -> None:
        if key in self._lines and key not in self._serving:
            self._serving[key] = asyncio.create_task(self._serve(key))

    async def _serve(self, key: GameKey) -> None:
        line = self._lines[key]
        try:
            while taken := _take(line):
                if unanswered := await self._handle(key, taken):
                    line.extendleft(reversed(unanswered))
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            del self._serving[key]
            if not line:
                del self._lines[key]

    async def _handle(self, key: GameKey, taken: list[QueueSlot]) -> list[QueueSlot]:
        """Gives back those that must wait for another server.

        A fault is narrowed down to what caused it, so that the other commands are still served.
        """
        # If it is the clock's step that fails, a void must get through without that step.
        for timed_step in True, False:
            try:
                answers = await self._commit(key, taken, timed_step)
                break
            except Exception:
                if timed_step:
                    log.exception("A batch of %d for %s failed", len(taken), key.game_id)
        else:
            if half := len(taken) // 2:
                unanswered = await self._handle(key, taken[:half])
                if unanswered:
                    return unanswered + taken[half:]
                return await self._handle(key, taken[half:])
            answers = [Refusal(Code.INTERNAL_ERROR)]
        for place, answer in zip(taken, answers, strict=False):
            if not place.answer.done():
                place.answer.set_result(answer)
        return taken[len(answers) :]

    async def _commit(self, key: GameKey, taken: list[QueueSlot], timed_step: bool) -> list[Answer]:
        line = [Received(place.command, place.received_at) for place in taken if place.command]
        write = self._database.write_first if key.kind.shared else self._database.write
        self._outages.check_for_sleep()
        batch = partial(run_batch, down_until=self._outages.down_until, timed_step=timed_step)
        try:
            outcome = await write(batch, self._sources, key, line, self._server)
        except OperationalError as error:
            if not isinstance(error, Overloaded):
                self._outages.note()
                log.error("A batch for %s was not committed: %s", key.game_id, cause_of(error))
            return [Refusal(Code.BUSY)] * len(taken)
        # Later, so that a listener's fault cannot pass for a batch that must be tried again.
        asyncio.get_running_loop().call_soon(self._on_commit, outcome)
        return outcome.answers


def _take(line: deque[QueueSlot]) -> list[QueueSlot]:
    taken: list[QueueSlot] = []
    while line and len(taken) < MOST_IN_BATCH and (line[0].command or line[0].given_up):
        if (place := line.popleft()).command:
            taken.append(place)
    return taken
