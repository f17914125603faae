"""A tournament: its plan, who is still in, the places and the prizes."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from puntobanco.game.places import places
from puntobanco.game.refusals import Cents, Code, Refusal
from puntobanco.game.slip import Slip, Spot
from puntobanco.game.terms import Terms
from puntobanco.rules.bets import HAND_BETS
from puntobanco.rules.errors import BadField
from puntobanco.rules.money import MAX_CENTS, format_amount

Status = Literal["open", "running", "finished", "cancelled"]
OutReason = Literal["short", "cut"]

MAX_NAME = 60
MAX_ROUNDS = 1000
MAX_KEPT = 1_000_000
MAX_PRIZES = 100
MAX_OPEN = 5
"""How many tournaments of one table may take entries at once."""


class Cut(NamedTuple):
    after: int
    keep: int


@dataclass(frozen=True, slots=True)
class Tournament:
    id: str
    game_id: str
    table_id: str
    name: str
    stack: int
    rounds: int
    cuts: tuple[Cut, ...]
    buy_in: int
    prizes: tuple[int, ...]
    created_at: int
    status: Status = "open"
    played: int = 0
    minimum: int = 0
    """The table's minimum, as it was when the entrants were last judged."""
    decided: bool = False
    """No round is left to play. At a dealer's table, a void can still undo this."""
    changed_at: int = 0
    ended_at: int | None = None
    shown: bool = True
    """Whether the lobby, the table and the TV still show it."""
    version: int = 0

    @property
    def ended(self) -> bool:
        return self.ended_at is not None

    @property
    def latest_cut(self) -> Cut | None:
        """The cut that follows the round played last, if there is one."""
        return next((cut for cut in self.cuts if cut.after == self.played), None)

    @property
    def next_cut(self) -> Cut | None:
        to_come = (cut for cut in self.cuts if cut.after > self.played)
        return None if self.decided or self.ended else min(to_come, default=None)

    def check_plan(self) -> None:
        """Raises `BadField`."""
        most = format_amount(MAX_CENTS)
        if not 1 <= len(self.name) <= MAX_NAME:
            raise BadField("name", f"it must have 1 to {MAX_NAME} characters")
        if not 0 < self.stack <= MAX_CENTS:
            raise BadField("stack", f"it must be from 0.01 to {most}")
        if not 1 <= self.rounds <= MAX_ROUNDS:
            raise BadField("rounds", f"it must be from 1 to {MAX_ROUNDS}")
        for after, keep in self.cuts:
            if not 1 <= after < self.rounds:
                raise BadField("cuts", f"a cut must come before the last round, {self.rounds}")
            if not 1 <= keep <= MAX_KEPT:
                raise BadField("cuts", f"a cut keeps from 1 to {MAX_KEPT:,} entrants")
        if len({cut.after for cut in self.cuts}) < len(self.cuts):
            raise BadField("cuts", "two cuts come after the same round")
        if self.buy_in > MAX_CENTS:
            raise BadField("buy_in", f"it must be at most {most}")
        if len(self.prizes) > MAX_PRIZES or max(self.prizes, default=0) > MAX_CENTS:
            raise BadField("prizes", f"give at most {MAX_PRIZES} prizes, each at most {most}")


@dataclass(frozen=True, slots=True)
class Entrant:
    tournament_id: str
    user_id: str
    entered_at: int
    stack: int
    """As the last round left it, so that it gives no bet away."""
    place: int = 1
    out_after: int | None = None
    """How many rounds had been played when the entrant went out."""
    out_reason: OutReason | None = None
    prize: int = 0

    @property
    def is_in(self) -> bool:
        return self.out_after is None


def judge(
    tournament: Tournament, entrants: Iterable[Entrant], stacks: Mapping[str, int]
) -> tuple[Tournament, list[Entrant]]:
    """Decide who is in after `played` rounds, and everyone's place.

    Those who went out at this point or later are judged anew, which is how a void undoes a cut.
    """
    played, cut = tournament.played, tournament.latest_cut
    judged, in_doubt = [], []
    for each in entrants:
        if each.out_after is not None and each.out_after < played:
            judged.append(each)
        else:
            stack = stacks[each.user_id]
            in_doubt.append(replace(each, stack=stack, out_after=None, out_reason=None))
    last_kept = smallest_kept([each.stack for each in in_doubt], cut.keep) if cut else 0
    for each in in_doubt:
        if each.stack < tournament.minimum and played < tournament.rounds:
            each = replace(each, out_after=played, out_reason="short")
        elif each.stack < last_kept:
            each = replace(each, out_after=played, out_reason="cut")
        judged.append(each)
    decided = played == tournament.rounds or sum(each.is_in for each in judged) <= 1
    placed = places(judged, lambda each: (each.is_in, each.out_after or 0, each.stack))
    return replace(tournament, decided=decided), [replace(each, place=n) for n, each in placed]


def smallest_kept(stacks: Collection[int], keep: int) -> int:
    """The stack that a cut's last place has. All who have as much are kept."""
    return min(sorted(stacks, reverse=True)[:keep], default=0)


def with_prizes(tournament: Tournament, entrants: Collection[Entrant]) -> list[Entrant]:
    """Those who share a place share the prizes of the places that they fill, rounded down."""
    sharing = Counter(each.place for each in entrants)
    prize = {
        place: sum(tournament.prizes[place - 1 : place - 1 + count]) // count
        for place, count in sharing.items()
    }
    return [replace(each, prize=prize[each.place]) for each in entrants]


def check_slip(slip: Slip, stack: int, terms: Terms) -> Refusal | None:
    """Whether a whole stack can carry this slip, and the bet on a hand that each round needs."""
    if all(hand in slip.spots for hand in HAND_BETS):
        return Refusal(Code.BOTH_HANDS)
    beside = sum(spot.stake for bet, spot in slip.spots.items() if bet not in HAND_BETS)
    if stack - beside < terms.limits.min:
        return Refusal(Code.HAND_BET_NEEDED, minimum=Cents(terms.limits.min))
    return None


def with_hand_bet(closed: Slip, terms: Terms) -> Slip:
    """A closed slip with neither hand on it gets the minimum on Banker."""
    if any(hand in closed.spots for hand in HAND_BETS):
        return closed
    minimum = terms.limits.min
    return closed._replace(spots={**closed.spots, "banker": Spot(minimum, minimum)}, forced=True)
