"""Table limits. They apply to a spot's total, never to one chip."""

from dataclasses import astuple, dataclass
from typing import NamedTuple

from puntobanco.rules.bets import BETS, HAND_BETS
from puntobanco.rules.errors import BadInput, quote

CHIPS = (1_00, 5_00, 25_00, 100_00, 500_00, 1000_00)


class Range(NamedTuple):
    min: int
    max: int


@dataclass(frozen=True, slots=True)
class Limits:
    """A table's limits, in cents. `min` and `max` are those of Player and Banker."""

    min: int
    max: int
    tie_min: int
    tie_beside_min: int
    tie_max: int
    side_min: int
    side_max: int

    def __post_init__(self) -> None:
        if min(astuple(self)) <= 0:
            raise BadInput("every limit must be above zero")
        for low, high in (
            ("min", "max"),
            ("tie_beside_min", "tie_min"),
            ("tie_min", "tie_max"),
            ("side_min", "side_max"),
        ):
            if getattr(self, low) > getattr(self, high):
                raise BadInput(f"the limit {low} is above {high}")

    def range(self, bet: str, *, beside_hand: bool = False) -> Range:
        """A spot's limits. Tie's minimum is lower beside a stake on Player or Banker."""
        if bet in HAND_BETS:
            return Range(self.min, self.max)
        if bet == "tie":
            return Range(self.tie_beside_min if beside_hand else self.tie_min, self.tie_max)
        if bet not in BETS:
            raise BadInput(f"no bet {quote(bet)} exists")
        fixed = BETS[bet].fixed_stake
        return Range(fixed, fixed) if fixed else side_range(self)

    @property
    def lowest(self) -> int:
        return min(self.min, self.tie_beside_min, self.side_min)

    @property
    def chips(self) -> tuple[int, ...]:
        """The chips from the lowest minimum to the highest maximum, and never none."""
        highest = max(self.max, self.tie_max, self.side_max)
        smallest = max((chip for chip in CHIPS if chip <= self.lowest), default=CHIPS[0])
        return tuple(chip for chip in CHIPS if smallest <= chip <= max(highest, smallest))


def side_range(limits: Limits) -> Range:
    return Range(limits.side_min, limits.side_max)


TIERS = {
    "1-100": Limits(1_00, 100_00, 1_00, 1_00, 10_00, 1_00, 10_00),
    "5-500": Limits(5_00, 500_00, 5_00, 1_00, 60_00, 1_00, 60_00),
    "25-1000": Limits(25_00, 1000_00, 25_00, 5_00, 120_00, 5_00, 120_00),
}


def tier(name: str) -> Limits:
    if name not in TIERS:
        raise BadInput(f"no tier {quote(name)}; choose from {', '.join(TIERS)}")
    return TIERS[name]
