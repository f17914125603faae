"""A batch is one game's state in memory for one transaction. It loads it, and saves it in bulk."""

from collections.abc import Collection, Iterable
from copy import copy
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from puntobanco.game.game import Game
from puntobanco.game.meter import MeterMove, MeterState
from puntobanco.game.round import Phase, Round
from puntobanco.game.shoe import Shoe
from puntobanco.game.slip import Slip
from puntobanco.game.transfers import METER, Transfer, felt, house, wallet
from puntobanco.model.partner import Result
from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import User
from puntobanco.service.engine.loss_limits import allowances
from puntobanco.service.engine.tournament_state import TournamentState
from puntobanco.service.sources import Sources
from puntobanco.store import (
    chat,
    ledger,
    meter,
    room_values,
    rounds,
    slips,
    staff_log,
    tables,
    takings,
    users,
)
from puntobanco.store.games import GAMES, SHOES
from puntobanco.store.partners import results
from puntobanco.store.slips import SLIPS, RoundAndSlip


@dataclass(frozen=True, slots=True)
class ChangeNotice:
    """What a commit touched. It carries no state: whoever gets it reads the database."""

    games: frozenset[str] = frozenset()
    users: frozenset[str] = frozenset()
    room: bool = False
    """Something that many games show has changed: a table's settings, or the meter."""


class Batch:
    """Change `game` in place, and all else through the methods, which note what to save."""

    def __init__(
        self,
        connection: Connection,
        sources: Sources,
        game: Game,
        rounds: dict[str, Round],
        *,
        senders: set[str],
        with_every_slip: Collection[str | None],
        tournament_ids: Collection[str] = (),
    ) -> None:
        """Loads the senders' slips on these rounds, and everyone's on those `with_every_slip`.

        A batch that needs every slip also gets every entrant of the game's tournaments.

        To avoid deadlocks, the locks go in one order: the game (which the caller holds), the
        meter, and then the accounts.
        """
        self._connection, self.sources = connection, sources
        self.game, self._stored_game = game, copy(game)
        self.table = tables.existing(connection, game.table_id)
        self.shoe = SHOES.get(connection, game.shoe_id)
        self._rounds, self._complete = rounds, {id for id in rounds if id in with_every_slip}

        found = slips.of_rounds(connection, self._complete)
        found += slips.of_users(connection, rounds.keys() - self._complete, senders)
        self._slips = {(slip.round_id, slip.user_id): slip for slip in found}
        self.tournaments = TournamentState(
            connection,
            game,
            self.table.setup.terms.limits.min,
            named=tournament_ids,
            senders=senders,
            everyone=bool(with_every_slip),
        )
        players = senders | {slip.user_id for slip in found} | self.tournaments.players

        # A solo round may take the table's present terms in this very batch.
        terms = [t for id in self._complete for t in (rounds[id].terms, self.table.setup.terms)]
        uses_meter = any(each.meter_bet for each in terms)
        self.books = ledger.Books(connection, [METER] if uses_meter else [])
        own = {felt(game.id), house(game.id), *self.tournaments.accounts}
        self.books.load(own | ledger.accounts_of(players))
        self._awards = meter.awards(connection) if uses_meter else {}
        # During betting, auto-confirm may stake for players who sent no command.
        betting = self.round and self.round.phase is Phase.BETTING
        self.users = users.by_id(connection, players if betting else senders)
        self.now = sources.read_clock(connection)
        self.allowances = allowances(connection, self.users.values(), self.books, self.now)

        self.stepped = False
        """Whether this batch has had its one timed step."""
        self._changed_shoes: dict[str, Shoe] = {}
        self._changed_rounds: dict[str, Round] = {}
        self._changed_slips: dict[tuple[str, str], Slip] = {}
        self._changed_moves: dict[str, MeterMove] = {}
        self._takings: list[takings.Taking] = []
        self._results: list[Result] = []
        self._actions: list[tuple[User, StaffAction]] = []
        self._chat: list[tuple[str, str]] = []

    @property
    def table_closed(self) -> bool:
        return not self.table.offers(self.game.mode)

    @property
    def unfinished_round(self) -> Round | None:
        round = self.round
        return round if round and not round.finished else None

    @property
    def round(self) -> Round | None:
        return self.find_round(self.game.round_id)

    @property
    def meter(self) -> MeterState:
        return MeterState(self.books.balance(METER), self._awards)

    def find_round(self, id: str | None) -> Round | None:
        return self._rounds.get(id or "")

    def previous_round(self) -> Round | None:
        """This is read on demand, since only a dealer's change to a finished round needs it."""
        id = self.game.last_round_id or ""
        return self.find_round(id) or rounds.get(self._connection, id)

    def later_rounds(self, round: Round) -> list[Round]:
        """Those that follow it in its shoe. They are read on demand, and without their slips."""
        for stored in rounds.later_than(self._connection, round):
            self._rounds.setdefault(stored.id, stored)
        of_shoe = (each for each in self._rounds.values() if each.shoe_id == round.shoe_id)
        return [each for each in of_shoe if each.number > round.number]

    def shoe_of(self, round: Round) -> Shoe:
        """An earlier shoe is read on demand."""
        shoe = self._changed_shoes.get(round.shoe_id) or SHOES.get(self._connection, round.shoe_id)
        assert shoe, "a round is dealt from a shoe"
        return shoe

    def slip(self, round: Round, user_id: str) -> Slip:
        found = self._slips.get((round.id, user_id))
        return found or Slip(round.id, user_id, round.table_id, tournament_id=round.tournament_id)

    def round_for(self, round: Round, user_id: str) -> RoundAndSlip:
        return RoundAndSlip(round, self.slip(round, user_id))

    def every_slip(self, round: Round) -> list[Slip]:
        assert round.id in self._complete, "the round was loaded without all its slips"
        return [slip for (id, _), slip in sorted(self._slips.items()) if id == round.id]

    def meter_move(self, round: Round) -> MeterMove | None:
        return self._changed_moves.get(round.id) or meter.MOVES.get(self._connection, round.id)

    def today(self) -> int:
        """This is read on demand, since only a settlement needs it."""
        return room_values.profile(self._connection).zone.day(self.now)

    def open_accounts(self, *ids: str) -> None:
        ledger.open_accounts(self._connection, *ids)
        self.books.load(ids)

    def post(self, transfers: Iterable[Transfer]) -> None:
        self.books.post(transfers, self.now)

    def put_shoe(self, shoe: Shoe) -> Shoe:
        """Make it the game's present shoe."""
        self.game.shoe_id = shoe.id
        return self.update_shoe(shoe)

    def update_shoe(self, shoe: Shoe) -> Shoe:
        """Change the present shoe, or an earlier one."""
        shoe = self._changed_shoes[shoe.id] = replace(shoe, version=shoe.version + 1)
        if shoe.id == self.game.shoe_id:
            self.shoe = shoe
        return shoe

    def put_round(self, round: Round) -> Round:
        if round.id not in self._rounds:
            self._complete.add(round.id)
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

    def add_takings(self, rows: Iterable[takings.Taking]) -> None:
        self._takings += rows

    def add_result(self, result: Result) -> None:
        """Only partners are told of results, so a user who is known to have none is skipped."""
        user = self.users.get(result.user_id)
        if user is None or user.partner_id:
            self._results.append(result)

    def add_chat(self, user_id: str, text: str) -> None:
        self._chat.append((user_id, text))

    def log(self, staff: User, action: StaffAction) -> None:
        self._actions.append((staff, action))

    def save(self) -> ChangeNotice:
        connection, game = self._connection, self.game
        # A change of totals alone is not announced. They go out once a second, by polling.
        but_for_totals = replace(game, totals=self._stored_game.totals)
        moved = self._changed_rounds or self._changed_shoes or but_for_totals != self._stored_game
        if moved or game.totals != self._stored_game.totals:
            game.version += 1
            GAMES.save(connection, [game])
        SHOES.save(connection, self._changed_shoes.values())
        rounds.save(connection, self._changed_rounds.values())
        SLIPS.save(connection, self._changed_slips.values())
        meter.MOVES.save(connection, self._changed_moves.values())
        self.tournaments.save()
        entrants = {user_id for _, user_id in self.tournaments.changed_entrants}
        for user_id in entrants:
            self.books.touch(wallet(user_id))
        self.books.save()
        takings.add(connection, self._takings)
        results.add(connection, self.now, self._results)
        for staff, action in self._actions:
            staff_log.write(connection, self.now, staff, action)
        chat.add(connection, game.id, self.now, self._chat)
        return ChangeNotice(
            games=frozenset([game.id] if moved else []),
            users=frozenset(entrants | {user_id for _, user_id in self._changed_slips}),
            room=self.books.changed(METER),
        )
