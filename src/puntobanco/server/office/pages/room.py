"""The room as a whole: who may join, the standings, and the token for metrics."""

import asyncio
from urllib.parse import urlencode

import segno
from fastapi import Response
from sqlalchemy import Connection

from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.fields import moment, sized, whole
from puntobanco.server.office.page_requests import AdminPage, PageRequest
from puntobanco.server.office.rendering import Context, redirect, render
from puntobanco.store.invitations import current
from puntobanco.store.room_values import METRICS_TOKEN, ROOM_CODE, STANDINGS_SINCE, room_value
from puntobanco.store.users import hash_token

router = page_router()

_QR_STYLE: Context = {"scale": 4, "border": 3, "light": "#fff"}


@router.get("/room")
async def show_room(page: AdminPage) -> Response:
    return await page.render("room", lambda connection: _context(connection, page))


@router.post("/room/code")
async def set_code(page: AdminPage) -> Response:
    code = None if page.fields.flag("open") else page.fields.needed("code", sized(4, 60))
    await _save(page, {ROOM_CODE: code})
    return redirect("/room", "saved")


@router.post("/room/invitations")
async def invite(page: AdminPage) -> Response:
    fields = page.fields
    label = fields.needed("label", str)
    places, days = fields.needed("places", whole(1, 100_000)), fields.needed("days", whole(1, 366))
    await page.service.invite(label, places, days)
    return redirect("/room", "saved")


@router.post("/room/invitations/{id}/revoke")
async def revoke_invitation(page: AdminPage, id: str) -> Response:
    await page.service.revoke_invitation(id)
    return redirect("/room", "saved")


@router.post("/room/standings")
async def set_standings(page: AdminPage) -> Response:
    fields = page.fields
    if fields.flag("off"):
        since = None
    else:
        since = page.now if fields.flag("now") else fields.needed("since", moment)
    await _save(page, {STANDINGS_SINCE: since})
    return redirect("/room", "saved")


@router.post("/room/metrics")
async def set_metrics_token(page: AdminPage) -> Response:
    """Only its hash is kept, so this answer is the one time that the token is shown."""
    if page.fields.flag("off"):
        await _save(page, {METRICS_TOKEN: None})
        return redirect("/room", "saved")
    # The page is read first, so that a busy server cannot replace a token and then not show it.
    context = await page.state.database.report(_context, page)
    token = page.state.room.sources.new_token()
    await _save(page, {METRICS_TOKEN: hash_token(token)})
    context |= {"new_token": token, "token_hash": hash_token(token)}
    return await asyncio.to_thread(render, page.request, "room", context)


async def _save(page: PageRequest, options: Context) -> None:
    await page.service.change_options(page.fields.edit(options))


def _context(connection: Connection, page: PageRequest) -> Context:
    lobby = page.state.join_url(page.request)
    since = room_value(connection, STANDINGS_SINCE)
    return {
        "code": room_value(connection, ROOM_CODE),
        "invitations": current(connection, page.now),
        "link": lambda code: f"{lobby}/?{urlencode({'code': code})}",
        "qr_code": lambda link: segno.make(link, micro=False).svg_data_uri(**_QR_STYLE),
        "since": since,
        "standings": {"players": []},
        "token_hash": room_value(connection, METRICS_TOKEN),
        "new_token": None,
    }
