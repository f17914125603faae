"""Each game's commands wait here in order of arrival, and are run a batch at a time."""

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
from puntobanco.service.engine.batch import ChangeNotice
from puntobanco.service.engine.command import Answer, Command
from puntobanco.service.engine.outages import Outages
from puntobanco.service.engine.runner import Received, run_batch
from puntobanco.service.sources import Sources
from puntobanco.store.sql.database import Database, cause_of
from puntobanco.store.sql.workers import Overloaded

log = logging.getLogger(__name__)

MAX_IN_BATCH = 500
MAX_WAITING = 10_000
MAX_BEHIND = 2 * SECOND
"""If the oldest bet has waited for longer than this, the server is overloaded and refuses more."""

_RETRY_SECONDS = 0.02


class Quota(Enum):
    """Each kind of command has its own share of a queue, so that one cannot crowd out another."""

    BETS = auto()
    EXTRAS = auto()
    """Commands that play can go on without, such as seed offers and chat."""
    CONTROL = auto()
    """Commands from the clock and the staff, which must get through however many bets there are."""

    def is_full(self, waiting: OrderedDict["QueueSlot", None], now: int) -> bool:
        if len(waiting) < MAX_IN_BATCH:
            return False
        behind = now - next(iter(waiting)).received_at > MAX_BEHIND
        return (
            self is Quota.EXTRAS or len(waiting) >= MAX_WAITING or (self is Quota.BETS and behind)
        )


class QueueSlot:
    """A position in a game's queue, held from the moment that a request arrives."""

    def __init__(self, received_at: int, on_ready: Callable[[], None]) -> None:
        self.received_at = received_at
        self.command: Command | None = None
        self.abandoned = False
        self.answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._on_ready = on_ready

    @property
    def refused(self) -> bool:
        """Whether the queue was full."""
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
        on_commit: Callable[[ChangeNotice, int | None], None],
        outages: Outages,
        server: str | None = None,
    ) -> None:
        self._database, self._sources, self._on_commit = database, sources, on_commit
        self._outages, self._server = outages, server
        self._queues: dict[GameKey, deque[QueueSlot]] = {}
        self._workers: dict[GameKey, asyncio.Task[None]] = {}
        # Quotas count the unanswered slots of each shared game, and of all solo games together.
        self._unanswered: dict[tuple[GameKey | None, Quota], OrderedDict[QueueSlot, None]]
        self._unanswered = defaultdict(OrderedDict)
        self.waiting = 0

    async def submit(self, key: GameKey, command: Command, quota: Quota = Quota.CONTROL) -> Answer:
        with self.reserve(key, quota) as slot:
            return await slot.submit(command)

    @contextmanager
    def reserve(self, key: GameKey, quota: Quota = Quota.BETS) -> Iterator[QueueSlot]:
        """Take a slot in the queue before the command is known.

        Finding out who sent a bet takes a moment, and the close of betting must not overtake it.
        """
        slot = QueueSlot(self._sources.now(), lambda: self._start_worker(key))
        waiting = self._unanswered[key if key.kind.shared else None, quota]
        if quota.is_full(waiting, slot.received_at):
            slot.answer.set_result(Refusal(Code.BUSY))
            yield slot
            return
        self._queues.setdefault(key, deque()).append(slot)
        waiting[slot] = None
        self.waiting += 1
        try:
            yield slot
        finally:
            del waiting[slot]
            self.waiting -= 1
            if slot.command is None:
                slot.abandoned = True
                self._start_worker(key)

    async def drain(self) -> None:
        while self._workers:
            await asyncio.wait(self._workers.values())

    def _start_worker(self, key: GameKey) -> None:
        if key in self._queues and key not in self._workers:
            self._workers[key] = asyncio.create_task(self._work(key))

    async def _work(self, key: GameKey) -> None:
        queue = self._queues[key]
        try:
            while taken := _take(queue):
                if deferred := await self._handle(key, taken):
                    queue.extendleft(reversed(deferred))
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            del self._workers[key]
            if not queue:
                del self._queues[key]

    async def _handle(self, key: GameKey, taken: list[QueueSlot]) -> list[QueueSlot]:
        """Run a batch, and return the slots that must wait for another server.

        A batch that fails is split in two, so that only the command at fault is refused.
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
                deferred = await self._handle(key, taken[:half])
                if deferred:
                    return deferred + taken[half:]
                return await self._handle(key, taken[half:])
            answers = [Refusal(Code.INTERNAL_ERROR)]
        for slot, answer in zip(taken, answers, strict=False):
            if not slot.answer.done():
                slot.answer.set_result(answer)
        return taken[len(answers) :]

    async def _commit(self, key: GameKey, taken: list[QueueSlot], timed_step: bool) -> list[Answer]:
        received = [Received(slot.command, slot.received_at) for slot in taken if slot.command]
        write = self._database.write_first if key.kind.shared else self._database.write
        self._outages.check_for_sleep()
        run = partial(run_batch, down_until=self._outages.down_until, timed_step=timed_step)
        try:
            result = await write(run, self._sources, key, received, self._server)
        except OperationalError as error:
            if not isinstance(error, Overloaded):
                self._outages.note()
                log.error("A batch for %s was not committed: %s", key.game_id, cause_of(error))
            return [Refusal(Code.BUSY)] * len(taken)
        # This runs later, so that an error in a listener is not taken for a failed batch.
        asyncio.get_running_loop().call_soon(self._on_commit, result.notice, result.due_at)
        return result.answers


def _take(queue: deque[QueueSlot]) -> list[QueueSlot]:
    taken: list[QueueSlot] = []
    while queue and len(taken) < MAX_IN_BATCH and (queue[0].command or queue[0].abandoned):
        if (slot := queue.popleft()).command:
            taken.append(slot)
    return taken
