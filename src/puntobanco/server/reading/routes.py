"""The reader's routes, which change nothing and touch no game."""

from fastapi import APIRouter, Request

from puntobanco import camera
from puntobanco.game.refusals import Code
from puntobanco.server.dependencies import Dealer, State
from puntobanco.server.http.pictures import TAKES_JPEG
from puntobanco.server.http.problems import Refused
from puntobanco.server.reading.process import ReaderProcess
from puntobanco.wire.reading import FrameView, ReaderView

router = APIRouter(tags=["dealing"])


@router.get("/reader")
async def get_reader(_: Dealer) -> ReaderView:
    return ReaderView(installed=camera.is_installed(), install=camera.INSTALL)


@router.post("/tables/{table}/frames", openapi_extra=TAKES_JPEG)
async def read_frame(state: State, dealer: Dealer, table: str, request: Request) -> FrameView:
    """Names the face-up cards in a frame, and enters none of them."""
    key = state.game_key(table, dealer.id)
    if not key.kind.real_cards:
        raise Refused(Code.WRONG_MODE, mode=key.mode)
    if not camera.is_installed():
        raise Refused(Code.NO_READER, install=camera.INSTALL)
    reader: ReaderProcess = request.app.state.reader
    return await reader.read(await request.body())
