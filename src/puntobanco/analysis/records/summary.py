"""What recorded rounds add up to. It keeps a count for each shoe, and few of the rounds."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from itertools import pairwise, product
from math import sqrt
from typing import Any, NamedTuple

from puntobanco.analysis.exact import odds
from puntobanco.analysis.openings import Trait
from puntobanco.analysis.records.reading import Entry
from puntobanco.analysis.records.recorded import MEANINGS, Recorded, Totals
from puntobanco.analysis.records.shoes import round_number
from puntobanco.rules.cards import DECK
from puntobanco.rules.coup import Finish, Winner, possible_finishes
from puntobanco.rules.lines import Bet, OpeningBet
from puntobanco.rules.pays import line_returns
from puntobanco.rules.roads import Roads, draw_roads
from puntobanco.rules.variants import PayTable, offered

ROAD_ROUNDS = 240

_Traits = frozenset[Hashable]
_Known = Finish | Totals | Winner | tuple[_Traits, _Traits]


class Expected(NamedTuple):
    winner: Winner
    seen: int
    expected: float
    deviations: float


class BetResult(NamedTuple):
    """A bet's result in cents. Least and most differ where the records leave rounds open."""

    staked: int
    least: int
    most: int
    open_rounds: int


class Summary:
    def __init__(self, pays: PayTable, stakes: Mapping[str, int], road_shoes: int) -> None:
        self.winners: Counter[Winner] = Counter()
        self.void = 0
        self._pays, self._stakes, self._road_shoes = pays, stakes, road_shoes
        self._bets = {bet: offered(pays, bet) for bet in stakes}
        self._known: dict[str, Counter[_Known]] = {bet: Counter() for bet in stakes}
        self._shoes: dict[str, list[tuple[str, Recorded]]] = {}
        self._lengths: Counter[str] = Counter()

    @property
    def rounds(self) -> int:
        return self.winners.total()

    @property
    def shoes(self) -> int:
        """The number of separate roads."""
        return len(self._lengths)

    @property
    def longest_shoe(self) -> int:
        return max(self._lengths.values(), default=0)

    def add(self, entry: Entry) -> None:
        round, shoe, number = entry
        if round is None:
            self.void += 1
            return
        self.winners[round.winner] += 1
        for bet, known in self._known.items():
            known[_known(self._bets[bet], round)] += 1
        self._lengths[shoe] += 1
        if shoe not in self._shoes and len(self._shoes) == self._road_shoes:
            return
        if len(kept := self._shoes.setdefault(shoe, [])) < ROAD_ROUNDS:
            kept.append((number, round))

    def roads(self) -> Iterator[tuple[str, int, Roads]]:
        """The first shoes: each one's name, its number of rounds, and its roads."""
        for shoe, kept in self._shoes.items():
            numbers = [round_number(number) or 0 for number, _ in kept]
            newest_first = all(earlier > later > 0 for earlier, later in pairwise(numbers))
            rounds = (round.for_roads() for _, round in (kept[::-1] if newest_first else kept))
            yield shoe, self._lengths[shoe], draw_roads(rounds)

    def against_expectation(self) -> Iterator[Expected]:
        """Each winner's count beside that of a full shoe of eight decks."""
        for winner in Winner:
            chance, seen = odds()[winner].win, self.winners[winner]
            expected = chance * self.rounds
            spread = sqrt(expected * (1 - chance))
            yield Expected(winner, seen, expected, (seen - expected) / spread)

    def result(self, bet: str) -> BetResult:
        stake, lines = self._stakes[bet], self._pays[bet]
        least = most = open_rounds = 0
        for known, times in self._known[bet].items():
            possible = {self._bets[bet].line(facts, lines) for facts in _possible(known)}
            returns = {line_returns(lines, line, stake) for line in possible}
            least += times * (min(returns) - stake)
            most += times * (max(returns) - stake)
            open_rounds += times * (len(returns) > 1)
        return BetResult(stake * self.rounds, least, most, open_rounds)


def _known(bet: Bet, round: Recorded) -> _Known:
    """All that a record tells of the facts that a bet reads."""
    if isinstance(bet, OpeningBet):
        return _traits(bet.trait, round.player[:2]), _traits(bet.trait, round.banker[:2])
    return round.finish or round.totals or round.winner


@cache
def _traits(trait: Trait, written: tuple[str, ...]) -> _Traits:
    first, second = (MEANINGS[card] for card in written) if written else (DECK, DECK)
    return frozenset(trait(*cards) for cards in product(first, second))


def _possible(known: _Known) -> list[Any]:
    if isinstance(known, Finish):
        return [known]
    if isinstance(known, Totals):
        return [f for f in possible_finishes() if (f.player_total, f.banker_total) == known]
    if isinstance(known, Winner):
        return [finish for finish in possible_finishes() if finish.winner is known]
    return list(product(*known))
