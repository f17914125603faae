"""A batch: one game, held for one transaction. It loads what it needs, and saves in bulk."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import ClassVar

from sqlalchemy import Connection

from puntobanco.game.game import Game
from puntobanco.game.meter import MeterMove, MeterState
from puntobanco.game.refusals import Refusal
from puntobanco.game.round import Phase, Round
from puntobanco.game.shoe import Shoe
from puntobanco.game.slip import Slip
from puntobanco.game.transfers import METER, Transfer, felt, house, wallet
from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import User
from puntobanco.service.care import allowances
from puntobanco.service.sources import Sources
from puntobanco.store import chat, ledger, meter, rounds, slips, staff_log, tables, takings, users
from puntobanco.store.games import GAMES, SHOES
from puntobanco.store.slips import SLIPS, Played

Answer = Played | Refusal | None


@dataclass(frozen=True, kw_only=True)
class Command(ABC):
    """Something that is asked of a game. A command that is refused must have changed nothing."""

    user_id: str | None = None
    round_id: str | None = None

    finishes_round: ClassVar[bool] = False
    """It needs every slip of its round, and not just its own user's."""
    starts_game: ClassVar[bool] = False

    @abstractmethod
    def apply(self, batch: "Batch", received_at: int) -> Answer: ...


@dataclass(frozen=True, slots=True)
class News:
    """What a commit touched. It only wakes those who then read the stored state."""

    games: frozenset[str] = field(default_factory=frozenset)
    users: frozenset[str] = field(default_factory=frozenset)
    room: bool = False
    """Something that many games show has changed: a table's settings, or the meter."""


class Batch:
    """Locks go in one order: the game (held already), the meter, then the accounts."""

    def __init__(
        self,
        connection: Connection,
        sources: Sources,
        game: Game,
        commands: Sequence[Command],
        horizon: int,
    ) -> None:
        self._connection, self.sources = connection, sources
        self.game, self._stored_game = game, copy(game)
        table = tables.get(connection, game.table_id)
        assert table, "a table is never deleted"
        self.table = table
        self.shoe = SHOES.get(connection, game.shoe_id)
        named = rounds.by_id(connection, [game.round_id, *(c.round_id for c in commands)])
        self._rounds = {id: round for id, round in named.items() if round.game_id == game.id}

        self._whole = self._rounds_needed_whole(commands, horizon)
        actors = {command.user_id for command in commands if command.user_id}
        found = slips.of_rounds(connection, self._whole)
        found += slips.of_users(connection, self._rounds.keys() - self._whole, actors)
        self._slips = {(slip.round_id, slip.user_id): slip for slip in found}

        uses_meter = any(self._rounds[id].terms.meter_bet for id in self._whole)
        # A solo round may take the table's present terms in this very batch.
        uses_meter |= bool(self._whole and table.setup.terms.meter_bet)
        people = actors | {slip.user_id for slip in found}
        self.books = ledger.Books(connection, [METER] if uses_meter else [])
        self.books.hold({felt(game.id), house(game.id), *ledger.accounts_of(people)})
        self._awards = meter.awards(connection) if uses_meter else {}
        # Those who may stake now: by a command, or by auto-confirm.
        betting = self.round and self.round.phase is Phase.BETTING
        self.users = users.by_id(connection, people if betting else actors)
        self.now = sources.read_clock(connection)
        self.allowances = allowances(connection, self.users.values(), self.books, self.now)

        self.stepped = False
        self.deeds: list[tuple[User | None, StaffAction]] = []
        self.takings: list[takings.Taking] = []
        self.chat: list[tuple[str, str]] = []
        self._changed_shoes: dict[str, Shoe] = {}
        self._changed_rounds: dict[str, Round] = {}
        self._changed_slips: dict[tuple[str, str], Slip] = {}
        self._changed_moves: dict[str, MeterMove] = {}

    def _rounds_needed_whole(self, commands: Sequence[Command], horizon: int) -> set[str]:
        """A bet loads one slip, and so does turning a card. Closing and paying load them all."""
        game, round = self.game, self.round
        ids = {c.round_id or game.round_id for c in commands if c.finishes_round}
        if round and not round.finished and game.step_at is not None and game.step_at <= horizon:
            turns_card = (
                game.mode == "auto" and round.phase is Phase.DEALING and round.coup.next_side
            )
            if not turns_card:
                ids.add(round.id)
        return {id for id in ids if id and id in self._rounds}

    @property
    def is_closed(self) -> bool:
        """The settings file has dropped this game's table, or given it another mode."""
        return self.table.retired or self.table.setup.mode != self.game.mode

    @property
    def round(self) -> Round | None:
        return self.find_round(self.game.round_id)

    @property
    def meter(self) -> MeterState:
        return MeterState(self.books.balance(METER), self._awards)

    def find_round(self, id: str | None) -> Round | None:
        return self._rounds.get(id or "")

    def previous_round(self) -> Round | None:
        """Read when asked for, since only a dealer's change to a finished round needs it."""
        id = self.game.last_round_id or ""
        return self.find_round(id) or rounds.get(self._connection, id)

    def slip(self, round: Round, user_id: str) -> Slip:
        return self._slips.get((round.id, user_id)) or Slip(round.id, user_id, round.table_id)

    def every_slip(self, round: Round) -> list[Slip]:
        assert round.id in self._whole, "the round was loaded without all its slips"
        return [slip for (id, _), slip in sorted(self._slips.items()) if id == round.id]

    def meter_move(self, round: Round) -> MeterMove | None:
        return self._changed_moves.get(round.id) or meter.MOVES.get(self._connection, round.id)

    def post(self, transfers: Iterable[Transfer]) -> None:
        self.books.post(transfers, self.now)

    def put_shoe(self, shoe: Shoe) -> Shoe:
        self.shoe = self._changed_shoes[shoe.id] = replace(shoe, version=shoe.version + 1)
        self.game.shoe_id = shoe.id
        return self.shoe

    def put_round(self, round: Round) -> Round:
        if round.id not in self._rounds:
            self._whole.add(round.id)
        round = replace(round, version=round.version + 1)
        self._rounds[round.id] = self._changed_rounds[round.id] = round
        return round

    def put_slip(self, slip: Slip) -> Slip:
        key = slip.round_id, slip.user_id
        self._slips[key] = self._changed_slips[key] = slip
        self.books.touch(wallet(slip.user_id))
        return slip

    def put_meter_move(self, move: MeterMove) -> None:
        self._changed_moves[move.round_id] = move
        if move.winners:
            self._awards[move.era] = move

    def save(self) -> News:
        connection, game = self._connection, self.game
        # Totals go out once a second at most, so polling finds them soon enough.
        but_for_totals = replace(game, totals=self._stored_game.totals)
        moved = self._changed_rounds or self._changed_shoes or but_for_totals != self._stored_game
        if moved or game.totals != self._stored_game.totals:
            game.version += 1
            GAMES.save(connection, [game])
        SHOES.save(connection, self._changed_shoes.values())
        rounds.save(connection, self._changed_rounds.values())
        SLIPS.save(connection, self._changed_slips.values())
        meter.MOVES.save(connection, self._changed_moves.values())
        self.books.save()
        takings.add(connection, self.takings)
        for staff, action in self.deeds:
            staff_log.write(connection, self.now, staff, action)
        chat.add(connection, game.id, self.now, self.chat)
        return News(
            games=frozenset([game.id] if moved else []),
            users=frozenset(user_id for _, user_id in self._changed_slips),
            room=self.books.changed(METER),
        )
