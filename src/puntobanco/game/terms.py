"""The terms of a round: all that its bets, its settlement and its audit depend on."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Literal

from puntobanco.rules.limits import Limits
from puntobanco.rules.pays import Meter, parse_pay
from puntobanco.rules.variants import PayTable

Mode = Literal["solo", "auto", "dealer"]
ClosedReason = Literal["operator", "late_shoe", "edge_guard"]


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

    @property
    def open_bets(self) -> list[str]:
        return [bet for bet in self.pays if bet not in self.closed]

    @cached_property
    def meter_bet(self) -> tuple[str, Meter] | None:
        """The bet that can win the progressive meter, if one is offered, and that pay."""
        pays = ((bet, pay) for bet, lines in self.pays.items() for pay in lines.values())
        return next(((bet, pay) for bet, pay in pays if isinstance(pay, Meter)), None)

    @cached_property
    def id(self) -> str:
        """Equal terms have equal ids, so they are stored once and can be cached for ever."""
        return hashlib.sha256(self.to_json().encode()).hexdigest()[:24]

    def to_json(self) -> str:
        pays = {bet: {n: str(pay) for n, pay in lines.items()} for bet, lines in self.pays.items()}
        plain = {name: getattr(self, name) for name in self.__dataclass_fields__}
        return json.dumps(plain | {"pays": pays, "limits": asdict(self.limits)})

    @staticmethod
    def from_json(text: str) -> "Terms":
        plain = json.loads(text)
        pays = {
            bet: {name: parse_pay(pay) for name, pay in lines.items()}
            for bet, lines in plain["pays"].items()
        }
        return Terms(**plain | {"pays": PayTable(pays), "limits": Limits(**plain["limits"])})
