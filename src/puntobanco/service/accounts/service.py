"""What users do with their own accounts. Each change is committed first, and then announced."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from puntobanco.game.refusals import Refusal
from puntobanco.model.care import Absence
from puntobanco.model.user import User
from puntobanco.service.accounts import first_admin, logins, passes, players
from puntobanco.service.accounts.players import NewSession, UserAndFunds
from puntobanco.service.engine.changes import ChangeNotice
from puntobanco.service.room import Room
from puntobanco.store.accounts import users
from puntobanco.store.accounts.users import Login, Session


class AccountService:
    def __init__(self, room: Room) -> None:
        self._room, self._write = room, room.database.write

    async def add_guest(self, code: str | None, name: str | None) -> NewSession | Refusal:
        credits = self._room.profile.starting_balance
        return await self._write(players.add_guest, self._room.sources, credits, code, name)

    async def add_screen(self, code: str | None) -> NewSession | Refusal:
        return await self._write(players.add_screen, self._room.sources, code)

    async def redeem_pass(self, code: str, token: str | None) -> NewSession | Refusal:
        session = await self._write(passes.redeem, self._room.sources, code, token)
        if isinstance(session, NewSession):
            await self._room.user_changed(session.account.user)
        return session

    async def add_first_admin(
        self, token: str, name: str, password_hash: str
    ) -> NewSession | Refusal:
        sources = self._room.sources
        added = await self._write(first_admin.add, sources, token, name, password_hash)
        if isinstance(added, Refusal):
            return added
        if guest := added.renamed_guest:
            await self._room.user_changed(guest, lists_too=True)
        return await self._write(players.start_session, sources, added.member)

    async def check_password(self, name: str, password: str) -> Login | Refusal:
        return await logins.check_password(self._room.database, self._room.now(), name, password)

    async def sign_in(self, checked: Login) -> NewSession | Refusal:
        return await self._write(logins.sign_in, self._room.sources, checked)

    async def sign_out(self, session: Session) -> None:
        await self._write(users.end_session, session.token_hash)
        self._room.announce(ChangeNotice(users=frozenset([session.user.id])))

    async def renew_sessions(self, token_hashes: Collection[str]) -> None:
        await self._write(users.renew_sessions, token_hashes, self._room.now())

    async def register(self, user: User, name: str, password_hash: str) -> UserAndFunds | Refusal:
        account = await self._write(logins.register, user.id, name, password_hash)
        return await self._announce(account, lists_too=True)

    async def set_password(self, session: Session, password_hash: str) -> None:
        user = session.user
        await self._write(logins.set_password, user.id, password_hash, keep=session.token_hash)
        await self._room.user_changed(user)

    async def refill(self, user: User) -> UserAndFunds | Refusal:
        now, credits = self._room.now(), self._room.profile.refill
        return await self._announce(await self._write(players.refill, now, user.id, credits))

    async def change_own(
        self, user: User, name: str | None, preferences: Mapping[str, bool]
    ) -> UserAndFunds | Refusal:
        account = await self._write(players.change_own, user.id, name, preferences)
        others_see_it = name is not None or "show_wins" in preferences
        return await self._announce(account, lists_too=others_see_it)

    async def change(self, user: User, change: Callable[[User], User]) -> UserAndFunds | Refusal:
        return await self._announce(await self._write(players.change_user, user.id, change))

    async def take_time_away(
        self, user: User, absence: Absence, until: int
    ) -> UserAndFunds | Refusal:
        def change(user: User) -> User:
            return replace(user, care=user.care.away(absence, until))

        account = await self._write(players.change_user, user.id, change)
        return await self._announce(account, lists_too=not user.care.is_away(self._room.now()))

    async def _announce(
        self, account: UserAndFunds | Refusal, *, lists_too: bool = False
    ) -> UserAndFunds | Refusal:
        if isinstance(account, UserAndFunds):
            await self._room.user_changed(account.user, lists_too=lists_too)
        return account
