"""A round: betting, dealing, then settled or void. It holds no slips."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

from puntobanco.game.modes import KINDS
from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.terms import Terms
from puntobanco.game.times import MINUTE, SECOND
from puntobanco.game.transfers import felt, house, stack, wallet
from puntobanco.rules.cards import Card
from puntobanco.rules.coup import Coup, lay_out

GRACE = 5 * SECOND
"""An outage that lasts this long past the deadline makes betting start over."""
MAX_ENTRIES = 60
LAST_CALL = 3 * SECOND
MAX_TIME_LEFT = 10 * MINUTE

VoidCode = Literal["expired", "table_closed", "restored", "tournament_cancelled"]


class Phase(StrEnum):
    BETTING = "betting"
    DEALING = "dealing"
    SETTLED = "settled"
    VOID = "void"


class Entry(NamedTuple):
    """A face-up card. An exposed one is burned, and belongs to neither hand."""

    card: Card
    exposed: bool = False


class Correction(NamedTuple):
    at: int
    reason: str
    replaced: tuple[Card, ...]
    """The cards that the hands had until then, in shoe order."""


@dataclass(frozen=True)
class Round:
    id: str
    game_id: str
    table_id: str
    shoe_id: str
    number: int
    offset: int
    terms: Terms
    opened_at: int
    closes_at: int | None
    phase: Phase = Phase.BETTING
    entries: tuple[Entry, ...] = ()
    taken_back: tuple[Card, ...] = ()
    cut_card: bool = False
    revision: int = 0
    """Counts what staff did with the cards and the timer. The clock leaves it alone."""
    version: int = 0
    """Counts every change, so that a client can tell the newer of two copies."""
    last_request: str | None = None
    finished_at: int | None = None
    meter_prize: int | None = None
    void_reason: str | None = None
    void_code: VoidCode | None = None
    tournament_id: str | None = None
    tournament_round: int | None = None
    """A void round does not count, so the one after it has the same number."""
    report_day: int | None = None
    """The day under which the reports hold it. A round without one is under its day in UTC."""
    corrections: tuple[Correction, ...] = ()

    @property
    def felt(self) -> str:
        return felt(self.tournament_id or self.game_id)

    @property
    def house(self) -> str:
        """A tournament has a house of its own, so that stacks never mix with credits."""
        return house(self.tournament_id or self.game_id)

    def account_of(self, user_id: str) -> str:
        """The account that a player stakes from, and is paid to."""
        return stack(self.tournament_id, user_id) if self.tournament_id else wallet(user_id)

    @property
    def hides_bets(self) -> bool:
        return self.tournament_id is not None and self.phase is Phase.BETTING

    @cached_property
    def coup(self) -> Coup:
        return lay_out(entry.card for entry in self.entries if not entry.exposed)

    @cached_property
    def lines(self) -> dict[str, str]:
        """The line of each bet that does not lose. The hands must be finished."""
        pays = self.terms.pays
        return {bet: line for bet in pays if (line := pays.line(bet, self.coup))}

    @property
    def shown(self) -> tuple[Card, ...]:
        return tuple(entry.card for entry in self.entries)

    @property
    def earlier_versions(self) -> list["Round"]:
        """The round as it was paid before each correction, without its exposed cards."""
        return [
            replace(self, phase=Phase.SETTLED, entries=tuple(map(Entry, each.replaced)))
            for each in self.corrections
        ]

    @property
    def finished(self) -> bool:
        return self.phase in (Phase.SETTLED, Phase.VOID)

    @property
    def can_take_back(self) -> Card | None:
        """The last card that a dealer entered. A finished round keeps the cards of its hands."""
        if not KINDS[self.terms.mode].real_cards or not self.entries:
            return None
        card, exposed = self.entries[-1]
        return card if exposed or not self.finished else None

    def check_paid_by_dealer(self) -> Refusal | None:
        """Only a round of real cards that stands as paid takes a correction or a still."""
        if not KINDS[self.terms.mode].real_cards:
            return Refusal(Code.WRONG_MODE, mode=self.terms.mode)
        if self.phase is not Phase.SETTLED:
            return Refusal(Code.ALREADY_VOID if self.finished else Code.ROUND_IN_PROGRESS)
        return None

    def takes_bets(self, received_at: int) -> bool:
        in_time = self.closes_at is None or received_at < self.closes_at
        return self.phase is Phase.BETTING and in_time

    def time_up(self, now: int, down_until: int) -> "Round":
        """Close betting, unless an outage kept players from their chips.

        At a dealer's table it always closes, since real cards may be out already.
        """
        missed = self.closes_at is not None and down_until - self.closes_at > GRACE
        if missed and not KINDS[self.terms.mode].real_cards:
            return replace(self, closes_at=now + self.terms.betting_us)
        return replace(self, phase=Phase.DEALING)

    def add_time(self, now: int, more: int) -> "Round | Refusal":
        closes_at = self.closes_at or now
        return self._closing_at(now, max(closes_at, min(closes_at + more, now + MAX_TIME_LEFT)))

    def last_call(self, now: int) -> "Round | Refusal":
        return self._closing_at(now, min(self.closes_at or now, now + LAST_CALL))

    def _closing_at(self, now: int, closes_at: int) -> "Round | Refusal":
        if not self.takes_bets(now):
            return Refusal(Code.BETTING_CLOSED)
        return replace(self, closes_at=closes_at, revision=self.revision + 1)

    def show(self, card: Card, *, exposed: bool = False) -> "Round | Refusal":
        """Turn a card up. One that no hand may take now is burned as exposed."""
        if self.finished and not exposed:
            return Refusal(Code.ROUND_OVER)
        if len(self.entries) >= MAX_ENTRIES:
            return Refusal(Code.TOO_MANY_CARDS, most=MAX_ENTRIES)
        burned = exposed or self.phase is Phase.BETTING or self.coup.next_side is None
        entries = (*self.entries, Entry(card, burned))
        return replace(self, entries=entries, revision=self.revision + 1)

    def starting_with(self, exposed: tuple[Card, ...]) -> "Round":
        """A shoe's first round takes in the cards that were exposed before it opened."""
        entries = tuple(Entry(card, exposed=True) for card in exposed)
        return replace(self, offset=self.offset - len(entries), entries=entries)

    def take_back(self) -> "Round | Refusal":
        if self.can_take_back is None:
            return Refusal(Code.ROUND_OVER if self.finished else Code.NO_CARD)
        taken_back = (*self.taken_back, self.can_take_back)[-MAX_ENTRIES:]
        return replace(
            self, entries=self.entries[:-1], taken_back=taken_back, revision=self.revision + 1
        )

    def report_cut(self, out: bool) -> "Round":
        return replace(self, cut_card=out, revision=self.revision + 1)

    def settle(self, now: int) -> "Round | Refusal":
        if self.finished:
            return Refusal(Code.ROUND_OVER)
        if self.coup.next_side:
            return Refusal(Code.HANDS_UNFINISHED)
        return replace(self, phase=Phase.SETTLED, finished_at=now)

    def void(self, now: int, reason: str, code: VoidCode | None = None) -> "Round | Refusal":
        if self.phase is Phase.VOID:
            return Refusal(Code.ALREADY_VOID)
        finished_at = self.finished_at or now
        return replace(
            self, phase=Phase.VOID, finished_at=finished_at, void_reason=reason, void_code=code
        )
