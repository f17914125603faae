"""A request for a page of the office, once its sender's role and its form's token are checked."""

import hmac
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, NamedTuple, TypeVar

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse
from sqlalchemy import Connection

from puntobanco.game.refusals import Code
from puntobanco.model.user import Role
from puntobanco.server.dependencies import AppState, check_role, state_of
from puntobanco.server.http import spreadsheets
from puntobanco.server.http.problems import Refused
from puntobanco.server.office import names
from puntobanco.server.office.fields import Fields
from puntobanco.server.office.rendering import Context, form_token, query_with, render
from puntobanco.service.staff import StaffService
from puntobanco.store.users import Session

T = TypeVar("T")
ReadRows = Callable[[Connection, int | None], Sequence[tuple[int, spreadsheets.Row]]]

PAGE_SIZE = 50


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
    def service(self) -> StaffService:
        return self.state.as_staff(self.session.user)

    @property
    def now(self) -> int:
        return self.state.room.now()

    @property
    def symbol(self) -> str:
        return self.state.settings.room.symbol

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

    async def __call__(self, request: Request) -> PageRequest:
        state = await state_of(request)
        session = request.state.session = await state.session(request, renew=self.renew)
        check_role(session.user, self.role)
        if request.method == "GET":
            return PageRequest(state, request, session, Fields(request.query_params))
        fields = request.state.fields = Fields(await request.form(max_files=0))
        check_token(fields, form_token(session))
        return PageRequest(state, request, session, fields)


StaffPage = Annotated[PageRequest, Depends(RequirePageRole(Role.DEALER))]
SupervisorPage = Annotated[PageRequest, Depends(RequirePageRole(Role.SUPERVISOR))]
AdminPage = Annotated[PageRequest, Depends(RequirePageRole(Role.ADMIN))]
PolledPage = Annotated[PageRequest, Depends(RequirePageRole(Role.SUPERVISOR, renew=False))]
"""For a request that a page repeats by itself, which must not keep the session alive."""
