"""How amounts, times, cards and people's text are written and read."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, TypeVar

import pydantic
from pydantic import AfterValidator, Field, PlainSerializer, PlainValidator, WithJsonSchema
from pydantic_core import PydanticCustomError

from puntobanco.game.refusals import Code
from puntobanco.game.times import format_time
from puntobanco.rules.cards import Card
from puntobanco.rules.errors import BadInput
from puntobanco.rules.money import format_amount, parse_amount

T = TypeVar("T")

# Overrides and embeddings would reorder the text around a name or a message.
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class View(pydantic.BaseModel):
    """Something that we send."""

    model_config = pydantic.ConfigDict(json_schema_serialization_defaults_required=True)


class Body(pydantic.BaseModel):
    """Something that we are sent. Fields that we do not know are ignored."""

    model_config = pydantic.ConfigDict(strict=True)


def _reader(parse: Callable[[str], T], code: Code) -> PlainValidator:
    def read(value: object) -> T:
        try:
            if not isinstance(value, str):
                raise BadInput("this must be a string")
            return parse(value)
        except BadInput as error:
            raise PydanticCustomError(code.value, "{cause}", {"cause": str(error)}) from None

    return PlainValidator(read, json_schema_input_type=str)


def plain_text(text: str) -> str:
    """One line of text, with nothing in it that could forge a line or disguise its neighbours."""
    if text.isprintable():
        return text
    for character in text:
        category = unicodedata.category(character)
        if category in ("Cc", "Cs", "Zl", "Zp") or character in _BIDI_CONTROLS:
            raise BadInput(f"the control character U+{ord(character):04X} is not allowed")
    return text


def _words(text: str) -> str:
    if not text.strip():
        raise BadInput("this must not be blank")
    return plain_text(text.strip())


# A full table is sent the same few amounts and times, so their text is cached.
_cached = lru_cache(4096)

Amount = Annotated[
    int,
    PlainSerializer(_cached(format_amount), return_type=str),
    WithJsonSchema({"type": "string", "examples": ["19.50"]}),
]
Time = Annotated[
    int,
    PlainSerializer(_cached(format_time), return_type=str),
    WithJsonSchema({"type": "string", "format": "date-time"}),
]

AmountIn = Annotated[int, _reader(parse_amount, Code.INVALID_AMOUNT)]
AmountOrAll = Annotated[
    int | None,
    _reader(lambda text: None if text == "all" else parse_amount(text), Code.INVALID_AMOUNT),
]
CardIn = Annotated[Card, _reader(Card.parse, Code.INVALID_CARD)]
Id = Annotated[str, Field(max_length=100), AfterValidator(plain_text)]
Revision = Annotated[int, Field(ge=0, lt=2**31)]
Words = Annotated[str, Field(max_length=200), AfterValidator(_words)]
