"""The clock and randomness. They are passed in, so that a test can replay a room from a seed."""

import base64
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection

from puntobanco.game.shoe import Shuffle
from puntobanco.rules.shuffle import shuffle
from puntobanco.store.dialects import database_time


def wall_clock() -> int:
    return time.time_ns() // 1000


class DatabaseClock:
    """This machine's clock, set by the database's, so that all of a room's servers agree."""

    def __init__(self, own: Callable[[], int] = wall_clock) -> None:
        self._own, self._offset = own, 0

    def __call__(self) -> int:
        return self._own() + self._offset

    def set(self, connection: Connection) -> None:
        asked, theirs, answered = self._own(), database_time(connection), self._own()
        if theirs is not None:
            # The database read its clock between our two readings, which bounds the offset.
            self._offset = min(max(self._offset, theirs - answered), theirs - asked)


@dataclass(frozen=True)
class Sources:
    now: Callable[[], int] = wall_clock
    random_bytes: Callable[[int], bytes] = secrets.token_bytes
    shuffle: Shuffle = shuffle

    def read_clock(self, connection: Connection) -> int:
        """The time, fresh from the database. A test's clock is not adjusted."""
        if isinstance(self.now, DatabaseClock):
            self.now.set(connection)
        return self.now()

    def new_id(self) -> str:
        """Sixteen characters. The time comes first, which keeps new rows together in an index."""
        bits = (self.now() // 1000) << 38 | int.from_bytes(self.random_bytes(5)) >> 2
        return base64.b32hexencode((bits % 2**80).to_bytes(10)).decode().lower()

    def new_token(self) -> str:
        return base64.urlsafe_b64encode(self.random_bytes(32)).decode().rstrip("=")
