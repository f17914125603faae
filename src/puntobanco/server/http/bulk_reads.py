"""Answering many requests with one read, which costs little more than a read for one."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from typing import Generic, TypeVar

from puntobanco.store.sql.workers import Overloaded

G = TypeVar("G")
K = TypeVar("K")
V = TypeVar("V")

_GATHER_SECONDS = 0.01


class BulkReads(Generic[G, K, V]):
    """Keys that wait in one group are read together. A group that fails or is slow delays no other.

    A read starts after all its keys were asked for, so its answers are never stale.
    """

    def __init__(
        self,
        name: str,
        read: Callable[[G, set[K]], Awaitable[Mapping[K, V]]],
        *,
        max_waiting: int,
        max_in_read: int,
    ) -> None:
        self._name, self._read = name, read
        self._max_waiting, self._max_in_read = max_waiting, max_in_read
        self._queues: dict[G, deque[tuple[K, asyncio.Future[V | None]]]] = {}
        # The event loop holds only a weak reference to a task.
        self._tasks: dict[G, asyncio.Task[None]] = {}

    async def get(self, group: G, key: K) -> V | None:
        queue = self._queues.setdefault(group, deque())
        if len(queue) >= self._max_waiting:
            raise Overloaded(self._name)
        answer: asyncio.Future[V | None] = asyncio.get_running_loop().create_future()
        queue.append((key, answer))
        if group not in self._tasks:
            self._tasks[group] = asyncio.create_task(self._drain(group))
        return await answer

    async def _drain(self, group: G) -> None:
        queue = self._queues[group]
        try:
            while queue:
                taken = [queue.popleft() for _ in range(min(len(queue), self._max_in_read))]
                await self._answer(group, taken)
                if len(taken) > 1:
                    await asyncio.sleep(_GATHER_SECONDS)
        finally:
            del self._queues[group], self._tasks[group]

    async def _answer(self, group: G, taken: list[tuple[K, asyncio.Future[V | None]]]) -> None:
        # An answer is done already if its caller has left.
        keys = {key for key, answer in taken if not answer.done()}
        found: Mapping[K, V] | Exception
        try:
            found = await self._read(group, keys) if keys else {}
        except Exception as error:
            found = error
        for key, answer in taken:
            if answer.done():
                continue
            if isinstance(found, Exception):
                answer.set_exception(found)
            else:
                answer.set_result(found.get(key))
