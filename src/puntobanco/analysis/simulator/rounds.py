"""Dealt shoes, round by round: how each bet came in, and what the players had seen before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from puntobanco.analysis.arrays import Floats, Ints
from puntobanco.analysis.finishes import CARDS_USED
from puntobanco.rules.cards import DECK

if TYPE_CHECKING:
    from puntobanco.analysis.simulator.dealer import Batch, Dealer

# Enough rounds to hide the cost of a call, and few enough that their unseen cards stay small.
PART_SHOES = 16
_ONE_CARD = np.eye(len(DECK))


class Shown(NamedTuple):
    """What a whole shoe shows: the burn card if there is one, and then the cards of its rounds."""

    cards: list[int]
    """As places in `DECK`."""
    before: list[int]
    """How many of them have been shown before each round, and at the end."""
    finishes: list[int]
    """Each round's place in `FINISHES`."""


@dataclass(frozen=True)
class Rounds:
    """The rounds of consecutive whole shoes. Both rounds and shoes count from 0 here."""

    dealer: "Dealer"
    first_shoe: int
    """The dealer's number for shoe 0."""
    bounds: Ints
    """The round with which each shoe starts, and then the number of rounds."""
    trace: NDArray[np.uint32]

    @staticmethod
    def of(dealer: "Dealer", batch: "Batch") -> "Rounds":
        return Rounds(dealer, batch.first, np.append(0, batch.ends), batch.trace)

    @staticmethod
    def joined(runs: Sequence["Rounds"]) -> "Rounds":
        """Runs that follow each other, as one."""
        lengths = np.concatenate([[0], *(np.diff(run.bounds) for run in runs)])
        trace = np.concatenate([run.trace for run in runs])
        return Rounds(runs[0].dealer, runs[0].first_shoe, lengths.cumsum(), trace)

    def __len__(self) -> int:
        return len(self.trace)

    @property
    def shoes(self) -> int:
        return len(self.bounds) - 1

    def shoe_of(self, round: int) -> int:
        return int(self.bounds.searchsorted(round, side="right")) - 1

    def between(self, first: int, stop: int) -> "Rounds":
        """The shoes from `first` up to, but without, `stop`."""
        bounds = self.bounds[first : stop + 1]
        trace = self.trace[bounds[0] : bounds[-1]]
        return Rounds(self.dealer, self.first_shoe + first, bounds - bounds[0], trace)

    def parts(self) -> Iterator["Rounds"]:
        return (self.between(at, at + PART_SHOES) for at in range(0, self.shoes, PART_SHOES))

    def lines(self, bet: str) -> NDArray[np.uint8]:
        """For each round, the line on which a bet came in, counted from 1. A loss is 0."""
        return self.dealer.lines(bet, self.trace)

    def dealt(self) -> Ints:
        """For each round, how many its shoe had dealt before it."""
        return np.arange(len(self)) - np.repeat(self.bounds[:-1], np.diff(self.bounds))

    def shown(self, shoe: int) -> Shown:
        cards = self.dealer.shoe(self.first_shoe + shoe)
        burned = self.dealer.rules.burned(DECK[cards[0]])
        burn_card = cards[:1] if burned else []
        finishes = self.trace[self.bounds[shoe] : self.bounds[shoe + 1], 0]
        before = np.append(len(burn_card), CARDS_USED[finishes]).cumsum().tolist()
        return Shown((burn_card + cards[burned:])[: before[-1]], before, finishes.tolist())

    def unseen(self) -> Floats:
        """By place in `DECK` and by round, the copies that had not been shown when it opened."""
        seen = []
        for cards, before, _ in map(self.shown, range(self.shoes)):
            so_far = np.vstack([np.zeros(len(DECK)), _ONE_CARD[cards]]).cumsum(axis=0)
            seen.append(so_far[before[:-1]])
        return np.ascontiguousarray(self.dealer.rules.decks - np.vstack(seen).T)
