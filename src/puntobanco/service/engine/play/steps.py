"""The steps that move a game from round to round and from shoe to shoe.

Every kind of game takes them, whether a command asks for one or `game/schedule.py` finds it due.
"""

from dataclasses import replace

from puntobanco.game import schedule
from puntobanco.game.game import REST_AFTER
from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.round import Phase, Round, VoidCode
from puntobanco.game.schedule import Step
from puntobanco.game.shoe import Shoe
from puntobanco.game.tournament import Tournament
from puntobanco.rules.shuffle import SEED_BYTES
from puntobanco.service.engine.batch import Batch
from puntobanco.service.engine.play import judging, paying, staking
from puntobanco.service.engine.play.terms import is_outdated, next_terms

_VOID_REASONS: dict[VoidCode, str] = {
    "expired": "Unresolved after 90 days",
    "table_closed": "The table was closed",
    "restored": "The room was restored from a backup",
    "tournament_cancelled": "The tournament was cancelled",
}


def advance(batch: Batch, until: int, down_until: int) -> None:
    """Bring the game up to a time. A batch takes one timed step, so that players see each."""
    game, round = batch.game, batch.round
    if round and is_outdated(game, round, batch.table):
        reopen(batch, round)
    if game.dealer_until is not None and game.dealer_until <= until:
        game.dealer_name = game.dealer_until = None
    judging.follow_minimum(batch)
    due = schedule.due_by(game, round, until)
    if due is None or round is None or batch.stepped:
        return
    batch.stepped = True
    match due.step:
        case Step.CLOSE_BETTING:
            _close_betting(batch, round, down_until)
        case Step.TURN_CARD:
            batch.put_round(_with_next_card(round, _shoe(batch)))
            start_timer(batch)
        case Step.SETTLE:
            settle(batch, round)
        case Step.OPEN_NEXT_ROUND:
            game.step_at = None
            open_next_round(batch)
        case Step.EXPIRE:
            abandon(batch, round, "expired")


def start_timer(batch: Batch) -> None:
    """Start the timer of the state that the game is now in."""
    game, round = batch.game, batch.round
    assert round, "every timer belongs to a round"
    has_chips = bool(game.owner_id and batch.slip(round, game.owner_id).spots)
    game.step_at = schedule.next_step_at(game, round, batch.now, batch.table.setup.terms, has_chips)


def shorten_pause(batch: Batch) -> None:
    """Apply a quicker pace to the card or result on show. No timer is made longer."""
    game = batch.game
    if game.kind.automatic and (running_until := game.step_at):
        start_timer(batch)
        game.step_at = min(running_until, game.step_at or running_until)


def open_next_round(batch: Batch) -> None:
    """Change the shoe if need be, and open betting. Does nothing during a round or a pause."""
    game, round, shoe = batch.game, batch.round, batch.shoe
    if game.step_at is not None or batch.unfinished_round:
        return
    if batch.table_closed:
        end_shoe(batch)
        return
    if game.kind.real_cards:
        return
    if game.kind.automatic and round and shoe and shoe.ended and not game.shuffling:
        game.shuffling = True
        start_timer(batch)
        return
    if shoe is None or shoe.ended:
        start_shoe(batch)
    game.shuffling = False
    if game.kind.automatic:
        game.resting = batch.now - game.watched_at >= REST_AFTER and not game.tournament_id
        if game.resting or batch.table.paused:
            return
    open_round(batch)


def end_shoe(batch: Batch) -> None:
    if batch.shoe and not batch.shoe.ended:
        batch.put_shoe(batch.shoe.end(batch.now))


def start_shoe(batch: Batch) -> Shoe:
    game, sources = batch.game, batch.sources
    end_shoe(batch)
    game.corrected_round_id = None
    shoe = Shoe(sources.new_id(), game.id, game.shoe_id, batch.table.setup.shoe_rules, batch.now)
    if not game.kind.real_cards:
        seed = game.next_seed or sources.random_bytes(SEED_BYTES)
        shoe = replace(shoe, server_seed=seed, offers=game.next_offers)
        draw_next_seed(batch)
    # A solo shoe waits for its first Deal, so that its player can still offer a seed.
    return batch.put_shoe(shoe.shuffled(sources.shuffle) if game.kind.automatic else shoe)


def draw_next_seed(batch: Batch) -> None:
    batch.game.next_seed, batch.game.next_offers = batch.sources.random_bytes(SEED_BYTES), {}


def open_round(batch: Batch) -> Round:
    game, round = batch.game, batch.put_round(_new_round(batch, batch.sources.new_id()))
    game.last_round_id, game.round_id, game.totals = game.round_id, round.id, {}
    start_timer(batch)
    return round


def reopen(batch: Batch, round: Round) -> None:
    """A solo round with no chips has not begun, so it can take the present shoe and terms."""
    batch.put_round(replace(_new_round(batch, round.id), version=round.version))


def play_out(batch: Batch, round: Round) -> Round:
    """Deal and pay a solo round in one go."""
    shoe = _shoe(batch)
    if shoe.takes_seeds:
        shoe = batch.put_shoe(shoe.shuffled(batch.sources.shuffle))
    round = replace(round, phase=Phase.DEALING, offset=shoe.drawn)
    while round.coup.next_side:
        round = _with_next_card(round, shoe)
    return settle(batch, round)


def settle(batch: Batch, round: Round) -> Round:
    settled = paying.pay_slips(batch, _accepted(round.settle(batch.now)))
    judging.count_round(batch, settled)
    _finish(batch, settled)
    return settled


def void(batch: Batch, round: Round, reason: str, code: VoidCode | None = None) -> Round | Refusal:
    voided = round.void(batch.now, reason, code)
    if isinstance(voided, Refusal):
        return voided
    if batch.game.has_made_final(round):
        return Refusal(Code.ROUND_FINAL)
    paying.void_slips(batch, round)
    voided = batch.put_round(voided)
    judging.count_round(batch, voided)
    if not round.finished:
        _finish(batch, voided)
    elif batch.shoe and batch.shoe.id == round.shoe_id:
        # A new version of the shoe makes the sockets draw its roads again.
        batch.put_shoe(batch.shoe)
    return voided


def correct(batch: Batch, paid: Round, corrected: Round) -> Round:
    """Pay a round again, and bring its shoe and its tournament into line with its new cards."""
    paying.pay_slips_again(batch, corrected)
    corrected = batch.put_round(corrected)
    judging.count_round(batch, corrected)
    if more := len(corrected.shown) - len(paid.shown):
        for later in batch.later_rounds(paid):
            batch.put_round(replace(later, offset=later.offset + more))
    shoe = batch.shoe_of(paid).corrected(paid, corrected)
    # A round in play ends an unfit shoe when it finishes.
    if shoe.is_unfit and not shoe.ended and not batch.unfinished_round:
        shoe = replace(shoe, last_round=shoe.rounds).end(batch.now)
    batch.update_shoe(shoe)
    batch.game.corrected_round_id = corrected.id
    return corrected


def abandon(batch: Batch, round: Round, code: VoidCode) -> None:
    """Void a round for a reason of the server's own."""
    _accepted(void(batch, round, _VOID_REASONS[code], code))


def cancel_tournament(batch: Batch, tournament: Tournament) -> None:
    # The tournament ends first, so that the void does not judge it and pay its prizes.
    judging.cancel(batch, tournament)
    if (round := batch.unfinished_round) and round.tournament_id == tournament.id:
        abandon(batch, round, "tournament_cancelled")


def _new_round(batch: Batch, id: str) -> Round:
    game, shoe, tournament = batch.game, _shoe(batch), batch.tournaments.running
    terms = next_terms(batch.table.setup, shoe, in_tournament=tournament is not None)
    closes_at = batch.now + terms.betting_us if game.kind.shared else None
    position = game.id, game.table_id, shoe.id, shoe.rounds + 1, shoe.drawn
    round = Round(id, *position, terms, batch.now, closes_at)
    if tournament:
        return replace(round, tournament_id=tournament.id, tournament_round=tournament.played + 1)
    return round


def _close_betting(batch: Batch, round: Round, down_until: int) -> None:
    round = batch.put_round(round.time_up(batch.now, down_until))
    # After an outage the round is still in betting, with a new deadline.
    if round.phase is Phase.DEALING:
        staking.close_slips(batch, round)
    start_timer(batch)


def _with_next_card(round: Round, shoe: Shoe) -> Round:
    position = round.offset + len(round.entries)
    turned = _accepted(round.show(shoe.cards[position]))
    cut_card = shoe.last_round is None and shoe.rules.cut_is_out(position + 1)
    return turned if cut_card == turned.cut_card else replace(turned, cut_card=cut_card)


def _finish(batch: Batch, round: Round) -> None:
    batch.put_shoe(_shoe(batch).after(round, batch.now))
    start_timer(batch)
    # Players must see the result, so this batch takes no timed step after it.
    batch.stepped = True
    open_next_round(batch)


def _shoe(batch: Batch) -> Shoe:
    assert batch.shoe, "a round is dealt from a shoe"
    return batch.shoe


def _accepted(step: Round | Refusal) -> Round:
    assert isinstance(step, Round), f"the game refused a step of its own: {step}"
    return step
