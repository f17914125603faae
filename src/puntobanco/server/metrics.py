"""Prometheus metrics. A request adds to one histogram; all else is read when it is scraped."""

import logging
import time
from functools import cache
from http import HTTPMethod, HTTPStatus

from fastapi import APIRouter, Request, Response
from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector
from prometheus_client.exposition import choose_encoder
from sqlalchemy import Connection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from puntobanco.game.times import SECOND
from puntobanco.model.user import Role
from puntobanco.server.dependencies import AppState, PublicState, address, check_role
from puntobanco.service.room_options import is_metrics_token
from puntobanco.store import ledger, snapshots
from puntobanco.store.office import reports

log = logging.getLogger(__name__)

router = APIRouter(include_in_schema=False)

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_METHODS = frozenset(HTTPMethod)


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        requests = Histogram(
            "puntobanco_request_seconds",
            "The time until a request was answered.",
            ["method", "route", "status"],
            buckets=_BUCKETS,
            registry=self.registry,
        )
        self.requests = cache(requests.labels)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(f"puntobanco_{name}", meaning, labels, registry=self.registry)

        self._sockets = gauge("sockets", "Sockets open at this server.")
        self._waiting = gauge("commands_waiting", "Commands at this server that await a batch.")
        self._late = gauge("clock_late_seconds", "How far the most overdue game is behind.")
        self._meter = gauge("meter_credits", "The progressive meter.")
        self._players = gauge("players", "People at a shared table.", "table")
        # These are gauges and not counters, since a void or a correction lowers them.
        self._bets = gauge("settled_bets", "Bets settled so far.", "table")
        self._turnover = gauge("turnover_credits", "The stakes of those bets.", "table")
        self._returned = gauge("returned_credits", "What those bets returned.", "table")

    def update(self, connection: Connection, state: AppState, sockets: int) -> None:
        now = state.room.now()
        self._sockets.set(sockets)
        self._waiting.set(state.room.queue.waiting)
        self._late.set(max(now - (reports.earliest_deadline(connection) or now), 0) / SECOND)
        self._meter.set((ledger.meter_balance(connection) or 0) / 100)
        totals = reports.table_totals(connection)
        for snapshot in snapshots.lobby(connection):
            id = snapshot.table.id
            bets, turnover, returned = totals.get(id, (0, 0, 0))
            self._bets.labels(id).set(bets)
            self._turnover.labels(id).set(turnover / 100)
            self._returned.labels(id).set(returned / 100)
            if snapshot.game:
                self._players.labels(id).set(snapshot.game.players(now))


class RequestTimer:
    """Times each request. Only the route's pattern is kept, never an address that someone chose."""

    def __init__(self, app: ASGIApp, metrics: Metrics, prefix: str) -> None:
        """Only some versions of FastAPI put the API's `prefix` in a pattern, so it is left out."""
        self._app, self._metrics, self._prefix = app, metrics, prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.perf_counter(), HTTPStatus.INTERNAL_SERVER_ERROR.value

        async def send_noted(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self._app(scope, receive, send_noted)
        finally:
            seconds = time.perf_counter() - started
            method = scope["method"] if scope["method"] in _METHODS else "other"
            route = getattr(scope.get("route"), "path", "other").removeprefix(self._prefix)
            self._metrics.requests(method, route, status).observe(seconds)
            if log.isEnabledFor(logging.DEBUG):
                fields = {"method": method, "route": route, "status": status}
                fields |= {"ms": round(seconds * 1000, 1), "address": address(Request(scope))}
                log.debug("Request", extra={"fields": fields})


@router.get("/metrics")
async def scrape(state: PublicState, request: Request) -> Response:
    """For the metrics token or an admin. Behind a proxy, everyone would seem to be on loopback."""
    if not await state.database.read(is_metrics_token, state.sessions.token(request) or ""):
        session = await state.session(request, renew=False)
        check_role(session.user, Role.ADMIN)
    metrics: Metrics = request.app.state.metrics
    encode, media_type = choose_encoder(request.headers.get("accept", ""))
    sockets = state.account_feed.sockets

    def read(connection: Connection) -> bytes:
        metrics.update(connection, state, sockets)
        return encode(metrics.registry)

    return Response(await state.database.report(read), media_type=media_type)
