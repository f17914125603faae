"""Column types that store the game's values as plain text."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Dialect, Text, TypeDecorator

from puntobanco.game.round import Entry
from puntobanco.rules.cards import Card, format_cards


class AsText(TypeDecorator[Any]):
    impl = Text
    cache_ok = True

    def __init__(self, read: Callable[[str], Any], write: Callable[[Any], str] = str) -> None:
        super().__init__()
        self.read, self.write = read, write

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        return None if value is None else self.write(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return None if value is None else self.read(value)


def json_of(shape: Any) -> AsText:
    """JSON kept as text: it is read whole, and the order of its keys matters."""
    adapter: TypeAdapter[Any] = TypeAdapter(shape)
    dump = adapter.serializer.to_json
    return AsText(adapter.validator.validate_json, lambda value: dump(value).decode())


def _read_entries(text: str) -> tuple[Entry, ...]:
    return tuple(Entry(Card.parse(word[:2]), word.endswith("!")) for word in text.split())


def _write_entries(entries: tuple[Entry, ...]) -> str:
    return " ".join(f"{card}!" if exposed else str(card) for card, exposed in entries)


# Every batch reads its game's shoe.
@lru_cache(256)
def _read_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))


CARD = AsText(Card.parse)
CARDS = AsText(_read_cards, format_cards)
ENTRIES = AsText(_read_entries, _write_entries)
SEED = AsText(bytes.fromhex, bytes.hex)
