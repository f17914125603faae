"""In the office a refusal is a page for a person, with the status that the API would give it."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from sqlalchemy.exc import OperationalError
from starlette.exceptions import HTTPException

from puntobanco.game.refusals import Code
from puntobanco.rules.errors import BadInput
from puntobanco.server.dependencies import state_of
from puntobanco.server.http.problems import Refused, problem, refusal_for
from puntobanco.server.office import wording
from puntobanco.server.office.rendering import HOME, Context, render, sign_in_page
from puntobanco.service.edits import Conflict
from puntobanco.store.accounts.users import Session

# The API's wording of these refusals is meant for programs, so people get these words.
_CAUSES = {
    Code.BUSY: "The server is too busy to do this. Try again in a moment.",
    Code.CROSS_ORIGIN: "This form is out of date, or came from another site. Reload the page.",
    Code.METHOD_NOT_ALLOWED: "This address cannot be opened in that way.",
    Code.STALE: "This has changed since the page was opened. Reload it, and look again.",
}
_FIELDS = {Code.NAME_TAKEN: "name"}


async def unknown_page(request: Request, error: HTTPException) -> Response:
    """For an address under the office that has no route. Staff still get their menu with it."""
    with suppress(Refused, OperationalError):
        request.state.session = await (await state_of(request)).session(request, renew=False)
    code = refusal_for(error).code
    cause = _CAUSES.get(code, "The office has no page at this address.")
    context = {"code": code, "cause": cause, "field": None}
    return await asyncio.to_thread(render, request, "refused", context, code.status)


def _conflict_page(request: Request, conflict: Conflict) -> Response:
    """It holds the whole form again, so that nothing is lost in a browser without scripts."""
    room = request.app.state.shared.room.profile
    theirs = {
        wording.label(key): wording.value(room, key, stored)
        for key, stored in conflict.theirs.items()
    }
    sent = [item for item in request.state.fields.items() if item[0] not in ("csrf", "shown")]
    context = {"theirs": theirs, "sent": sent, "shown": conflict.shown}
    return render(request, "conflict", context, HTTPStatus.CONFLICT)


def explain(error: Exception) -> Context:
    """A refusal's code, its cause as a sentence, and the field at fault if it has one."""
    if isinstance(error, HTTPException):
        error = BadInput("the form cannot be read")
    refusal = refusal_for(error)
    code, field = refusal.code, refusal.figures.get("field")
    if code is Code.INVALID_REQUEST:
        cause = f"{refusal.figures['cause']}."
        if field == "request":
            field = None
        elif f"“{(label := wording.label(str(field)))}”" not in cause:
            cause = f"{label}: {cause}"
    else:
        cause, field = _CAUSES.get(code, str(refusal)), _FIELDS.get(code)
    return {"code": code, "cause": cause[0].upper() + cause[1:], "field": field}


def _refused_page(request: Request, error: Exception) -> Response:
    explained = explain(error)
    code, cause = explained["code"], explained["cause"]
    session: Session | None = getattr(request.state, "session", None)
    # A server that is too busy to look a session up must not seem to have ended it.
    maybe_staff = code is Code.BUSY and request.url.path != f"{HOME}/sign-in"
    if maybe_staff or (session and session.user.is_staff):
        response = render(request, "refused", explained, code.status)
    else:
        just_came = request.method == "GET" and code in (Code.UNAUTHENTICATED, Code.FORBIDDEN)
        response = sign_in_page(request, code.status, None if just_came else cause)
    for name, value in problem(refusal_for(error)).headers.items():
        response.headers.setdefault(name, value)
    return response


class _PageRoute(APIRoute):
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


def page_router() -> APIRouter:
    return APIRouter(prefix=HOME, route_class=_PageRoute, include_in_schema=False)
