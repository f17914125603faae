"""An address that leads nowhere gives a browser a page, and a program the usual refusal."""

from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from starlette.exceptions import HTTPException

from puntobanco.server.http import problems
from puntobanco.server.office.error_pages import unknown_page
from puntobanco.server.office.rendering import HOME


def install(app: FastAPI, page: Path) -> None:
    async def handle(request: Request, error: Exception) -> Response:
        section = "/" + request.url.path.removeprefix("/").partition("/")[0]
        if section == "/api" or "text/html" not in request.headers.get("accept", ""):
            return await problems.answer(request, error)
        assert isinstance(error, HTTPException), "only these are handled by their status"
        if section == HOME:
            response = await unknown_page(request, error)
        else:
            response = FileResponse(page, error.status_code)
        response.headers.update(error.headers or {})
        return response

    for status in HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED:
        app.add_exception_handler(status, handle)
