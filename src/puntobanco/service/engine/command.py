"""A command is one request to a game, such as a bet or a dealer's card."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from puntobanco.game.modes import KINDS, Mode
from puntobanco.game.refusals import Refusal
from puntobanco.game.transfers import Funds
from puntobanco.service.engine.batch import Batch
from puntobanco.store.slips import RoundAndSlip


class Receipt(NamedTuple):
    """A slip that was accepted, and what it did to its owner's account."""

    played: RoundAndSlip
    revision_before: int
    funds: Funds


Answer = RoundAndSlip | Receipt | Refusal | None


@dataclass(frozen=True, kw_only=True)
class Command(ABC):
    user_id: str | None = None
    round_id: str | None = None
    tournament_id: str | None = None
    token_hash: str | None = None
    """The sender's session, if the command checks that for itself."""

    modes: ClassVar[tuple[Mode, ...]] = tuple(KINDS)
    """A game in any other mode refuses the command."""
    needs_every_slip: ClassVar[bool] = False
    """Whether the batch needs every slip of the round and every entrant, not just this user's."""
    starts_game: ClassVar[bool] = False
    """Whether the game is created if it does not exist yet."""

    @abstractmethod
    def apply(self, batch: Batch, received_at: int) -> Answer:
        """A command that returns a refusal must have left the batch unchanged."""


@dataclass(frozen=True, kw_only=True)
class Tick(Command):
    """Does nothing itself. The clock sends it because a due step is taken before any command."""

    def apply(self, batch: Batch, received_at: int) -> Answer:
        return None
