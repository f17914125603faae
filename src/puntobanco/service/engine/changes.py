"""What the batches of one transaction have changed. It is saved with one statement a table."""

from dataclasses import dataclass, field

from sqlalchemy import Connection

from puntobanco.game.game import Game
from puntobanco.game.meter import MeterMove
from puntobanco.game.round import Round
from puntobanco.game.shoe import Shoe
from puntobanco.game.slip import Slip
from puntobanco.game.transfers import METER, wallet
from puntobanco.model.partner import Result
from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import User
from puntobanco.service.engine.tournament_state import TournamentState
from puntobanco.store import chat, meter, rounds, staff_log, takings
from puntobanco.store.games import GAMES, SHOES
from puntobanco.store.ledger import Books
from puntobanco.store.partners import results
from puntobanco.store.slips import SLIPS


@dataclass(frozen=True, slots=True)
class ChangeNotice:
    """What a commit touched. It carries no state: whoever gets it reads the database."""

    games: frozenset[str] = frozenset()
    users: frozenset[str] = frozenset()
    room: bool = False
    """Something that many games show has changed: a table's settings, or the meter."""


@dataclass(slots=True)
class Changes:
    games: list[Game] = field(default_factory=list)
    to_announce: set[str] = field(default_factory=set)
    """The games whose followers must be told at once."""
    shoes: dict[str, Shoe] = field(default_factory=dict)
    rounds: dict[str, Round] = field(default_factory=dict)
    slips: dict[tuple[str, str], Slip] = field(default_factory=dict)
    meter_moves: dict[str, MeterMove] = field(default_factory=dict)
    tournaments: list[TournamentState] = field(default_factory=list)
    new_takings: list[takings.Taking] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    actions: list[tuple[User, StaffAction]] = field(default_factory=list)
    chat_lines: list[chat.NewLine] = field(default_factory=list)

    def save(self, connection: Connection, books: Books, now: int) -> ChangeNotice:
        GAMES.save(connection, self.games)
        SHOES.save(connection, self.shoes.values())
        rounds.save(connection, self.rounds.values())
        SLIPS.save(connection, self.slips.values())
        meter.MOVES.save(connection, self.meter_moves.values())
        for each in self.tournaments:
            each.save()
        entrants = {user_id for each in self.tournaments for _, user_id in each.changed_entrants}
        for user_id in entrants:
            books.touch(wallet(user_id))
        books.save()
        takings.add(connection, self.new_takings)
        results.add(connection, now, self.results)
        for staff, action in self.actions:
            staff_log.write(connection, now, staff, action)
        chat.add(connection, now, self.chat_lines)
        users = entrants | {user_id for _, user_id in self.slips}
        return ChangeNotice(frozenset(self.to_announce), frozenset(users), books.changed(METER))
