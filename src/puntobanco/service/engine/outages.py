"""When the room was last down. A room that is merely behind with its work is not down."""

import time
from collections.abc import Callable

from puntobanco.game.round import GRACE
from puntobanco.game.times import SECOND

# A process that used less of a core than this was not running, rather than busy.
_MIN_BUSY = 0.05


class Outages:
    """A room is down before it starts, while its database fails, and while its machine sleeps."""

    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self.down_until = 0
        self._checked_at, self._cpu_seconds = now(), time.process_time()

    def note(self) -> None:
        """The room has been down until this moment."""
        self.down_until = self._now()

    def check_for_sleep(self) -> None:
        """The clock calls this twice a second, so a long, idle gap means that nothing ran."""
        now, cpu_seconds = self._now(), time.process_time()
        gap, used = now - self._checked_at, (cpu_seconds - self._cpu_seconds) * SECOND
        if gap > GRACE and used < gap * _MIN_BUSY:
            self.down_until = now
        self._checked_at, self._cpu_seconds = now, cpu_seconds
