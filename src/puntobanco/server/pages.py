"""The browser client, served straight from its files."""

import mimetypes
from http import HTTPStatus
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import FileResponse
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from puntobanco.server.dependencies import State, address
from puntobanco.server.http import problems
from puntobanco.server.http.request_guard import content_policy
from puntobanco.server.office import error_pages
from puntobanco.server.office.rendering import HOME
from puntobanco.store.partners import sites

WEB = Path(__file__).parent.parent / "web"
_FOR_PLAYERS = "lobby", "table", "multi", "history", "fairness", "account", "standings"


def install(app: FastAPI) -> None:
    """`web/pages/NAME.html` is at `/NAME` and `/NAME/ID`, and the lobby is at `/`."""
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    app.mount("/static", GZipMiddleware(StaticFiles(directory=WEB), compresslevel=6))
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
        response = FileResponse(WEB / "not-found" / "page.html", error.status_code)
    response.headers.update(error.headers or {})
    return response


def _serve(router: APIRouter, file: Path, *paths: str) -> None:
    async def send(state: State, request: Request, partner: str | None = None) -> FileResponse:
        """A players' page whose address names a partner may be framed by that partner alone."""
        site = None
        if partner and file.stem in _FOR_PLAYERS:
            state.anonymous.check(address(request))
            site = await state.database.read(sites.active, partner)
        policy = content_policy(site.origins if site else ())
        return FileResponse(file, headers={"content-security-policy": policy})

    for path in paths:
        router.add_api_route(path, send, methods=["GET", "HEAD"], name=file.stem)
