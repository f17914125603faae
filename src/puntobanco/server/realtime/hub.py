"""The hub reads what each commit changed and sends it to the sockets. It polls for missed ones."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Generic, TypeVar

from sqlalchemy import Connection

from puntobanco.game.game import GameKey
from puntobanco.game.refusals import Code
from puntobanco.model.snapshot import TableSnapshot
from puntobanco.server.http.problems import Refused, accepted
from puntobanco.server.http.sessions import Sessions
from puntobanco.server.realtime.channel import Channel, Update
from puntobanco.server.realtime.outbox import SESSION_ENDED, Outbox
from puntobanco.service.commands.lifecycle import REPORT_EVERY, WakeGame, needs_waking
from puntobanco.service.engine.batch import ChangeNotice
from puntobanco.service.room import Room
from puntobanco.store import games, ledger, slips, snapshots, tables, tournaments, users
from puntobanco.store.users import Session
from puntobanco.wire.accounts import AccountView
from puntobanco.wire.messages import MeMessage
from puntobanco.wire.roads import RoadsView
from puntobanco.wire.rounds import SlipView
from puntobanco.wire.tournaments import EntryView

log = logging.getLogger(__name__)

K = TypeVar("K")

MAX_SOCKETS_EACH = 32
_POLL_SECONDS = 0.25
_POLL_USERS_SECONDS = 3.0
# One read for many users costs little more than a read for one.
_GATHER_SECONDS = 0.01
_MAX_IN_READ = 250
# `me` messages are delayed while bets are queued, since a bet's own answer holds its slip.
_YIELD_SECONDS_A_BET, _MAX_YIELD_SECONDS = 0.004, 0.5


class _StaleSet(Generic[K]):
    """Things to read again, oldest first. Asking twice before they are read costs nothing."""

    def __init__(self, refresh: Callable[[list[K]], Awaitable[None]]) -> None:
        self._refresh = refresh
        self._keys: dict[K, None] = {}
        self._waiting = asyncio.Event()

    def add(self, key: K) -> None:
        self._keys[key] = None
        self._waiting.set()

    async def work(self) -> None:
        await self._waiting.wait()
        keys = [key for key, _ in zip(self._keys, range(_MAX_IN_READ), strict=False)]
        for key in keys:
            del self._keys[key]
        if not self._keys:
            self._waiting.clear()
        await self._refresh(keys)


class Hub:
    def __init__(self, room: Room, sessions: Sessions) -> None:
        self._room, self._sessions = room, sessions
        self._audience_id = room.sources.new_id()
        self._channels: dict[str, Channel] = {}
        self._outboxes: dict[str, set[Outbox]] = {}
        self._stale_games = _StaleSet(self._refresh_games)
        self._stale_users = _StaleSet(self._refresh_users)
        room.listeners.append(self._mark_stale)

    @property
    def sockets(self) -> int:
        return sum(map(len, self._outboxes.values()))

    def jobs(self) -> list[Coroutine[object, object, None]]:
        return [
            _repeat(self._stale_games.work),
            _repeat(self._send_to_users, _GATHER_SECONDS),
            _repeat(self._poll_games, _POLL_SECONDS),
            _repeat(self._report_audiences, 2 * _POLL_SECONDS),
            _repeat(self._poll_users, _POLL_USERS_SECONDS),
        ]

    def connect(self, session: Session) -> Outbox:
        theirs = self._outboxes.setdefault(session.user.id, set())
        if len(theirs) >= MAX_SOCKETS_EACH:
            raise Refused(Code.RATE_LIMITED, retry_after=5)
        outbox = Outbox(session)
        theirs.add(outbox)
        self._stale_users.add(session.user.id)
        return outbox

    def disconnect(self, outbox: Outbox) -> None:
        user_id = outbox.session.user.id
        self._outboxes[user_id].remove(outbox)
        if not self._outboxes[user_id]:
            del self._outboxes[user_id]

    async def follow(self, outbox: Outbox, key: GameKey, glance: bool) -> None:
        known = self._channels.get(key.game_id)
        if _is_game(key) and not (known and known.outboxes):
            snapshot = await self._room.database.read(snapshots.get, key)
            if needs_waking(snapshot, self._room.now()):
                accepted(await self._room.wake(key))
        if key.game_id not in self._channels:
            self._channels[key.game_id] = Channel(key)
            self._stale_games.add(key.game_id)
        self._channels[key.game_id].join(outbox, glance)

    def unfollow(self, outbox: Outbox, key: GameKey) -> None:
        self._channels[key.game_id].outboxes.pop(outbox)
        outbox.drop(key.table_id)

    def roads(self, key: GameKey, snapshot: TableSnapshot) -> RoadsView | None:
        """A followed game's roads are drawn already, so each request need not draw them again."""
        channel = self._channels.get(key.game_id)
        return channel.roads(snapshot) if channel else None

    def _mark_stale(self, changed: ChangeNotice) -> None:
        # There may be thousands of solo games. The poll finds those that the change affects.
        shared = [key.game_id for key in self._room.shared_games()] if changed.room else []
        for game in (*changed.games, *shared):
            if game in self._channels:
                self._stale_games.add(game)
        for user in changed.users:
            if user in self._outboxes:
                self._stale_users.add(user)

    async def _refresh_games(self, ids: list[str]) -> None:
        channels = [self._channels[id] for id in ids if id in self._channels]

        def read(connection: Connection) -> list[Update]:
            return [channel.read(connection, self._room.now()) for channel in channels]

        updates = await self._room.database.read_first(read)
        for channel, update in zip(channels, updates, strict=True):
            channel.publish(update)

    async def _send_to_users(self) -> None:
        await self._stale_users.work()
        delay = min(self._room.queue.waiting * _YIELD_SECONDS_A_BET, _MAX_YIELD_SECONDS)
        await asyncio.sleep(delay)

    async def _refresh_users(self, ids: list[str]) -> None:
        outboxes = [outbox for id in ids for outbox in self._outboxes.get(id, ())]
        hashes = {outbox.session.token_hash for outbox in outboxes}
        sessions, messages = await self._room.database.read_first(_read_users, hashes)
        for outbox in outboxes:
            session = sessions.get(outbox.session.token_hash)
            if session is None or session.user.suspended or self._sessions.has_expired(session):
                outbox.close(SESSION_ENDED)
                continue
            revision, text = messages[session.user.id]
            if revision > outbox.revision:
                outbox.revision = revision
                outbox.offer("", "me", text)

    async def _poll_games(self) -> None:
        if not self._channels:
            return
        versions, revisions, meter = await self._room.database.read_first(
            _read_versions, list(self._channels)
        )
        for id, channel in self._channels.items():
            channel.release_totals()
            snapshot = channel.snapshot
            stored = versions.get(id), revisions[channel.key.table_id]
            shown = snapshot and (
                snapshot.game.version if snapshot.game else None,
                snapshot.table.revision,
            )
            meter_moved = snapshot and snapshot.terms.meter_bet and snapshot.meter != meter
            if stored != shown or meter_moved:
                self._stale_games.add(id)

    async def _poll_users(self) -> None:
        """Finds what no notice reported: another server's writes, and sessions that ended."""
        outboxes = [outbox for theirs in self._outboxes.values() for outbox in theirs]
        if not outboxes:
            return
        hashes = {outbox.session.token_hash for outbox in outboxes}
        revisions = await self._room.database.read_first(users.revisions, hashes)
        for outbox in outboxes:
            user = outbox.session.user
            if user.is_staff or revisions.get(outbox.session.token_hash) != outbox.revision:
                self._stale_users.add(user.id)

    async def _report_audiences(self) -> None:
        """Tell each game who is watching, which also keeps it from resting."""
        now, reports = self._room.now(), []
        for id, channel in list(self._channels.items()):
            key, (told, told_at) = channel.key, channel.reported
            if not channel.outboxes:
                del self._channels[id]
            if not key.kind.shared:
                if _is_game(key) and channel.snapshot and needs_waking(channel.snapshot, now):
                    reports.append(self._room.wake(key))
            elif (players := channel.players) != told or now - told_at >= REPORT_EVERY:
                channel.reported = players, now
                report = WakeGame(audience=(self._audience_id, players))
                reports.append(self._room.queue.submit(key, report))
        await asyncio.gather(*reports)


def _is_game(key: GameKey) -> bool:
    """A glance at a solo table follows the table alone."""
    return key.kind.shared or key.owner_id is not None


async def _repeat(job: Callable[[], Awaitable[None]], pause: float = 0) -> None:
    while True:
        try:
            await job()
        except Exception as error:
            # The polls find again whatever a failed read has dropped.
            log.error("Sockets could not be brought up to date: %r", error)
        await asyncio.sleep(pause)


def _read_versions(
    connection: Connection, ids: list[str]
) -> tuple[dict[str, int], dict[str, int], int | None]:
    revisions = {table.id: table.revision for table in tables.listed(connection, retired_too=True)}
    return games.versions(connection, ids), revisions, ledger.meter_balance(connection)


def _read_users(
    connection: Connection, token_hashes: set[str]
) -> tuple[dict[str, Session], dict[str, tuple[int, str]]]:
    sessions = users.sessions_by_hash(connection, token_hashes)
    user_of = {session.user.id: session.user for session in sessions.values()}
    books = ledger.Books(connection, ledger.accounts_of(user_of), lock=False)
    played = slips.current(connection, user_of.keys())
    entries = tournaments.entries(connection, tournaments.on_show(connection), user_of.keys())
    messages = {}
    for id, user in user_of.items():
        account = AccountView.of(user, books.funds(id))
        message = MeMessage(
            **vars(account),
            slips=[SlipView.of(*each) for each in played[id]],
            entries=[EntryView.of(each) for each in entries[id]],
        )
        messages[id] = account.revision, message.model_dump_json()
    return sessions, messages
