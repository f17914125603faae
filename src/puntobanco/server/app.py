"""The web application of one room."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Request
from starlette.types import ASGIApp

from puntobanco.server import metrics, office, pages, reading, video
from puntobanco.server.api import (
    accounts,
    care,
    dealing,
    history,
    odds,
    partners,
    socket,
    standings,
    studio,
    tables,
    tournaments,
)
from puntobanco.server.api import room as room_routes
from puntobanco.server.dependencies import AppState, State
from puntobanco.server.http import problems
from puntobanco.server.http.abandoned import DropAbandonedReads
from puntobanco.server.http.request_guard import RequestGuard
from puntobanco.server.http.static import StaticFiles
from puntobanco.service import pruning, refiling
from puntobanco.service.room import Room
from puntobanco.store.room_values import room_value

log = logging.getLogger(__name__)

API = "/api/v1"
_API_ROUTES = (
    *(tables, room_routes, accounts, care, history, odds, dealing),
    *(tournaments, standings, partners, socket, video, reading, studio),
)


def create_app(room: Room, lan_url: str | None = None) -> FastAPI:
    state, reader = AppState(room, lan_url), reading.ReaderProcess()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        upkeep = pruning.keep_pruning(room), refiling.keep_refiling(room)
        async with room.running(*state.hub.jobs(), *state.account_feed.jobs(), *upkeep):
            log.info("Started")
            yield
        await reader.stop()
        log.info("Stopped")

    app = FastAPI(
        title="Punto Banco",
        version="1",
        lifespan=lifespan,
        # These pages would load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        # Telemetry would follow the environment's settings, and URLs can hold room codes.
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
    )
    app.state.shared, app.state.reader = state, reader
    app.state.standings, app.state.metrics = standings.Standings(room), metrics.Metrics()
    problems.install(app)
    app.add_middleware(DropAbandonedReads)
    for routes in _API_ROUTES:
        app.include_router(routes.router, prefix=API, responses=problems.RESPONSES)
    app.include_router(office.router)
    app.include_router(metrics.router)
    app.add_api_route("/healthz", health)
    app.add_api_route("/healthz", health, methods=["HEAD"], include_in_schema=False)
    app.add_api_route(f"{API}/openapi.json", describe_api, include_in_schema=False)
    pages.install(app)
    return app


def with_guards(app: FastAPI) -> ASGIApp:
    """What the server runs. These go around FastAPI, so that they see its answer to a fault too."""
    state: AppState = app.state.shared
    guarded = RequestGuard(app, state.sessions, state.settings.room.public_url)
    with_files = StaticFiles(guarded, pages.FILES, state.visits)
    return metrics.RequestTimer(with_files, app.state.metrics, API)


async def health(state: State) -> dict[str, str]:
    """200 while the server is ready and its database answers."""
    await state.database.read(room_value, "id")
    return {"status": "ok"}


async def describe_api(request: Request) -> Any:
    return request.app.openapi()
