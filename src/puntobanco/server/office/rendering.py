"""Turning a template and its context into a page of the office."""

import hmac
import secrets
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse

from puntobanco.model.user import Role
from puntobanco.server.api.room import logo_address
from puntobanco.server.dependencies import AppState
from puntobanco.server.office import wording
from puntobanco.server.office.environment import templates
from puntobanco.store.accounts.users import Session

Context = dict[str, Any]

HOME = "/office"
FORM_COOKIE = "puntobanco_form"


def render(request: Request, template: str, context: Context, status: int = 200) -> HTMLResponse:
    state: AppState = request.app.state.shared
    session: Session | None = getattr(request.state, "session", None)
    room = state.room.profile
    usual = {
        "room": room,
        "logo": logo_address(room),
        "join_url": state.join_url(request),
        "now": state.room.now(),
        "me": session and session.user,
        "admin": session and session.user.role is Role.ADMIN,
        "csrf": session and form_token(session),
        "path": request.url.path,
        "method": request.method,
        "query": request.query_params,
        "query_with": lambda **changes: query_with(request, **changes),
        "notice": wording.NOTICES.get(request.query_params.get("done", "")),
    }
    page = templates(room.symbol, room.zone).get_template(f"{template}.html")
    return HTMLResponse(page.render(usual | context), status)


def redirect(path: str, notice: str | None = None) -> RedirectResponse:
    """A form is answered with a redirect, so that reloading the page repeats nothing."""
    address = HOME + path + (f"?done={notice}" if notice else "")
    return RedirectResponse(address, HTTPStatus.SEE_OTHER)


def sign_in_page(request: Request, status: int, error: str | None = None) -> HTMLResponse:
    asked = request.url.path + (f"?{request.url.query}" if request.url.query else "")
    after = asked if request.method == "GET" else getattr(request.state, "after", HOME)
    return signed_out_page(request, "sign_in", {"next": after, "error": error}, status)


def signed_out_page(request: Request, template: str, context: Context, status: int) -> HTMLResponse:
    # There is no session yet to bind the form to, so it is bound to a cookie of its own.
    token = request.cookies.get(FORM_COOKIE) or secrets.token_hex(16)
    response = render(request, template, context | {"csrf": token}, status)
    secure = request.url.scheme == "https"
    response.set_cookie(FORM_COOKIE, token, path=HOME, httponly=True, secure=secure)
    return response


def query_with(request: Request, **changes: object) -> str:
    query = {**request.query_params, "done": None, **changes}
    return urlencode({name: value for name, value in query.items() if value not in (None, "")})


def form_token(session: Session) -> str:
    """The token is derived from the session, so nothing is stored and any server can check it."""
    return hmac.new(session.token_hash.encode(), b"office form", "sha256").hexdigest()
