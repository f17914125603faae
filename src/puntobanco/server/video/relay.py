"""Passes offers on to the media server, whether that is our own or an external one."""

import asyncio
import logging
import math
import shutil
import time
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from fastapi import Depends, Request

from puntobanco.game.refusals import Code
from puntobanco.server.http.problems import Refused
from puntobanco.server.video import sdp
from puntobanco.server.video.faults import StreamFault, codec_fault
from puntobanco.server.video.mediamtx import MediaMTX
from puntobanco.settings import VideoSettings

if TYPE_CHECKING:
    import httpx

log = logging.getLogger(__name__)

Protocol = Literal["whip", "whep"]
Status = Literal["ready", "starting", "missing", "off"]

SDP = "application/sdp"
MAX_STREAMS = 6
"""For one account at a time, so that nobody can fill the room's network."""
_MAX_WATCHERS = 20_000
# Under the 8 s that OBS and our pages wait for us.
_TIMEOUT_SECONDS = 7
# A refused publisher leaves no stream whose end would clear its fault.
_REFUSAL_SHOWN_SECONDS = 60


class Stream(NamedTuple):
    table: str
    protocol: Protocol
    id: str


class Relay:
    def __init__(self, settings: VideoSettings, own: MediaMTX | None, wanted: bool) -> None:
        self._settings, self._own, self._wanted = settings, own, wanted
        self._client: httpx.AsyncClient | None = None
        self._watching: OrderedDict[str, list[Stream]] = OrderedDict()
        self._sources: dict[str, str | None] = {}
        self._faults: dict[str, tuple[StreamFault | None, float]] = {}

    @property
    def status(self) -> Status:
        if not self._wanted:
            return "off"
        return "ready" if self._url else "starting" if self._own else "missing"

    @property
    def _url(self) -> str | None:
        return self._own.url if self._own else self._settings.url

    def fault(self, table: str) -> StreamFault | None:
        """What was wrong with the latest offer to publish at a table."""
        fault, until = self._faults.get(table, (None, 0))
        return fault if time.monotonic() < until else None

    async def publish(
        self, table: str, offer: str, source: str | None, resume: bool
    ) -> tuple[Stream, str]:
        """The latest source replaces the one before, which may not then resume."""
        if resume and self._sources.get(table, source) != source:
            raise Refused(Code.STALE)
        stream, answer = await self._offer(table, "whip", offer)
        fault = codec_fault(offer, answer)
        if fault and fault.is_refusal:
            await self._delete(stream)
            cause = f"the video codec ({fault.detail}) is not supported; use H.264"
            raise self._refuse(table, fault, cause)
        self._sources[table], self._faults[table] = source, (fault, math.inf)
        return stream, sdp.capped(answer, self._settings.kbps)

    async def watch(self, table: str, offer: str, user_id: str) -> tuple[Stream, str]:
        stream, answer = await self._offer(table, "whep", offer)
        streams = self._watching[user_id] = [*self._watching.pop(user_id, []), stream]
        if len(self._watching) > _MAX_WATCHERS:
            self._watching.popitem(last=False)
        if len(streams) > MAX_STREAMS:
            await self.end(streams[0], user_id)
        return stream, answer

    async def end(self, stream: Stream, user_id: str) -> None:
        with suppress(ValueError):
            self._watching.get(user_id, []).remove(stream)
        if stream.protocol == "whip":
            self._faults.pop(stream.table, None)
        await self._delete(stream)

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()

    async def _delete(self, stream: Stream) -> None:
        """A stream that has already ended is no fault."""
        with suppress(Refused):
            await self._send("DELETE", "/".join(stream))

    def _refuse(self, table: str, fault: StreamFault, cause: str) -> Refused:
        """OBS shows only the status of a refusal, so the console and the log are told as well."""
        self._faults[table] = fault, time.monotonic() + _REFUSAL_SHOWN_SECONDS
        log.warning("A stream to the table %s was refused: %s.", table, cause)
        return Refused(Code.INVALID_REQUEST, field="offer", cause=cause)

    async def _offer(self, table: str, protocol: Protocol, offer: str) -> tuple[Stream, str]:
        response = await self._send("POST", f"{table}/{protocol}", sdp.without_candidates(offer))
        if response.status_code == HTTPStatus.CREATED and "location" in response.headers:
            id = response.headers["location"].partition("?")[0].rpartition("/")[2]
            return Stream(table, protocol, id), response.text
        if response.status_code in (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_ACCEPTABLE):
            cause = _error_text(response)
            if protocol == "whip":
                raise self._refuse(table, StreamFault(kind="offer_refused", detail=cause), cause)
            raise Refused(Code.INVALID_REQUEST, field="offer", cause=cause)
        if (protocol, response.status_code) != ("whep", HTTPStatus.NOT_FOUND):
            log.warning("The media server answered an offer with status %d.", response.status_code)
        raise Refused(Code.NO_VIDEO)

    async def _send(self, method: str, path: str, offer: str = "") -> "httpx.Response":
        if not (self._wanted and self._url):
            raise Refused(Code.NO_VIDEO)
        # The import is late, since it and loading the certificates would slow every start.
        import httpx

        self._client = self._client or httpx.AsyncClient(
            timeout=_TIMEOUT_SECONDS, headers={"Content-Type": SDP}, trust_env=False
        )
        try:
            url = f"{self._url.rstrip('/')}/{path}"
            return await self._client.request(method, url, content=offer)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            log.warning("The media server cannot be reached: %r", error)
            raise Refused(Code.NO_VIDEO) from None


def _error_text(response: "httpx.Response") -> str:
    with suppress(ValueError, LookupError, TypeError):
        return str(response.json()["error"])[:200]
    return "the media server did not accept it"


@asynccontextmanager
async def open_relay(settings: VideoSettings, wanted: bool) -> AsyncIterator[Relay]:
    """The room opens without waiting for MediaMTX, and play goes on if it fails."""
    wanted = wanted and settings.enabled
    program = shutil.which("mediamtx") if wanted and not settings.url else None
    own = MediaMTX(program, settings) if program else None
    running = asyncio.create_task(own.run()) if own else None
    relay = Relay(settings, own, wanted)
    try:
        yield relay
    finally:
        await relay.close()
        if running:
            running.cancel()
            await asyncio.wait([running])


async def _relay(request: Request) -> Relay:
    relay: Relay = request.app.state.relay
    return relay


TheRelay = Annotated[Relay, Depends(_relay)]
