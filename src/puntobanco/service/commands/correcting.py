"""A supervisor corrects the cards of a paid round, which is then paid again."""

from dataclasses import dataclass

from puntobanco.game import correction
from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.round import Round
from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import User
from puntobanco.rules.cards import Card, format_cards
from puntobanco.service.commands.dealing import RoundCommand, logged_result
from puntobanco.service.engine.batch import Batch
from puntobanco.service.engine.play import steps


@dataclass(frozen=True, kw_only=True)
class Correct(RoundCommand):
    """Unlike a dealer's commands, this does not make its sender the table's dealer."""

    cards: tuple[Card, ...]
    reason: str
    accept: bool = False

    action = "correct"
    any_round = True
    needs_every_slip = True

    def content(self) -> object:
        return f"{format_cards(self.cards)}: {self.reason}"

    def change(self, batch: Batch, round: Round, dealer: User) -> Round | Refusal:
        slips, shoe = batch.every_slip(round), batch.shoe_of(round)
        corrected = correction.correct(batch.game, round, slips, self.cards, self.reason, batch.now)
        if isinstance(corrected, Refusal):
            return corrected
        if card := correction.extra_copy(shoe, round, corrected, batch.round):
            if not self.accept:
                return Refusal(Code.TOO_MANY_COPIES, card=str(card), copies=shoe.rules.decks)
            batch.log(dealer, StaffAction("accept_extra_copy", round.id, after=str(card)))
        return steps.correct(batch, round, corrected)

    def log_entry(self, before: Round, after: Round) -> StaffAction:
        results = logged_result(before), logged_result(after)
        return StaffAction(self.action, after.id, *results, self.reason)
