"""A slip: one player's stakes in one round, from the first chip to the close of betting."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from puntobanco.game.refusals import Cents, Code, Refusal
from puntobanco.game.terms import Terms
from puntobanco.rules.bets import HAND_BETS


class Spot(NamedTuple):
    stake: int
    confirmed: int = 0
    returned: int | None = None


class HandedBack(NamedTuple):
    amount: int
    reason: Literal["unconfirmed", "below_minimum"]


_EMPTY = Spot(0)


class Slip(NamedTuple):
    """This is a tuple because a busy round copies tens of thousands, and a dataclass is slower."""

    round_id: str
    user_id: str
    table_id: str
    spots: Mapping[str, Spot] = {}
    handed_back: Mapping[str, HandedBack] = {}
    revision: int = 0
    """Counts the player's changes. The close and the settlement leave it alone."""
    last_request: str | None = None
    finished_at: int | None = None
    balance: int | None = None
    """The player's balance, or in a tournament the stack, once the round had finished."""
    reversed: int | None = None
    """The net result that was paid, and then undone by a void."""
    tournament_id: str | None = None
    """Set if the stakes come from a stack, and so are not credits."""
    forced: bool = False
    """The stake on Banker is the minimum that was bet for an entrant who chose no hand."""
    changes: tuple[int, ...] = ()
    """What each correction of the round added to the return, or took from it."""

    @property
    def staked(self) -> int:
        return sum(spot.stake for spot in self.spots.values())

    @property
    def returned(self) -> int:
        return sum(spot.returned or 0 for spot in self.spots.values())

    @property
    def confirmed(self) -> dict[str, int]:
        return {bet: spot.confirmed for bet, spot in self.spots.items() if spot.confirmed}

    def is_locked(self, terms: Terms) -> bool:
        """Without Multiple Bets, a slip cannot be changed once it is confirmed."""
        return not terms.multiple_bets and bool(self.confirmed)

    def risks_more_than(self, before: "Slip") -> bool:
        """Whether any stake is higher, or more of it is confirmed."""
        pairs = ((spot, before.spots.get(bet, _EMPTY)) for bet, spot in self.spots.items())
        return any(new.stake > old.stake or new.confirmed > old.confirmed for new, old in pairs)

    def minimum(self, bet: str, terms: Terms) -> int:
        beside_hand = any(self._meets_hand_minimum(hand, terms) for hand in HAND_BETS)
        return terms.range(bet, beside_hand=beside_hand).min

    def lacks(self, bet: str, terms: Terms) -> int:
        return max(0, self.minimum(bet, terms) - self.spots[bet].stake)

    def place(self, stakes: Mapping[str, int], terms: Terms) -> "Slip | Refusal":
        """The slip with these totals on it, and nothing else."""
        for bet in (*stakes, *self.spots):
            if refusal := self._check(bet, stakes.get(bet, 0), terms):
                return refusal
        spots = {
            bet: Spot(stake, self.spots.get(bet, _EMPTY).confirmed)
            for bet, stake in stakes.items()
            if stake
        }
        return self._replace(spots=spots, revision=self.revision + 1)

    def confirm(self, terms: Terms) -> "Slip | Refusal":
        """Confirm every stake, or none."""
        if not self.spots:
            return Refusal(Code.EMPTY_SLIP)
        # Player and Banker come first, since Tie's minimum depends on them.
        for bet in sorted(self.spots, key=lambda bet: bet not in HAND_BETS):
            if self.lacks(bet, terms):
                minimum, stake = Cents(self.minimum(bet, terms)), Cents(self.spots[bet].stake)
                return Refusal(Code.BELOW_MINIMUM, bet=bet, minimum=minimum, stake=stake)
        return self._replace(spots={b: Spot(s.stake, s.stake) for b, s in self.spots.items()})

    def close(self, terms: Terms, *, auto_confirm: bool) -> "Slip":
        """The slip when time is up: what is not confirmed, or cannot be, is handed back."""
        spots, handed_back = {}, {}
        for bet, (stake, kept, _) in self.spots.items():
            if auto_confirm and not self.lacks(bet, terms):
                kept = stake
            if kept:
                spots[bet] = Spot(kept, kept)
            if kept < stake:
                handed_back[bet] = HandedBack(
                    stake - kept, "below_minimum" if auto_confirm else "unconfirmed"
                )
        return self if spots == self.spots else self._replace(spots=spots, handed_back=handed_back)

    def _meets_hand_minimum(self, hand: str, terms: Terms) -> bool:
        return self.spots.get(hand, _EMPTY).stake >= terms.limits.min

    def _check(self, bet: str, stake: int, terms: Terms) -> Refusal | None:
        if bet not in terms.pays:
            return Refusal(Code.UNKNOWN_BET, bet=bet)
        before = self.spots.get(bet, _EMPTY)
        if stake == before.stake:
            return None
        if stake < before.confirmed or self.is_locked(terms):
            return Refusal(Code.ALREADY_CONFIRMED, bet=bet, confirmed=Cents(before.confirmed))
        if bet in terms.closed:
            return Refusal(Code.BET_CLOSED, bet=bet, reason=terms.closed[bet])
        if stake > (maximum := terms.range(bet).max):
            return Refusal(Code.ABOVE_MAXIMUM, bet=bet, maximum=Cents(maximum), stake=Cents(stake))
        return None
