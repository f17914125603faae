"""The whole settings file: the room's sections, and its list of tables."""

from functools import cached_property
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, Self

import pydantic
from pydantic import AfterValidator, Field

from puntobanco.rules.cards import Card
from puntobanco.rules.errors import BadField, BadInput, quote
from puntobanco.settings.bets import OwnBets, offered_own, without_lost_bets
from puntobanco.settings.tables import JackpotSettings, TableSettings, TableSetup
from puntobanco.settings.values import (
    FIRST_FAULT,
    Amount,
    Count,
    Label,
    Section,
    Url,
    checked,
    explain,
    first_fault,
)
from puntobanco.text import open_text
from puntobanco.toml import parse_toml

MAX_CHARACTERS = 1_000_000
MAX_TABLES = 500


class RoomSettings(Section):
    name: Label | None = None
    symbol: Annotated[Label, Field(max_length=4)] = "$"
    public_url: Url | None = None
    trusted_proxies: Annotated[list[Annotated[str, checked(ip_network)]], FIRST_FAULT] = []


class GuestSettings(Section):
    enabled: bool = True
    starting_balance: Amount = 5000_00
    refill: Amount = 1000_00
    per_minute: Count = 120
    room_code: Label | None = None


class RequestSettings(Section):
    per_second: Count = 50


class StaffSettings(Section):
    idle_minutes: Annotated[Count, Field(gt=0)] = 30


class StillSettings(Section):
    days: Annotated[int, Field(ge=0, le=3650)] = 14
    megabytes: Annotated[int, Field(ge=0, le=100_000)] = 300

    @property
    def enabled(self) -> bool:
        return bool(self.days and self.megabytes)


class VideoSettings(Section):
    enabled: bool = True
    kbps: Annotated[int, Field(ge=100, le=20_000)] = 800
    port: Annotated[int, Field(ge=0, le=65_535)] = 8189
    hosts: Annotated[list[Label], FIRST_FAULT] = []
    url: Url | None = None

    @pydantic.field_validator("hosts")
    @classmethod
    def _bare(cls, hosts: list[str]) -> list[str]:
        for host in hosts:
            # An IPv6 address has two colons or more.
            if host.count(":") == 1 or set(host) & set("/[] "):
                raise BadInput(f"{quote(host)} must be a name or an address alone, with no port")
        return hosts


def _default_tables() -> list[TableSettings]:
    tiers = {"1": "1-100", "5": "5-500", "25": "25-1000"}
    return [
        *(TableSettings(id=f"solo-{n}", mode="solo", limits=t) for n, t in tiers.items()),
        *(
            TableSettings(id=f"live-{n}", mode="auto", limits=t, edge_guard=n == "25")
            for n, t in tiers.items()
        ),
        TableSettings(id="dealer-5", mode="dealer", limits="5-500"),
        *(
            TableSettings(id=f"{variant}-5", mode="auto", limits="5-500", variant=variant)
            for variant in ("progressive", "no-commission")
        ),
    ]


def _distinct(tables: list[TableSettings]) -> None:
    ids = [table.id for table in tables]
    if twice := next((id for id in ids if ids.count(id) > 1), None):
        raise BadInput(f"two tables have the id {quote(twice)}")


class Settings(Section):
    room: RoomSettings = RoomSettings()
    guests: GuestSettings = GuestSettings()
    requests: RequestSettings = RequestSettings()
    staff: StaffSettings = StaffSettings()
    jackpot: JackpotSettings = JackpotSettings()
    video: VideoSettings = VideoSettings()
    stills: StillSettings = StillSettings()
    scanner: dict[str, Annotated[str, AfterValidator(lambda card: str(Card.parse(card)))]] = {}
    bets: OwnBets = {}
    tables: Annotated[
        list[TableSettings],
        Field(min_length=1, max_length=MAX_TABLES),
        FIRST_FAULT,
        checked(_distinct),
    ] = Field(default_factory=_default_tables)

    @cached_property
    def setups(self) -> dict[str, TableSetup]:
        """The tables that the file lists, by id."""
        setups = {}
        for place, table in enumerate(self.tables):
            try:
                own = offered_own(self.bets, table.side_bets)
                setups[table.id] = TableSetup(**dict(table), jackpot=self.jackpot, bets=own)
            except pydantic.ValidationError as error:
                fault = first_fault(error)
                key = f"tables[{place}].{fault.field}".removesuffix(".")
                raise BadField(key, fault.cause) from None
        return setups

    def applied_to(self, table: dict[str, Any]) -> dict[str, Any]:
        """A stored table's keys, with this file's jackpot and bets, and no bet that it lacks."""
        own = offered_own(self.bets, table.get("side_bets"))
        return without_lost_bets(table, own) | {"jackpot": self.jackpot, "bets": own}

    @pydantic.model_validator(mode="after")
    def _tables_fit(self) -> Self:
        _ = self.setups
        return self


def parse_settings(text: str) -> Settings:
    try:
        return Settings.model_validate(parse_toml(text))
    except pydantic.ValidationError as error:
        raise BadInput(explain(error)) from None


def load_settings(path: Path) -> Settings:
    with open_text(path) as file:
        text = file.read(MAX_CHARACTERS + 1)
    try:
        if len(text) > MAX_CHARACTERS:
            raise BadInput(f"it is over the limit of {MAX_CHARACTERS:,} characters")
        return parse_settings(text)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
