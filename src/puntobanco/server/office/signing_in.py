"""Signing in to the office, and out."""

import re
from http import HTTPStatus

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from puntobanco.game.refusals import Code
from puntobanco.model.user import Role
from puntobanco.server.office import visits
from puntobanco.server.office.fields import Fields
from puntobanco.server.office.visits import HOME, Staff
from puntobanco.server.problems import Refused, accepted, found
from puntobanco.server.routes.accounts import check_password, end_session
from puntobanco.server.site import OpenSite
from puntobanco.store.users import USERS

router = visits.section()

_OFFICE_PAGE = re.compile(rf"{HOME}(/[\w-]+)*(\?[\w=&%+.-]*)?", re.ASCII)


@router.get("/sign-in")
async def show_sign_in() -> Response:
    """Every page shows the form to a stranger; this is where a failed try leaves the browser."""
    return visits.back("")


@router.post("/sign-in")
async def sign_in(site: OpenSite, request: Request) -> Response:
    fields = Fields(await request.form(max_files=0))
    after = fields.raw("next")
    after = request.state.after = after if _OFFICE_PAGE.fullmatch(after) else HOME
    visits.check_token(fields, request.cookies.get(visits.FORM_COOKIE))
    login = await check_password(site, request, fields.needed("name", str), fields.raw("password"))
    user = found(await site.database.read(USERS.get, login.user_id))
    if not user.is_staff:
        raise Refused(Code.FORBIDDEN, role=Role.SUPERVISOR)
    session = accepted(await site.accounts.sign_in(login))
    response = RedirectResponse(after, HTTPStatus.SEE_OTHER)
    site.sessions.set_cookie(request, response, session.token)
    return response


@router.post("/sign-out")
async def sign_out(visit: Staff) -> Response:
    response = visits.back("")
    await end_session(visit.site, visit.session, response)
    return response
