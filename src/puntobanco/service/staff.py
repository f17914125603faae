"""What a member of staff changes in the room. Each change is committed first, then announced.

A dealer's cards are not here: they are commands to a game, in `commands/dealing.py`.
"""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.model.user import Role, User
from puntobanco.rules.cards import Card
from puntobanco.service import room_options, tables
from puntobanco.service.accounts import admin, invitations, logins, passes, stream_keys
from puntobanco.service.commands.correcting import Correct
from puntobanco.service.commands.dealing import Void
from puntobanco.service.commands.lifecycle import TableChanged
from puntobanco.service.edits import Edit
from puntobanco.service.engine.changes import ChangeNotice
from puntobanco.service.engine.command import Answer, Command
from puntobanco.service.room import Room
from puntobanco.store import games
from puntobanco.store.accounts.passes import Pass

P = ParamSpec("P")
T = TypeVar("T")


class StaffService:
    """The caller has checked the member's role. Every change is logged in the member's name."""

    def __init__(self, room: Room, staff: User) -> None:
        self._room, self._staff = room, staff

    async def void(self, round_id: str, reason: str) -> Answer:
        return await self._submit(Void(user_id=self._staff.id, round_id=round_id, reason=reason))

    async def correct(
        self, round_id: str, cards: Sequence[Card], reason: str, revision: int | None, accept: bool
    ) -> Answer:
        return await self._submit(
            Correct(
                user_id=self._staff.id,
                round_id=round_id,
                cards=tuple(cards),
                reason=reason,
                revision=revision,
                accept=accept,
            )
        )

    async def change_table(
        self, table_id: str, changes: tables.TableChanges, reason: str | None = None
    ) -> Refusal | None:
        """Change keys of a table's settings, or `paused`. They apply from the next round."""
        key = self._room.game_key(table_id)
        if key is None:
            return Refusal(Code.NOT_FOUND)
        await self._write(tables.change_table, table_id, changes, reason)
        if key.kind.shared:
            await self._room.queue.submit(key, TableChanged())
        self._room.announce(ChangeNotice(room=True))
        return None

    async def replace_stream_key(self, table_id: str) -> str:
        key = stream_keys.PREFIX + self._room.sources.new_token()
        await self._write(stream_keys.replace_key, table_id, key)
        return key

    async def adjust(self, user_id: str, cents: int, reason: str, form_id: str) -> User | Refusal:
        return await self._announce(
            await self._write(admin.adjust, user_id, cents, reason, form_id)
        )

    async def suspend(self, user_id: str, suspended: bool, reason: str) -> User | Refusal:
        changed = await self._write(admin.suspend, user_id, suspended, reason)
        return await self._announce(changed, lists_too=True)

    async def mute(self, user_id: str, muted: bool) -> User | Refusal:
        return await self._announce(await self._write(admin.mute, user_id, muted), lists_too=True)

    async def rename(self, user_id: str, name: str) -> User | Refusal:
        return await self._announce(await self._write(admin.rename, user_id, name), lists_too=True)

    async def issue_recovery(self, user_id: str) -> Pass | Refusal:
        room = self._room
        return await room.database.write(passes.issue_recovery, room.sources, self._staff, user_id)

    async def reset_password(self, user_id: str, password: str, reason: str) -> User | Refusal:
        hashed = await logins.hash_in_thread(password)
        return await self._announce(
            await self._write(admin.reset_password, user_id, hashed, reason)
        )

    async def add_staff(self, name: str, role: Role, password: str) -> User | Refusal:
        room, hashed = self._room, await logins.hash_in_thread(password)
        added = await room.database.write(
            logins.add_staff, room.sources, name, role, hashed, self._staff
        )
        if isinstance(added, Refusal):
            return added
        if added.renamed_guest:
            await self._announce(added.renamed_guest, lists_too=True)
        return added.member

    async def change_staff(self, user_id: str, edit: Edit, reason: str) -> User | Refusal:
        return await self._announce(await self._write(admin.change_staff, user_id, edit, reason))

    async def invite(self, label: str, places: int, days: int) -> None:
        room = self._room
        await room.database.write(
            invitations.invite, room.sources, self._staff, label, places, days
        )

    async def revoke_invitation(self, id: str) -> None:
        await self._write(invitations.revoke, id)

    async def change_options(self, edit: Edit) -> None:
        await self._write(room_options.change, edit)

    async def _submit(self, command: Command) -> Answer:
        """Send a command to the game of its round."""
        key = await self._room.database.read_first(games.key_of_round, command.round_id or "")
        return await self._room.queue.submit(key, command) if key else Refusal(Code.NOT_FOUND)

    async def _write(
        self,
        work: Callable[Concatenate[Connection, int, User, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        return await self._room.database.write(
            lambda connection: work(connection, self._room.now(), self._staff, *args, **kwargs)
        )

    async def _announce(self, user: User | Refusal, *, lists_too: bool = False) -> User | Refusal:
        if isinstance(user, User):
            await self._room.user_changed(user, lists_too=lists_too)
        return user
