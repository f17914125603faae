"""Limits on rate, as token buckets."""

import math
import time
from collections import OrderedDict

from puntobanco.game.refusals import Code, Refusal
from puntobanco.server.http.problems import Refused

_MAX_KEYS = 100_000


class Throttle:
    """Lets each key through `count` times in so many seconds. A count of 0 is no limit."""

    def __init__(self, count: int, seconds: float) -> None:
        self._count, self._seconds = count, seconds
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def check(self, key: str) -> None:
        if refusal := self.spend(key):
            raise Refused(refusal)

    def spend(self, key: str) -> Refusal | None:
        if not self._count:
            return None
        now, rate = time.monotonic(), self._count / self._seconds
        tokens, then = self._buckets.pop(key, (self._count, now))
        tokens = min(self._count, tokens + (now - then) * rate)
        self._buckets[key] = tokens - 1 if tokens >= 1 else tokens, now
        self._forget(now)
        if tokens < 1:
            return Refusal(Code.RATE_LIMITED, retry_after=math.ceil((1 - tokens) / rate))
        return None

    def _forget(self, now: float) -> None:
        """The oldest bucket is dropped once it is full again, since a new one starts full too."""
        _, then = next(iter(self._buckets.values()))
        if now - then > self._seconds or len(self._buckets) > _MAX_KEYS:
            self._buckets.popitem(last=False)
