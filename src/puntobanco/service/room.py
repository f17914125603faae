"""The room: what a server holds to run its games. Every write goes through here."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext

from sqlalchemy import Connection

from puntobanco.game.game import GameKey
from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.terms import Mode
from puntobanco.model.user import User
from puntobanco.service import accounts
from puntobanco.service.accounts import Account
from puntobanco.service.batch import Answer, News
from puntobanco.service.betting import Withdraw
from puntobanco.service.clock import Clock
from puntobanco.service.dealing import Void
from puntobanco.service.desk import Desk, Quota
from puntobanco.service.opening import open_room, room_id
from puntobanco.service.outages import Outages
from puntobanco.service.peers import Peers
from puntobanco.service.play import Outcome, Received, play
from puntobanco.service.presence import RefreshChat, Review, Visit
from puntobanco.service.restoring import reseed_if_restored
from puntobanco.service.sources import DatabaseClock, Sources
from puntobanco.service.tables import TableChanges, change_table
from puntobanco.settings import Settings
from puntobanco.store import games, rounds, servers, slips, tables
from puntobanco.store.sql.database import Database


class Room:
    def __init__(
        self, database: Database, settings: Settings, sources: Sources | None = None
    ) -> None:
        """Applies the settings, and raises `BadInput` if they cannot be used."""
        self.database, self.settings = database, settings
        self.sources = sources or Sources(DatabaseClock())
        self.now = self.sources.now
        self.listeners: list[Callable[[News], None]] = []
        self._peers = None
        if database.is_shared:
            self._peers = Peers(database, self.sources, self._hear, self._follow_tables)
        self.server_id = self._peers.id if self._peers else None
        self.outages = Outages(self.now)
        self.desk = Desk(database, self.sources, self._committed, self.outages, self.server_id)
        self._clock = Clock(database, self.sources, self.desk, self.outages)
        self._waking: dict[GameKey, asyncio.Task[Answer]] = {}
        with database.writing() as connection:
            to_review = open_room(connection, settings, self.sources.read_clock(connection))
            self.id = room_id(connection, self.sources)
            self.modes: dict[str, Mode] = {t.id: t.setup.mode for t in tables.listed(connection)}
            if not servers.alive(connection, self.now()):
                self.outages.note()
        reseed_if_restored(database, self.sources)
        down_until = self.outages.down_until
        for key in to_review:
            with database.writing() as connection:
                review = [Received(Review(), self.now())]
                play(connection, self.sources, key, review, self.server_id, down_until=down_until)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs the clock. On the way out, every command that was taken is still committed."""
        async with self._peers.running() if self._peers else nullcontext():
            clock = asyncio.create_task(self._clock.run())
            try:
                yield
            finally:
                clock.cancel()
                await asyncio.wait([clock])
                await self.desk.drain()

    def game_key(self, table_id: str, user_id: str | None = None) -> GameKey | None:
        """The game that a user meets at a table."""
        mode = self.modes.get(table_id)
        return mode and GameKey(table_id, mode, user_id if mode == "solo" else None)

    def shared_games(self) -> list[GameKey]:
        return [GameKey(table_id, mode) for table_id, mode in self.modes.items() if mode != "solo"]

    def announce(self, news: News, due_at: int | None = None) -> None:
        """Call after a commit, never before. It reaches the other servers too."""
        self._hear(news, due_at)
        if self._peers:
            self._peers.tell(news, due_at)

    async def wake(self, key: GameKey) -> Answer:
        """Start a game, or wake it. A crowd that arrives together shares one command."""
        if key not in self._waking:
            quota = Quota.BETS if key.mode == "solo" else Quota.CONTROL
            self._waking[key] = asyncio.create_task(self.desk.submit(key, Visit(), quota))
            self._waking[key].add_done_callback(lambda _: self._waking.pop(key))
        return await asyncio.shield(self._waking[key])

    async def void(self, staff: User, round_id: str, reason: str) -> Answer:
        key = await self.database.read_first(_game_of_round, round_id)
        if key is None:
            return Refusal(Code.NOT_FOUND)
        return await self.desk.submit(key, Void(user_id=staff.id, round_id=round_id, reason=reason))

    async def change_table(
        self, staff: User, table_id: str, changes: TableChanges, reason: str | None = None
    ) -> Refusal | None:
        """Change keys of a table's settings, or `paused`. They apply from the next round."""
        key = self.game_key(table_id)
        if key is None:
            return Refusal(Code.NOT_FOUND)
        await self.database.write(change_table, self.now(), staff, table_id, changes, reason)
        if key.mode != "solo":
            await self.desk.submit(key, Review())
        self.announce(News(room=True))
        return None

    async def change_user(self, user_id: str, change: Callable[[User], User]) -> Account | Refusal:
        account = await self.database.write(accounts.change_user, user_id, change)
        if isinstance(account, Account):
            await self.user_changed(account.user)
        return account

    async def mute(self, staff: User, user_id: str, muted: bool) -> Refusal | None:
        account = await self.database.write(accounts.mute, self.now(), staff, user_id, muted)
        if isinstance(account, Refusal):
            return account
        await self.user_changed(account.user)
        for key in self.shared_games():
            await self.desk.submit(key, RefreshChat())
        return None

    async def user_changed(self, user: User) -> None:
        """Tell a user's pages, and return the unconfirmed chips of one who may no longer play."""
        self.announce(News(users=frozenset([user.id])))
        if user.barred(self.now()):
            for key in await self.database.read_first(_games_with_chips, user.id):
                await self.desk.submit(key, Withdraw(user_id=user.id))

    def _committed(self, outcome: Outcome) -> None:
        self.announce(outcome.news, outcome.due_at)

    def _hear(self, news: News, due_at: int | None) -> None:
        self._clock.expect(due_at)
        for listener in self.listeners:
            listener(news)

    def _follow_tables(self, modes: dict[str, Mode]) -> None:
        """Another server may have started with other tables in its settings."""
        self.modes = modes


def _game_of_round(connection: Connection, round_id: str) -> GameKey | None:
    round = rounds.get(connection, round_id)
    return games.key_of(connection, round.game_id) if round else None


def _games_with_chips(connection: Connection, user_id: str) -> list[GameKey]:
    found = (_game_of_round(connection, s.round_id) for s in slips.still_open(connection, user_id))
    return [key for key in found if key]
