"""Every refusal leaves as `application/problem+json` (RFC 9457), with a code."""

import json
import logging
import math
import time
from http import HTTPStatus
from typing import Any, TypeVar

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import OperationalError
from starlette.exceptions import HTTPException

from puntobanco.game.refusals import Code, Refusal
from puntobanco.rules.errors import BadField, BadInput
from puntobanco.store.sql.database import cause_of
from puntobanco.store.sql.workers import Overloaded
from puntobanco.wire.values import View

log = logging.getLogger(__name__)

T = TypeVar("T")

MEDIA_TYPE = "application/problem+json"
_MAX_FIELD = 80
_QUIET_SECONDS = 60

_logged_at: dict[str, float] = {}


class Problem(View):
    """A refusal. The figures that its code needs come as further fields."""

    type: str = "about:blank"
    title: str
    status: int
    code: Code
    detail: str


RESPONSES: dict[int | str, dict[str, Any]] = {"4XX": {"model": Problem, "description": "Refused"}}


class Refused(Exception):
    def __init__(self, refusal: Refusal | Code, **figures: str | int) -> None:
        self.refusal = refusal if isinstance(refusal, Refusal) else Refusal(refusal, **figures)


def accepted(answer: T | Refusal) -> T:
    if isinstance(answer, Refusal):
        raise Refused(answer)
    return answer


def found(thing: T | None) -> T:
    if thing is None:
        raise Refused(Code.NOT_FOUND)
    return thing


def describe(refusal: Refusal) -> dict[str, Any]:
    """The fields of a `Problem`, without the model: an overload makes thousands a second."""
    code = refusal.code
    fields = {"type": "about:blank", "title": HTTPStatus(code.status).phrase, "status": code.status}
    return fields | {"code": code, "detail": str(refusal)} | refusal.figures


def problem(refusal: Refusal) -> Response:
    headers = {}
    if refusal.code in (Code.RATE_LIMITED, Code.BUSY):
        headers["Retry-After"] = str(refusal.figures.get("retry_after", 1))
    if refusal.code.status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    return Response(json.dumps(describe(refusal)), refusal.code.status, headers, MEDIA_TYPE)


def invalid(fault: Any) -> Refusal:
    """The refusal for one of pydantic's errors."""
    if fault["type"] == "json_invalid":
        return Refusal(Code.INVALID_JSON, cause=str(fault["ctx"]["error"]))
    code = next((code for code in Code if code == fault["type"]), Code.INVALID_REQUEST)
    field = ".".join(map(str, fault["loc"][1:] or fault["loc"]))[:_MAX_FIELD]
    cause = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "string_pattern_mismatch":
        cause = "it is too long, or has a character that cannot be used"
    if isinstance(fault.get("input"), bytes):
        cause = "send JSON, with the header Content-Type: application/json"
    return Refusal(code, field=field.encode(errors="replace").decode(), cause=cause)


def refusal_for(error: Exception) -> Refusal:
    match error:
        case Refused():
            return error.refusal
        case RequestValidationError():
            return invalid(error.errors()[0])
        case BadField():
            return Refusal(Code.INVALID_REQUEST, field=error.field, cause=error.cause)
        case BadInput():
            return Refusal(Code.INVALID_REQUEST, field="request", cause=str(error))
        case HTTPException(status_code=HTTPStatus.METHOD_NOT_ALLOWED):
            return Refusal(Code.METHOD_NOT_ALLOWED)
        case HTTPException(status_code=HTTPStatus.BAD_REQUEST):
            return Refusal(Code.INVALID_JSON, cause="it is nested too deeply, or is not text")
        case OperationalError():
            _log_once_in_a_while(error)
            return Refusal(Code.BUSY)
    return Refusal(Code.NOT_FOUND)


def _log_once_in_a_while(error: OperationalError) -> None:
    """An overload refuses thousands of requests, and the metrics already count each one."""
    overloaded, cause, now = isinstance(error, Overloaded), cause_of(error), time.monotonic()
    kind = cause if overloaded else "database"
    if now - _logged_at.get(kind, -math.inf) < _QUIET_SECONDS:
        return
    _logged_at[kind] = now
    if overloaded:
        log.warning("Requests are being refused as busy: %s", cause)
    else:
        log.error("The database is not answering: %s", cause)


async def answer(_: Request, error: Exception) -> Response:
    response = problem(refusal_for(error))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def install(app: FastAPI) -> None:
    for kind in Refused, RequestValidationError, BadInput, HTTPException, OperationalError:
        app.add_exception_handler(kind, answer)
