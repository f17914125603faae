"""Stills of the felt: a console sends one with a result, for staff and the round's players."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Connection

from puntobanco.game.times import DAY, SECOND
from puntobanco.server.dependencies import AnyUser, Dealer, State
from puntobanco.server.http.pictures import JPEG, JPEG_CONTENT, TAKES_JPEG
from puntobanco.server.http.problems import accepted, found
from puntobanco.service.stills import keep, kept_since, lifetime
from puntobanco.store import stills
from puntobanco.wire.stills import StillList, StillView

router = APIRouter()

MAX_ASKED = 50

# A still never changes. The next person to sign in on this browser must ask for it again.
_CACHING = {"Cache-Control": f"private, max-age={DAY // SECOND}", "Vary": "Cookie, Authorization"}


@router.put("/rounds/{id}/still", openapi_extra=TAKES_JPEG)
async def put_still(state: State, staff: Dealer, id: str, request: Request) -> StillView:
    """For a dealer's round that has just been paid. The first still stays."""
    still = accepted(await keep(state.room, staff, id, await request.body()))
    return StillView.of(still, lifetime(state.room))


@router.get("/rounds/{id}/still", response_class=Response, responses={200: JPEG_CONTENT})
async def get_still(state: State, user: AnyUser, id: str) -> Response:
    """For staff, and for those who bet on the round."""

    def read(connection: Connection) -> bytes | None:
        allowed = stills.visible(connection, [id], user, kept_since(state.room))
        return stills.picture(connection, id) if allowed else None

    picture = found(await state.database.read_picture(read))
    return Response(picture, headers=_CACHING, media_type=JPEG)


@router.get("/stills")
async def list_stills(
    state: State, user: AnyUser, round: Annotated[list[str], Query(max_length=MAX_ASKED)]
) -> StillList:
    """The stills of these rounds that the caller may see."""
    room = state.room
    visible = await state.database.read_history(stills.visible, round, user, kept_since(room))
    return StillList(stills=[StillView.of(still, lifetime(room)) for still in visible])
