"""What anyone may know of the room before signing in."""

import base64

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from puntobanco.model.profile import Profile, logo_hash
from puntobanco.server.dependencies import PublicState
from puntobanco.server.http.problems import found
from puntobanco.service.accounts import players
from puntobanco.store.room_values import (
    DOOR_CLOSED,
    LOGO,
    NAME_REQUIRED,
    ROOM_CODE,
    STANDINGS_SINCE,
    room_value,
)
from puntobanco.wire.accounts import RoomView

router = APIRouter(tags=["accounts"])


def logo_address(profile: Profile) -> str | None:
    return profile.logo and f"/api/v1/room/logo?v={profile.logo}"


@router.get("/room")
async def get_room(state: PublicState) -> RoomView:
    profile = state.room.profile

    def read(connection: Connection) -> RoomView:
        def is_set(key: str) -> bool:
            return room_value(connection, key) is not None

        return RoomView(
            name=profile.name,
            symbol=profile.symbol,
            now=state.room.now(),
            private=is_set(ROOM_CODE),
            refill=profile.refill or None,
            refill_below=players.lowest_bet(connection),
            felt=profile.felt,
            accent=profile.accent,
            logo=logo_address(profile),
            name_required=is_set(NAME_REQUIRED),
            door_closed=is_set(DOOR_CLOSED),
            standings=is_set(STANDINGS_SINCE),
        )

    return await state.database.read(read)


@router.get("/room/logo", response_class=Response)
async def get_logo(state: PublicState, v: str | None = None) -> Response:
    """A PNG picture. The address that `GET room` gives changes with it, and so can be cached."""
    picture = base64.b64decode(found(await state.database.read(room_value, LOGO)))
    headers = {"Cache-Control": "max-age=31536000, immutable"} if v == logo_hash(picture) else {}
    return Response(picture, media_type="image/png", headers=headers)
