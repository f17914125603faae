"""The hub reads the games that a commit changed, for their followers. It polls for missed ones."""

import asyncio

from sqlalchemy import Connection

from puntobanco.game.game import GameKey
from puntobanco.model.snapshot import TableSnapshot
from puntobanco.server.http.problems import accepted
from puntobanco.server.realtime.channel import Channel
from puntobanco.server.realtime.game_reader import Update, read_update
from puntobanco.server.realtime.jobs import Job, StaleSet, repeat
from puntobanco.server.realtime.outbox import Outbox
from puntobanco.service.commands.lifecycle import REPORT_EVERY, WakeGame, needs_waking
from puntobanco.service.engine.changes import ChangeNotice
from puntobanco.service.room import Room
from puntobanco.store import games, ledger, snapshots, tables
from puntobanco.wire.roads import RoadsView

_POLL_SECONDS = 0.25
_MAX_IN_READ = 50


class Hub:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._channels: dict[str, Channel] = {}
        # There may be thousands of solo games, and a shared one must not wait behind them.
        self._stale_shared = StaleSet(self._refresh, _MAX_IN_READ)
        self._stale_solo = StaleSet(self._refresh, _MAX_IN_READ)
        room.listeners.append(self._take_notice)

    def jobs(self) -> list[Job]:
        return [
            repeat(self._stale_shared.work),
            repeat(self._stale_solo.work),
            repeat(self._poll, _POLL_SECONDS),
            repeat(self._report_audiences, 2 * _POLL_SECONDS),
        ]

    async def follow(self, outbox: Outbox, key: GameKey, glance: bool) -> None:
        known = self._channels.get(key.game_id)
        if _is_game(key) and not (known and known.is_followed):
            snapshot = await self._room.database.read(snapshots.get, key)
            if needs_waking(snapshot, self._room.now()):
                accepted(await self._room.wake(key))
        if key.game_id not in self._channels:
            self._channels[key.game_id] = Channel(key)
            self._mark_stale(key.game_id)
        self._channels[key.game_id].join(outbox, glance)

    def unfollow(self, outbox: Outbox, key: GameKey) -> None:
        self._channels[key.game_id].leave(outbox)

    def roads(self, key: GameKey, snapshot: TableSnapshot) -> RoadsView | None:
        """A followed game's roads are drawn already, unless its shoe has moved on since."""
        channel = self._channels.get(key.game_id)
        last = channel and channel.last
        return last.roads if last and last.snapshot.shoe == snapshot.shoe else None

    def _take_notice(self, changed: ChangeNotice) -> None:
        # The poll finds the solo games that a change to the whole room affects.
        shared = [key.game_id for key in self._room.shared_games()] if changed.room else []
        for game_id in (*changed.games, *shared):
            self._mark_stale(game_id)

    def _mark_stale(self, game_id: str) -> None:
        if channel := self._channels.get(game_id):
            (self._stale_shared if channel.key.kind.shared else self._stale_solo).add(game_id)

    async def _refresh(self, game_ids: list[str]) -> None:
        channels = [self._channels[id] for id in game_ids if id in self._channels]

        def read(connection: Connection) -> list[Update]:
            found, now = snapshots.some(connection, [c.key for c in channels]), self._room.now()
            return [read_update(connection, c.key, c.last, found[c.key], now) for c in channels]

        updates = await self._room.database.read_first(read)
        for channel, update in zip(channels, updates, strict=True):
            channel.publish(update)

    async def _poll(self) -> None:
        if not self._channels:
            return
        versions, revisions, meter = await self._room.database.read_first(
            _read_versions, list(self._channels)
        )
        for id, channel in self._channels.items():
            channel.continue_sending()
            snapshot = channel.snapshot
            stored = versions.get(id), revisions[channel.key.table_id]
            shown = snapshot and (
                snapshot.game.version if snapshot.game else None,
                snapshot.table.revision,
            )
            meter_moved = snapshot and snapshot.meter != meter and snapshot.terms.meter_bet
            if stored != shown or meter_moved:
                self._mark_stale(id)

    async def _report_audiences(self) -> None:
        """Tell each game who is watching, which also keeps it from resting."""
        now, reports = self._room.now(), []
        for id, channel in list(self._channels.items()):
            key, (told, told_at) = channel.key, channel.reported
            if not channel.is_followed:
                del self._channels[id]
            if not key.kind.shared:
                if _is_game(key) and channel.snapshot and needs_waking(channel.snapshot, now):
                    reports.append(self._room.wake(key))
            elif channel.players != told or now - told_at >= REPORT_EVERY:
                channel.reported = channel.players, now
                report = WakeGame(audience=(self._room.server_id, channel.players))
                reports.append(self._room.queue.submit(key, report))
        await asyncio.gather(*reports)


def _is_game(key: GameKey) -> bool:
    """A glance at a solo table follows the table alone."""
    return key.kind.shared or key.owner_id is not None


def _read_versions(
    connection: Connection, ids: list[str]
) -> tuple[dict[str, int], dict[str, int], int | None]:
    revisions = {table.id: table.revision for table in tables.listed(connection, retired_too=True)}
    return games.versions(connection, ids), revisions, ledger.meter_balance(connection)
