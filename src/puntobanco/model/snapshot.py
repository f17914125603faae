"""A table and its game at one moment. Every view of a table is built from this."""

from dataclasses import dataclass
from typing import Literal

from puntobanco.game.game import Game
from puntobanco.game.round import Phase, Round
from puntobanco.game.shoe import Shoe
from puntobanco.game.terms import Terms
from puntobanco.model.table import Table

Status = Literal["open", "resting", "paused", "no_dealer"]


@dataclass(frozen=True, slots=True)
class TableSnapshot:
    table: Table
    game: Game | None = None
    shoe: Shoe | None = None
    round: Round | None = None
    last_round: Round | None = None
    meter: int | None = None

    @property
    def status(self) -> Status:
        if self.table.paused or self.table.retired:
            return "paused"
        if self.table.setup.kind.real_cards and not (self.game and self.game.dealer_name):
            return "no_dealer"
        return "resting" if self.game and self.game.resting else "open"

    @property
    def terms(self) -> Terms:
        """The round's terms while it is on show, and otherwise those that the next will have."""
        if self.round and self.game and (self.game.step_at or not self.round.finished):
            return self.round.terms
        return self.table.setup.terms_with(self.decks)

    @property
    def decks(self) -> int:
        """The decks that the next round is dealt from."""
        if self.shoe and not self.shoe.ended:
            return self.shoe.rules.decks
        return self.table.setup.decks

    @property
    def latest_finished(self) -> Round | None:
        return self.round if self.round and self.round.finished else self.last_round

    @property
    def latest_settled(self) -> Round | None:
        """The round that finished last, unless it is void or was played for stacks."""
        round = self.latest_finished
        settled = round and round.phase is Phase.SETTLED and not round.tournament_id
        return round if settled else None

    @property
    def shuffling(self) -> bool:
        if self.table.setup.kind.real_cards:
            return bool(self.shoe and self.shoe.ended)
        return bool(self.game and self.game.shuffling)
