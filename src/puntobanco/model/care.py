"""Responsible play: the loss limits, reminder and time away that a player has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from puntobanco.game.times import DAY

Period = Literal["day", "week", "month"]
Absence = Literal["time_out", "self_exclusion"]

# The periods roll, so no time zone is needed and no midnight doubles a limit.
PERIODS: dict[Period, int] = {"day": DAY, "week": 7 * DAY, "month": 30 * DAY}
COOLING_OFF = DAY


class LossLimit(NamedTuple):
    """`amount` holds until `changes_at`, and `later` from then on. None is no limit."""

    amount: int | None = None
    later: int | None = None
    changes_at: int | None = None

    def at(self, now: int) -> "LossLimit":
        due = self.changes_at is not None and now >= self.changes_at
        return LossLimit(self.later) if due else self

    def change(self, amount: int | None, now: int) -> "LossLimit":
        """A tighter limit applies at once, and a looser one after cooling off."""
        limit = self.at(now)
        if limit.amount is None or (amount is not None and amount <= limit.amount):
            return LossLimit(amount)
        if limit.changes_at is not None and limit.later == amount:
            return limit
        return LossLimit(limit.amount, amount, now + COOLING_OFF)


@dataclass(frozen=True, slots=True)
class Care:
    limits: Mapping[Period, LossLimit] = field(default_factory=dict)
    reminder_minutes: int | None = None
    away_until: int | None = None
    absence: Absence | None = None

    def limit(self, period: Period, now: int) -> LossLimit:
        return self.limits.get(period, LossLimit()).at(now)

    def with_limit(self, period: Period, amount: int | None, now: int) -> "Care":
        changed = self.limit(period, now).change(amount, now)
        return replace(self, limits={**self.limits, period: changed})

    def is_away(self, now: int) -> bool:
        return self.away_until is not None and now < self.away_until

    def away(self, absence: Absence, until: int) -> "Care":
        """Time away can be made longer, never shorter."""
        if self.away_until is not None and until <= self.away_until:
            return self
        return replace(self, absence=absence, away_until=until)
