"""Signing in to the office, and out."""

import re
from http import HTTPStatus

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from puntobanco.game.refusals import Code
from puntobanco.model.user import Role
from puntobanco.server.api.accounts import check_password, end_session
from puntobanco.server.dependencies import PublicState
from puntobanco.server.http.problems import Refused, accepted, found
from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.fields import Fields
from puntobanco.server.office.page_requests import StaffPage, check_token
from puntobanco.server.office.rendering import FORM_COOKIE, HOME, redirect
from puntobanco.store.accounts.users import USERS

router = page_router()

_OFFICE_PAGE = re.compile(rf"{HOME}(/[\w-]+)*(\?[\w=&%+.-]*)?", re.ASCII)


@router.get("/sign-in")
async def show_sign_in() -> Response:
    """A failed try leaves the browser at this address. Any other page shows the form itself."""
    return redirect("")


@router.post("/sign-in")
async def sign_in(state: PublicState, request: Request) -> Response:
    fields = Fields(await request.form(max_files=0))
    after = fields.raw("next")
    after = request.state.after = after if _OFFICE_PAGE.fullmatch(after) else HOME
    check_token(fields, request.cookies.get(FORM_COOKIE))
    login = await check_password(state, request, fields.needed("name", str), fields.raw("password"))
    user = found(await state.database.read(USERS.get, login.user_id))
    if not user.is_staff:
        raise Refused(Code.FORBIDDEN, role=Role.SUPERVISOR)
    session = accepted(await state.accounts.sign_in(login))
    response = RedirectResponse(after, HTTPStatus.SEE_OTHER)
    state.sessions.set_cookie(request, response, session.token)
    return response


@router.post("/sign-out")
async def sign_out(page: StaffPage) -> Response:
    response = redirect("")
    await end_session(page.state, page.session, response)
    return response
