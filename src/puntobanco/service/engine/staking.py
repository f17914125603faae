"""Putting money at stake. A chip, a confirmation, Deal and auto-confirm all come through here."""

from puntobanco.game import settlement
from puntobanco.game.refusals import Cents, Code, Refusal
from puntobanco.game.round import Round
from puntobanco.game.schedule import awaits_first_chip
from puntobanco.game.slip import Slip
from puntobanco.service.engine.batch import Batch


def stake(batch: Batch, round: Round, before: Slip, after: Slip) -> Slip | Refusal:
    """Replace a slip, if this player may. Taking chips back is never refused."""
    risks_more = after.risks_more_than(before)
    if risks_more and (refusal := _refusal(batch, round, before, after)):
        return refusal
    batch.post([settlement.stake_transfer(round, before, after)])
    if risks_more and (funds := batch.books.funds(after.user_id)).owed:
        batch.post([settlement.repay(after.user_id, funds)])
    batch.game.count_stakes(before, after)
    return batch.put_slip(after)


def close_slips(batch: Batch, round: Round) -> None:
    """Time is up. Auto-confirm does only what the player could have done by hand."""
    for slip in batch.every_slip(round):
        wanted = round.terms.auto_confirm and batch.users[slip.user_id].auto_confirm
        closed = slip.close(round.terms, auto_confirm=wanted)
        if closed is not slip and isinstance(stake(batch, round, slip, closed), Refusal):
            stake(batch, round, slip, slip.close(round.terms, auto_confirm=False))


def _refusal(batch: Batch, round: Round, before: Slip, after: Slip) -> Refusal | None:
    game, user_id = batch.game, after.user_id
    if barred := batch.users[user_id].barred(batch.now):
        return barred
    if game.kind.real_cards and game.dealer_name is None:
        return Refusal(Code.NO_DEALER)
    # A solo round has not begun until it has a chip, so a pause stops it there.
    if batch.table.paused and awaits_first_chip(game, round):
        return Refusal(Code.TABLE_PAUSED)
    funds, more = batch.books.funds(user_id), after.staked - before.staked
    free = funds.available
    if more > free:
        # Chips that were down before a debt arose may be more than is left after it.
        needed, available = (more, free) if free >= 0 else (after.staked, before.staked + free)
        figures = {"needed": needed, "available": max(available, 0), "owed": funds.owed}
        return Refusal(Code.INSUFFICIENT_FUNDS, **{k: Cents(v) for k, v in figures.items()})
    for period, limit, floor in batch.allowances.get(user_id, ()):
        if free - more < floor:
            left = Cents(max(free - floor, 0))
            return Refusal(Code.LOSS_LIMIT, period=period, limit=Cents(limit), available=left)
    return None
