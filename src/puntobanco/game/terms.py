"""The terms of a round: all that its bets, its settlement and its audit depend on."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from puntobanco.game.modes import Mode
from puntobanco.rules.limits import Limits, Range
from puntobanco.rules.own_bets import OwnBet
from puntobanco.rules.pays import Meter, Pay, parse_pay
from puntobanco.rules.shoe import DECKS
from puntobanco.rules.variants import PayTable

ClosedReason = Literal["operator", "late_shoe", "edge_guard", "tournament"]

# Each stored key, and the field that it holds. The id of terms is a hash of their JSON, so neither
# the keys nor their order may ever change.
_KEYS = {
    "mode": "mode",
    "variant": "variant",
    "pays": "pays",
    "limits": "limits",
    "auto_confirm": "auto_confirm",
    "multiple_bets": "multiple_bets",
    "betting_us": "betting_us",
    "card_us": "card_us",
    "result_us": "result_us",
    "edge_guard": "edge_guard",
    "close_side_bets_after": "close_side_bets_after",
    "meter_share_bp": "meter_share_bp",
    "closed": "closed",
    "decks": "decks",
}
# `Limits` is public, so its fields keep these names.
_LIMIT_KEYS = "min", "max", "tie_min", "tie_beside_min", "tie_max", "side_min", "side_max"


@dataclass(frozen=True)
class Terms:
    mode: Mode
    variant: str
    pays: PayTable
    limits: Limits
    auto_confirm: bool
    multiple_bets: bool
    betting_us: int
    card_us: int
    result_us: int
    edge_guard: bool
    close_side_bets_after: int | None
    meter_share_bp: int
    """Hundredths of a percent of each stake on a meter bet that go to the meter."""
    closed: Mapping[str, ClosedReason] = field(default_factory=dict)
    decks: int = DECKS

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def open_bets(self) -> list[str]:
        return [bet for bet in self.pays if bet not in self.closed]

    def range(self, bet: str, *, beside_hand: bool = False) -> Range:
        return self.pays.range(bet, self.limits, beside_hand=beside_hand)

    @cached_property
    def meter_bet(self) -> str | None:
        """The bet that can win the progressive meter, if one is offered."""
        pays = ((bet, pay) for bet, lines in self.pays.items() for pay in lines.values())
        return next((bet for bet, pay in pays if isinstance(pay, Meter)), None)

    @cached_property
    def id(self) -> str:
        """Equal terms have equal ids, so they are stored once and can be cached for ever."""
        return hashlib.sha256(self.to_json().encode()).hexdigest()[:24]

    def to_json(self) -> str:
        pays = {bet: write_pays(lines) for bet, lines in self.pays.items()}
        limits = {key: getattr(self.limits, key) for key in _LIMIT_KEYS}
        stored = {key: getattr(self, name) for key, name in _KEYS.items()}
        if self.decks == DECKS:
            # Released terms have no such key, and adding it would change their ids.
            del stored["decks"]
        return json.dumps(stored | {"pays": pays, "limits": limits})

    @staticmethod
    def from_json(text: str) -> "Terms":
        stored = json.loads(text)
        stored["pays"] = PayTable({bet: read_pays(bet, p) for bet, p in stored["pays"].items()})
        stored["limits"] = Limits(**stored["limits"])
        return Terms(**{_KEYS[key]: value for key, value in stored.items()})


def write_pays(lines: Mapping[str, Pay]) -> dict[str, Any]:
    """One bet's pays as they are stored. A room's own bet is stored with its whole definition."""
    if isinstance(lines, OwnBet):
        return lines.written()
    return {line: str(pay) for line, pay in lines.items()}


def read_pays(bet: str, stored: dict[str, Any]) -> Mapping[str, Pay]:
    # No built-in bet has a line called "lines", so that key marks a definition.
    if "lines" in stored:
        return OwnBet.parse(bet, stored)
    return {line: parse_pay(pay) for line, pay in stored.items()}
