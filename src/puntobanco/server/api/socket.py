"""The socket. A client only says what it wants to follow; every write goes over HTTP."""

import asyncio
import json

import pydantic
from fastapi import APIRouter, WebSocket, status
from sqlalchemy.exc import OperationalError

from puntobanco.game.game import GameKey
from puntobanco.game.refusals import Code, Refusal
from puntobanco.server.dependencies import AppState, State
from puntobanco.server.http.problems import Refused, describe, invalid, refusal_for
from puntobanco.server.http.request_guard import DIRECT_SEND
from puntobanco.server.http.sessions import SOCKET_PROTOCOL
from puntobanco.server.realtime.outbox import Outbox
from puntobanco.wire.messages import REQUEST, Follow, Ping, Pong, Request

MAX_BYTES = 4096

router = APIRouter()


@router.websocket("/ws")
async def follow_tables(socket: WebSocket, state: State) -> None:
    outbox = state.hub.connect(await state.session(socket, renew=False))
    followed: dict[str, GameKey] = {}
    try:
        offered = SOCKET_PROTOCOL in socket.scope["subprotocols"]
        await socket.accept(SOCKET_PROTOCOL if offered else None)
        writer = asyncio.create_task(outbox.write(socket.scope[DIRECT_SEND]))
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                await _handle(
                    state, outbox, followed, message.get("text") or message.get("bytes") or ""
                )
        finally:
            writer.cancel()
    finally:
        for key in followed.values():
            state.hub.unfollow(outbox, key)
        state.hub.disconnect(outbox)


def read_request(text: str | bytes) -> Request | Refusal:
    try:
        return REQUEST.validate_json(text)
    except pydantic.ValidationError as error:
        return invalid(error.errors(include_input=False)[0])


async def _handle(
    state: AppState, outbox: Outbox, followed: dict[str, GameKey], text: str | bytes
) -> None:
    user_id = outbox.session.user.id
    try:
        state.messages.check(user_id)
        request = read_request(text)
        if isinstance(request, Refusal):
            raise Refused(request)
        if isinstance(request, Ping):
            outbox.offer("", "pong", Pong(now=state.room.now()).model_dump_json())
            return
        if request.table in followed:
            state.hub.unfollow(outbox, followed.pop(request.table))
        if isinstance(request, Follow):
            key = state.game_key(request.table, None if request.glance else user_id)
            await state.hub.follow(outbox, key, request.glance)
            followed[request.table] = key
    except (Refused, OperationalError) as error:
        refusal = refusal_for(error)
        outbox.offer("", "error", json.dumps(describe(refusal) | {"type": "error"}))
        # After either refusal the client is expected to connect again a little later.
        if refusal.code in (Code.RATE_LIMITED, Code.BUSY):
            outbox.close(status.WS_1013_TRY_AGAIN_LATER)
