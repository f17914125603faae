"""What a correction would do, for staff to see before they confirm it."""

from puntobanco.rules.coup import Side, Winner
from puntobanco.wire.rounds import HandView
from puntobanco.wire.values import Amount, View


class PlayerChange(View):
    user: str
    name: str
    change: Amount
    owes: Amount
    """The part of a loss that the balance cannot cover now."""


class Tally(View):
    players: int
    amount: Amount

    @staticmethod
    def of(amounts: list[int]) -> "Tally":
        """Counts the amounts that are above zero."""
        counted = [cents for cents in amounts if cents > 0]
        return Tally(players=len(counted), amount=sum(counted))


class Effects(View):
    gain: Tally
    lose: Tally
    owe: Tally
    players: list[PlayerChange]
    """At most 100: first those who would owe, then by the size of the change."""
    extra_copy: str | None
    """All copies of this card are out, so the correction needs `accept`."""
    before_fresh_start: bool
    """Balances have been reset since the round. The correction moves them all the same."""


class CorrectionPreview(View):
    revision: int
    """The round's, to send with the correction."""
    player: HandView
    banker: HandView
    next: Side | None
    """The hand that needs another card."""
    winner: Winner | None
    refusal: dict[str, str | int] | None
    """How the correction would be refused: a `code`, a `detail` and the code's figures."""
    effects: Effects | None
    """Null if it would be refused."""
