"""A running room: its command queue, its clock, and the announcements after each commit."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, nullcontext

from sqlalchemy import Connection

from puntobanco.game.game import GameKey
from puntobanco.game.modes import KINDS
from puntobanco.model.user import User
from puntobanco.service.commands.betting import Withdraw
from puntobanco.service.commands.lifecycle import TableChanged, WakeGame
from puntobanco.service.engine.changes import ChangeNotice
from puntobanco.service.engine.clock import Clock
from puntobanco.service.engine.command import Answer
from puntobanco.service.engine.committer import Committer
from puntobanco.service.engine.outages import Outages
from puntobanco.service.engine.peers import Peers
from puntobanco.service.engine.queue import CommandQueue
from puntobanco.service.engine.quotas import Quota
from puntobanco.service.engine.runner import Received, run_batches
from puntobanco.service.restoring import reseed_if_restored
from puntobanco.service.sources import DatabaseClock, Sources
from puntobanco.service.startup import open_room, room_id
from puntobanco.settings import Settings
from puntobanco.store import games, servers, slips
from puntobanco.store.setup import Setup
from puntobanco.store.sql.database import Database


class Room:
    def __init__(
        self, database: Database, settings: Settings, sources: Sources | None = None
    ) -> None:
        """Applies the settings, and raises `BadInput` if they cannot be used."""
        self.database, self.settings = database, settings
        self.sources = sources or Sources(DatabaseClock())
        self.now = self.sources.now
        self.listeners: list[Callable[[ChangeNotice], None]] = []
        """Each is called after every commit. The server's `Hub` adds itself here."""
        # This is drawn on any database, so that one seed replays the same room on each.
        self.server_id = self.sources.new_id()
        self._peers = server = None
        if database.is_shared:
            server = self.server_id
            self._peers = Peers(server, database, self.sources, self._notify, self._follow)
        self.outages = Outages(self.now)
        committer = Committer(database, self.sources, self.announce, self.outages, server)
        self.queue = CommandQueue(committer, self.now)
        self._clock = Clock(database, self.sources, self.queue, self.outages)
        self._waking: dict[GameKey, asyncio.Task[Answer]] = {}
        self._reloading = asyncio.Lock()
        with database.writing() as connection:
            affected = open_room(connection, settings, self.sources.read_clock(connection))
            self.id = room_id(connection, self.sources)
            self.modes, self.profile = Setup.read(connection)
            if not servers.alive(connection, self.now()):
                self.outages.note()
        reseed_if_restored(database, self.sources)
        for key in affected:
            with database.writing() as connection:
                group = {key: [Received(TableChanged(), self.now())]}
                run_batches(
                    connection, self.sources, group, server, down_until=self.outages.down_until
                )

    @asynccontextmanager
    async def running(self, *jobs: Coroutine[object, object, None]) -> AsyncIterator[None]:
        """Runs the clock and these jobs. At the end, every queued command is still committed."""
        async with self._peers.running() if self._peers else nullcontext():
            tasks = [asyncio.create_task(job) for job in (self._clock.run(), *jobs)]
            try:
                yield
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
                await self.queue.drain()

    def game_key(self, table_id: str, user_id: str | None = None) -> GameKey | None:
        """The game that a user meets at a table."""
        mode = self.modes.get(table_id)
        return mode and GameKey.of(table_id, mode, user_id)

    def shared_games(self) -> list[GameKey]:
        return [GameKey(id, mode) for id, mode in self.modes.items() if KINDS[mode].shared]

    def announce(self, notice: ChangeNotice, due_at: int | None = None) -> None:
        """Tell the sockets, the clock and other servers of a change that has been committed."""
        self._notify(notice, due_at)
        if self._peers:
            self._peers.send(notice, due_at)

    async def reload(self) -> None:
        """Call this after a change to the profile, or to which tables there are."""
        async with self._reloading:
            self._follow(await self.database.read_first(Setup.read))

    async def wake(self, key: GameKey) -> Answer:
        """Start a game, or wake it. Callers that arrive together share one command."""
        if key not in self._waking:
            quota = Quota.CONTROL if key.kind.shared else Quota.BETS
            self._waking[key] = asyncio.create_task(self.queue.submit(key, WakeGame(), quota))
            self._waking[key].add_done_callback(lambda _: self._waking.pop(key))
        return await asyncio.shield(self._waking[key])

    async def refresh_lists(self, keys: list[GameKey]) -> None:
        """Make the sockets read these games' chat, winners and tournaments again."""
        # Each has its own transaction, so that no game is held while another is busy.
        for key in keys:
            await self.database.write(games.outdate_lists, key)
            self.announce(ChangeNotice(games=frozenset([key.game_id])))

    async def user_changed(self, user: User, *, lists_too: bool = False) -> None:
        """Tell a user's pages, and return the unconfirmed chips of one who may no longer play.

        Pass `lists_too` after a change to their name, or to whether others are shown it.
        """
        self.announce(ChangeNotice(users=frozenset([user.id])))
        if user.barred(self.now()):
            for key in await self.database.read_first(_games_with_chips, user.id):
                await self.queue.submit(key, Withdraw(user_id=user.id))
        if lists_too:
            await self.refresh_lists(await self.database.read(games.showing_user, user.id))

    def _notify(self, notice: ChangeNotice, due_at: int | None) -> None:
        self._clock.expect(due_at)
        for listener in self.listeners:
            listener(notice)

    def _follow(self, setup: Setup) -> None:
        self.modes, self.profile = setup


def _games_with_chips(connection: Connection, user_id: str) -> list[GameKey]:
    open_slips = slips.still_open(connection, user_id, stacks_too=True)
    found = (games.key_of_round(connection, slip.round_id) for slip in open_slips)
    return [key for key in found if key]
