"""A partner is another site, which shows the tables to its members and brings their coins."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic import AnyHttpUrl, ValidationError

from puntobanco.game.refusals import Refusal, short_of
from puntobanco.rules.errors import BadInput, quote

Direction = Literal["in", "out"]
ResultKind = Literal["settled", "void", "corrected", "tournament"]

MAX_ORIGINS = 20
_MAX_NAME = 60
# This is all that a Content-Security-Policy can name as a host, so an origin cannot add to it.
_ORIGIN = re.compile(r"https?://(?=.{1,260}$)[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]+)?")


@dataclass(frozen=True, slots=True)
class Partner:
    id: str
    name: str
    origins: tuple[str, ...]
    """Only pages at these origins may frame the tables."""
    created_at: int
    key_hash: str | None
    """None once the key has been revoked."""

    @property
    def name_key(self) -> str:
        return self.name.casefold()

    @property
    def revoked(self) -> bool:
        return self.key_hash is None


class Member(NamedTuple):
    """One of a partner's people, and the account that they have here."""

    user_id: str
    partner_id: str
    player: str
    """The partner's own id for them."""
    asked_name: str | None = None
    """The name that the partner last gave. The account's name changes only when this does."""


class PartnerTransfer(NamedTuple):
    """A partner's request to move coins, and how it ended."""

    partner_id: str
    id: str
    user_id: str
    direction: Direction
    asked: int | None
    """None asks for all that can be taken out."""
    moved: int | None
    """None if the player did not have enough."""
    balance: int
    owed: int
    at: int

    def answer(self) -> "PartnerTransfer | Refusal":
        if self.moved is None:
            return short_of(self.asked or 0, max(self.balance - self.owed, 0), self.owed)
        return self


class Result(NamedTuple):
    """A change that play made to a player's credits."""

    user_id: str
    kind: ResultKind
    net: int
    round_id: str | None = None
    tournament_id: str | None = None


def tidy_partner_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not (0 < len(name) <= _MAX_NAME and name.isprintable()):
        raise BadInput(f"a partner's name has 1 to {_MAX_NAME} characters, all of them visible")
    return name


def parse_origins(typed: Iterable[str]) -> tuple[str, ...]:
    """Each origin once, as a browser writes it."""
    origins = tuple(dict.fromkeys(map(_parse_origin, typed)))
    if not 0 < len(origins) <= MAX_ORIGINS:
        raise BadInput(f"a partner has 1 to {MAX_ORIGINS} origins")
    return origins


def _parse_origin(typed: str) -> str:
    try:
        origin = str(AnyHttpUrl(typed)).removesuffix("/")
    except ValidationError:
        origin = ""
    if not _ORIGIN.fullmatch(origin):
        raise BadInput(
            f"{quote(typed)} is not an origin: write http:// or https://, one host name and any "
            "port, with no path or wildcard, such as https://club.example"
        )
    return origin
