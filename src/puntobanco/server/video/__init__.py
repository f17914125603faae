"""Live video through MediaMTX."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from puntobanco.server.video import signalling
from puntobanco.server.video.relay import open_relay


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    room = app.state.shared.room
    wanted = any(key.kind.real_cards for key in room.shared_games())
    async with open_relay(room.settings.video, wanted) as app.state.relay:
        yield


router = APIRouter(lifespan=_lifespan)
router.include_router(signalling.router)
