"""Reading a form or a query. A fault is a `BadInput` that names its field."""

import re
from collections.abc import Callable, Collection
from datetime import UTC, date, datetime
from typing import Any, TypeVar

from starlette.datastructures import ImmutableMultiDict

from puntobanco.game.times import DAY, from_datetime
from puntobanco.rules.errors import BadInput, quote
from puntobanco.wire.values import plain_text

T = TypeVar("T")

_LONGEST = 200
_YEARS = range(1970, 9999)


class Fields:
    def __init__(self, values: ImmutableMultiDict[str, Any]) -> None:
        self._values = values

    def raw(self, name: str) -> str:
        """Just as it was typed, as a password must be."""
        value = self._values.get(name, "")
        return value if isinstance(value, str) else ""

    def all(self, name: str) -> list[object]:
        return self._values.getlist(name)

    def flag(self, name: str) -> bool:
        return self.raw(name) != ""

    def optional(self, name: str, parse: Callable[[str], T]) -> T | None:
        text = self.raw(name).strip()
        try:
            if len(text) > _LONGEST:
                raise BadInput(f"it is over the limit of {_LONGEST} characters")
            return parse(plain_text(text)) if text else None
        except BadInput as error:
            raise BadInput(f"{name.replace('_', ' ')}: {error}") from None

    def needed(self, name: str, parse: Callable[[str], T]) -> T:
        value = self.optional(name, parse)
        if value is None:
            raise BadInput(f"{name.replace('_', ' ')}: this must not be blank")
        return value

    def text(self, name: str) -> str | None:
        return self.optional(name, str)

    @property
    def reason(self) -> str:
        return self.needed("reason", str)


def whole(least: int = 0, most: int = 2**63 - 1) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (re.fullmatch("[0-9]{1,19}", text) and least <= int(text) <= most):
            raise BadInput(f"{quote(text)} is not a whole number from {least} to {most:,}")
        return int(text)

    return parse


def one_of(choices: Collection[T]) -> Callable[[str], T]:
    def parse(text: str) -> T:
        for choice in choices:
            if choice == text:
                return choice
        raise BadInput(f"{quote(text)} is not one of {', '.join(map(str, choices))}")

    return parse


def seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]*)?|\.[0-9]+", text):
        raise BadInput(f"{quote(text)} is not a number of seconds, such as 15 or 1.2")
    return float(text)


def day(text: str) -> int:
    """Days since the Unix epoch."""
    try:
        return moment(date.fromisoformat(text).isoformat()) // DAY
    except ValueError:
        raise BadInput(f"{quote(text)} is not a date, such as 2027-01-31") from None


def moment(text: str) -> int:
    """A time, which is in UTC unless it says otherwise."""
    try:
        given = datetime.fromisoformat(text)
    except ValueError:
        given = datetime.min
    if given.year not in _YEARS:
        raise BadInput(f"{quote(text)} is not a time, such as 2027-01-31 20:00")
    return from_datetime(given if given.tzinfo else given.replace(tzinfo=UTC))
