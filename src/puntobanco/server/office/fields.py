"""Reading a form or a query. A fault is a `BadField`, which names its field."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from typing import Any, TypeVar

from pydantic import JsonValue, TypeAdapter, ValidationError
from starlette.datastructures import ImmutableMultiDict, UploadFile

from puntobanco.model.zone import day_of
from puntobanco.rules.errors import BadField, BadInput, quote
from puntobanco.rules.money import MAX_CENTS, parse_amount
from puntobanco.server.office import wording
from puntobanco.service.edits import Edit, Values
from puntobanco.wire.values import plain_text

T = TypeVar("T")

_MAX_LENGTH = 200
_YEARS = range(1970, 9998)
_SHOWN = TypeAdapter(dict[str, JsonValue])
_SIGNS = f"+{wording.MINUS}-"
# A comma must part thousands and a point must start the cents, so that nothing is guessed.
_FIGURE = re.compile(r"([0-9]{1,12}|[1-9][0-9]{0,2}(,[0-9]{3}){1,3})(\.[0-9]{1,2})?")


class Fields:
    def __init__(self, values: ImmutableMultiDict[str, Any]) -> None:
        self._values = values

    def raw(self, name: str) -> str:
        """Just as it was typed, as a password must be."""
        value = self._values.get(name, "")
        return value if isinstance(value, str) else ""

    def all(self, name: str) -> list[object]:
        return self._values.getlist(name)

    def has(self, name: str) -> bool:
        return name in self._values

    async def upload(self, name: str) -> bytes:
        file = self._values.get(name)
        if not (isinstance(file, UploadFile) and file.size):
            raise BadField(name, "choose a file that is not empty")
        return await file.read()

    def flag(self, name: str) -> bool:
        return self.raw(name) != ""

    def optional(self, name: str, parse: Callable[[str], T]) -> T | None:
        return _read(name, self.raw(name), parse)

    def needed(self, name: str, parse: Callable[[str], T]) -> T:
        value = self.optional(name, parse)
        if value is None:
            raise BadField(name, "this must not be blank")
        return value

    def text(self, name: str) -> str | None:
        return self.optional(name, str)

    def search(self, name: str) -> str | None:
        """Without the unseen marks that come along when text is copied from an Arabic page."""
        seen = (each for each in self.raw(name) if unicodedata.category(each) != "Cf")
        return _read(name, "".join(seen), str)

    def edit(self, typed: Values) -> Edit:
        """These values, beside those that the form held when it was opened."""
        try:
            return Edit(_SHOWN.validate_json(self.raw("shown") or "{}"), typed)
        except ValidationError:
            raise BadInput("the form cannot be read") from None

    def items(self) -> list[tuple[str, Any]]:
        return self._values.multi_items()

    @property
    def reason(self) -> str:
        return self.needed("reason", str)


@contextmanager
def faults_in(name: str) -> Iterator[None]:
    """Bad input that names no field is put down to this one."""
    try:
        yield
    except BadField:
        raise
    except BadInput as error:
        raise BadField(name, str(error)) from None


def _read(name: str, typed: str, parse: Callable[[str], T]) -> T | None:
    text = typed.strip()
    with faults_in(name):
        if len(text) > _MAX_LENGTH:
            raise BadInput(f"it is over the limit of {_MAX_LENGTH} characters")
        return parse(plain_text(text)) if text else None


def sized(least: int, most: int) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if not least <= len(text) <= most:
            raise BadInput(f"it must have {least} to {most} characters")
        return text

    return parse


def amount(symbol: str, *, taken: bool = False, least: int = 1) -> Callable[[str], int]:
    """Cents, as typed or as printed. What is being `taken` may have a minus sign."""
    # A symbol that could be part of the figure is never taken for one.
    own = symbol.strip() if re.fullmatch(r"\D*[^\d\s.,+-]\D*", symbol) else "$"
    mark, sign = rf"\s*(?:{re.escape(own)}|\$)?\s*", f"([{_SIGNS}]?)"
    printed = re.compile(rf"{sign}{mark}{sign}([0-9][0-9.,]*){mark}", re.IGNORECASE)

    def parse(text: str) -> int:
        match = printed.fullmatch(text)
        if not match or (match[1] and match[2]):
            raise BadInput(f"{quote(text)} is not an amount, such as 1,000 or {symbol}19.50")
        if not _FIGURE.fullmatch(match[3]):
            raise BadInput(
                f"{quote(text)} is unclear: put commas only between thousands, and a point "
                "before at most two decimals, such as 1,000 or 19.50"
            )
        cents, given = parse_amount(match[3].replace(",", "")), match[1] + match[2]
        if given and (given != "+") != taken:
            kind, purpose = ("plus", "take") if taken else ("minus", "grant or set")
            raise BadInput(f"{quote(text)} has a {kind} sign, unlike an amount to {purpose}")
        if not least <= cents <= MAX_CENTS:
            low, high = (wording.money(symbol, each, short=True) for each in (least, MAX_CENTS))
            raise BadInput(f"it must be from {low} to {high}")
        return cents

    return parse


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
        raise BadInput(f"{quote(text)} is not one of the choices")

    return parse


def seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]*)?|\.[0-9]+", text):
        raise BadInput(f"{quote(text)} is not a number of seconds, such as 15 or 1.2")
    return float(text)


def day(text: str) -> int:
    """Days since the Unix epoch."""
    try:
        return day_of(moment(date.fromisoformat(text).isoformat()).date())
    except ValueError:
        raise BadInput(f"{quote(text)} is not a date, such as 2027-01-31") from None


def moment(text: str) -> datetime:
    try:
        given = datetime.fromisoformat(text)
    except ValueError:
        given = datetime.min
    if given.year not in _YEARS:
        raise BadInput(f"{quote(text)} is not a time, such as 2027-01-31 20:00")
    return given
