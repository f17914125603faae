"""Partners: their origins and keys, and what each has moved and lost, day by day."""

import asyncio
import re

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.model.partner import Partner, parse_origins, tidy_partner_name
from puntobanco.rules.money import format_amount
from puntobanco.server.http import spreadsheets
from puntobanco.server.http.problems import accepted
from puntobanco.server.office import wording
from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.fields import faults_in
from puntobanco.server.office.page_requests import AdminPage, PageRequest, SupervisorPage
from puntobanco.server.office.rendering import Context, redirect, render
from puntobanco.service.edits import Edit
from puntobanco.service.partners import admin
from puntobanco.store.accounts.users import hash_token
from puntobanco.store.office import partners
from puntobanco.store.room_values import DOOR_CLOSED, room_value

router = page_router()

_COLUMNS = ("day", "partner", "moved_in", "moved_out", "results", "held_at_close")


@router.get("/partners")
async def show_partners(page: SupervisorPage) -> Response:
    def read(connection: Connection) -> Context:
        return {
            "summaries": partners.summaries(connection),
            "days": _days(connection, page),
            "period": page.period,
            "today": page.today,
            "door_closed": room_value(connection, DOOR_CLOSED),
            "values_of": admin.editable,
        }

    return await page.render("partners", read)


@router.get("/partners.csv")
async def download_report(page: SupervisorPage) -> Response:
    rows: list[spreadsheets.Row] = []
    for day, partner, flow, held in await page.state.database.report(_days, page):
        figures = flow.moved_in, flow.moved_out, flow.results, held
        rows.append((wording.date(day), partner.name, *map(format_amount, figures)))
    first, last = map(wording.date, page.period)
    return spreadsheets.download_rows(f"partners-{first}-{last}.csv", _COLUMNS, rows)


@router.post("/partners")
async def add_partner(page: AdminPage) -> Response:
    name, key = page.fields.needed("name", tidy_partner_name), _new_key(page)
    added = accepted(await page.service.add_partner(name, _origins(page), key))
    return await _show_key(page, added, key)


@router.post("/partners/{id}/origins")
async def set_origins(page: AdminPage, id: str) -> Response:
    edit = page.fields.edit({"origins": list(_origins(page))})
    accepted(await page.service.change_partner(id, edit))
    return redirect("/partners", "saved")


@router.post("/partners/{id}/key")
async def replace_key(page: AdminPage, id: str) -> Response:
    key = _new_key(page)
    edit = page.fields.edit({"key_hash": hash_token(key)})
    return await _show_key(page, accepted(await page.service.change_partner(id, edit)), key)


@router.post("/partners/{id}/revocation")
async def revoke_key(page: AdminPage, id: str) -> Response:
    accepted(await page.service.change_partner(id, Edit({}, {"key_hash": None})))
    return redirect("/partners", "revoked")


def _new_key(page: PageRequest) -> str:
    return admin.new_key(page.state.room.sources)


def _origins(page: PageRequest) -> tuple[str, ...]:
    with faults_in("origins"):
        return parse_origins(re.findall(r"[^\s,]+", page.fields.raw("origins")))


async def _show_key(page: PageRequest, partner: Partner, key: str) -> Response:
    """This page reads nothing, so a busy server cannot make a key and then fail to show it."""
    context = {"partner": partner, "key": key}
    return await asyncio.to_thread(render, page.request, "partner_key", context)


def _days(connection: Connection, page: PageRequest) -> list[partners.Day]:
    first, last = page.period
    every = partners.days(connection, page.profile.zone)
    return [each for each in every if first <= each.day <= last]
