"""The socket. A client follows tables on it, and may send its slips on it."""

import asyncio
import json

import pydantic
from fastapi import APIRouter, WebSocket, status
from sqlalchemy.exc import OperationalError

from puntobanco.game.game import GameKey
from puntobanco.game.refusals import Code, Refusal
from puntobanco.server.api.socket_slips import SocketSlips
from puntobanco.server.dependencies import AppState, State
from puntobanco.server.http.problems import Refused, describe, invalid, refusal_for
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
    SlipRequest,
)

MAX_BYTES = 4096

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
                await client.handle(message.get("text") or message.get("bytes") or "")
                if outbox.is_full:
                    # A client that does not take its answers is not listened to meanwhile.
                    await asyncio.wait([writer, outbox.room()], return_when="FIRST_COMPLETED")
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
        return invalid(error.errors(include_input=False)[0])


class _Client:
    def __init__(self, state: AppState, outbox: Outbox, slips: SocketSlips) -> None:
        self._state, self._outbox, self._slips = state, outbox, slips
        self._followed: dict[str, GameKey] = {}

    async def handle(self, text: str | bytes) -> None:
        request = read_request(text)
        if isinstance(request, Refusal):
            self._refuse_malformed(text, request)
            return
        if isinstance(request, SlipRequest):
            self._slips.take(request.id, request)
            return
        try:
            self._state.messages.check(self._outbox.session.user.id)
            await self._obey(request)
        except (Refused, OperationalError) as error:
            self._refuse(refusal_for(error))

    def leave(self) -> None:
        for key in self._followed.values():
            self._state.hub.unfollow(self._outbox, key)
        self._state.account_feed.disconnect(self._outbox)

    async def _obey(self, request: Request) -> None:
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

    def _refuse_malformed(self, text: str | bytes, refusal: Refusal) -> None:
        """A slip whose id can be read gets its answer, whatever else is wrong with it."""
        try:
            self._slips.take(SlipHead.model_validate_json(text).id, refusal)
        except pydantic.ValidationError:
            self._refuse(self._state.messages.spend(self._outbox.session.user.id) or refusal)

    def _refuse(self, refusal: Refusal) -> None:
        self._outbox.offer("", "error", json.dumps(describe(refusal) | {"type": "error"}))
        # After either refusal the client is expected to connect again a little later.
        if refusal.code in (Code.RATE_LIMITED, Code.BUSY):
            self._outbox.close(status.WS_1013_TRY_AGAIN_LATER)
