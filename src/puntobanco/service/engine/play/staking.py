"""Putting money at stake. A chip, a confirmation, Deal and auto-confirm all come through here."""

from puntobanco.game import settlement, tournament
from puntobanco.game.refusals import Cents, Code, Refusal, short_of
from puntobanco.game.round import Round
from puntobanco.game.schedule import awaits_first_chip
from puntobanco.game.slip import Slip
from puntobanco.service.engine.batch import Batch


def stake(batch: Batch, round: Round, before: Slip, after: Slip) -> Slip | Refusal:
    """Replace a slip, if this player may. Taking chips back is never refused."""
    if round.tournament_id:
        entrant = batch.tournaments.entrant(round.tournament_id, after.user_id)
        if entrant is None or not entrant.is_in:
            return Refusal(Code.NOT_ENTERED)
    return _refusal(batch, round, before, after) or _book(batch, round, before, after)


def close_slips(batch: Batch, round: Round) -> None:
    """Time is up. Auto-confirm does only what the player could have done by hand."""
    slips = batch.every_slip(round)
    if round.tournament_id:
        entrants = batch.tournaments.every_entrant(round.tournament_id)
        slips = [batch.slip(round, each.user_id) for each in entrants if each.is_in]
    for slip in slips:
        wanted = round.terms.auto_confirm and batch.users[slip.user_id].auto_confirm
        closed = slip.close(round.terms, auto_confirm=wanted)
        if closed is not slip and _refusal(batch, round, slip, closed):
            closed = slip.close(round.terms, auto_confirm=False)
        if round.tournament_id:
            closed = tournament.with_hand_bet(closed, round.terms)
            # The totals have been kept secret until now, so each slip is counted whole.
            batch.game.count_stakes(slip._replace(spots={}), closed)
        if closed is not slip:
            _book(batch, round, slip, closed)


def cannot_afford(batch: Batch, user_id: str, more: int, staked: int = 0) -> Refusal | None:
    """Whether the balance or a loss limit forbids risking more credits, beside those `staked`."""
    funds = batch.books.funds(user_id)
    free = funds.available
    if more > free:
        # Chips that were down before a debt arose may be more than is left after it.
        needed, available = (more, free) if free >= 0 else (staked + more, staked + free)
        return short_of(needed, max(available, 0), funds.owed)
    for period, limit, floor in batch.allowances.get(user_id, ()):
        if free - more < floor:
            left = Cents(max(free - floor, 0))
            return Refusal(Code.LOSS_LIMIT, period=period, limit=Cents(limit), available=left)
    return None


def _book(batch: Batch, round: Round, before: Slip, after: Slip) -> Slip:
    batch.post([settlement.stake_transfer(round, before, after)])
    if not round.tournament_id:
        if (funds := batch.books.funds(after.user_id)).owed and after.risks_more_than(before):
            batch.post([settlement.repay(after.user_id, funds)])
        batch.game.count_stakes(before, after)
    return batch.put_slip(after)


def _refusal(batch: Batch, round: Round, before: Slip, after: Slip) -> Refusal | None:
    game, user_id = batch.game, after.user_id
    if not after.risks_more_than(before):
        return None
    if barred := batch.users[user_id].barred(batch.now):
        return barred
    if game.kind.real_cards and game.dealer_name is None:
        return Refusal(Code.NO_DEALER)
    # A solo round has not begun until it has a chip, so a pause stops it there.
    if batch.table.paused and awaits_first_chip(game, round):
        return Refusal(Code.TABLE_PAUSED)
    more = after.staked - before.staked
    if not round.tournament_id:
        return cannot_afford(batch, user_id, more, before.staked)
    free = batch.books.balance(round.account_of(user_id))
    if more > free:
        return short_of(more, free)
    return tournament.check_slip(after, free + before.staked, round.terms)
