"""The room as a whole: its door, the standings, and the token for metrics."""

from urllib.parse import urlencode

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.rules.errors import BadInput
from puntobanco.server.office import visits
from puntobanco.server.office.fields import moment, whole
from puntobanco.server.office.visits import Administering, Facts, Visit
from puntobanco.server.standings import read_standings
from puntobanco.service import door, room_values
from puntobanco.service.opening import ROOM_CODE
from puntobanco.store.office import invitations
from puntobanco.store.tables import room_value

router = visits.section()

_CODE_LENGTHS = range(4, 61)


@router.get("/room")
async def show_room(visit: Administering) -> Response:
    return await _page(visit)


@router.post("/room/code")
async def set_code(visit: Administering) -> Response:
    code = None if visit.fields.flag("open") else visit.fields.needed("code", _code)
    await visit.do(door.set_code, code)
    return visits.back("/room", "saved")


@router.post("/room/invitations")
async def invite(visit: Administering) -> Response:
    fields, room = visit.fields, visit.site.room
    label = fields.needed("label", str)
    places, days = fields.needed("places", whole(1, 100_000)), fields.needed("days", whole(1, 366))
    await room.database.write(door.invite, room.sources, visit.staff, label, places, days)
    return visits.back("/room", "saved")


@router.post("/room/invitations/{id}/revoke")
async def revoke_invitation(visit: Administering, id: str) -> Response:
    await visit.do(door.revoke, id)
    return visits.back("/room", "saved")


@router.post("/room/standings")
async def set_standings(visit: Administering) -> Response:
    fields = visit.fields
    if fields.flag("off"):
        since = None
    else:
        since = visit.now if fields.flag("now") else fields.needed("since", moment)
    await visit.do(room_values.set_standings, since)
    return visits.back("/room", "saved")


@router.post("/room/metrics")
async def set_metrics_token(visit: Administering) -> Response:
    """Only its hash is kept, so this answer is the one time that the token is shown."""
    token = None if visit.fields.flag("off") else visit.site.room.sources.new_token()
    await visit.do(room_values.set_metrics_token, token)
    return await _page(visit, token) if token else visits.back("/room", "saved")


async def _page(visit: Visit, new_token: str | None = None) -> Response:
    lobby = (visit.site.join_url or str(visit.request.base_url)).rstrip("/")

    def read(connection: Connection) -> Facts:
        since = room_value(connection, room_values.STANDINGS_SINCE)
        return {
            "code": room_value(connection, ROOM_CODE),
            "invitations": invitations.current(connection, visit.now),
            "link": lambda code: f"{lobby}/?{urlencode({'code': code})}",
            "qr_code": _qr_code,
            "standings": read_standings(connection, since, visit.now),
            "has_token": room_value(connection, room_values.METRICS_TOKEN) is not None,
            "new_token": new_token,
        }

    return await visit.page("room", read)


def _code(text: str) -> str:
    if len(text) not in _CODE_LENGTHS:
        raise BadInput(f"it must have {_CODE_LENGTHS[0]} to {_CODE_LENGTHS[-1]} characters")
    return text


def _qr_code(link: str) -> str:
    import segno

    return segno.make(link, micro=False).svg_data_uri(scale=4, border=3, light="#fff")
