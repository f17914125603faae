"""Shoes dealt in batches, on several threads, and what they say about each bet."""

from collections import deque
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from math import sqrt
from typing import NamedTuple

import numpy as np

from puntobanco.analysis.arrays import Ints
from puntobanco.analysis.finishes import CARDS_USED, FINISHES, finish_table
from puntobanco.analysis.outcomes import outcomes, unit_returns
from puntobanco.analysis.simulator import kernel
from puntobanco.rules.cards import DECK
from puntobanco.rules.shoe import ShoeRules
from puntobanco.rules.variants import PayTable

# Long enough to hide the hand-over between threads, short enough to answer Ctrl-C at once.
_BATCH_SHOES = 4096


class Batch(NamedTuple):
    """Consecutive rounds of whole shoes."""

    rounds: int
    counts: Ints
    """How often each finish came, and then each opening. The counts of batches add up."""
    trace: kernel.Codes
    """If asked for, each round's two places in `counts`."""
    first: int
    """The number of its first shoe."""
    ends: kernel.Codes
    """For each shoe, the batch's rounds up to its end."""


class Measured(NamedTuple):
    rtp: float
    stderr: float


class Dealer:
    """Deals the endless run of shoes that a seed stands for."""

    def __init__(self, pays: PayTable, seed: int, rules: ShoeRules | None = None) -> None:
        self.pays, self.rules = pays, rules or ShoeRules()
        self._key = np.random.SeedSequence(seed).generate_state(1, np.uint64)[0]
        table = outcomes(pays)
        # The kernel follows one kind for each hand, from which every trait can be read.
        hands = len(DECK) ** 2
        traits = np.array([trait.kind for trait in table.traits], dtype=np.int64).reshape(-1, hands)
        kinds, kind = np.unique(np.vstack([traits, np.zeros(hands)]), axis=1, return_inverse=True)
        self._tables = _tables(self.rules, kind, kinds.shape[1])
        by_opening = np.zeros((len(table.lines), kinds.shape[1] ** 2), dtype=np.int64)
        for trait, start, own in zip(table.traits, table.starts, kinds.astype(int), strict=False):
            by_opening += table.lines[:, start + (own[:, None] * trait.kinds + own).ravel()]
        self._lines = np.hstack([table.lines[:, : len(FINISHES)], by_opening])
        self._rows = table.rows
        self.no_counts: Ints = np.zeros(self._lines.shape[1], dtype=np.int64)
        # The first call loads or compiles the kernel: here, where Ctrl-C can stop it.
        self._deal(0, 1, traced=False)

    def shoe(self, number: int) -> list[int]:
        """One shoe's cards, as places in `DECK`."""
        fresh = self._tables.fresh
        cards = np.empty_like(fresh)
        kernel.shuffle(self._key, number, fresh, cards, np.empty(len(fresh), dtype=np.uint32))
        places: list[int] = (cards % 256).tolist()
        return places

    def batches(
        self, rounds: int, workers: int, *, traced: bool = False, shoes: int = _BATCH_SHOES
    ) -> Generator[Batch, None, None]:
        """Whole shoes, in order, up to the one in which `rounds` is reached."""
        shoes = min(shoes, rounds)
        pool = ThreadPoolExecutor(workers)
        jobs = (pool.submit(self._deal, first, shoes, traced) for first in count(0, shoes))
        try:
            ahead = deque(islice(jobs, 2 * workers))
            for first in count(0, shoes):
                batch = ahead.popleft().result()
                if rounds <= batch.rounds:
                    yield self._deal(first, int(np.searchsorted(batch.ends, rounds)) + 1, traced)
                    return
                ahead.append(next(jobs))
                rounds -= batch.rounds
                yield batch
        finally:
            pool.shutdown(cancel_futures=True)

    def lines(self, bet: str, trace: kernel.Codes) -> kernel.Bytes:
        """For each traced round, the line on which a bet came in, counted from 1. A loss is 0."""
        own = self._lines[self._rows[bet]]
        by_code: kernel.Bytes = (np.arange(1, len(own) + 1) @ own).astype(np.uint8)
        return by_code.take(trace[:, 0]) + by_code.take(trace[:, 1])

    def measure(self, counts: Ints) -> dict[str, Measured]:
        """Each bet's mean return over the rounds counted, and its standard error."""
        rounds, hits = rounds_in(counts), (self._lines @ counts).tolist()
        measured = {}
        for bet in self.pays:
            paid = list(zip(hits[self._rows[bet]], unit_returns(self.pays, bet), strict=True))
            mean = sum(times * returned for times, returned in paid) / rounds
            square = sum(times * returned**2 for times, returned in paid) / rounds
            measured[bet] = Measured(float(mean), sqrt((square - mean**2) / max(rounds - 1, 1)))
        return measured

    def _deal(self, first: int, shoes: int, traced: bool) -> Batch:
        most = shoes * len(self._tables.fresh) // CARDS_USED.min()
        trace = np.empty((most if traced else 0, 2), dtype=np.uint32)
        ends, counts = np.empty(shoes, np.uint32), np.zeros(len(self.no_counts), np.uint32)
        kernel.deal(self._key, first, self._tables, ends, counts, trace)
        return Batch(int(ends[-1]), counts.astype(np.int64), trace[: ends[-1]], first, ends)


def rounds_in(counts: Ints) -> int:
    return int(counts[: len(FINISHES)].sum())


def _tables(rules: ShoeRules, kind: Ints, kinds: int) -> kernel.Tables:
    finish = finish_table().ravel()
    deck = np.array([256 * card.value + place for place, card in enumerate(DECK)], np.uint32)
    by_places = np.pad(kind.reshape(len(DECK), -1), ((0, 0), (0, 64 - len(DECK))))
    return kernel.Tables(
        fresh=np.tile(deck, rules.decks),
        burned=np.array([rules.burned(card) for card in DECK], dtype=np.uint8),
        before_cut=rules.size - rules.behind_cut,
        rounds_after_cut=rules.rounds_after_cut,
        kind=by_places.ravel().astype(np.uint16),
        kinds=kinds,
        finish=finish.astype(np.uint16),
        used=CARDS_USED[finish[::10]].astype(np.uint8),
    )
