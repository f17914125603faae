"""Limits on what one HTTP connection may send, and how slowly. uvicorn's fast parser has none."""

import asyncio
import json
from http import HTTPStatus

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from puntobanco.game.refusals import Code
from puntobanco.server.http.problems import MEDIA_TYPE, Problem

MAX_HEADER_BYTES = 32 * 1024
"""All of a request but its body: the address, the headers, and any chunk lines and trailers."""
MAX_PIPELINED = 100
HEADER_SECONDS = 10
BODY_SECONDS = 15
IDLE_SECONDS = 130
"""A proxy must be the first to close an idle connection, and Caddy keeps one for 120 s."""

_CLOSING_SECONDS = 2


def _response(status: HTTPStatus, code: Code, detail: str, **figures: int) -> bytes:
    problem = Problem(title=status.phrase, status=status, code=code, detail=detail)
    body = json.dumps(problem.model_dump() | figures)
    return (
        f"HTTP/1.1 {status} {status.phrase}\r\ncontent-type: {MEDIA_TYPE}\r\n"
        f"content-length: {len(body)}\r\nconnection: close\r\n\r\n{body}"
    ).encode()


_TOO_LARGE = _response(
    HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE,
    Code.TOO_LARGE,
    f"The address and headers are over the limit of {MAX_HEADER_BYTES} bytes.",
    most=MAX_HEADER_BYTES,
)
_TOO_SLOW = _response(
    HTTPStatus.REQUEST_TIMEOUT,
    Code.INVALID_REQUEST,
    f"The headers did not arrive within {HEADER_SECONDS} seconds.",
)


class LimitedConnection(HttpToolsProtocol):
    """The `on_` methods are the callbacks of httptools, and the rest are those of asyncio.

    A request that arrives in one piece, as a bet does, starts no timer.
    """

    _header_bytes = 0
    _in_headers = _in_body = _refused = False
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer(HEADER_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._refused:
            return None
        if not (self._in_headers or self._in_body):
            # Empty lines begin no request, but they do stop uvicorn's own idle timer.
            self._in_headers = True
            if self.cycle:
                self._stop_timer()
        while data and self._is_http():
            # Headers are cut off at their very limit. A body is never fed in tiny pieces.
            space = MAX_HEADER_BYTES - (0 if self._in_body else self._header_bytes)
            piece, data = data[:space], data[space:]
            self._header_bytes += len(piece)
            super().data_received(piece)
            if self._header_bytes >= MAX_HEADER_BYTES:
                return self._refuse(_TOO_LARGE)
            if len(self.pipeline) > MAX_PIPELINED:
                return self.transport.abort()
        if self._timer is None and (self._in_headers or self._in_body) and self._is_http():
            # RequestGuard answers a late body. This timer ends one that it refused unread.
            self._start_timer(HEADER_SECONDS if self._in_headers else BODY_SECONDS + 1)
        return None

    def on_message_begin(self) -> None:
        self._in_headers = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._in_headers, self._in_body = False, True
        self._stop_timer()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = max(self._header_bytes - len(body), 0)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._in_body, self._header_bytes = False, 0
        self._stop_timer()
        super().on_message_complete()
        if self.cycle and self.cycle.response_complete and not self.parser.should_upgrade():
            # uvicorn starts its idle timer at the answer, and the rest of the body stopped it.
            self._start_timer(IDLE_SECONDS)

    def _is_http(self) -> bool:
        """Not once it is closing, or has become a WebSocket."""
        return not self.transport.is_closing() and self.transport.get_protocol() is self

    def _start_timer(self, seconds: float) -> None:
        self._timer = self.loop.call_later(seconds, self._time_out)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _time_out(self) -> None:
        if self._in_headers:
            self._refuse(_TOO_SLOW)
        else:
            self.transport.close()

    def _refuse(self, response: bytes) -> None:
        if not self._is_http():
            return
        self._refused = True
        self._stop_timer()
        if self._in_body or (self.cycle and not self.cycle.response_complete):
            # The application has a request, and a second answer must not pass for its own.
            self.transport.close()
            return
        self.transport.write(response)
        # To close with input unread would reset the connection, and the answer could be lost.
        if self.transport.can_write_eof():
            self.transport.write_eof()
        self._timer = self.loop.call_later(_CLOSING_SECONDS, self.transport.abort)
