"""The browser client, served straight from its files."""

import mimetypes
from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.responses import FileResponse
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from puntobanco.server import unknown_addresses

WEB = Path(__file__).parent.parent / "web"


def install(app: FastAPI) -> None:
    """`web/pages/NAME.html` is at `/NAME` and `/NAME/ID`, and the lobby is at `/`."""
    # Windows takes these from its registry, where they are often wrong.
    for suffix, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    }.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/static", GZipMiddleware(StaticFiles(directory=WEB), compresslevel=6))
    router = APIRouter(include_in_schema=False)
    _serve(router, WEB / "art" / "mark.svg", "/favicon.ico")
    for page in sorted(WEB.glob("pages/*.html")):
        name = page.stem
        _serve(router, page, *(["/"] if name == "lobby" else [f"/{name}", f"/{name}/{{id}}"]))
    app.include_router(router)
    unknown_addresses.install(app, WEB / "not-found" / "page.html")


def _serve(router: APIRouter, file: Path, *paths: str) -> None:
    async def send() -> FileResponse:
        return FileResponse(file)

    for path in paths:
        router.add_api_route(path, send, methods=["GET", "HEAD"], name=file.stem)
