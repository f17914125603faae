"""What a user's own strategy is told before each round."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from puntobanco.analysis.finishes import FINISHES
from puntobanco.analysis.simulator.rounds import Rounds
from puntobanco.rules.cards import DECK, Card
from puntobanco.rules.coup import Coup, Winner, play
from puntobanco.rules.roads import Bead, Roads, draw_roads

_WINNERS = [finish.winner for finish in FINISHES]


class _WholeShoe:
    """A shoe to its end. Each of its rounds takes slices of this, so it is worked out once."""

    def __init__(self, rounds: Rounds, shoe: int) -> None:
        cards, self.before, finishes = rounds.shown(shoe)
        self.first_round, self.size = int(rounds.bounds[shoe]), rounds.dealer.rules.size
        self.cards = tuple(DECK[place] for place in cards)
        self.results = tuple(_WINNERS[finish] for finish in finishes)

    @cached_property
    def coups(self) -> tuple[Coup, ...]:
        return tuple(play(self.cards[start:stop]) for start, stop in pairwise(self.before))

    @cached_property
    def bead(self) -> tuple[Bead, ...]:
        return draw_roads(self.coups).bead


class ShoeSoFar:
    """What everyone at the table has seen of the shoe. Each part is worked out when it is read."""

    def __init__(self, whole: _WholeShoe, dealt: int) -> None:
        self._whole, self._dealt = whole, dealt

    @property
    def results(self) -> tuple[Winner, ...]:
        """The winner of each round, ties too. It is empty at the start of a shoe."""
        return self._whole.results[: self._dealt]

    @property
    def coups(self) -> tuple[Coup, ...]:
        return self._whole.coups[: self._dealt]

    @cached_property
    def roads(self) -> Roads:
        # Only the bead plate's pair marks need coups, and winners are much quicker to draw.
        return replace(draw_roads(self.results), bead=self._whole.bead[: self._dealt])

    @property
    def cards(self) -> tuple[Card, ...]:
        """The burn card, and then the cards of each round."""
        return self._whole.cards[: self._whole.before[self._dealt]]

    @property
    def unseen(self) -> int:
        """How many cards have not been shown, those that were burned face down included."""
        return self._whole.size - self._whole.before[self._dealt]


def shoe_finder(rounds: Rounds, sessions: int) -> Callable[[int], ShoeSoFar]:
    """A function from one of these rounds to its shoe as it stood before it."""
    # The sessions are asked in turn, so the cache needs room for one shoe for each of them.
    whole_shoe = lru_cache(sessions)(lambda shoe: _WholeShoe(rounds, shoe))

    def before(round: int) -> ShoeSoFar:
        whole = whole_shoe(rounds.shoe_of(round))
        return ShoeSoFar(whole, round - whole.first_round)

    return before


class _Fields(NamedTuple):
    round: int
    balance: int
    last_stake: int
    last_net: int
    unit: int
    minimum: int
    maximum: int
    memory: dict[Any, Any]


class Turn(_Fields):
    """Amounts are cents. Strategies may unpack the eight fields, so `shoe` is not one of them."""

    _find_shoe: Callable[[int], ShoeSoFar]
    _at: int

    @cached_property
    def shoe(self) -> ShoeSoFar:
        return self._find_shoe(self._at)
