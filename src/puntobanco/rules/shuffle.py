"""The provable shuffle: the order of a shoe follows from two seeds, and from nothing else."""

import hashlib
import hmac
import struct
from collections.abc import Iterator
from itertools import count

from puntobanco.rules.cards import DECK, Card
from puntobanco.rules.errors import BadInput
from puntobanco.rules.shoe import DECKS, check_decks

SEED_BYTES = 32
_WORDS = 2**32


def commitment(server_seed: bytes) -> str:
    """The SHA-256 of a server seed, in hex. It is published before the client seed is fixed."""
    return hashlib.sha256(server_seed).hexdigest()


def shuffle(server_seed: bytes, client_seed: str, decks: int = DECKS) -> tuple[Card, ...]:
    """The shoe that these seeds give, first card first."""
    if len(server_seed) != SEED_BYTES:
        raise BadInput(f"a server seed has {SEED_BYTES} bytes, not {len(server_seed)}")
    check_decks(decks)
    words = _words(server_seed, client_seed)
    cards = list(DECK * decks)
    for last in range(len(cards) - 1, 0, -1):
        other = draw_below(last + 1, words)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)


def _words(server_seed: bytes, client_seed: str) -> Iterator[int]:
    for block in count():
        try:
            message = f"{client_seed}:{block}".encode()
        except UnicodeEncodeError:
            raise BadInput("the client seed is not valid Unicode text") from None
        yield from struct.unpack(">8I", hmac.digest(server_seed, message, "sha256"))


def draw_below(bound: int, words: Iterator[int]) -> int:
    # Words past the last whole multiple of the bound would favour the low numbers.
    fair = _WORDS - _WORDS % bound
    return next(word for word in words if word < fair) % bound
