"""The fast path for `PUT slip`, which is nearly all that a busy room is asked.

FastAPI's routing and dependencies cost several times as much as the bet itself. So a well-formed
slip is answered here. Any other goes on to the route, which says what is wrong with it.
"""

import re
from contextlib import asynccontextmanager

import pydantic
from fastapi import Response
from sqlalchemy.exc import OperationalError
from starlette.requests import HTTPConnection

from puntobanco.server.api import tables
from puntobanco.server.dependencies import reserve_bet
from puntobanco.server.http.problems import Refused, problem, refusal_for
from puntobanco.wire.bodies import SlipBody

_JSON = "application/json"
_PATH = re.compile(r"/api/v1/tables/([^/]+)/slip")
_ROUTE = next(r for r in tables.router.routes if getattr(r, "endpoint", None) is tables.put_slip)
_reserve_bet = asynccontextmanager(reserve_bet)


async def answer_slip(connection: HTTPConnection, body: bytes) -> Response | None:
    """Gives None for any request that is not a well-formed slip."""
    scope = connection.scope
    path = _PATH.fullmatch(scope["path"]) if scope["method"] == "PUT" else None
    if path is None or connection.headers.get("content-type", "").partition(";")[0] != _JSON:
        return None
    try:
        slip = SlipBody.model_validate_json(body)
    except pydantic.ValidationError:
        return None
    # The metrics count a request under its route.
    scope["route"] = _ROUTE
    try:
        async with _reserve_bet(connection, path[1]) as bettor:
            round = await tables.put_slip(bettor, slip)
    except (Refused, OperationalError) as error:
        return problem(refusal_for(error))
    return Response(round.model_dump_json(), media_type=_JSON)
