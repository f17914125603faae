"""Paying every slip of a round, paying them again after a correction, or voiding them."""

from collections.abc import Callable
from dataclasses import replace

from puntobanco.game import meter, settlement
from puntobanco.game.round import Phase, Round
from puntobanco.game.slip import Slip
from puntobanco.game.transfers import Transfer
from puntobanco.model.partner import Result, ResultKind
from puntobanco.service.engine.batch import Batch
from puntobanco.store import takings


def pay_slips(batch: Batch, settled: Round) -> Round:
    """Pay a round that has just been settled, and put it in the batch."""
    slips = batch.every_slip(settled)
    batch.post([settlement.collect(settled, sum(slip.staked for slip in slips))])
    settled = replace(_play_meter(batch, settled, slips), report_day=batch.today())
    settled = batch.put_round(settled)
    paid = [_finish(batch, settled, "settled", *settlement.pay(settled, slip)) for slip in slips]
    batch.add_takings(takings.of_round(settled, paid))
    return settled


def pay_slips_again(batch: Batch, corrected: Round) -> None:
    """The meter stays as it is, since a correction changes neither a stake nor a win of it."""
    paid = _undo_payment(batch, corrected, "corrected", settlement.pay_again)
    batch.add_takings(takings.of_round(corrected, paid))


def void_slips(batch: Batch, round: Round) -> None:
    """Give every stake back. `round` is as it stood before the void."""
    slips = batch.every_slip(round)
    if round.phase is not Phase.SETTLED:
        for slip in slips:
            _finish(batch, round, "void", *settlement.refund(round, slip))
        return
    _undo_payment(batch, round, "void", settlement.reverse)
    if move := batch.meter_move(round):
        move, transfer = meter.undo_move(round, move, batch.meter)
        batch.post([transfer])
        batch.put_meter_move(move)


def _undo_payment(
    batch: Batch,
    round: Round,
    kind: ResultKind,
    change: Callable[[Round, Slip, int], tuple[Slip, list[Transfer]]],
) -> list[Slip]:
    """Take the paid slips out of the takings, and post the transfers that `change` gives."""
    slips, changed = batch.every_slip(round), []
    batch.add_takings(takings.of_round(round, slips, sign=-1))
    for paid in slips:
        slip, transfers = change(round, paid, batch.books.balance(round.account_of(paid.user_id)))
        batch.post(transfers)
        _add_result(batch, slip, kind, slip.returned - paid.returned)
        changed.append(batch.put_slip(slip))
    return changed


def _play_meter(batch: Batch, round: Round, slips: list[Slip]) -> Round:
    stakes = meter.stakes_on_meter(round, slips)
    if not stakes:
        return round
    move = meter.play_meter(round, stakes, batch.meter)
    batch.post(meter.book_move(round, move))
    batch.put_meter_move(move)
    return replace(round, meter_prize=meter.prize_each(round, move))


def _finish(
    batch: Batch, round: Round, kind: ResultKind, slip: Slip, transfers: list[Transfer]
) -> Slip:
    batch.post(transfers)
    _add_result(batch, slip, kind, slip.returned - slip.staked)
    balance = batch.books.balance(round.account_of(slip.user_id))
    return batch.put_slip(slip._replace(finished_at=batch.now, balance=balance))


def _add_result(batch: Batch, slip: Slip, kind: ResultKind, net: int) -> None:
    if slip.staked and not slip.tournament_id:
        batch.add_result(Result(slip.user_id, kind, net, slip.round_id))
