"""The socket. A client follows tables on it, and may send its slips on it."""

import asyncio
import json
import logging

import pydantic
from fastapi import APIRouter, WebSocket, status
from sqlalchemy.exc import OperationalError

from puntobanco.game.game import GameKey
from puntobanco.game.refusals import Code, Refusal
from puntobanco.server.api.socket_slips import SocketSlips
from puntobanco.server.dependencies import AppState, State
from puntobanco.server.http.problems import Refused, accepted, describe, invalid, refusal_for
from puntobanco.server.http.sessions import SOCKET_PROTOCOL
from puntobanco.server.realtime.outbox import Outbox
from puntobanco.wire.messages import (
    REQUEST,
    Follow,
    Lean,
    Ping,
    Pong,
    Request,
    SlipHead,
    SlipId,
    SlipRequest,
)

log = logging.getLogger(__name__)

MAX_BYTES = 4096
_MAX_WAITING = 100

router = APIRouter()


@router.websocket("/ws")
async def open_socket(socket: WebSocket, state: State) -> None:
    outbox = state.account_feed.connect(await state.session(socket, renew=False))
    client = _Client(state, outbox, SocketSlips(state, outbox, socket.app.state.metrics))
    try:
        offered = SOCKET_PROTOCOL in socket.scope["subprotocols"]
        await socket.accept(SOCKET_PROTOCOL if offered else None)
        writer = asyncio.create_task(outbox.write(socket))
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                await client.take(message.get("text") or message.get("bytes") or "")
                if outbox.is_full:
                    # Nothing more is read from a client until it reads its answers.
                    await asyncio.wait([writer, outbox.answered()], return_when="FIRST_COMPLETED")
                if writer.done():
                    break
        finally:
            writer.cancel()
    finally:
        client.leave()


def read_request(text: str | bytes) -> Request | SlipRequest | Refusal:
    try:
        return REQUEST.validate_json(text)
    except pydantic.ValidationError as error:
        fault = error.errors(include_input=False)[0]
    # For a value of several possible forms, pydantic's own words name no field or only one form.
    if not fault["loc"] and fault["type"] != "json_invalid":
        cause = "a message is an object whose type is follow, unfollow, ping, lean or slip"
        return Refusal(Code.INVALID_REQUEST, field="type", cause=cause)
    if fault["loc"][1:2] == ("id",):
        cause = "it must be a whole number or a short string"
        return Refusal(Code.INVALID_REQUEST, field="id", cause=cause)
    return invalid(fault)


def _slip_id(text: str | bytes) -> SlipId | None:
    """A slip whose id can be read gets its answer, whatever else is wrong with it."""
    try:
        return SlipHead.model_validate_json(text).id
    except pydantic.ValidationError:
        return None


class _Client:
    """Slips join their queue at once. The other requests take turns, as a `follow` may wait."""

    def __init__(self, state: AppState, outbox: Outbox, slips: SocketSlips) -> None:
        self._state, self._outbox, self._slips = state, outbox, slips
        self._followed: dict[str, GameKey] = {}
        self._waiting: list[Request | Refusal] = []
        self._working: asyncio.Task[None] | None = None

    async def take(self, text: str | bytes) -> None:
        request = read_request(text)
        if isinstance(request, SlipRequest):
            self._slips.take(request.id, request)
        elif isinstance(request, Refusal) and (id := _slip_id(text)) is not None:
            self._slips.take(id, request)
        else:
            self._waiting.append(
                self._state.messages.spend(self._outbox.session.user.id) or request
            )
            self._working = self._working or asyncio.create_task(self._work())
            if len(self._waiting) >= _MAX_WAITING:
                await self._working

    def leave(self) -> None:
        if self._working:
            self._working.cancel()
        for key in self._followed.values():
            self._state.hub.unfollow(self._outbox, key)
        self._state.account_feed.disconnect(self._outbox)

    async def _work(self) -> None:
        while self._waiting:
            try:
                await self._handle(accepted(self._waiting.pop(0)))
            except (Refused, OperationalError) as error:
                self._refuse(refusal_for(error))
            except Exception:
                log.exception("A socket's request failed")
                self._outbox.close(status.WS_1011_INTERNAL_ERROR)
            # The reply is sent now, or else the next of its kind would replace it.
            await asyncio.sleep(0)
        self._working = None

    async def _handle(self, request: Request) -> None:
        state, outbox = self._state, self._outbox
        if isinstance(request, Ping):
            outbox.offer("", "pong", Pong(now=state.room.now()).model_dump_json())
            return
        if isinstance(request, Lean):
            outbox.lean = True
            return
        if request.table in self._followed:
            state.hub.unfollow(outbox, self._followed.pop(request.table))
        if isinstance(request, Follow):
            key = state.game_key(request.table, None if request.glance else outbox.session.user.id)
            await state.hub.follow(outbox, key, request.glance)
            self._followed[request.table] = key

    def _refuse(self, refusal: Refusal) -> None:
        self._outbox.offer("", "error", json.dumps(describe(refusal) | {"type": "error"}))
        # After either refusal the client is expected to connect again a little later.
        if refusal.code in (Code.RATE_LIMITED, Code.BUSY):
            self._outbox.close(status.WS_1013_TRY_AGAIN_LATER)
