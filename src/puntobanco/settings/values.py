"""The kinds of value that settings have, and errors that name the key at fault."""

from typing import Annotated, Any
from urllib.parse import urlsplit

import pydantic
from pydantic import AfterValidator, Field, PlainSerializer, PlainValidator

from puntobanco.rules.errors import BadField, BadInput, quote
from puntobanco.rules.money import MAX_CENTS, format_amount, parse_amount

_TABLE_ID = r"^[A-Za-z0-9][A-Za-z0-9_-]{0,39}$"
_ONE_LINE = r"^\P{Cc}*$"
_WEB_ADDRESS = r"^https?://[^\s]+$"
_PATTERN_RULES = {
    _TABLE_ID: "an id has 1 to 40 letters (A to Z), digits, hyphens or underscores, "
    "and starts with a letter or a digit",
    _ONE_LINE: "it must be one line, with no control characters",
    _WEB_ADDRESS: "it must start with http:// or https://, and have no spaces",
}


def _amount(value: object) -> int:
    cents = parse_amount(str(value))
    if cents > MAX_CENTS:
        raise BadInput(f"{quote(value)} is over the limit of {format_amount(MAX_CENTS)}")
    return cents


def checked(check: Any) -> AfterValidator:
    """Keep a value as it was written, once a function has accepted it."""
    return AfterValidator(lambda value: (check(value), value)[1])


FIRST_FAULT = Field(fail_fast=True)

Amount = Annotated[int, PlainValidator(_amount), PlainSerializer(format_amount, return_type=str)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Seconds = Annotated[float, Field(ge=0, le=86_400)]
TableId = Annotated[str, Field(pattern=_TABLE_ID)]
Label = Annotated[str, Field(min_length=1, max_length=60, pattern=_ONE_LINE)]
Url = Annotated[str, Field(pattern=_WEB_ADDRESS), checked(urlsplit)]


class Section(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", frozen=True, strict=True)


def first_fault(error: pydantic.ValidationError) -> BadField:
    """Its field is a key such as `tables[0].mode`, and empty if no one key is at fault."""
    # A misspelt key also leaves the right one missing; the misspelling is the better clue.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    key = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"])
    cause = {"extra_forbidden": "unknown key", "missing": "this key is needed"}.get(
        fault["type"], fault["msg"].removeprefix("Value error, ")
    )
    if fault["type"] == "string_pattern_mismatch":
        cause = f"{quote(fault['input'])} cannot be used: {_PATTERN_RULES[fault['ctx']['pattern']]}"
    if isinstance(nested := fault.get("ctx", {}).get("error"), BadField):
        key, cause = f"{key}.{nested.field}", nested.cause
    return BadField(key.lstrip("."), cause)


def explain(error: pydantic.ValidationError) -> str:
    fault = first_fault(error)
    return str(fault) if fault.field else fault.cause
