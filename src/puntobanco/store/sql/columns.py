"""Column types that store the game's values as plain text."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Dialect, Text, TypeDecorator

from puntobanco.game.round import Correction, Entry
from puntobanco.rules.cards import BY_NAME, Card, format_cards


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
    """JSON kept as text, since it is read whole and the order of its keys matters.

    A named tuple becomes an array, so the order of its fields is part of the stored format.
    """
    adapter: TypeAdapter[Any] = TypeAdapter(shape)
    dump = adapter.serializer.to_json
    return AsText(adapter.validator.validate_json, lambda value: dump(value).decode())


def json_object(kind: type, **fields: str) -> AsText:
    """A record as a JSON object. Each keyword is a stored key, and names the field that it holds.

    So a field can be renamed without changing the stored format.
    """
    adapter: TypeAdapter[Any] = TypeAdapter(kind)

    def read(text: str) -> Any:
        return adapter.validate_python({fields[key]: v for key, v in json.loads(text).items()})

    def write(record: Any) -> str:
        stored = {key: getattr(record, name) for key, name in fields.items()}
        return json.dumps(stored, separators=(",", ":"))

    # This is cached because every batch reads shoe rules and players' settings, and few differ.
    return AsText(lru_cache(256)(read), write)


def _read_entries(text: str) -> tuple[Entry, ...]:
    return tuple(Entry(BY_NAME[word[:2]], word.endswith("!")) for word in text.split())


def _write_entries(entries: tuple[Entry, ...]) -> str:
    return " ".join(f"{card}!" if exposed else str(card) for card, exposed in entries)


def _read_cards(text: str) -> tuple[Card, ...]:
    """Every batch reads a whole shoe, and `Card.parse` would be most of a solo round's work."""
    return tuple(map(BY_NAME.__getitem__, text.split()))


def _read_corrections(text: str) -> tuple[Correction, ...]:
    return tuple(Correction(at, why, _read_cards(cards)) for at, why, cards in json.loads(text))


def _write_corrections(corrections: tuple[Correction, ...]) -> str:
    stored = [[at, why, format_cards(cards)] for at, why, cards in corrections]
    return json.dumps(stored, separators=(",", ":"), ensure_ascii=False)


CARD = AsText(Card.parse)
CARDS = AsText(_read_cards, format_cards)
CORRECTIONS = AsText(_read_corrections, _write_corrections)
ENTRIES = AsText(_read_entries, _write_entries)
SEED = AsText(bytes.fromhex, bytes.hex)
