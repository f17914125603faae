"""A visit to the office: who may come, the token that each form carries, and drawing a page."""

import asyncio
import hmac
import secrets
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated, Any, Generic, NamedTuple, TypeVar
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.routing import APIRoute
from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError
from starlette.exceptions import HTTPException

from puntobanco.game.refusals import Code
from puntobanco.model.user import Role
from puntobanco.rules.errors import BadInput
from puntobanco.server import spreadsheets
from puntobanco.server.office import names, wording
from puntobanco.server.office.fields import Fields
from puntobanco.server.problems import Refused, problem, refusal_for
from puntobanco.server.site import Site, site_of
from puntobanco.service.edits import Conflict
from puntobanco.service.staff import StaffService
from puntobanco.store.users import Session

T = TypeVar("T")
Facts = dict[str, Any]
ReadRows = Callable[[Connection, int | None], Sequence[tuple[int, spreadsheets.Row]]]

HOME = "/office"
PAGE = 50
FORM_COOKIE = "puntobanco_form"

# The API words these for programs.
_CAUSES = {
    Code.BUSY: "The server is too busy to do this. Try again in a moment.",
    Code.CROSS_ORIGIN: "This form is out of date, or came from another site. Reload the page.",
    Code.METHOD_NOT_ALLOWED: "This address cannot be opened in that way.",
}


class Paged(NamedTuple, Generic[T]):
    rows: Sequence[T]
    more: str | None
    """The address of the next page."""


@dataclass(frozen=True)
class Visit:
    site: Site
    request: Request
    session: Session
    fields: Fields
    """The form of a POST, or else the query."""

    @property
    def service(self) -> StaffService:
        return self.site.as_staff(self.session.user)

    @property
    def now(self) -> int:
        return self.site.room.now()

    @property
    def symbol(self) -> str:
        return self.site.settings.room.symbol

    async def page(self, template: str, read: Callable[[Connection], Facts]) -> HTMLResponse:
        """Read one snapshot and draw it, on a thread that play never waits for."""

        def read_and_draw(connection: Connection) -> HTMLResponse:
            facts = read(connection) | {"table_names": names.table_names(connection, self.symbol)}
            return draw(self.request, template, facts)

        return await self.site.database.report(read_and_draw)

    async def download(self, name: str, header: spreadsheets.Row, read: ReadRows) -> Response:
        return await spreadsheets.download_in_pages(
            name, header, lambda before: self.site.database.report(read, before)
        )

    def paged(
        self, rows: Sequence[T], key: Callable[[T], object], field: str = "before"
    ) -> Paged[T]:
        """Give it up to `PAGE + 1` rows: the extra one only says that there are more."""
        if len(rows) <= PAGE:
            return Paged(rows, None)
        return Paged(rows[:PAGE], "?" + query_with(self.request, **{field: key(rows[PAGE - 1])}))


def query_with(request: Request, **changes: object) -> str:
    query = {**request.query_params, "done": None, **changes}
    return urlencode({name: value for name, value in query.items() if value not in (None, "")})


def form_token(session: Session) -> str:
    """Bound to the session, so nothing is stored and any server can check it."""
    return hmac.new(session.token_hash.encode(), b"office form", "sha256").hexdigest()


def check_token(fields: Fields, expected: str | None) -> None:
    given = fields.raw("csrf").encode(errors="replace")
    if not (expected and hmac.compare_digest(given, expected.encode(errors="replace"))):
        raise Refused(Code.CROSS_ORIGIN)


@dataclass(frozen=True)
class Lets:
    role: Role
    renew: bool = True

    async def __call__(self, request: Request) -> Visit:
        site = await site_of(request)
        session = request.state.session = await site.session(request, renew=self.renew)
        if not session.user.role.includes(self.role):
            raise Refused(Code.FORBIDDEN, role=self.role)
        if request.method == "GET":
            return Visit(site, request, session, Fields(request.query_params))
        fields = request.state.fields = Fields(await request.form(max_files=0))
        check_token(fields, form_token(session))
        return Visit(site, request, session, fields)


Staff = Annotated[Visit, Depends(Lets(Role.DEALER))]
Supervising = Annotated[Visit, Depends(Lets(Role.SUPERVISOR))]
Administering = Annotated[Visit, Depends(Lets(Role.ADMIN))]
Watching = Annotated[Visit, Depends(Lets(Role.SUPERVISOR, renew=False))]
"""A page that asks by itself must leave its session to go idle."""


def draw(request: Request, template: str, facts: Facts, status: int = 200) -> HTMLResponse:
    site: Site = request.app.state.site
    session: Session | None = getattr(request.state, "session", None)
    usual = {
        "room": site.settings.room,
        "now": site.room.now(),
        "me": session and session.user,
        "admin": session and session.user.role is Role.ADMIN,
        "csrf": session and form_token(session),
        "path": request.url.path,
        "method": request.method,
        "query": request.query_params,
        "query_with": lambda **changes: query_with(request, **changes),
        "notice": wording.NOTICES.get(request.query_params.get("done", "")),
    }
    page = wording.templates(site.settings.room.symbol).get_template(f"{template}.html")
    return HTMLResponse(page.render(usual | facts), status)


def back(path: str, notice: str | None = None) -> RedirectResponse:
    """After a form, so that reloading the page repeats nothing."""
    address = HOME + path + (f"?done={notice}" if notice else "")
    return RedirectResponse(address, HTTPStatus.SEE_OTHER)


def sign_in_page(request: Request, status: int, error: str | None = None) -> HTMLResponse:
    # There is no session yet to bind the form to, so it is bound to a cookie of its own.
    token = request.cookies.get(FORM_COOKIE) or secrets.token_hex(16)
    asked = request.url.path + (f"?{request.url.query}" if request.url.query else "")
    after = asked if request.method == "GET" else getattr(request.state, "after", HOME)
    response = draw(request, "sign_in", {"csrf": token, "next": after, "error": error}, status)
    secure = request.url.scheme == "https"
    response.set_cookie(FORM_COOKIE, token, path=HOME, httponly=True, secure=secure)
    return response


async def unknown_page(request: Request, error: HTTPException) -> Response:
    """For an address under the office that has no route. Staff still get their menu with it."""
    with suppress(Refused, OperationalError):
        request.state.session = await (await site_of(request)).session(request, renew=False)
    code = refusal_for(error).code
    facts = {"code": code, "cause": _CAUSES.get(code, "The office has no page at this address.")}
    return await asyncio.to_thread(draw, request, "refused", facts, code.status)


def _conflict_page(request: Request, conflict: Conflict) -> Response:
    """It holds the whole form again, so that nothing is lost in a browser without scripts."""
    symbol = request.app.state.site.settings.room.symbol
    theirs = {
        wording.label(key): wording.value(symbol, key, stored)
        for key, stored in conflict.theirs.items()
    }
    sent = [item for item in request.state.fields.items() if item[0] not in ("csrf", "shown")]
    facts = {"theirs": theirs, "sent": sent, "shown": conflict.shown}
    return draw(request, "conflict", facts, HTTPStatus.CONFLICT)


def _refused_page(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        error = BadInput("the form cannot be read")
    refusal = refusal_for(error)
    code = refusal.code
    cause = f"{error}." if isinstance(error, BadInput) else _CAUSES.get(code, str(refusal))
    cause = cause[0].upper() + cause[1:]
    session: Session | None = getattr(request.state, "session", None)
    # A server that is too busy to look a session up must not seem to have ended it.
    maybe_staff = code is Code.BUSY and request.url.path != f"{HOME}/sign-in"
    if maybe_staff or (session and session.user.is_staff):
        response = draw(request, "refused", {"cause": cause, "code": code}, code.status)
    else:
        just_came = request.method == "GET" and code in (Code.UNAUTHENTICATED, Code.FORBIDDEN)
        response = sign_in_page(request, code.status, None if just_came else cause)
    for name, value in problem(refusal).headers.items():
        response.headers.setdefault(name, value)
    return response


class _PageRoute(APIRoute):
    """Here a refusal is a page for a person, with the status that the API would give it."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def explained(request: Request) -> Response:
            try:
                return await handle(request)
            except Conflict as conflict:
                return await asyncio.to_thread(_conflict_page, request, conflict)
            except (Refused, BadInput, HTTPException, OperationalError) as error:
                return await asyncio.to_thread(_refused_page, request, error)

        return explained


def section() -> APIRouter:
    return APIRouter(prefix=HOME, route_class=_PageRoute, include_in_schema=False)
