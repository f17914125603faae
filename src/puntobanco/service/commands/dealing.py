"""What dealers and supervisors ask of a game. Each accepted request goes into the staff log."""

from dataclasses import dataclass, replace
from typing import ClassVar

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.round import Phase, Round
from puntobanco.game.times import MINUTE
from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import Role, User
from puntobanco.rules.cards import Card, format_cards
from puntobanco.rules.variants import offered
from puntobanco.service.engine.batch import Batch
from puntobanco.service.engine.command import Answer, Command
from puntobanco.service.engine.play import steps

PRESENT_FOR = MINUTE


def mark_present(batch: Batch, dealer: User) -> None:
    """Whoever acts at a dealer's table is its dealer, and is present for a while longer."""
    game, round = batch.game, batch.round
    if game.dealer_name != dealer.name:
        batch.log(dealer, StaffAction("take_table", game.table_id, game.dealer_name, dealer.name))
    busy_until = max(batch.now, round.closes_at or 0) if round else batch.now
    game.dealer_name, game.dealer_until = dealer.name, busy_until + PRESENT_FOR


def logged_result(round: Round) -> str:
    return f"{round.coup.player} / {round.coup.banker}: {round.coup.winner}"


@dataclass(frozen=True, kw_only=True)
class DealerCommand(Command):
    user_id: str

    modes = ("dealer",)

    def apply(self, batch: Batch, received_at: int) -> Answer:
        return self.apply_as(batch, batch.users[self.user_id])

    def apply_as(self, batch: Batch, dealer: User) -> Answer:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class SetPresence(DealerCommand):
    present: bool = True
    take_over: bool = False

    def apply_as(self, batch: Batch, dealer: User) -> Answer:
        game = batch.game
        if self.present and (self.take_over or game.dealer_name in (None, dealer.name)):
            mark_present(batch, dealer)
        elif not self.present and game.dealer_name == dealer.name:
            batch.log(dealer, StaffAction("leave_table", game.table_id, dealer.name))
            game.dealer_name = game.dealer_until = None
        return None


@dataclass(frozen=True, kw_only=True)
class OpenBetting(DealerCommand):
    def apply_as(self, batch: Batch, dealer: User) -> Answer:
        round = batch.round
        untouched = round and not round.finished and round.last_request is None
        if round and (untouched or round.phase is Phase.BETTING):
            mark_present(batch, dealer)
            return batch.round_for(round, dealer.id)
        if refusal := _cannot_open(batch):
            return refusal
        return batch.round_for(_open(batch, dealer), dealer.id)


@dataclass(frozen=True, kw_only=True)
class RoundCommand(DealerCommand):
    revision: int | None = None

    action: ClassVar[str]
    always_new: ClassVar[bool] = False
    """Whether a second such command without a revision is a new one, and not a repeat."""
    any_round: ClassVar[bool] = False
    """Whether it may name an earlier round than the latest."""

    def apply_as(self, batch: Batch, dealer: User) -> Answer:
        round = batch.find_round(self.round_id)
        if round is None:
            return Refusal(Code.NOT_FOUND, field="round")
        request = f"{self.action} {self.revision} {self.content()}"
        if round.last_request == request and not (self.always_new and self.revision is None):
            return batch.round_for(round, dealer.id)
        if self.revision is not None and self.revision != round.revision:
            return Refusal(Code.STALE, revision=round.revision)
        is_latest = (round.id, round.shoe_id) == (batch.game.round_id, batch.game.shoe_id)
        if not (is_latest or self.any_round):
            return Refusal(Code.ROUND_OVER)
        changed = self.change(batch, replace(round, last_request=request), dealer)
        if isinstance(changed, Refusal):
            return changed
        batch.log(dealer, self.log_entry(round, changed))
        return batch.round_for(changed, dealer.id)

    def content(self) -> object:
        """The part that tells a new request from a repeat with the same revision."""
        return ""

    def change(self, batch: Batch, round: Round, dealer: User) -> Round | Refusal:
        raise NotImplementedError

    def log_entry(self, before: Round, after: Round) -> StaffAction:
        return StaffAction(
            self.action, after.id, format_cards(before.shown), format_cards(after.shown)
        )

    def put(self, batch: Batch, round: Round | Refusal, dealer: User) -> Round | Refusal:
        if isinstance(round, Refusal):
            return round
        mark_present(batch, dealer)
        shoe = batch.shoe
        if shoe and round.finished:
            batch.put_shoe(shoe.amended(round, batch.previous_round(), batch.now))
        elif shoe and len(round.shown) < len(shoe.exposed):
            # The shoe had counted this card before its first round opened.
            batch.put_shoe(shoe.with_exposed(round.shown))
        return batch.put_round(round)


@dataclass(frozen=True, kw_only=True)
class EnterCard(RoundCommand):
    card: Card
    exposed: bool = False
    accept: bool = False

    action = "card"
    always_new = True

    def content(self) -> object:
        return f"{self.card} {self.exposed}"

    def change(self, batch: Batch, round: Round, dealer: User) -> Round | Refusal:
        shown, shoe = round.show(self.card, exposed=self.exposed), batch.shoe
        if isinstance(shown, Round) and shoe and not shoe.has_room_for(self.card, round):
            if not self.accept:
                return Refusal(Code.TOO_MANY_COPIES, card=str(self.card), copies=shoe.rules.decks)
            batch.log(dealer, StaffAction("accept_extra_copy", round.id, after=str(self.card)))
        return self.put(batch, shown, dealer)

    def log_entry(self, before: Round, after: Round) -> StaffAction:
        entry = super().log_entry(before, after)
        return entry._replace(kind="burn_exposed") if after.entries[-1].exposed else entry


@dataclass(frozen=True, kw_only=True)
class TakeBack(RoundCommand):
    action = "take_back"
    always_new = True

    def change(self, batch: Batch, round: Round, dealer: User) -> Round | Refusal:
        return self.put(batch, round.take_back(), dealer)


@dataclass(frozen=True, kw_only=True)
class ReportCut(RoundCommand):
    out: bool = True

    action = "cut_card"

    def content(self) -> object:
        return self.out

    def change(self, batch: Batch, round: Round, dealer: User) -> Round | Refusal:
        return self.put(batch, round.report_cut(self.out), dealer)

    def log_entry(self, before: Round, after: Round) -> StaffAction:
        return StaffAction(self.action, after.id, after="out" if self.out else "withdrawn")


@dataclass(frozen=True, kw_only=True)
class ConfirmResult(RoundCommand):
    open_next: bool = False

    action = "result"
    needs_every_slip = True

    def change(self, batch: Batch, round: Round, dealer: User) -> Round | Refusal:
        if isinstance(refusal := round.settle(batch.now), Refusal):
            return refusal
        supervised = _needs_supervisor(batch, round)
        if supervised and not dealer.role.includes(Role.SUPERVISOR):
            return Refusal(Code.SUPERVISOR_NEEDED)
        # A supervisor who is called over to confirm a prize does not take the table.
        if not supervised:
            mark_present(batch, dealer)
        settled = steps.settle(batch, round)
        # A cut stays on show, and open to a void, until the dealer chooses to go on.
        after_cut = (tournament := batch.tournaments.running) and tournament.latest_cut
        if self.open_next and not (supervised or after_cut or _cannot_open(batch)):
            _open(batch, dealer)
        return settled

    def log_entry(self, before: Round, after: Round) -> StaffAction:
        return StaffAction(self.action, after.id, after=logged_result(after))


@dataclass(frozen=True, kw_only=True)
class Void(Command):
    user_id: str
    reason: str

    needs_every_slip = True

    def apply(self, batch: Batch, received_at: int) -> Answer:
        round = batch.find_round(self.round_id)
        if round is None:
            return Refusal(Code.NOT_FOUND)
        if round.void_reason != self.reason:
            voided = steps.void(batch, round, self.reason)
            if isinstance(voided, Refusal):
                return voided
            entry = StaffAction("void", round.id, round.phase, voided.phase, self.reason)
            batch.log(batch.users[self.user_id], entry)
            round = voided
        return batch.round_for(round, self.user_id)


def _cannot_open(batch: Batch) -> Refusal | None:
    if batch.unfinished_round:
        return Refusal(Code.ROUND_IN_PROGRESS)
    if batch.table.paused or batch.table_closed:
        return Refusal(Code.TABLE_PAUSED)
    if (tournament := batch.tournaments.running) and tournament.decided:
        return Refusal(Code.STANDINGS_UNCONFIRMED)
    if batch.shoe is None or batch.shoe.ended:
        return Refusal(Code.SHOE_NEEDED)
    return None


def _open(batch: Batch, dealer: User) -> Round:
    round = steps.open_round(batch)
    if batch.shoe and batch.shoe.exposed:
        round = batch.put_round(round.starting_with(batch.shoe.exposed))
    mark_present(batch, dealer)
    batch.log(dealer, StaffAction("open_betting", round.id))
    return round


def _needs_supervisor(batch: Batch, round: Round) -> bool:
    staked = {bet for slip in batch.every_slip(round) for bet in slip.spots}
    return any(
        line.supervised and line.name == round.lines.get(bet)
        for bet in staked
        for line in offered(round.terms.pays, bet).lines
    )
