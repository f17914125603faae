"""What every request passes first: its origin, its size, and the headers that guard a page."""

import asyncio
import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from sqlalchemy.exc import OperationalError
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from puntobanco.game.refusals import Code, Refusal
from puntobanco.server.http.connections import BODY_SECONDS
from puntobanco.server.http.problems import problem, refusal_for
from puntobanco.server.http.sessions import Sessions, bearer_token

MAX_BYTES = 16 * 1024
MAX_LOGO_BYTES = 2_000_000
MAX_PICTURE_BYTES = 512 * 1024
_MAX_SDP_BYTES = 64 * 1024
_LARGER = {"/office/room/logo": MAX_LOGO_BYTES + MAX_BYTES, "/office/door/list": 128 * 1024}
_TAKES_PICTURE = re.compile(r"PUT /api/v1/rounds/[^/]+/still|POST /api/v1/tables/[^/]+/frames")

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; object-src 'none'; "
    "form-action 'self'; frame-ancestors "
)


def content_policy(framed_by: Sequence[str] = ()) -> str:
    """A response that sets no policy of its own gets the one that no origin may frame."""
    return _POLICY + (" ".join(framed_by) or "'none'")


def security_headers() -> dict[str, str]:
    return {
        "x-content-type-options": "nosniff",
        "referrer-policy": "same-origin",
        "content-security-policy": content_policy(),
    }


# What the application answers is private, or soon stale.
_DEFAULT_HEADERS = security_headers() | {"cache-control": "no-store"}


class RequestGuard:
    def __init__(self, app: ASGIApp, sessions: Sessions, public_url: str | None) -> None:
        self._app, self._sessions = app, sessions
        self._public_host = urlsplit(public_url).netloc.lower() if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        headers = connection.headers
        refusal = self._check_origin(scope, headers) or _check_address(scope)
        if scope["type"] == "websocket":
            return await (problem(refusal) if refusal else self._app)(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                sent = MutableHeaders(scope=message)
                for name, value in _DEFAULT_HEADERS.items():
                    sent.setdefault(name, value)
            await send(message)

        body = refusal or await _take_body(connection, self._sessions, receive)
        if isinstance(body, Refusal):
            return await problem(body)(scope, receive, send_guarded)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send_guarded)

    def _check_origin(self, scope: Scope, headers: Headers) -> Refusal | None:
        """A browser adds the cookie by itself, so another site's page must get nowhere.

        No such page can add a bearer token, since we answer no CORS preflight.
        """
        if scope["type"] == "http" and bearer_token(headers) is not None:
            return None
        if origin := headers.get("origin"):
            host = origin.partition("://")[2].lower()
            foreign = not host or host not in (headers.get("host", "").lower(), self._public_host)
        else:
            reads = scope.get("method") in ("GET", "HEAD")
            foreign = not reads and headers.get("sec-fetch-site") in ("cross-site", "same-site")
        return Refusal(Code.CROSS_ORIGIN) if foreign else None


def _check_address(scope: Scope) -> Refusal | None:
    # PostgreSQL raises an error if a query holds a NUL.
    if "\0" in scope["path"] or b"%00" in scope["query_string"]:
        return Refusal(Code.INVALID_REQUEST, field="address", cause="it holds a NUL character")
    return None


async def _take_body(
    connection: HTTPConnection, sessions: Sessions, receive: Receive
) -> bytes | Refusal:
    scope, headers = connection.scope, connection.headers
    takes_picture = _TAKES_PICTURE.fullmatch(f"{scope['method']} {scope['path']}")
    if takes_picture:
        most = MAX_PICTURE_BYTES
    elif headers.get("content-type") == "application/sdp":
        most = _MAX_SDP_BYTES
    else:
        most = _LARGER.get(scope["path"], MAX_BYTES)
    if int(headers.get("content-length", 0)) > most:
        return Refusal(Code.TOO_LARGE, most=most)
    if takes_picture:
        try:
            session = await sessions.find(connection, renew=False)
        except OperationalError as error:
            return refusal_for(error)
        if not (session and session.user.is_staff):
            # The route refuses this sender, so it need not wait for the picture or hold it.
            return b""
    return await _read_body(most, receive)


async def _read_body(most: int, receive: Receive) -> bytes | Refusal:
    """The whole body is read first, so that a slow sender never holds a slot in a queue."""
    body: bytes = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += bytes(message.get("body", b""))
                if len(body) > most:
                    return Refusal(Code.TOO_LARGE, most=most)
                if not message.get("more_body"):
                    return body
    except TimeoutError:
        pass
    return Refusal(Code.INVALID_REQUEST, field="body", cause="it did not arrive whole in time")
