"""What players ask of a game: placing chips, dealing a solo round, and offering a seed."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.round import Round
from puntobanco.game.shoe import Offers, add_offer
from puntobanco.game.slip import Slip
from puntobanco.rules.shuffle import commitment
from puntobanco.service.engine.batch import Batch
from puntobanco.service.engine.command import Answer, Command, Receipt
from puntobanco.service.engine.play import steps
from puntobanco.service.engine.play.staking import stake
from puntobanco.store.slips import RoundAndSlip


@dataclass(frozen=True, kw_only=True)
class _SlipCommand(Command):
    user_id: str
    revision: int | None = None

    def apply(self, batch: Batch, received_at: int) -> Answer:
        round = batch.find_round(self.round_id)
        if round is None:
            return Refusal(Code.NOT_FOUND, field="round")
        slip = batch.slip(round, self.user_id)
        request = hashlib.sha256(repr((self.revision, self.content())).encode()).hexdigest()[:16]
        # A page that lost the answer sends the same request again, which must change nothing.
        if slip.last_request == request:
            return RoundAndSlip(round, slip)
        if self.revision is not None and self.revision != slip.revision:
            return Refusal(Code.STALE, revision=slip.revision)
        if not round.takes_bets(received_at):
            return Refusal(Code.BETTING_CLOSED)
        return self.change(batch, round, slip._replace(last_request=request))

    def content(self) -> object:
        """The part that tells a new request from a repeat with the same revision."""
        raise NotImplementedError

    def change(self, batch: Batch, round: Round, slip: Slip) -> Answer:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class PutSlip(_SlipCommand):
    """Replace all of a player's stakes in a round. Every chip and Confirm is one of these."""

    stakes: Mapping[str, int]
    confirm: bool = False

    def content(self) -> object:
        return sorted(self.stakes.items()), self.confirm

    def change(self, batch: Batch, round: Round, slip: Slip) -> Answer:
        placed = slip.place(self.stakes, round.terms)
        if self.confirm and isinstance(placed, Slip):
            placed = placed.confirm(round.terms)
        if isinstance(placed, Slip):
            placed = stake(batch, round, slip, placed)
        if isinstance(placed, Refusal):
            return placed
        # A solo round's expiry counts from its last chip. A betting timer keeps its deadline.
        steps.start_timer(batch)
        return RoundAndSlip(round, placed)


@dataclass(frozen=True, kw_only=True)
class SocketSlip(PutSlip):
    """A socket signs in only once, so each of its slips checks that the session still stands."""

    token_hash: str
    seen_since: int
    """A session that was last used before this time has expired."""

    def apply(self, batch: Batch, received_at: int) -> Answer:
        session = batch.sessions.get(self.token_hash)
        if session is None or session.seen_at < self.seen_since:
            return Refusal(Code.UNAUTHENTICATED)
        if session.user.suspended:
            return Refusal(Code.SUSPENDED)
        before = batch.books.funds(self.user_id).revision
        answer = super().apply(batch, received_at)
        if isinstance(answer, RoundAndSlip):
            return Receipt(answer, before, batch.books.funds(self.user_id))
        return answer


@dataclass(frozen=True, kw_only=True)
class Deal(_SlipCommand):
    modes = ("solo",)
    needs_every_slip = True

    def content(self) -> object:
        return "deal"

    def change(self, batch: Batch, round: Round, slip: Slip) -> Answer:
        confirmed = batch.users[self.user_id].barred(batch.now) or slip.confirm(round.terms)
        if isinstance(confirmed, Slip):
            confirmed = stake(batch, round, slip, confirmed)
        if isinstance(confirmed, Refusal):
            return confirmed
        settled = steps.play_out(batch, round)
        return batch.round_for(settled, self.user_id)


@dataclass(frozen=True, kw_only=True)
class Withdraw(Command):
    """Return a player's unconfirmed chips, for a time-out or a suspension."""

    user_id: str

    def apply(self, batch: Batch, received_at: int) -> Answer:
        round = batch.round
        if round is None or not round.takes_bets(received_at):
            return None
        slip = batch.slip(round, self.user_id)
        kept = slip.close(round.terms, auto_confirm=False)
        if kept is not slip:
            kept = kept._replace(revision=slip.revision + 1, last_request=None, handed_back={})
            stake(batch, round, slip, kept)
        if not kept.spots:
            steps.start_timer(batch)
        return None


@dataclass(frozen=True, kw_only=True)
class OfferSeed(Command):
    user_id: str
    commitment: str
    client_seed: str
    replaces: bool = True

    def apply(self, batch: Batch, received_at: int) -> Answer:
        game, shoe, named = batch.game, batch.shoe, self.commitment.lower()
        if batch.users[self.user_id].is_staff:
            return Refusal(Code.STAFF_CANNOT_BET)
        if game.next_seed and commitment(game.next_seed) == named:
            if self._must_keep(game.next_offers):
                return Refusal(Code.STALE)
            offers = add_offer(game.next_offers, self.user_id, self.client_seed)
            if isinstance(offers, Refusal):
                return offers
            game.next_offers = offers
        elif shoe is None or shoe.commitment != named:
            return Refusal(Code.UNKNOWN_COMMITMENT)
        elif shoe.takes_seeds:
            if self._must_keep(shoe.offers):
                return Refusal(Code.STALE)
            batch.put_shoe(replace(shoe, offers={self.user_id: self.client_seed}))
        elif shoe.offers.get(self.user_id) != self.client_seed:
            return Refusal(Code.UNKNOWN_COMMITMENT)
        return None

    def _must_keep(self, offers: Offers) -> bool:
        """Whether the player has offered another seed, which this offer may not replace."""
        return not self.replaces and offers.get(self.user_id, self.client_seed) != self.client_seed
