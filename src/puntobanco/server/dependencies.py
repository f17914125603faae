"""What routes ask FastAPI for: the server's shared state, and a sender with the right role."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from puntobanco.game.game import GameKey
from puntobanco.game.refusals import Code
from puntobanco.model.partner import Partner
from puntobanco.model.user import Role, User
from puntobanco.server.http.problems import Refused, accepted
from puntobanco.server.http.sessions import Sessions, bearer_token
from puntobanco.server.http.throttle import Throttle
from puntobanco.server.http.visits import Visits
from puntobanco.server.realtime.account_feed import AccountFeed
from puntobanco.server.realtime.hub import Hub
from puntobanco.server.realtime.table_views import TableViews
from puntobanco.service.accounts.service import AccountService
from puntobanco.service.engine.command import Answer, Command
from puntobanco.service.engine.queue import Submit
from puntobanco.service.engine.quotas import Quota
from puntobanco.service.partners.service import PartnerService
from puntobanco.service.room import Room
from puntobanco.service.staff import StaffService
from puntobanco.store.accounts.users import Session
from puntobanco.store.partners import sites


class AppState:
    def __init__(self, room: Room, lan_url: str | None) -> None:
        self.room, self.database, self.settings = room, room.database, room.settings
        self._join_url = room.settings.room.public_url or lan_url
        self.accounts, self.partners = AccountService(room), PartnerService(room)
        self.sessions = Sessions(room, self.accounts)
        self.hub, self.account_feed = Hub(room), AccountFeed(room, self.sessions)
        self.tables = TableViews(room, self.hub)
        self.visits = Visits(lambda: room.queue.waiting)
        per_second = room.settings.requests.per_second
        self.requests = Throttle(per_second, 1)
        # A lobby follows all its tables at once, and a whole party may share one address.
        self.messages = Throttle(10 * per_second, 10)
        # One key acts for all of a partner's members.
        self.partner_requests = Throttle(10 * per_second, 1)
        self.anonymous = Throttle(4 * per_second, 1)
        self.passwords = Throttle(60 if per_second else 0, 60)
        # A new name, or leaving the winners, can send a message to everyone at a table.
        self.name_changes = Throttle(30 if per_second else 0, 60)
        self.guests = Throttle(room.settings.guests.per_minute, 60)
        self.chat = Throttle(5, 10)

    async def session(self, connection: HTTPConnection, *, renew: bool = True) -> Session:
        session = await self.sessions.find(connection, renew=renew)
        if session is None:
            self.anonymous.check(address(connection))
            raise Refused(Code.UNAUTHENTICATED)
        self.requests.check(session.user.id)
        # A browser's tabs share one cookie, so a page names the account that it is showing.
        if connection.headers.get("puntobanco-account", session.user.id) != session.user.id:
            raise Refused(Code.ACCOUNT_CHANGED)
        if session.user.suspended:
            raise Refused(Code.SUSPENDED)
        return session

    def game_key(self, table: str, user_id: str | None) -> GameKey:
        if key := self.room.game_key(table, user_id):
            return key
        raise Refused(Code.NOT_FOUND, field="table")

    def join_url(self, connection: HTTPConnection) -> str:
        """Where other devices find the room. If that is unknown, it is where this one did."""
        return (self._join_url or str(connection.base_url)).rstrip("/")

    async def submit(self, table: str, command: Command, quota: Quota = Quota.CONTROL) -> Answer:
        """Send a command to its sender's game at a table, and raise if it is refused."""
        key = self.game_key(table, command.user_id)
        return accepted(await self.room.queue.submit(key, command, quota))

    def as_staff(self, staff: User) -> StaffService:
        return StaffService(self.room, staff)


def address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def check_role(user: User, role: Role) -> None:
    if not user.role.includes(role):
        raise Refused(Code.FORBIDDEN, role=role)


def check_may_bet(user: User) -> None:
    if user.is_staff:
        raise Refused(Code.STAFF_CANNOT_BET)
    check_role(user, Role.PLAYER)


async def state_of(connection: HTTPConnection) -> AppState:
    state: AppState = connection.app.state.shared
    return state


async def _public_state(connection: HTTPConnection) -> AppState:
    state = await state_of(connection)
    state.anonymous.check(address(connection))
    return state


async def _session(connection: HTTPConnection) -> Session:
    return await (await state_of(connection)).session(connection)


@dataclass(frozen=True)
class RequireRole:
    """Gives the signed-in user if they have this role or one that includes it."""

    role: Role

    async def __call__(self, connection: HTTPConnection) -> User:
        user = (await _session(connection)).user
        check_role(user, self.role)
        return user


async def _player(connection: HTTPConnection) -> User:
    user = (await _session(connection)).user
    check_may_bet(user)
    return user


async def _key_holder(connection: HTTPConnection) -> Partner:
    state, key = await state_of(connection), bearer_token(connection.headers)
    partner = await state.database.read(sites.by_key, key) if key else None
    if partner is None:
        state.anonymous.check(address(connection))
        raise Refused(Code.KEY_NEEDED)
    state.partner_requests.check(partner.id)
    return partner


async def reserve_bet(connection: HTTPConnection, table: str) -> AsyncIterator[tuple[User, Submit]]:
    """At a shared table a bet is queued as it arrives, before its sender has been looked up."""
    state = await state_of(connection)
    key = state.room.game_key(table)
    user = None
    if key is None or not key.kind.shared:
        user = await _player(connection)
        key = state.game_key(table, user.id)
    with state.room.queue.reserve(key) as submit:
        if submit is None:
            raise Refused(Code.BUSY)
        yield user or await _player(connection), submit


State = Annotated[AppState, Depends(state_of)]
PublicState = Annotated[AppState, Depends(_public_state)]
CurrentSession = Annotated[Session, Depends(_session)]
AnyUser = Annotated[User, Depends(RequireRole(Role.SCREEN))]
Person = Annotated[User, Depends(RequireRole(Role.PLAYER))]
Player = Annotated[User, Depends(_player)]
Bettor = Annotated[tuple[User, Submit], Depends(reserve_bet, scope="function")]
Dealer = Annotated[User, Depends(RequireRole(Role.DEALER))]
Supervisor = Annotated[User, Depends(RequireRole(Role.SUPERVISOR))]
Admin = Annotated[User, Depends(RequireRole(Role.ADMIN))]
KeyHolder = Annotated[Partner, Depends(_key_holder)]
