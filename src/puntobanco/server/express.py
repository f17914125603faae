"""The express lane for `PUT slip`, which is nearly all that a busy room is asked.

FastAPI's routing and dependencies cost several times as much as the bet itself. So a well-formed
slip is answered here. Any other goes on to the route, which words what is wrong with it.
"""

import re
from typing import NamedTuple

import pydantic
from fastapi import Response
from sqlalchemy.exc import OperationalError
from starlette.requests import HTTPConnection
from starlette.types import Scope

from puntobanco.server.problems import Refused, problem, refusal_for
from puntobanco.server.routes import tables
from puntobanco.server.site import bettor
from puntobanco.wire.bodies import SlipBody

_JSON = "application/json"
_PATH = re.compile(r"/api/v1/tables/([^/]+)/slip")
_ROUTE = next(r for r in tables.router.routes if getattr(r, "endpoint", None) is tables.put_slip)


class SlipRequest(NamedTuple):
    connection: HTTPConnection
    table: str
    body: SlipBody


def read_slip(connection: HTTPConnection, body: bytes) -> SlipRequest | None:
    scope: Scope = connection.scope
    path = _PATH.fullmatch(scope["path"]) if scope["method"] == "PUT" else None
    if path is None or connection.headers.get("content-type", "").partition(";")[0] != _JSON:
        return None
    try:
        return SlipRequest(connection, path[1], SlipBody.model_validate_json(body))
    except pydantic.ValidationError:
        return None


async def answer(request: SlipRequest) -> Response:
    # The metrics count a request under its route.
    request.connection.scope["route"] = _ROUTE
    try:
        async with bettor(request.connection, request.table) as placed:
            round = await tables.put_slip(placed, request.body)
    except (Refused, OperationalError) as error:
        return problem(refusal_for(error))
    return Response(round.model_dump_json(), media_type=_JSON)
