"""Threads behind a bounded queue. Work that nobody waits for any more is never started."""

import asyncio
import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from sqlalchemy.exc import OperationalError

T = TypeVar("T")

MAX_WAIT_SECONDS = 10.0
"""This is longer than a page waits, so only the work of callers who have gone is dropped."""
_MAX_TURN_SECONDS = 1.0


class Overloaded(OperationalError):
    """The work was not started. Callers treat this as they do a database that does not answer."""

    def __init__(self, queue: str) -> None:
        super().__init__(None, None, RuntimeError(f"too much work is waiting in the {queue} queue"))


def after_loop_turn(work: Callable[[], T]) -> Callable[[], T]:
    """The work first waits for the event loop to come round, which a busy loop is slow to do.

    A thread that never rests would make the loop wait for the interpreter after each system call.
    """
    loop = asyncio.get_running_loop()

    def run() -> T:
        came_round = threading.Event()
        loop.call_soon_threadsafe(came_round.set)
        came_round.wait(_MAX_TURN_SECONDS)
        return work()

    return run


class _Job(NamedTuple):
    rank: float
    work: Callable[[], Any]


class Workers:
    def __init__(self, name: str, *, threads: int, max_waiting: int) -> None:
        self._name, self._max_waiting, self._idle = name, max_waiting, threads
        self._threads = ThreadPoolExecutor(threads, name)
        self._lock = threading.Lock()
        self._urgent: OrderedDict[Future[Any], _Job] = OrderedDict()
        self._ordinary: OrderedDict[Future[Any], _Job] = OrderedDict()

    def check_capacity(self) -> None:
        if len(self._ordinary) >= self._max_waiting:
            raise Overloaded(self._name)

    async def run(self, work: Callable[[], T]) -> T:
        """Raises `Overloaded` if the queue is full, or if the work has waited too long to start."""
        self.check_capacity()
        job = _Job(time.monotonic(), work)
        result: T = await self._wait(self._ordinary, job, MAX_WAIT_SECONDS)
        return result

    async def run_first(self, work: Callable[[], T], head_start: float = math.inf) -> T:
        """Passes work that has waited for less than `head_start` seconds.

        It is never refused, so the caller must bound how much of it can wait.
        """
        job = _Job(time.monotonic() - head_start, work)
        result: T = await self._wait(self._urgent, job, None)
        return result

    def close(self) -> None:
        self._threads.shutdown()

    async def _wait(
        self, queue: OrderedDict[Future[Any], _Job], job: _Job, seconds: float | None
    ) -> Any:
        done: Future[Any] = Future()
        with self._lock:
            queue[done] = job
            if self._idle:
                self._idle -= 1
                self._threads.submit(self._drain)

        def withdraw() -> bool:
            with self._lock:
                return queue.pop(done, None) is not None

        def expire() -> None:
            if withdraw():
                done.set_exception(Overloaded(self._name))

        timer = seconds and asyncio.get_running_loop().call_later(seconds, expire)
        try:
            return await asyncio.wrap_future(done)
        finally:
            withdraw()
            if timer:
                timer.cancel()

    def _drain(self) -> None:
        while taken := self._take():
            done, job = taken
            if done.set_running_or_notify_cancel():
                try:
                    done.set_result(job.work())
                except BaseException as error:
                    done.set_exception(error)

    def _take(self) -> tuple[Future[Any], _Job] | None:
        with self._lock:
            if waiting := [queue for queue in (self._urgent, self._ordinary) if queue]:
                return min(waiting, key=lambda q: next(iter(q.values())).rank).popitem(last=False)
            self._idle += 1
            return None
