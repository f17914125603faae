"""A table's settings, and the terms that follow from them."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from typing import Annotated, Self

import pydantic
from pydantic import BeforeValidator, Field

from puntobanco.game.modes import KINDS, GameKind, Mode
from puntobanco.game.terms import ClosedReason, Terms
from puntobanco.game.times import SECOND
from puntobanco.rules.bets import BETS, HAND_BETS
from puntobanco.rules.errors import BadField, BadInput, quote
from puntobanco.rules.limits import Limits, tier
from puntobanco.rules.money import format_amount
from puntobanco.rules.shoe import BEHIND_CUT, DECKS, ShoeRules
from puntobanco.rules.variants import PayTable, offered, pay_table, winnable
from puntobanco.settings.bets import OwnBets, check_spots
from puntobanco.settings.values import (
    FIRST_FAULT,
    Amount,
    Count,
    Label,
    Seconds,
    Section,
    TableId,
    checked,
)

_METER_LINE = "jackpot.one_suit"


def _flat_pays(pays: object) -> object:
    """TOML reads an unquoted `lucky_6.two_cards = 13` as a nested table."""
    if not isinstance(pays, dict):
        return pays
    flat: dict[str, str] = {}
    for bet, pay in pays.items():
        lines = {f"{bet}.{n}": p for n, p in pay.items()} if isinstance(pay, dict) else {bet: pay}
        flat |= {key: str(figure) for key, figure in lines.items()}
    return flat


Pays = Annotated[dict[str, str], BeforeValidator(_flat_pays)]
Bets = Annotated[list[str], FIRST_FAULT]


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
        Pays, checked(lambda prizes: _with_prizes(pay_table("progressive"), prizes))
    ] = {}


def _with_prizes(pays: PayTable, prizes: dict[str, str]) -> PayTable:
    return _with_pays(pays, {f"jackpot.{line}": prize for line, prize in prizes.items()})


def _with_pays(pays: PayTable, changes: dict[str, str]) -> PayTable:
    if _METER_LINE in changes:
        raise BadInput("that line pays the meter, which all tables share; set jackpot.seed instead")
    return pays.with_pays(changes)


class TableSettings(Section):
    id: TableId
    name: Label | None = None
    mode: Mode
    limits: Annotated[str | OwnLimits, BeforeValidator(_limits), checked(_resolve)]
    variant: Annotated[str, checked(pay_table)] = "classic"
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
    behind_cut: int = BEHIND_CUT
    rounds_after_cut: int = 0
    decks: Annotated[int, Field(ge=1, le=DECKS)] = DECKS

    @property
    def kind(self) -> GameKind:
        return KINDS[self.mode]

    @cached_property
    def shoe_rules(self) -> ShoeRules:
        return ShoeRules(self.decks, self.burn, self.behind_cut, self.rounds_after_cut)


class TableSetup(TableSettings):
    """A table as it is stored: its own settings, with what it takes from the room's."""

    jackpot: JackpotSettings = JackpotSettings()
    bets: OwnBets = {}
    """Those of the room's own bets that `side_bets` lists."""

    @cached_property
    def usual_pays(self) -> PayTable:
        """The bets that this table lists, before its own `pays` change them."""
        pays = PayTable({**pay_table(self.variant), **self.bets})
        if self.side_bets is not None:
            pays = pays.with_side_bets(self.side_bets)
        if "jackpot" in pays:
            pays = _with_prizes(pays, self.jackpot.prizes)
            pays = pays.with_pays({_METER_LINE: format_amount(self.jackpot.seed)})
        return pays

    @cached_property
    def listed_pays(self) -> PayTable:
        """The bets that this table lists, at its own pays. Its decks may rule some of them out."""
        return _with_pays(self.usual_pays, self.pays)

    @pydantic.model_validator(mode="after")
    def _fits_together(self) -> Self:
        _ = self.shoe_rules
        known = [bet for bet in (*BETS, *self.bets) if bet not in HAND_BETS]
        for key, bets in ("side_bets", self.side_bets), ("closed_bets", self.closed_bets):
            for place, bet in enumerate(bets or ()):
                if bet not in known:
                    cause = (
                        f"{quote(bet)} is not one of {', '.join(known)}; "
                        "a bet of your own is defined under [bets] and listed in side_bets"
                    )
                    raise BadField(f"{key}[{place}]", cause)
        usual = self.usual_pays
        for bet in usual:
            if not (defined := offered(usual, bet)).allows(self.decks):
                raise BadField("decks", f"the {bet} needs {defined.decks} decks, not {self.decks}")
        check_spots(usual)
        try:
            _ = self.listed_pays
        except BadInput as error:
            raise BadInput(f"pays: {error}") from None
        return self

    @cached_property
    def terms(self) -> Terms:
        """The terms of a round here, before the state of the shoe closes any bet."""
        return self.terms_with(self.decks)

    @cached_property
    def terms_with(self) -> Callable[[int], Terms]:
        """By the number of decks, since a shoe keeps its own when the table's are changed."""
        return cache(self._terms)

    def _terms(self, decks: int) -> Terms:
        timed = self.kind.shared
        terms = Terms(
            mode=self.mode,
            variant=self.variant,
            pays=winnable(self.listed_pays, decks),
            limits=_resolve(self.limits),
            auto_confirm=self.auto_confirm and timed,
            multiple_bets=self.multiple_bets or not timed,
            betting_us=round(self.betting_seconds * SECOND),
            card_us=round(self.card_seconds * SECOND),
            result_us=round(self.result_seconds * SECOND),
            edge_guard=self.edge_guard,
            close_side_bets_after=self.close_side_bets_after,
            meter_share_bp=round(self.jackpot.share_percent * 100),
            decks=decks,
        )
        closed: dict[str, ClosedReason] = {
            bet: "operator" for bet in terms.pays if bet in self.closed_bets
        }
        return replace(terms, closed=closed)
