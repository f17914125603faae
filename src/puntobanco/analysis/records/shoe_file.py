"""A shoe as the server exports it."""

from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints, ValidationError
from pydantic_core import from_json

from puntobanco.rules.errors import BadInput

MAX_CHARACTERS = 4_000_000
_MAX_VALUES = 200_000
_MAX_ROUNDS = 5000
_CAUSES = {
    "string_pattern_mismatch": "must be 64 hexadecimal digits",
    "model_type": "Input should be an object",
}

_Word = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)]
_Hex = Annotated[str, Field(pattern=r"^\s*[0-9a-fA-F]{64}\s*$")]


class SavedHand(BaseModel):
    cards: list[str] = Field(max_length=6, fail_fast=True)
    total: int | None = None


class SavedRound(BaseModel):
    phase: _Word = "settled"
    offset: int | None = None
    player: SavedHand
    banker: SavedHand
    winner: _Word | None = None


class SavedShoe(BaseModel):
    """Only what a check needs. Other fields are passed over, so newer servers' files read too."""

    decks: int
    burn: bool
    behind_cut: int
    rounds_after_cut: int
    commitment: _Hex | None
    client_seed: str | None
    server_seed: _Hex | None
    burn_card: str | None = None
    rounds: list[SavedRound] = Field(max_length=_MAX_ROUNDS, fail_fast=True)


def count_values(text: str) -> int:
    """At most how many values JSON has. Each takes far more memory than its text."""
    return sum(map(text.count, ",[{"))


def parse_shoe(text: str) -> SavedShoe:
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"this is not a saved shoe: it has over {MAX_CHARACTERS:,} characters")
    if count_values(text) > _MAX_VALUES:
        raise BadInput(f"this is not a saved shoe: it has over {_MAX_VALUES:,} values")
    try:
        # Validating the text itself would copy the whole of it for each field that is missing.
        return SavedShoe.model_validate(from_json(text))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        cause = _CAUSES.get(first["type"], first["msg"])
        raise BadInput(f"this is not a saved shoe: {where}{where and ': '}{cause}") from None
    except ValueError as error:
        raise BadInput(f"this is not a saved shoe: Invalid JSON: {error}") from None
