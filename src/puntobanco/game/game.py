"""A game is a table in play. A shared table has one, and a solo table has one for each player."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from puntobanco.game.modes import KINDS, GameKind, Mode
from puntobanco.game.round import Round
from puntobanco.game.shoe import Offers
from puntobanco.game.slip import Slip
from puntobanco.game.times import MINUTE
from puntobanco.rules.bets import MAIN_BETS

REST_AFTER = 5 * MINUTE


class GameKey(NamedTuple):
    """Names a game, whether or not it has been started."""

    table_id: str
    mode: Mode
    owner_id: str | None = None

    @staticmethod
    def of(table_id: str, mode: Mode, user_id: str | None = None) -> "GameKey":
        """The game that a user meets at a table."""
        return GameKey(table_id, mode, None if KINDS[mode].shared else user_id)

    @property
    def kind(self) -> GameKind:
        return KINDS[self.mode]

    @property
    def game_id(self) -> str:
        """The mode is part of the id, so a table whose mode changes gets a new game."""
        return f"{self.table_id}:{self.mode if self.kind.shared else self.owner_id}"


@dataclass(slots=True)
class Game:
    id: str
    table_id: str
    mode: Mode
    owner_id: str | None
    watched_at: int
    version: int = 0
    round_id: str | None = None
    last_round_id: str | None = None
    shoe_id: str | None = None
    next_seed: bytes | None = field(default=None, repr=False)
    next_offers: Offers = field(default_factory=dict)
    step_at: int | None = None
    """When the step that `schedule` gives for the present state falls due."""
    resting: bool = False
    shuffling: bool = False
    dealer_name: str | None = None
    dealer_until: int | None = None
    audience: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """For each server, how many people it has at this game, and until when that count holds."""
    totals: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """For each main bet, how many players are on it, and with how much."""
    chat_version: int = 0
    winners_version: int = 0
    """Grows when a winner or an entrant is renamed, or a winner enters or leaves the list."""
    tournament_id: str | None = None
    """The tournament that is running here."""
    tournaments_version: int = 0
    corrected_round_id: str | None = None
    """The round that was corrected last, since the present shoe began."""

    @property
    def kind(self) -> GameKind:
        return KINDS[self.mode]

    @property
    def due_at(self) -> int | None:
        return min((at for at in (self.step_at, self.dealer_until) if at), default=None)

    def players(self, now: int) -> int:
        return sum(count for count, until in self.audience.values() if now < until)

    def has_made_final(self, round: Round) -> bool:
        """A tournament's round can change only until the next one opens or prizes are paid."""
        is_latest = (round.id, round.tournament_id) == (self.round_id, self.tournament_id)
        return round.tournament_id is not None and round.finished and not is_latest

    def count_stakes(self, before: Slip, after: Slip) -> None:
        totals = dict(self.totals)
        for slip, sign in ((before, -1), (after, 1)):
            for bet in slip.spots.keys() & MAIN_BETS:
                players, amount = totals.get(bet, (0, 0))
                totals[bet] = players + sign, amount + sign * slip.spots[bet].stake
        self.totals = totals
