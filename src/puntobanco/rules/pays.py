"""What a winning line pays. Each kind has a text form, and `parse_pay(str(pay)) == pay`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from puntobanco.rules.errors import BadInput, quote
from puntobanco.rules.money import format_amount, parse_amount

_MULTIPLE = re.compile(r"([0-9]{1,4}(?:\.[0-9]{1,4})?)(?::1)?")


@dataclass(frozen=True, slots=True)
class Multiple:
    """The stake back, and so many times the stake on top. Zero is a push."""

    times: Decimal

    def returned(self, stake: int) -> int:
        numerator, denominator = self.times.as_integer_ratio()
        return stake + stake * numerator // denominator

    def __str__(self) -> str:
        return f"{self.times.normalize():f}"


@dataclass(frozen=True, slots=True)
class Prize:
    """A fixed sum, which includes the stake."""

    cents: int

    def returned(self, stake: int) -> int:
        return self.cents

    def __str__(self) -> str:
        return f"prize {format_amount(self.cents)}"


@dataclass(frozen=True, slots=True)
class Meter:
    """The progressive meter. Away from a running room it counts as its seed, the starting value."""

    seed: int

    def returned(self, stake: int) -> int:
        return self.seed

    def __str__(self) -> str:
        return f"meter {format_amount(self.seed)}"


Pay = Multiple | Prize | Meter

PUSH = Multiple(Decimal(0))


def best_prize(lines: Mapping[str, Pay]) -> int:
    """The highest fixed prize among a bet's lines. Nobody who wins the meter gets less."""
    return max((pay.cents for pay in lines.values() if isinstance(pay, Prize)), default=0)


def line_returns(lines: Mapping[str, Pay], line: str | None, stake: int) -> int:
    """The cents that one of a bet's lines gives a lone winner. None is a loss."""
    if line is None:
        return 0
    pay = lines[line]
    return max(pay.seed, best_prize(lines)) if isinstance(pay, Meter) else pay.returned(stake)


def parse_pay(text: str) -> Pay:
    """Read `0.95`, `8:1`, `prize 1000` or `meter 50000`."""
    match text.split():
        case ["prize", amount]:
            return Prize(parse_amount(amount))
        case ["meter", amount]:
            return Meter(parse_amount(amount))
    return parse_multiple(text)


def parse_multiple(text: str) -> Multiple:
    if multiple := _MULTIPLE.fullmatch(text.strip()):
        return Multiple(Decimal(multiple[1]))
    raise BadInput(
        f"{quote(text)} is not a pay: write the win on a stake of 1, below 10000, such as 8 or 0.95"
    )
