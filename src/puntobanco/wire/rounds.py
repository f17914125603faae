"""A round, as one caller may see it."""

from typing import Literal

from puntobanco.game.references import round_reference
from puntobanco.game.round import Correction, Phase, Round, VoidCode
from puntobanco.game.settlement import closing_balance
from puntobanco.game.slip import Slip
from puntobanco.rules.coup import Hand, Side, Winner, lay_out
from puntobanco.rules.own_bets import OwnBet
from puntobanco.wire.values import Amount, Time, View


class HandView(View):
    cards: list[str]
    total: int

    @staticmethod
    def of(hand: Hand) -> "HandView":
        return HandView(cards=[str(card) for card in hand.cards], total=hand.total)


class CorrectionView(View):
    """A correction, with the hands and the result that it replaced."""

    at: Time
    reason: str
    player: HandView
    banker: HandView
    winner: Winner

    @staticmethod
    def of(correction: Correction) -> "CorrectionView":
        coup = lay_out(correction.replaced)
        return CorrectionView(
            at=correction.at,
            reason=correction.reason,
            player=HandView.of(coup.player),
            banker=HandView.of(coup.banker),
            winner=coup.winner,
        )


class DrawView(View):
    """Why a hand, on this two-card total, did or did not take a third card."""

    side: Side
    total: int
    draws: bool
    reason: Literal["natural", "other_natural", "own_total", "player_stood", "third_card"]
    against: int | None
    """The value of Player's third card, when that decided it."""


class BetView(View):
    stake: Amount
    confirmed: Amount
    returned: Amount | None
    lacks: Amount = 0
    """How far the stake is from its minimum."""


class HandedBackView(View):
    amount: Amount
    reason: Literal["unconfirmed", "below_minimum"]


class SlipFields(View):
    slip_revision: int = 0
    bets: dict[str, BetView] = {}
    slip_closed: bool = False
    """The slip is confirmed, and this table takes no Multiple Bets."""
    handed_back: dict[str, HandedBackView] = {}
    """What came back unplayed when time was up."""
    balance: Amount | None = None
    """The caller's balance when the round finished, as corrections and a void have changed it."""
    reversed: Amount | None = None
    """The net result that had been paid, when a round was voided afterwards."""
    forced: bool = False
    """In a tournament: the caller chose no hand, so the minimum was bet on Banker."""
    changes: list[Amount] = []
    """What each of the round's corrections added to the caller's return, or took from it."""


def _slip_fields(round: Round, slip: Slip | None) -> dict[str, object]:
    if slip is None:
        return {}
    return {
        "slip_revision": slip.revision,
        "bets": {
            bet: {
                "stake": stake,
                "confirmed": confirmed,
                "returned": returned,
                "lacks": 0 if confirmed == stake else slip.lacks(bet, round.terms),
            }
            for bet, (stake, confirmed, returned) in slip.spots.items()
        },
        "slip_closed": slip.is_locked(round.terms),
        "handed_back": {bet: back._asdict() for bet, back in slip.handed_back.items()},
        "balance": closing_balance(slip),
        "reversed": slip.reversed,
        "forced": slip.forced,
        "changes": slip.changes,
    }


def _bet_names(round: Round, slip: Slip) -> dict[str, dict[str, str]]:
    staked = (round.terms.pays[bet] for bet in slip.spots)
    return {own.id: dict(own.names) for own in staked if isinstance(own, OwnBet)}


class SlipView(SlipFields):
    """Of two copies, the newer has the greater `round_version`, or else `slip_revision`."""

    table: str
    round: str
    round_version: int
    phase: Phase
    tournament: str | None
    """If set, the amounts are chips of that tournament's stack, and not credits."""

    @staticmethod
    def of(round: Round, slip: Slip) -> "SlipView":
        return SlipView.model_validate(slip_in(round, slip))


def slip_in(round: Round, slip: Slip) -> dict[str, object]:
    """The fields of a `SlipView`."""
    return {
        "table": round.table_id,
        "round": round.id,
        "round_version": round.version,
        "phase": round.phase,
        "tournament": round.tournament_id,
        **_slip_fields(round, slip),
    }


class RoundView(SlipFields):
    id: str
    reference: str
    """A short code to read aloud, by which staff find the round."""
    table: str
    shoe: str
    number: int
    offset: int
    """Where in the shoe its first card lies."""
    phase: Phase
    opened_at: Time
    closes_at: Time | None
    finished_at: Time | None
    revision: int
    version: int
    """Grows with every change to the round. Keep the copy with the greater one."""
    player: HandView
    banker: HandView
    next: Side | None
    """The hand that gets the next card, while cards are being dealt."""
    draws: list[DrawView]
    winner: Winner | None
    lines: dict[str, str]
    """Once settled: the line of every bet that won or pushed, whoever bet on it."""
    meter_prize: Amount | None
    """What each winner of the meter got."""
    cut_card: bool
    exposed: list[str]
    """Cards that were shown in error, and burned."""
    taken_back: list[str]
    """Cards that a dealer entered by mistake."""
    can_take_back: str | None
    """The entry that a dealer's take-back would remove."""
    void_reason: str | None
    void_code: VoidCode | None
    """Set when the server itself voided the round, so that a client can word the reason."""
    tournament: str | None
    """If set, the bets and `balance` are chips of that tournament's stack, and not credits."""
    tournament_round: int | None
    corrections: list[CorrectionView]
    """Oldest first. The round's own hands and result are those of the last correction."""
    bet_names: dict[str, dict[str, str]]
    """By language, the names that the room's own bets among `bets` had in this round."""

    @staticmethod
    def of(round: Round, slip: Slip | None = None) -> "RoundView":
        coup, settled = round.coup, round.phase is Phase.SETTLED
        public = {
            "id": round.id,
            "reference": round_reference(round.id),
            "table": round.table_id,
            "shoe": round.shoe_id,
            "number": round.number,
            "offset": round.offset,
            "phase": round.phase,
            "opened_at": round.opened_at,
            "closes_at": round.closes_at,
            "finished_at": round.finished_at,
            "revision": round.revision,
            "version": round.version,
            "player": HandView.of(coup.player),
            "banker": HandView.of(coup.banker),
            "next": coup.next_side if round.phase is Phase.DEALING else None,
            "draws": [draw._asdict() for draw in coup.draws],
            "winner": coup.winner if settled else None,
            "lines": round.lines if settled else {},
            "meter_prize": round.meter_prize if settled else None,
            "cut_card": round.cut_card,
            "exposed": [str(entry.card) for entry in round.entries if entry.exposed],
            "taken_back": [str(card) for card in round.taken_back],
            "can_take_back": str(round.can_take_back) if round.can_take_back else None,
            "void_reason": round.void_reason,
            "void_code": round.void_code,
            "tournament": round.tournament_id,
            "tournament_round": round.tournament_round,
            "bet_names": _bet_names(round, slip) if slip else {},
            "corrections": [CorrectionView.of(each) for each in round.corrections],
        }
        return RoundView.model_validate(public | _slip_fields(round, slip))


class RoundList(View):
    rounds: list[RoundView]
