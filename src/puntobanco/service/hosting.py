"""What a host changes in the room as a whole: its profile, lobby, door, evenings and partners."""

import asyncio
from collections.abc import Mapping

from sqlalchemy import Connection

from puntobanco.game.game import GameKey
from puntobanco.game.refusals import Refusal
from puntobanco.model.partner import Partner
from puntobanco.service import fresh_start, profile, room_options, tables, tournaments
from puntobanco.service.accounts import passes
from puntobanco.service.commands.lifecycle import TableChanged
from puntobanco.service.edits import Edit
from puntobanco.service.engine.changes import ChangeNotice
from puntobanco.service.partners import admin as partners
from puntobanco.service.staff import StaffService
from puntobanco.settings import TableSetup
from puntobanco.store import games
from puntobanco.store.room_values import CHECKLIST, room_value, set_room_value


class HostService(StaffService):
    async def change_profile(self, edit: Edit) -> None:
        await self._write(profile.change, edit)
        await self._room.reload()

    async def set_logo(self, upload: bytes | None) -> None:
        picture = None if upload is None else await asyncio.to_thread(profile.redraw_logo, upload)
        await self._write(profile.set_logo, picture)
        await self._room.reload()

    async def create_table(self, setup: TableSetup) -> None:
        await self._write(tables.create_table, setup)
        await self._follow_lobby()

    async def set_retired(self, retired: Mapping[str, bool]) -> None:
        await self._write(tables.set_retired, retired, self._room.settings)
        await self._follow_lobby()

    async def move_table(self, table_id: str, to: int) -> None:
        await self._write(tables.move_table, table_id, to)

    async def prepare_for_prizes(self) -> None:
        """Take away the two ways to win without luck: counting side bets, and refills."""
        for table_id in list(self._room.modes):
            await self.change_table(table_id, {"edge_guard": True}, "There are prizes")
        await self.change_profile(Edit({}, {"refill": 0}))

    async def tick_checklist(self, step: str | None) -> None:
        """Store a step of the host's checklist that no other data shows. None hides the list."""

        def tick(connection: Connection) -> None:
            done = room_value(connection, CHECKLIST)
            set_room_value(connection, CHECKLIST, step and sorted({*(done or ()), step}))

        await self._room.database.write(tick)

    async def add_to_guest_list(self, pasted: str) -> None:
        room = self._room
        await room.database.write(passes.add_to_list, room.sources, self._staff, pasted)

    async def clear_guest_list(self) -> None:
        await self._write(passes.clear_list)

    async def end_standings(self) -> None:
        await self._write(room_options.end_standings)

    async def start_afresh(self, form_id: str) -> None:
        room = self._room
        if players := await room.database.write(
            fresh_start.start_afresh, room.sources, self._staff, form_id
        ):
            room.announce(ChangeNotice(users=frozenset(players)))
            await tournaments.hide_ended(room, room.now())

    async def add_partner(self, name: str, origins: tuple[str, ...], key: str) -> Partner | Refusal:
        room = self._room
        return await room.database.write(
            partners.add, room.sources, self._staff, name, origins, key
        )

    async def change_partner(self, id: str, edit: Edit) -> Partner | Refusal:
        """The sockets of members who are signed out close when the hub next polls."""
        return await self._write(partners.change, id, edit)

    async def _follow_lobby(self) -> None:
        """Start the games of new tables, and finish those of retired ones."""
        room, before = self._room, self._room.shared_games()
        await room.reload()
        changed: set[GameKey] = set(before) ^ set(room.shared_games())
        changed |= set(await room.database.read(games.left_unfinished, room.modes))
        for key in changed:
            await room.queue.submit(key, TableChanged())
        room.announce(ChangeNotice(room=True))
