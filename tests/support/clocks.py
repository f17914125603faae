"""Clocks that a test controls, and waiting for a condition."""

import time

from puntobanco.game.times import SECOND
from puntobanco.service.sources import wall_clock

NEW_YEAR = 1_798_761_600 * SECOND


class StillClock:
    """Moves only when it is told to."""

    def __init__(self, time=NEW_YEAR):
        self.time = time

    def __call__(self):
        return self.time

    def skip(self, seconds):
        self.time += round(seconds * SECOND)


class RunningClock(StillClock):
    """Runs like the real one, and can be put forward."""

    def __init__(self):
        super().__init__(0)

    def __call__(self):
        return wall_clock() + self.time


def until(condition, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value
