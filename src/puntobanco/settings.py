"""The settings file: its keys, their defaults, and errors that name the key at fault."""

from dataclasses import replace
from functools import cached_property
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

import pydantic
from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, PlainValidator

from puntobanco.game.modes import KINDS, GameKind, Mode
from puntobanco.game.terms import ClosedReason, Terms
from puntobanco.game.times import SECOND
from puntobanco.rules.bets import BETS, HAND_BETS
from puntobanco.rules.cards import Card
from puntobanco.rules.errors import BadInput, quote
from puntobanco.rules.limits import Limits, tier
from puntobanco.rules.money import MAX_CENTS, format_amount, parse_amount
from puntobanco.rules.shoe import DECKS, ShoeRules
from puntobanco.rules.variants import PayTable, pay_table
from puntobanco.text import open_text
from puntobanco.toml import parse_toml

MAX_CHARACTERS = 1_000_000
MAX_TABLES = 500
_METER_LINE = "jackpot.one_suit"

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


def _bet(bet: str) -> str:
    if bet not in BETS or bet in HAND_BETS:
        choices = ", ".join(other for other in BETS if other not in HAND_BETS)
        raise BadInput(f"{quote(bet)} is not one of {choices}")
    return bet


def _flat_pays(pays: object) -> object:
    """TOML reads an unquoted `lucky_6.two_cards = 13` as a nested table."""
    if not isinstance(pays, dict):
        return pays
    flat: dict[str, str] = {}
    for bet, pay in pays.items():
        lines = {f"{bet}.{n}": p for n, p in pay.items()} if isinstance(pay, dict) else {bet: pay}
        flat |= {key: str(figure) for key, figure in lines.items()}
    return flat


def _checked(check: Any) -> AfterValidator:
    """Keep a value as it was written, once a function has accepted it."""
    return AfterValidator(lambda value: (check(value), value)[1])


_FIRST_FAULT = Field(fail_fast=True)

Amount = Annotated[int, PlainValidator(_amount), PlainSerializer(format_amount, return_type=str)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Seconds = Annotated[float, Field(ge=0, le=86_400)]
Pays = Annotated[dict[str, str], BeforeValidator(_flat_pays)]
Bets = Annotated[list[Annotated[str, AfterValidator(_bet)]], _FIRST_FAULT]
Label = Annotated[str, Field(min_length=1, max_length=60, pattern=_ONE_LINE)]
Url = Annotated[str, Field(pattern=_WEB_ADDRESS), _checked(urlsplit)]


class Section(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", frozen=True, strict=True)


class OwnLimits(Section):
    """A table's own figures. Those left out follow from the ones above them."""

    min: Amount
    max: Amount
    tie_min: Amount | None = None
    tie_beside_min: Amount | None = None
    tie_max: Amount | None = None
    side_min: Amount | None = None
    side_max: Amount | None = None

    def resolve(self) -> Limits:
        tie_min = _given(self.tie_min, self.min)
        beside = _given(self.tie_beside_min, tie_min)
        tie_max = _given(self.tie_max, self.max)
        side = _given(self.side_min, beside), _given(self.side_max, tie_max)
        limits = Limits(self.min, self.max, tie_min, beside, tie_max, *side)
        if min(self.max, tie_max, side[1]) < limits.chips[0]:
            raise BadInput(f"no chip fits a maximum under {format_amount(limits.chips[0])}")
        return limits


def _given(value: int | None, otherwise: int) -> int:
    return otherwise if value is None else value


def _resolve(limits: "str | OwnLimits") -> Limits:
    return limits.resolve() if isinstance(limits, OwnLimits) else tier(limits)


def _limits(value: object) -> str | OwnLimits:
    own = isinstance(value, dict | OwnLimits)
    return OwnLimits.model_validate(value) if own else str(value)


class JackpotSettings(Section):
    seed: Amount = 50_000_00
    share_percent: Annotated[float, Field(ge=0, le=100)] = 5
    prizes: Annotated[
        Pays, _checked(lambda prizes: _with_prizes(pay_table("progressive"), prizes))
    ] = {}


def _with_prizes(pays: PayTable, prizes: dict[str, str]) -> PayTable:
    return _with_pays(pays, {f"jackpot.{line}": prize for line, prize in prizes.items()})


def _with_pays(pays: PayTable, changes: dict[str, str]) -> PayTable:
    if _METER_LINE in changes:
        raise BadInput("that line pays the meter, which all tables share; set jackpot.seed instead")
    return pays.with_pays(changes)


class TableSettings(Section):
    id: Annotated[str, Field(pattern=_TABLE_ID)]
    name: Label | None = None
    mode: Mode
    limits: Annotated[str | OwnLimits, BeforeValidator(_limits), _checked(_resolve)]
    variant: Annotated[str, _checked(pay_table)] = "classic"
    betting_seconds: Annotated[float, Field(ge=0.01, le=86_400)] = 15
    card_seconds: Seconds = 1.2
    result_seconds: Seconds = 4
    auto_confirm: bool = True
    multiple_bets: bool = True
    edge_guard: bool = False
    close_side_bets_after: Count | None = None
    closed_bets: Bets = []
    side_bets: Bets | None = None
    pays: Pays = {}
    favour_players: bool = False
    burn: bool = True
    behind_cut: int = 14
    rounds_after_cut: int = 0

    @property
    def kind(self) -> GameKind:
        return KINDS[self.mode]

    @cached_property
    def shoe_rules(self) -> ShoeRules:
        return ShoeRules(DECKS, self.burn, self.behind_cut, self.rounds_after_cut)

    def pay_table(self, jackpot: JackpotSettings) -> PayTable:
        pays = pay_table(self.variant)
        if self.side_bets is not None:
            pays = pays.with_side_bets(self.side_bets)
        if "jackpot" in pays:
            pays = _with_prizes(pays, jackpot.prizes)
            pays = pays.with_pays({_METER_LINE: format_amount(jackpot.seed)})
        return _with_pays(pays, self.pays)

    @pydantic.model_validator(mode="after")
    def _fits_together(self) -> Self:
        _ = self.shoe_rules
        try:
            self.pay_table(JackpotSettings())
        except BadInput as error:
            raise BadInput(f"pays: {error}") from None
        return self


class TableSetup(TableSettings):
    """A table as it is stored: its own settings, with the room's jackpot."""

    jackpot: JackpotSettings = JackpotSettings()

    @cached_property
    def terms(self) -> Terms:
        """The terms of a round here, before the state of the shoe closes any bet."""
        timed = self.kind.shared
        terms = Terms(
            mode=self.mode,
            variant=self.variant,
            pays=self.pay_table(self.jackpot),
            limits=_resolve(self.limits),
            auto_confirm=self.auto_confirm and timed,
            multiple_bets=self.multiple_bets or not timed,
            betting_us=round(self.betting_seconds * SECOND),
            card_us=round(self.card_seconds * SECOND),
            result_us=round(self.result_seconds * SECOND),
            edge_guard=self.edge_guard,
            close_side_bets_after=self.close_side_bets_after,
            meter_share_bp=round(self.jackpot.share_percent * 100),
        )
        closed: dict[str, ClosedReason] = {
            bet: "operator" for bet in terms.pays if bet in self.closed_bets
        }
        return replace(terms, closed=closed)


class RoomSettings(Section):
    name: Label | None = None
    symbol: Annotated[Label, Field(max_length=4)] = "$"
    public_url: Url | None = None
    trusted_proxies: Annotated[list[Annotated[str, _checked(ip_network)]], _FIRST_FAULT] = []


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
    hosts: Annotated[list[Label], _FIRST_FAULT] = []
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
    tables: Annotated[
        list[TableSettings],
        Field(min_length=1, max_length=MAX_TABLES),
        _FIRST_FAULT,
        _checked(_distinct),
    ] = Field(default_factory=_default_tables)


def explain(error: pydantic.ValidationError) -> str:
    """The first fault, as `tables[0].mode: …`."""
    # A misspelt key also leaves the right one missing; the misspelling is the better clue.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    key = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"])
    cause = {"extra_forbidden": "unknown key", "missing": "this key is needed"}.get(
        fault["type"], fault["msg"].removeprefix("Value error, ")
    )
    if fault["type"] == "string_pattern_mismatch":
        cause = f"{quote(fault['input'])} cannot be used: {_PATTERN_RULES[fault['ctx']['pattern']]}"
    return f"{key.lstrip('.')}: {cause}" if key else cause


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
