"""Starting a shoe on request: by a solo player, or by a dealer with new decks."""

from dataclasses import dataclass

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.shoe import Shoe
from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import Role, User
from puntobanco.rules.cards import Card, format_cards
from puntobanco.service.commands.dealing import DealerCommand, mark_present
from puntobanco.service.engine.batch import Batch
from puntobanco.service.engine.command import Answer, Command
from puntobanco.service.engine.play import steps


@dataclass(frozen=True, kw_only=True)
class NewShoe(Command):
    user_id: str
    ends: str | None
    burn_card: Card | None = None

    modes = ("solo", "dealer")
    starts_game = True

    def apply(self, batch: Batch, received_at: int) -> Answer:
        real_cards, shoe = batch.game.kind.real_cards, batch.shoe
        if real_cards and not batch.users[self.user_id].is_staff:
            return Refusal(Code.FORBIDDEN, role=Role.DEALER)
        nothing_to_end = self.ends is None and (shoe is None or shoe.ended)
        if not nothing_to_end and (shoe is None or self.ends != shoe.id):
            return None if shoe and self._started(shoe) else Refusal(Code.STALE)
        return self._for_dealer(batch) if real_cards else self._for_player(batch)

    def _started(self, shoe: Shoe) -> bool:
        """Whether this is a repeat of the request that started the present shoe."""
        same_burn = shoe.server_seed is not None or shoe.burn_card in (None, self.burn_card)
        same_end = self.ends == shoe.previous_id if self.ends else not shoe.rounds
        return same_burn and same_end

    def _for_player(self, batch: Batch) -> Answer:
        waiting = batch.unfinished_round
        if waiting and batch.slip(waiting, self.user_id).spots:
            return Refusal(Code.ROUND_IN_PROGRESS)
        steps.start_shoe(batch)
        if waiting:
            steps.reopen(batch, waiting)
        steps.open_next_round(batch)
        return None

    def _for_dealer(self, batch: Batch) -> Answer:
        if batch.unfinished_round:
            return Refusal(Code.ROUND_IN_PROGRESS)
        if self.burn_card is None and batch.table.setup.burn:
            return Refusal(Code.BURN_CARD_NEEDED)
        shoe, dealer = steps.start_shoe(batch), batch.users[self.user_id]
        if self.burn_card:
            batch.put_shoe(shoe.burned(self.burn_card))
        mark_present(batch, dealer)
        batch.log(dealer, StaffAction("new_shoe", batch.table.id, shoe.previous_id, shoe.id))
        return None


@dataclass(frozen=True, kw_only=True)
class ListExposed(DealerCommand):
    """Sets the cards that were shown in error before a shoe has a round to enter them in."""

    shoe_id: str
    cards: tuple[Card, ...]
    revision: int | None = None

    def apply_as(self, batch: Batch, dealer: User) -> Answer:
        shoe, round = batch.shoe, batch.round
        if shoe is None or shoe.ended:
            return Refusal(Code.SHOE_NEEDED)
        if shoe.id == self.shoe_id and not shoe.rounds and shoe.exposed == self.cards:
            return None
        begun = round and round.shoe_id == shoe.id
        if begun or shoe.id != self.shoe_id or self.revision not in (None, shoe.version):
            return Refusal(Code.STALE)
        changed = shoe.with_exposed(self.cards)
        if card := changed.extra_copy:
            return Refusal(Code.TOO_MANY_COPIES, card=str(card), copies=shoe.rules.decks)
        batch.put_shoe(changed)
        mark_present(batch, dealer)
        lists = format_cards(shoe.exposed), format_cards(self.cards)
        batch.log(dealer, StaffAction("list_exposed", batch.table.id, *lists))
        return None
