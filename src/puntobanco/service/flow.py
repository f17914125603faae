"""How a game moves from shoe to shoe and round to round.

Solo, automatic and dealer's games all go through here. They differ in who closes betting (the
player, or the clock) and in where the cards come from (the stored shoe, or the dealer).
"""

from dataclasses import replace

from puntobanco.game.game import REST_AFTER
from puntobanco.game.refusals import Refusal
from puntobanco.game.round import UNRESOLVED, Phase, Round, VoidCode
from puntobanco.game.shoe import Shoe
from puntobanco.rules.shuffle import SEED_BYTES
from puntobanco.service import paying, staking
from puntobanco.service.batch import Batch
from puntobanco.service.terms import is_outdated, next_terms

_VOID_REASONS: dict[VoidCode, str] = {
    "expired": "Unresolved after 90 days",
    "table_closed": "The table was closed",
    "restored": "The room was restored from a backup",
}


def advance(batch: Batch, until: int, down_until: int) -> None:
    """Take the step that was due by some time. One a batch, so that each is committed and seen."""
    game, round = batch.game, batch.round
    if round and not batch.is_closed and is_outdated(game, round, batch.table.setup):
        reopen(batch, round)
    if game.dealer_until is not None and game.dealer_until <= until:
        game.dealer_name = game.dealer_until = None
    if batch.stepped or game.step_at is None or game.step_at > until:
        return
    batch.stepped = True
    if round is None or round.finished:
        game.step_at = None
        carry_on(batch)
    elif round.phase is Phase.BETTING and round.closes_at is not None:
        _time_up(batch, round, down_until)
    elif game.mode != "auto":
        abandon(batch, round, "expired")
    elif round.coup.next_side:
        turn_card(batch, round)
        game.step_at = _pause_ends(batch, round)
    else:
        settle(batch, round)


def carry_on(batch: Batch) -> None:
    """Between rounds, with nothing due: change the shoe if need be, and open betting."""
    game, round, shoe = batch.game, batch.round, batch.shoe
    if game.step_at is not None or (round and not round.finished):
        return
    if batch.is_closed:
        end_shoe(batch)
        return
    if game.mode == "dealer":
        return
    if game.mode == "auto" and round and shoe and shoe.ended and not game.shuffling:
        game.shuffling, game.step_at = True, _pause_ends(batch, round)
        return
    if shoe is None or shoe.ended:
        start_shoe(batch)
    game.shuffling = False
    game.resting = game.mode == "auto" and batch.now - game.watched_at >= REST_AFTER
    if game.mode == "solo" or not (game.resting or batch.table.paused):
        open_round(batch)


def shorten_pause(batch: Batch) -> None:
    """Apply a quicker pace to the card or result on show. A betting timer is never cut short."""
    game, round = batch.game, batch.round
    if game.mode == "auto" and game.step_at and round and round.phase is not Phase.BETTING:
        game.step_at = min(game.step_at, _pause_ends(batch, round))


def end_shoe(batch: Batch) -> None:
    if batch.shoe and not batch.shoe.ended:
        batch.put_shoe(batch.shoe.end(batch.now))


def start_shoe(batch: Batch) -> Shoe:
    game, sources = batch.game, batch.sources
    end_shoe(batch)
    shoe = Shoe(sources.new_id(), game.id, game.shoe_id, batch.table.setup.shoe_rules, batch.now)
    if game.mode != "dealer":
        seed = game.next_seed or sources.random_bytes(SEED_BYTES)
        shoe = replace(shoe, server_seed=seed, offers=game.next_offers)
        game.next_seed, game.next_offers = sources.random_bytes(SEED_BYTES), {}
    # A solo shoe waits for its first Deal, so that its player can still offer a seed.
    return batch.put_shoe(shoe.shuffled(sources.shuffle) if game.mode == "auto" else shoe)


def open_round(batch: Batch) -> Round:
    game, round = batch.game, _new_round(batch, batch.sources.new_id())
    game.last_round_id, game.round_id = game.round_id, round.id
    game.step_at, game.totals = round.closes_at, {}
    return batch.put_round(round)


def reopen(batch: Batch, round: Round) -> None:
    """A solo round with no chips has not begun, so it can take the present shoe and terms."""
    batch.put_round(replace(_new_round(batch, round.id), version=round.version))


def _new_round(batch: Batch, id: str) -> Round:
    game, shoe = batch.game, _shoe(batch)
    terms = next_terms(batch.table.setup, shoe)
    closes_at = None if game.mode == "solo" else batch.now + terms.betting_us
    place = game.id, game.table_id, shoe.id, shoe.rounds + 1, shoe.drawn
    return Round(id, *place, terms, batch.now, closes_at)


def turn_card(batch: Batch, round: Round) -> Round:
    """Turn up the stored shoe's next card."""
    shoe, position = _shoe(batch), round.offset + len(round.entries)
    turned = _accepted(round.show(shoe.cards[position]))
    cut_card = shoe.last_round is None and shoe.rules.cut_is_out(position + 1)
    return batch.put_round(replace(turned, cut_card=cut_card))


def play_out(batch: Batch, round: Round) -> Round:
    """Deal and pay a solo round in one go."""
    shoe = _shoe(batch)
    if shoe.takes_seeds:
        shoe = batch.put_shoe(shoe.shuffled(batch.sources.shuffle))
    round = replace(round, phase=Phase.DEALING, offset=shoe.drawn)
    while round.coup.next_side:
        round = turn_card(batch, round)
    return settle(batch, round)


def settle(batch: Batch, round: Round) -> Round:
    settled = paying.pay_slips(batch, _accepted(round.settle(batch.now)))
    _finish(batch, settled)
    return settled


def void(batch: Batch, round: Round, reason: str, code: VoidCode | None = None) -> Round | Refusal:
    voided = round.void(batch.now, reason, code)
    if isinstance(voided, Refusal):
        return voided
    paying.void_slips(batch, round)
    voided = batch.put_round(voided)
    if not round.finished:
        _finish(batch, voided)
    elif batch.shoe and batch.shoe.id == round.shoe_id:
        batch.put_shoe(batch.shoe)  # Its roads have changed.
    return voided


def abandon(batch: Batch, round: Round, code: VoidCode) -> None:
    _accepted(void(batch, round, _VOID_REASONS[code], code))


def _time_up(batch: Batch, round: Round, down_until: int) -> None:
    round = batch.put_round(round.time_up(batch.now, down_until))
    if round.phase is Phase.BETTING:
        batch.game.step_at = round.closes_at
        return
    staking.close_slips(batch, round)
    automatic = batch.game.mode == "auto"
    first_card, expiry = _pause_ends(batch, round), round.opened_at + UNRESOLVED
    batch.game.step_at = first_card if automatic else expiry


def _finish(batch: Batch, round: Round) -> None:
    batch.put_shoe(_shoe(batch).after(round, batch.now))
    automatic = batch.game.mode == "auto"
    batch.game.step_at = _pause_ends(batch, round) if automatic else None
    # The result stays on show: this batch takes no timed step after it.
    batch.stepped = True
    carry_on(batch)


def _pause_ends(batch: Batch, round: Round) -> int:
    """No bet depends on the pace, so a quicker setting need not wait for the next round."""
    both = round.terms, batch.table.setup.terms
    return batch.now + min(terms.result_us if round.finished else terms.card_us for terms in both)


def _shoe(batch: Batch) -> Shoe:
    assert batch.shoe, "a round is dealt from a shoe"
    return batch.shoe


def _accepted(step: Round | Refusal) -> Round:
    assert isinstance(step, Round), f"the game asked itself for what it refuses: {step}"
    return step
