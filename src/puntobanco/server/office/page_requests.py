"""A request for a page of the office, once its sender's role and its form's token are checked."""

import hmac
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, NamedTuple, TypeVar
from urllib.parse import urlsplit

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse
from sqlalchemy import Connection

from puntobanco.game.refusals import Code
from puntobanco.model.profile import Profile
from puntobanco.model.user import Role
from puntobanco.rules.errors import BadInput
from puntobanco.server.dependencies import AppState, check_role, state_of
from puntobanco.server.http import spreadsheets
from puntobanco.server.http.problems import Refused
from puntobanco.server.office import names
from puntobanco.server.office.fields import Fields, day
from puntobanco.server.office.rendering import (
    HOME,
    Context,
    form_token,
    query_with,
    redirect,
    render,
)
from puntobanco.service.hosting import HostService
from puntobanco.store.accounts.users import Session

T = TypeVar("T")
ReadRows = Callable[[Connection, int | None], Sequence[tuple[int, spreadsheets.Row]]]

PAGE_SIZE = 50
_MAX_DAYS, _USUAL_DAYS = 366, 30


class Paged(NamedTuple, Generic[T]):
    rows: Sequence[T]
    more: str | None
    """The address of the next page."""


@dataclass(frozen=True)
class PageRequest:
    state: AppState
    request: Request
    session: Session
    fields: Fields
    """The form of a POST, or else the query."""

    @property
    def service(self) -> HostService:
        return HostService(self.state.room, self.session.user)

    @property
    def now(self) -> int:
        return self.state.room.now()

    @property
    def profile(self) -> Profile:
        return self.state.room.profile

    @property
    def symbol(self) -> str:
        return self.profile.symbol

    @property
    def today(self) -> int:
        return self.profile.zone.day(self.now)

    @property
    def period(self) -> tuple[int, int]:
        """The first and the last day of a report."""
        last = self.fields.optional("to", day)
        last = self.today if last is None else last
        first = self.fields.optional("from", day)
        first = last - _USUAL_DAYS + 1 if first is None else first
        if not 0 <= last - first < _MAX_DAYS:
            raise BadInput(f"a report runs forward in time, for {_MAX_DAYS} days at most")
        return first, last

    def new_id(self) -> str:
        return self.state.room.sources.new_id()

    def back(self, usual: str, *others: str, notice: str | None = "saved") -> Response:
        """Return to the page that sent a form, if its path matches one of the `others`."""
        came_from = urlsplit(self.request.headers.get("referer", "")).path.removeprefix(HOME)
        known = any(re.fullmatch(pattern, came_from) for pattern in others)
        return redirect(came_from if known else usual, notice)

    async def change_options(self, options: Context) -> None:
        await self.service.change_options(self.fields.edit(options))

    async def render(self, template: str, read: Callable[[Connection], Context]) -> HTMLResponse:
        """Read one snapshot and draw it, on a thread that play never waits for."""

        def read_and_render(connection: Connection) -> HTMLResponse:
            context = read(connection) | {"table_names": names.table_names(connection, self.symbol)}
            return render(self.request, template, context)

        return await self.state.database.report(read_and_render)

    async def download(self, name: str, header: spreadsheets.Row, read: ReadRows) -> Response:
        return await spreadsheets.download_in_pages(
            name, header, lambda before: self.state.database.report(read, before)
        )

    def paged(
        self, rows: Sequence[T], key: Callable[[T], object], field: str = "before"
    ) -> Paged[T]:
        """Give it up to `PAGE_SIZE + 1` rows: the extra one only says that there are more."""
        if len(rows) <= PAGE_SIZE:
            return Paged(rows, None)
        shown = rows[:PAGE_SIZE]
        return Paged(shown, "?" + query_with(self.request, **{field: key(shown[-1])}))


def check_token(fields: Fields, expected: str | None) -> None:
    given = fields.raw("csrf").encode(errors="replace")
    if not (expected and hmac.compare_digest(given, expected.encode(errors="replace"))):
        raise Refused(Code.CROSS_ORIGIN)


@dataclass(frozen=True)
class RequirePageRole:
    role: Role
    renew: bool = True
    max_files: int = 0

    async def __call__(self, request: Request) -> PageRequest:
        state = await state_of(request)
        session = request.state.session = await state.session(request, renew=self.renew)
        check_role(session.user, self.role)
        if request.method == "GET":
            return PageRequest(state, request, session, Fields(request.query_params))
        fields = request.state.fields = Fields(await request.form(max_files=self.max_files))
        check_token(fields, form_token(session))
        return PageRequest(state, request, session, fields)


StaffPage = Annotated[PageRequest, Depends(RequirePageRole(Role.DEALER))]
SupervisorPage = Annotated[PageRequest, Depends(RequirePageRole(Role.SUPERVISOR))]
AdminPage = Annotated[PageRequest, Depends(RequirePageRole(Role.ADMIN))]
UploadPage = Annotated[PageRequest, Depends(RequirePageRole(Role.ADMIN, max_files=1))]
PolledPage = Annotated[PageRequest, Depends(RequirePageRole(Role.SUPERVISOR, renew=False))]
"""For a request that a page repeats by itself, which must not keep the session alive."""
