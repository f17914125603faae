"""Each game's commands wait here in order of arrival. Games that are ready share a commit."""

import asyncio
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager

from puntobanco.game.game import GameKey
from puntobanco.game.refusals import Code, Refusal
from puntobanco.service.engine.command import Answer, Command
from puntobanco.service.engine.committer import Committer
from puntobanco.service.engine.quotas import QueueSlot, Quota, Waiting
from puntobanco.service.engine.runner import Received

MAX_IN_COMMIT = 500
MAX_GAMES_IN_COMMIT = 100

# A commit costs as much as twenty bets, so under load a few more are let in before the next.
_GATHER_SECONDS = 0.01
# After this long, other games stop waiting for a commit, such as one that waits for a lock.
_MAX_WAIT_SECONDS = 0.1
_RETRY_SECONDS = 0.02

Submit = Callable[[Command], "asyncio.Future[Answer]"]
_Taken = dict[GameKey, list[QueueSlot]]


class CommandQueue:
    def __init__(self, committer: Committer, now: Callable[[], int]) -> None:
        self._committer, self._now = committer, now
        self._queues: dict[GameKey, deque[QueueSlot]] = {}
        # Quotas count the unanswered slots of each shared game, and of all solo games together.
        self._unanswered: dict[tuple[GameKey | None, Quota], Waiting] = defaultdict(OrderedDict)
        # Shared games and solo games are grouped apart, so that the shared ones can go first.
        self._ready: dict[bool, deque[GameKey]] = {}
        """By whether they are shared. A key is here for as long as its `_dispatch` runs."""
        self._scheduled: set[GameKey] = set()
        """The games that are ready or in a commit."""
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def waiting(self) -> int:
        return sum(map(len, self._unanswered.values()))

    async def submit(self, key: GameKey, command: Command, quota: Quota = Quota.CONTROL) -> Answer:
        """The answer comes after the commit. A caller who stops waiting undoes nothing."""
        answer = self.put(key, command, quota)
        return await answer if answer else Refusal(Code.BUSY)

    def put(self, key: GameKey, command: Command, quota: Quota) -> asyncio.Future[Answer] | None:
        """`submit`, for a caller that goes on meanwhile. Gives None if the queue is full."""
        slot = self._admit(key, quota)
        return self._fill(key, slot, command) if slot else None

    @contextmanager
    def reserve(self, key: GameKey) -> Iterator[Submit | None]:
        """Take a slot for a bet before the command is known. Gives None if the queue is full.

        Finding out who sent a bet takes a moment, and the close of betting must not overtake it.
        """
        slot = self._admit(key, Quota.BETS)
        try:
            yield (lambda command: self._fill(key, slot, command)) if slot else None
        finally:
            if slot and slot.command is None:
                slot.finish(None)
                self._schedule(key)

    async def drain(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _admit(self, key: GameKey, quota: Quota) -> QueueSlot | None:
        waiting, now = self._unanswered[key if key.kind.shared else None, quota], self._now()
        if quota.is_full(waiting, now):
            return None
        slot = QueueSlot(now, quota, waiting)
        self._queues.setdefault(key, deque()).append(slot)
        return slot

    def _fill(self, key: GameKey, slot: QueueSlot, command: Command) -> asyncio.Future[Answer]:
        slot.command = command
        self._schedule(key)
        return slot.answer

    def _schedule(self, key: GameKey) -> None:
        if key in self._scheduled:
            return
        if not (queue := self._queues.get(key)):
            self._queues.pop(key, None)
        elif queue[0].is_ready:
            self._scheduled.add(key)
            if (shared := key.kind.shared) not in self._ready:
                self._ready[shared] = deque()
                self._start(self._dispatch(shared))
            self._ready[shared].append(key)

    def _start(self, job: Coroutine[object, object, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _dispatch(self, shared: bool) -> None:
        ready = self._ready[shared]
        try:
            while ready:
                if group := self._take_group(ready):
                    await asyncio.wait([self._start(self._run(group))], timeout=_MAX_WAIT_SECONDS)
                commands = sum(map(len, group.values()))
                # One command means a quiet room, and a full commit means that more are waiting.
                if 1 < commands < MAX_IN_COMMIT:
                    await asyncio.sleep(_GATHER_SECONDS)
        finally:
            del self._ready[shared]

    def _take_group(self, ready: deque[GameKey]) -> _Taken:
        group, space = _Taken(), MAX_IN_COMMIT
        while ready and space and len(group) < MAX_GAMES_IN_COMMIT:
            key = ready.popleft()
            slots = _take(self._queues[key], space)
            if not slots:
                self._release(key)
            elif key.kind.shared and any(slot.quota is Quota.CONTROL for slot in slots):
                # The clock or the staff may settle a crowd, which no other game should wait for.
                self._start(self._run({key: slots}))
            else:
                group[key], space = slots, space - len(slots)
        return group

    async def _run(self, taken: _Taken) -> None:
        group = {
            key: [Received(slot.command, slot.received_at) for slot in slots if slot.command]
            for key, slots in taken.items()
        }
        for key, answers in (await self._committer.run(group)).items():
            for slot, answer in zip(taken[key], answers, strict=False):
                slot.finish(answer)
            if deferred := taken[key][len(answers) :]:
                self._queues[key].extendleft(reversed(deferred))
                self._start(self._retry(key))
            else:
                self._release(key)

    async def _retry(self, key: GameKey) -> None:
        """A lock, another server or a failure was in the way, so the game goes on by itself."""
        await asyncio.sleep(_RETRY_SECONDS)
        await self._run({key: _take(self._queues[key], MAX_IN_COMMIT)})

    def _release(self, key: GameKey) -> None:
        self._scheduled.remove(key)
        self._schedule(key)


def _take(queue: deque[QueueSlot], most: int) -> list[QueueSlot]:
    taken: list[QueueSlot] = []
    while queue and len(taken) < most and queue[0].is_ready:
        if (slot := queue.popleft()).command:
            taken.append(slot)
    return taken
