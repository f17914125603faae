"""Loading what the batches of one transaction need, with few statements for any number of games.

To avoid deadlocks, the locks go in one order: the games (which the caller holds), the meter, and
then the accounts.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.game.game import Game
from puntobanco.game.round import Phase, Round
from puntobanco.game.shoe import Shoe
from puntobanco.game.slip import Slip
from puntobanco.game.transfers import METER, felt, house
from puntobanco.model.table import Table
from puntobanco.service.engine.changes import Changes
from puntobanco.service.engine.play.loss_limits import allowances
from puntobanco.service.engine.tournament_state import TournamentState
from puntobanco.service.sources import Sources
from puntobanco.store import ledger, meter, room_values, slips, tables
from puntobanco.store.accounts import users
from puntobanco.store.games import SHOES


class Wanted(NamedTuple):
    """What must be loaded for one game's commands."""

    game: Game
    rounds: dict[str, Round]
    senders: set[str]
    with_every_slip: set[str | None]
    """The rounds that may be closed, paid or voided. Of the rest, senders' slips are enough."""
    tournament_ids: set[str]

    @property
    def complete(self) -> set[str]:
        return {id for id in self.rounds if id in self.with_every_slip}


class LoadedGame(NamedTuple):
    wanted: Wanted
    table: Table
    shoe: Shoe | None
    slips: list[Slip]
    tournaments: TournamentState

    @property
    def players(self) -> set[str]:
        bettors = {slip.user_id for slip in self.slips}
        return self.wanted.senders | bettors | self.tournaments.players

    @property
    def may_stake(self) -> set[str]:
        """During betting, auto-confirm may stake for players who sent no command."""
        round = self.wanted.rounds.get(self.wanted.game.round_id or "")
        return self.players if round and round.phase is Phase.BETTING else self.wanted.senders

    @property
    def accounts(self) -> set[str]:
        id = self.wanted.game.id
        return {felt(id), house(id), *self.tournaments.accounts, *ledger.accounts_of(self.players)}

    @property
    def uses_meter(self) -> bool:
        # A solo round may take the table's present terms in this very batch.
        terms = [self.wanted.rounds[id].terms for id in self.wanted.complete]
        return bool(terms) and any(each.meter_bet for each in (*terms, self.table.setup.terms))


class Transaction:
    """What the batches of one commit share. A player at two of its games has one balance."""

    def __init__(
        self,
        connection: Connection,
        sources: Sources,
        games: Sequence[LoadedGame],
        token_hashes: set[str],
    ) -> None:
        self.connection, self.sources = connection, sources
        uses_meter = any(each.uses_meter for each in games)
        self.books = ledger.Books(connection, [METER] if uses_meter else [])
        self.books.load({account for each in games for account in each.accounts})
        self.awards = meter.awards(connection) if uses_meter else {}
        self.sessions = users.sessions_by_hash(connection, token_hashes)
        self.users = {session.user.id: session.user for session in self.sessions.values()}
        others = {user_id for each in games for user_id in each.may_stake} - self.users.keys()
        self.users |= users.by_id(connection, others)
        self.now = sources.read_clock(connection)
        self.allowances = allowances(connection, self.users.values(), self.books, self.now)
        self.changes = Changes()

    @cached_property
    def today(self) -> int:
        """This is read on demand, since only a settlement needs it."""
        return room_values.profile(self.connection).zone.day(self.now)


def load_games(connection: Connection, wanted: Sequence[Wanted]) -> list[LoadedGame]:
    """A game that needs every slip also gets every entrant of its tournaments."""
    table_of = tables.by_id(connection, {each.game.table_id for each in wanted})
    shoe_ids = [each.game.shoe_id for each in wanted if each.game.shoe_id]
    shoe_of = {shoe.game_id: shoe for shoe in SHOES.some(connection, shoe_ids)}
    slips_of, loaded = _slips_by_round(connection, wanted), []
    for each in wanted:
        game, table = each.game, table_of[each.game.table_id]
        tournaments = TournamentState(
            connection,
            game,
            table.setup.terms.limits.min,
            named=each.tournament_ids,
            senders=each.senders,
            everyone=bool(each.with_every_slip),
        )
        own_slips = [slip for id in each.rounds for slip in slips_of.get(id, ())]
        loaded.append(LoadedGame(each, table, shoe_of.get(game.id), own_slips, tournaments))
    return loaded


def _slips_by_round(connection: Connection, wanted: Sequence[Wanted]) -> Mapping[str, list[Slip]]:
    found, whole = list[Slip](), set[str]()
    for each in wanted:
        # A solo round has one slip at most, so those of all solo games are read together.
        complete = each.complete if each.game.kind.shared else each.rounds.keys()
        whole |= complete
        found += slips.of_users(connection, each.rounds.keys() - complete, each.senders)
    by_round = defaultdict(list)
    for slip in found + slips.of_rounds(connection, whole):
        by_round[slip.round_id].append(slip)
    return by_round
