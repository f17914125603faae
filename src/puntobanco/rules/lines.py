"""What a bet is: named lines, best first, each with the condition on which it comes in."""

from collections.abc import Callable, Container, Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from puntobanco.rules.cards import Card
from puntobanco.rules.coup import Coup, Finish
from puntobanco.rules.errors import BadInput

Facts = TypeVar("Facts")


@dataclass(frozen=True)
class Line(Generic[Facts]):
    name: str
    holds: Callable[[Facts], bool]
    pays: str | None = None
    """The usual pay. A line without one counts only where a pay table lists it."""
    supervised: bool = False
    """At a dealer's table, paying this line needs a supervisor."""


@dataclass(frozen=True, init=False, eq=False)
class _Bet(Generic[Facts]):
    id: str
    lines: tuple[Line[Facts], ...]
    fixed_stake: int | None

    def __init__(self, id: str, *lines: Line[Facts], fixed_stake: int | None = None) -> None:
        vars(self).update(id=id, lines=lines, fixed_stake=fixed_stake)

    def line(self, facts: Facts, listed: Container[str]) -> str | None:
        """The best line that holds, among those that a pay table lists. None is a loss."""
        holding = (line.name for line in self.lines if line.name in listed and line.holds(facts))
        return next(holding, None)


class FinishBet(_Bet[Finish]):
    """A bet on the two totals and the two card counts."""

    def facts(self, coup: Coup) -> Finish:
        return coup.finish


Traits = tuple[Any, Any]
"""The trait of Player's first two cards, then of Banker's."""


class OpeningBet(_Bet[Traits]):
    """A bet on each hand's first two cards.

    `trait` boils two cards down to what the lines need. Exact odds count pairs of traits instead
    of the seven million openings, so a trait should take few values.
    """

    def __init__(
        self,
        id: str,
        trait: Callable[[Card, Card], Hashable],
        *lines: Line[Traits],
        fixed_stake: int | None = None,
    ) -> None:
        super().__init__(id, *lines, fixed_stake=fixed_stake)
        self.trait = trait

    def facts(self, coup: Coup) -> Traits:
        if len(coup.banker.cards) < 2:
            raise BadInput(f"too few cards: {self.id} is judged on the first four")
        return self.trait(*coup.player.cards[:2]), self.trait(*coup.banker.cards[:2])


Bet = FinishBet | OpeningBet
