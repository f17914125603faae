"""Finding out who sent a request. Nothing is cached, so a session that ends is ended at once."""

import asyncio
from contextlib import suppress

from fastapi import Request, Response
from sqlalchemy.exc import OperationalError
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection

from puntobanco.game.times import DAY, MINUTE, SECOND
from puntobanco.model.user import User
from puntobanco.server.http.bulk_reads import BulkReads
from puntobanco.service.accounts.service import AccountService
from puntobanco.service.room import Room
from puntobanco.store.accounts import users
from puntobanco.store.accounts.users import Session, hash_token

# This is the longest that browsers keep a cookie.
_COOKIE_SECONDS = 400 * DAY // SECOND
_RENEW_STAFF_AFTER = 20 * SECOND
_RENEW_PLAYER_AFTER = DAY
# A partner signs its members in again on every visit, so their sessions need not last.
_MEMBER_IDLE = 2 * _RENEW_PLAYER_AFTER
_MAX_WAITING = 20_000

SOCKET_PROTOCOL = "puntobanco"
"""A page cannot give a socket a header, so it offers this subprotocol and `bearer.TOKEN`."""


def bearer_token(headers: Headers) -> str | None:
    """Any other scheme belongs to a proxy in front of us, and a browser adds it by itself."""
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class Sessions:
    def __init__(self, room: Room, accounts: AccountService) -> None:
        self._room, self._accounts = room, accounts
        # Cookies ignore ports, so two rooms on one host would otherwise sign each other out.
        self.cookie = f"puntobanco_{room.id}"
        self._reads = BulkReads(
            "sign-in", self._read, max_waiting=_MAX_WAITING, max_in_read=_MAX_WAITING
        )
        self._seen: set[str] = set()
        self._renewing: asyncio.Task[None] | None = None

    def token(self, connection: HTTPConnection) -> str | None:
        for offered in connection.scope.get("subprotocols", ()):
            if offered.startswith("bearer."):
                return str(offered.removeprefix("bearer."))
        token = bearer_token(connection.headers)
        return connection.cookies.get(self.cookie) if token is None else token

    async def find(self, connection: HTTPConnection, *, renew: bool = True) -> Session | None:
        """A request that a page makes by itself passes `renew=False`, and so counts as idle."""
        token = self.token(connection)
        session = await self._reads.get(None, hash_token(token)) if token else None
        if session is None or self.has_expired(session):
            return None
        if not session.user.is_staff:
            self.note_use(session)
        elif renew and self._room.now() - session.seen_at > _RENEW_STAFF_AFTER:
            await self._accounts.renew_sessions([session.token_hash])
        return session

    def note_use(self, session: Session) -> None:
        """A player's session is renewed in the background, once a day."""
        if self._room.now() - session.seen_at > _RENEW_PLAYER_AFTER:
            self._seen.add(session.token_hash)
            self._renewing = self._renewing or asyncio.create_task(self._renew_seen())

    def has_expired(self, session: Session) -> bool:
        return session.seen_at < self.must_be_seen_since(session.user)

    def must_be_seen_since(self, user: User) -> int:
        if user.partner_id:
            return self._room.now() - _MEMBER_IDLE
        if user.is_staff:
            return self._room.now() - self._room.settings.staff.idle_minutes * MINUTE
        return 0

    def set_cookie(self, request: Request, response: Response, token: str) -> None:
        secure = request.url.scheme == "https"
        response.set_cookie(self.cookie, token, _COOKIE_SECONDS, httponly=True, secure=secure)

    async def _renew_seen(self) -> None:
        """This keeps players' sessions from being pruned. No bet waits for it."""
        try:
            while self._seen:
                seen, self._seen = self._seen, set()
                # The player's next request asks again.
                with suppress(OperationalError):
                    await self._accounts.renew_sessions(seen)
        finally:
            self._renewing = None

    async def _read(self, _: None, token_hashes: set[str]) -> dict[str, Session]:
        return await self._room.database.read_first(users.sessions_by_hash, token_hashes)
