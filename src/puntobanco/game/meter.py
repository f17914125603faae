"""The progressive meter: what a round adds to it or wins from it, and how a void undoes that."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from puntobanco.game.round import Round
from puntobanco.game.slip import Slip
from puntobanco.game.transfers import METER, Kind, Transfer
from puntobanco.rules.pays import Meter, best_prize


@dataclass(frozen=True, slots=True)
class MeterMove:
    """What one settled round did to the meter."""

    round_id: str
    era: int
    """How many awards came before this round."""
    added: int
    winners: int = 0
    taken: int = 0
    restart: int = 0
    voided_in: int | None = None
    """The era in which the round was voided."""


@dataclass(frozen=True, slots=True)
class MeterState:
    balance: int
    awards: Mapping[int, MeterMove]
    """Every award so far, by the era that it ended."""

    @property
    def era(self) -> int:
        return len(self.awards)

    def was_won(self, era: int) -> bool:
        """Whether what was added in an era has gone to a player."""
        while award := self.awards.get(era):
            if award.voided_in is None:
                return True
            era = award.voided_in
        return False


def stakes_on_meter(round: Round, slips: list[Slip]) -> list[int]:
    bet = round.terms.meter_bet
    return [slip.spots[bet].stake for slip in slips if bet and bet in slip.spots]


def wins_meter(round: Round, slips: list[Slip]) -> bool:
    return bool(stakes_on_meter(round, slips)) and _meter_pay(round) is not None


def play_meter(round: Round, stakes: list[int], meter: MeterState) -> MeterMove:
    """Add the stakes' share, and then, if the meter's line came in, share the meter out."""
    added = sum(stake * round.terms.meter_share_bp // 10_000 for stake in stakes)
    move = MeterMove(round.id, meter.era, added)
    if (pay := _meter_pay(round)) is None:
        return move
    pot = meter.balance + added
    return replace(move, winners=len(stakes), taken=pot - pot % len(stakes), restart=pay.seed)


def prize_each(round: Round, move: MeterMove) -> int | None:
    """Each winner's prize. The house makes it up to the best fixed prize."""
    if not move.winners or not round.terms.meter_bet:
        return None
    lines = round.terms.pays[round.terms.meter_bet]
    return max(move.taken // move.winners, best_prize(lines))


def book_move(round: Round, move: MeterMove) -> list[Transfer]:
    return [
        Transfer(f"{round.id}:share", Kind.METER_SHARE, round.house, METER, move.added, round.id),
        Transfer(f"{round.id}:prize", Kind.METER_PRIZE, METER, round.house, move.taken, round.id),
        Transfer(
            f"{round.id}:restart", Kind.METER_SEED, round.house, METER, move.restart, round.id
        ),
    ]


def undo_move(round: Round, move: MeterMove, meter: MeterState) -> tuple[MeterMove, Transfer]:
    """Put a prize back, and take out the restart and the share. Later awards are left alone."""
    # A winning round's share returns with the prize. If a later round won it, the house pays.
    share = move.added if move.winners or not meter.was_won(move.era) else 0
    # If `jackpot.seed` was lowered after this round, a full undo could overdraw the meter.
    back = max(move.taken - move.restart - share, -meter.balance)
    key = f"{round.id}:void-meter"
    transfer = Transfer(key, Kind.VOID, round.house, METER, back, round.id)
    return replace(move, voided_in=meter.era), transfer


def _meter_pay(round: Round) -> Meter | None:
    bet = round.terms.meter_bet
    pay = round.terms.pays[bet][round.lines[bet]] if bet and bet in round.lines else None
    return pay if isinstance(pay, Meter) else None
