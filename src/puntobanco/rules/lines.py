"""What a bet is: named lines, best first, each with the condition on which it comes in."""

from collections.abc import Callable, Container, Hashable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any, Generic, TypeVar

from puntobanco.rules.cards import DECK, Card
from puntobanco.rules.coup import Coup, Finish, possible_finishes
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
    decks: int | None
    """Set if a table may offer the bet only with this number of decks."""

    def __init__(
        self, id: str, *lines: Line[Facts], fixed_stake: int | None = None, decks: int | None = None
    ) -> None:
        vars(self).update(id=id, lines=lines, fixed_stake=fixed_stake, decks=decks)

    def allows(self, decks: int) -> bool:
        return self.decks in (None, decks)

    def line(self, facts: Facts, listed: Container[str]) -> str | None:
        """The best line that holds, among those that a pay table lists. None is a loss."""
        holding = (line.name for line in self.lines if line.name in listed and line.holds(facts))
        return next(holding, None)

    def payable(self, listed: Container[str], decks: int) -> set[str]:
        """The listed lines that some round from so many decks would pay."""
        return {line for facts in self.possible(decks) if (line := self.line(facts, listed))}

    def possible(self, decks: int) -> Iterable[Facts]:
        raise NotImplementedError


class FinishBet(_Bet[Finish]):
    """A bet on the two totals and the two card counts."""

    def facts(self, coup: Coup) -> Finish:
        return coup.finish

    def possible(self, decks: int) -> Iterable[Finish]:
        return possible_finishes()


Traits = tuple[Any, Any]
"""The trait of Player's first two cards, then of Banker's."""


class OpeningBet(_Bet[Traits]):
    """A bet on each hand's first two cards.

    `trait` reduces two cards to what the lines need. Exact odds count pairs of traits instead
    of the seven million openings, so a trait should take few values.
    """

    def __init__(
        self,
        id: str,
        trait: Callable[[Card, Card], Hashable],
        *lines: Line[Traits],
        fixed_stake: int | None = None,
        decks: int | None = None,
    ) -> None:
        super().__init__(id, *lines, fixed_stake=fixed_stake, decks=decks)
        self.trait = trait

    def facts(self, coup: Coup) -> Traits:
        if len(coup.banker.cards) < 2:
            raise BadInput(f"too few cards: {self.id} is judged on the first four")
        return self.trait(*coup.player.cards[:2]), self.trait(*coup.banker.cards[:2])

    def possible(self, decks: int) -> Iterable[Traits]:
        """One hand never rules out a kind of pair in the other, since it can use another rank."""
        traits = _traits(self.trait, decks > 1)
        return product(traits, traits)


@cache
def _traits(trait: Callable[[Card, Card], Hashable], card_twice: bool) -> set[Hashable]:
    return {trait(a, b) for a in DECK for b in DECK if card_twice or a is not b}


Bet = FinishBet | OpeningBet
