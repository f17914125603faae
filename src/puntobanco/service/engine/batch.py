"""A batch is one game's state in memory, while its commands are applied."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace

from puntobanco.game.meter import MeterMove, MeterState
from puntobanco.game.round import Round
from puntobanco.game.shoe import Shoe
from puntobanco.game.slip import Slip
from puntobanco.game.transfers import METER, Transfer, wallet
from puntobanco.model.partner import Result
from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import User
from puntobanco.service.engine.loading import LoadedGame, Transaction
from puntobanco.store import chat, ledger, meter, rounds, takings
from puntobanco.store.games import SHOES
from puntobanco.store.slips import RoundAndSlip


class Batch:
    """Change `game` in place, and all else through the methods, which note what to save."""

    def __init__(self, shared: Transaction, loaded: LoadedGame) -> None:
        self._shared, self._connection, self._changes = shared, shared.connection, shared.changes
        self.sources, self.now, self.books = shared.sources, shared.now, shared.books
        self.users, self.sessions = shared.users, shared.sessions
        self.allowances = shared.allowances
        self.game, self._stored_game = loaded.wanted.game, copy(loaded.wanted.game)
        self.table, self.shoe, self.tournaments = loaded.table, loaded.shoe, loaded.tournaments
        self._rounds, self._complete = loaded.wanted.rounds, loaded.wanted.complete
        self._slips = {(slip.round_id, slip.user_id): slip for slip in loaded.slips}
        self.stepped = False
        """Whether this batch has had its one timed step."""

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
        return MeterState(self.books.balance(METER), self._shared.awards)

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
        shoe = self._changes.shoes.get(round.shoe_id) or SHOES.get(self._connection, round.shoe_id)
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
        return self._changes.meter_moves.get(round.id) or meter.MOVES.get(
            self._connection, round.id
        )

    def today(self) -> int:
        return self._shared.today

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
        shoe = self._changes.shoes[shoe.id] = replace(shoe, version=shoe.version + 1)
        self._changes.to_announce.add(self.game.id)
        if shoe.id == self.game.shoe_id:
            self.shoe = shoe
        return shoe

    def put_round(self, round: Round) -> Round:
        if round.id not in self._rounds:
            self._complete.add(round.id)
        round = replace(round, version=round.version + 1)
        self._rounds[round.id] = self._changes.rounds[round.id] = round
        self._changes.to_announce.add(self.game.id)
        return round

    def put_slip(self, slip: Slip) -> Slip:
        key = slip.round_id, slip.user_id
        self._slips[key] = self._changes.slips[key] = slip
        self.books.touch(wallet(slip.user_id))
        return slip

    def put_meter_move(self, move: MeterMove) -> None:
        self._changes.meter_moves[move.round_id] = move
        if move.winners:
            self._shared.awards[move.era] = move

    def add_takings(self, rows: Iterable[takings.Taking]) -> None:
        self._changes.new_takings += rows

    def add_result(self, result: Result) -> None:
        """Only partners are told of results, so a user who is known to have none is skipped."""
        user = self.users.get(result.user_id)
        if user is None or user.partner_id:
            self._changes.results.append(result)

    def add_chat(self, user_id: str, text: str) -> None:
        self._changes.chat_lines.append(chat.NewLine(self.game.id, user_id, text))

    def log(self, staff: User, action: StaffAction) -> None:
        self._changes.actions.append((staff, action))

    def finish(self) -> None:
        """Add the game and its tournaments to what the transaction will save."""
        game, stored, changes = self.game, self._stored_game, self._changes
        # A change of totals alone is not announced. They go out once a second, by polling.
        totals_changed, stored.totals = game.totals != stored.totals, game.totals
        if game != stored:
            changes.to_announce.add(game.id)
        if totals_changed or game.id in changes.to_announce:
            game.version += 1
            changes.games.append(game)
        changes.tournaments.append(self.tournaments)
