"""The browser client, served straight from its files."""

from http import HTTPStatus
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request, Response
from starlette.exceptions import HTTPException

from puntobanco.server.dependencies import State, address
from puntobanco.server.http import problems
from puntobanco.server.http.request_guard import content_policy
from puntobanco.server.http.static import Files
from puntobanco.server.office import error_pages
from puntobanco.server.office.rendering import HOME
from puntobanco.store.partners import sites

WEB = Path(__file__).parent.parent / "web"
FILES = Files(WEB)
_FOR_PLAYERS = "lobby", "table", "multi", "history", "fairness", "account", "standings"


def install(app: FastAPI) -> None:
    """`web/pages/NAME.html` is at `/NAME` and `/NAME/ID`, and the lobby is at `/`."""
    router = APIRouter(include_in_schema=False)
    _serve(router, WEB / "art" / "mark.svg", "/favicon.ico")
    for page in sorted(WEB.glob("pages/*.html")):
        name = page.stem
        _serve(router, page, *(["/"] if name == "lobby" else [f"/{name}", f"/{name}/{{id}}"]))
    app.include_router(router)
    for status in HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED:
        app.add_exception_handler(status, _unknown_address)


async def _unknown_address(request: Request, error: Exception) -> Response:
    """A browser gets a page, and a program gets the usual refusal."""
    section = "/" + request.url.path.removeprefix("/").partition("/")[0]
    if section == "/api" or "text/html" not in request.headers.get("accept", ""):
        return await problems.answer(request, error)
    assert isinstance(error, HTTPException), "only these are handled by their status"
    if section == HOME:
        response = await error_pages.unknown_page(request, error)
    else:
        response = _response(WEB / "not-found" / "page.html", error.status_code)
    response.headers.update(error.headers or {})
    return response


def _response(path: Path, status: int = HTTPStatus.OK) -> Response:
    file = problems.found(FILES.get(path.relative_to(WEB).as_posix()))
    return Response(file.body, status, media_type=file.media_type)


def _serve(router: APIRouter, file: Path, *paths: str) -> None:
    async def send(state: State, request: Request, partner: str | None = None) -> Response:
        """A players' page whose address names a partner may be framed by that partner alone."""
        if file.stem in _FOR_PLAYERS:
            await state.visits.turn_for_page()
        site = None
        if partner and file.stem in _FOR_PLAYERS:
            state.anonymous.check(address(request))
            site = await state.database.read(sites.active, partner)
        response = _response(file)
        response.headers["content-security-policy"] = content_policy(site.origins if site else ())
        return response

    for path in paths:
        router.add_api_route(path, send, methods=["GET", "HEAD"], name=file.stem)
