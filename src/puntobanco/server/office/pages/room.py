"""The room as a whole: its name and look, its credits, its time zone, and the metrics token."""

import asyncio
import zoneinfo
from functools import cache
from typing import get_args

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.model.profile import Accent, Felt
from puntobanco.rules.errors import BadInput, quote
from puntobanco.server.http.request_guard import MAX_LOGO_BYTES
from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.fields import amount, faults_in, one_of, sized
from puntobanco.server.office.page_requests import AdminPage, UploadPage
from puntobanco.server.office.rendering import Context, redirect, render
from puntobanco.service.profile import LOGO_BOX
from puntobanco.store.accounts.users import hash_token
from puntobanco.store.room_values import METRICS_TOKEN, room_value

router = page_router()


@cache
def time_zones() -> list[str]:
    # "localtime" would mean another zone on each machine that serves the room.
    return sorted(zoneinfo.available_timezones() - {"localtime", "Factory"})


@router.get("/room")
async def show_room(page: AdminPage) -> Response:
    return await page.render("room", _context)


@router.post("/room/profile")
async def change_profile(page: AdminPage) -> Response:
    """Each form that posts here has only some of the fields."""
    fields, credits = page.fields, amount(page.symbol, least=0)
    await asyncio.to_thread(time_zones)
    parsers = {
        "symbol": sized(1, 4),
        "felt": one_of(get_args(Felt)),
        "accent": one_of(get_args(Accent)),
        "starting_balance": credits,
        "refill": credits,
        "time_zone": _time_zone,
    }
    typed: Context = {key: fields.needed(key, parsers[key]) for key in parsers if fields.has(key)}
    if fields.has("name"):
        typed["name"] = fields.optional("name", sized(1, 60))
    await page.service.change_profile(fields.edit(typed))
    return page.back("/room", "/setup")


@router.post("/room/logo")
async def set_logo(page: UploadPage) -> Response:
    upload = None if page.fields.flag("remove") else await page.fields.upload("logo")
    with faults_in("logo"):
        await page.service.set_logo(upload)
    return redirect("/room", "saved")


@router.post("/room/metrics")
async def set_metrics_token(page: AdminPage) -> Response:
    """Only its hash is kept, so this answer is the one time that the token is shown."""
    if page.fields.flag("off"):
        await page.change_options({METRICS_TOKEN: None})
        return redirect("/room", "saved")
    # The page is read first, so that a busy server cannot replace a token and then not show it.
    context = await page.state.database.report(_context)
    token = page.state.room.sources.new_token()
    await page.change_options({METRICS_TOKEN: hash_token(token)})
    context |= {"new_token": token, "token_hash": hash_token(token)}
    return await asyncio.to_thread(render, page.request, "room", context)


def _time_zone(typed: str) -> str:
    """A zone's name or its city, in any case."""
    wanted = typed.lower().replace(" ", "_")
    exact = [zone for zone in time_zones() if zone.lower() == wanted]
    named = exact or [zone for zone in time_zones() if zone.lower().endswith(f"/{wanted}")]
    if len(named) != 1:
        choices = " or ".join(named) or "one from the list, such as Europe/Athens"
        raise BadInput(f"{quote(typed)} does not name one time zone; choose {choices}")
    return named[0]


def _context(connection: Connection) -> Context:
    return {
        "felts": get_args(Felt),
        "accents": get_args(Accent),
        "zones": time_zones(),
        "logo_bytes": MAX_LOGO_BYTES,
        "logo_box": LOGO_BOX,
        "token_hash": room_value(connection, METRICS_TOKEN),
        "new_token": None,
    }
