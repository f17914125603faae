"""The room as a whole: its door, the standings, and the token for metrics."""

import asyncio
from urllib.parse import urlencode

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.server.office import visits
from puntobanco.server.office.fields import moment, sized, whole
from puntobanco.server.office.visits import Administering, Facts, Visit
from puntobanco.server.standings import read_standings
from puntobanco.store.office.invitations import current
from puntobanco.store.room_values import METRICS_TOKEN, ROOM_CODE, STANDINGS_SINCE, room_value
from puntobanco.store.users import hash_token

router = visits.section()


@router.get("/room")
async def show_room(visit: Administering) -> Response:
    return await visit.page("room", lambda connection: _facts(connection, visit))


@router.post("/room/code")
async def set_code(visit: Administering) -> Response:
    code = None if visit.fields.flag("open") else visit.fields.needed("code", sized(4, 60))
    await _save(visit, {ROOM_CODE: code})
    return visits.back("/room", "saved")


@router.post("/room/invitations")
async def invite(visit: Administering) -> Response:
    fields = visit.fields
    label = fields.needed("label", str)
    places, days = fields.needed("places", whole(1, 100_000)), fields.needed("days", whole(1, 366))
    await visit.service.invite(label, places, days)
    return visits.back("/room", "saved")


@router.post("/room/invitations/{id}/revoke")
async def revoke_invitation(visit: Administering, id: str) -> Response:
    await visit.service.revoke_invitation(id)
    return visits.back("/room", "saved")


@router.post("/room/standings")
async def set_standings(visit: Administering) -> Response:
    fields = visit.fields
    if fields.flag("off"):
        since = None
    else:
        since = visit.now if fields.flag("now") else fields.needed("since", moment)
    await _save(visit, {STANDINGS_SINCE: since})
    return visits.back("/room", "saved")


@router.post("/room/metrics")
async def set_metrics_token(visit: Administering) -> Response:
    """Only its hash is kept, so this answer is the one time that the token is shown."""
    if visit.fields.flag("off"):
        await _save(visit, {METRICS_TOKEN: None})
        return visits.back("/room", "saved")
    # The page is read first, so that a busy server cannot replace a token and then not show it.
    facts = await visit.site.database.report(_facts, visit)
    token = visit.site.room.sources.new_token()
    await _save(visit, {METRICS_TOKEN: hash_token(token)})
    facts |= {"new_token": token, "token_hash": hash_token(token)}
    return await asyncio.to_thread(visits.draw, visit.request, "room", facts)


async def _save(visit: Visit, options: Facts) -> None:
    await visit.service.change_options(visit.fields.edit(options))


def _facts(connection: Connection, visit: Visit) -> Facts:
    lobby = (visit.site.join_url or str(visit.request.base_url)).rstrip("/")
    since = room_value(connection, STANDINGS_SINCE)
    return {
        "code": room_value(connection, ROOM_CODE),
        "invitations": current(connection, visit.now),
        "link": lambda code: f"{lobby}/?{urlencode({'code': code})}",
        "qr_code": _qr_code,
        "since": since,
        "standings": read_standings(connection, since, visit.now),
        "token_hash": room_value(connection, METRICS_TOKEN),
        "new_token": None,
    }


def _qr_code(link: str) -> str:
    import segno

    return segno.make(link, micro=False).svg_data_uri(scale=4, border=3, light="#fff")
