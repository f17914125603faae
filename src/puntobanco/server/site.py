"""What a running server holds, and the guards that routes ask for."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from puntobanco.game.game import GameKey
from puntobanco.game.refusals import Code
from puntobanco.model.user import Role, User
from puntobanco.server.hub import Hub
from puntobanco.server.problems import Refused, found
from puntobanco.server.sessions import Sessions
from puntobanco.server.table_views import TableViews
from puntobanco.server.throttle import Throttle
from puntobanco.service.accounts.service import AccountService
from puntobanco.service.engine.queue import QueueSlot
from puntobanco.service.room import Room
from puntobanco.service.staff import StaffService
from puntobanco.store.users import Session


class Site:
    def __init__(self, room: Room, lan_url: str | None) -> None:
        self.room, self.database, self.settings = room, room.database, room.settings
        self.join_url = room.settings.room.public_url or lan_url
        """Where other devices find the room, if they can."""
        self.accounts = AccountService(room)
        self.sessions = Sessions(room, self.accounts)
        self.hub = Hub(room, self.sessions)
        self.tables = TableViews(room, self.hub)
        per_second = room.settings.requests.per_second
        self.requests = Throttle(per_second, 1)
        # A lobby follows all its tables at once, and a whole party may share one address.
        self.messages = Throttle(10 * per_second, 10)
        self.strangers = Throttle(4 * per_second, 1)
        self.passwords = Throttle(60 if per_second else 0, 60)
        self.guests = Throttle(room.settings.guests.per_minute, 60)
        self.chat = Throttle(5, 10)

    async def session(self, connection: HTTPConnection, *, renew: bool = True) -> Session:
        session = await self.sessions.find(connection, renew=renew)
        if session is None:
            self.strangers.check(address(connection))
            raise Refused(Code.UNAUTHENTICATED)
        self.requests.check(session.user.id)
        # A browser's tabs share one cookie, so a page names the account that it is showing.
        if connection.headers.get("puntobanco-account", session.user.id) != session.user.id:
            raise Refused(Code.ACCOUNT_CHANGED)
        if session.user.suspended:
            raise Refused(Code.SUSPENDED)
        return session

    def game_key(self, table: str, user: User) -> GameKey:
        return found(self.room.game_key(table, user.id))

    def as_staff(self, staff: User) -> StaffService:
        return StaffService(self.room, staff)


def address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _open_to_all(connection: HTTPConnection) -> Site:
    site = await site_of(connection)
    site.strangers.check(address(connection))
    return site


async def _session(connection: HTTPConnection) -> Session:
    return await (await site_of(connection)).session(connection)


@dataclass(frozen=True)
class Needs:
    """Lets in a signed-in user who has this role, or one that includes it."""

    role: Role

    async def __call__(self, connection: HTTPConnection) -> User:
        user = (await _session(connection)).user
        if not user.role.includes(self.role):
            raise Refused(Code.FORBIDDEN, role=self.role)
        return user


async def _player(connection: HTTPConnection) -> User:
    user = (await _session(connection)).user
    if user.is_staff:
        raise Refused(Code.STAFF_CANNOT_BET)
    return user


async def _bettor(connection: HTTPConnection, table: str) -> AsyncIterator[tuple[User, QueueSlot]]:
    """At a shared table a bet takes its place in line as it arrives, before we know whose it is."""
    site = await site_of(connection)
    key = site.room.game_key(table)
    user = None
    if key is None or not key.kind.shared:
        user = await _player(connection)
        key = site.game_key(table, user)
    with site.room.queue.place(key) as place:
        if place.refused:
            raise Refused(Code.BUSY)
        yield user or await _player(connection), place


bettor = asynccontextmanager(_bettor)

TheSite = Annotated[Site, Depends(site_of)]
OpenSite = Annotated[Site, Depends(_open_to_all)]
SignedIn = Annotated[Session, Depends(_session)]
Anyone = Annotated[User, Depends(Needs(Role.PLAYER))]
Player = Annotated[User, Depends(_player)]
Bettor = Annotated[tuple[User, QueueSlot], Depends(_bettor, scope="function")]
Dealer = Annotated[User, Depends(Needs(Role.DEALER))]
Supervisor = Annotated[User, Depends(Needs(Role.SUPERVISOR))]
