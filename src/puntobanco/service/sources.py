"""Time and chance. They are passed in, so that a test can replay a whole room from a seed."""

import base64
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

from puntobanco.game.shoe import Shuffle
from puntobanco.rules.shuffle import shuffle


def wall_clock() -> int:
    return time.time_ns() // 1000


@dataclass(frozen=True)
class Sources:
    now: Callable[[], int] = wall_clock
    random_bytes: Callable[[int], bytes] = secrets.token_bytes
    shuffle: Shuffle = shuffle

    def new_id(self) -> str:
        """Sixteen characters. The time comes first, which keeps new rows together in an index."""
        bits = (self.now() // 1000) << 38 | int.from_bytes(self.random_bytes(5)) >> 2
        return base64.b32hexencode((bits % 2**80).to_bytes(10)).decode().lower()

    def new_token(self) -> str:
        return base64.urlsafe_b64encode(self.random_bytes(32)).decode().rstrip("=")
