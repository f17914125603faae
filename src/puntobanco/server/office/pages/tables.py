"""Tables: watching them, pausing them, closing side bets, and their settings."""

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.rules.limits import TIERS
from puntobanco.server.http.problems import accepted, found
from puntobanco.server.office import floor, plausibility, table_forms
from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.page_requests import (
    AdminPage,
    PageRequest,
    PolledPage,
    SupervisorPage,
)
from puntobanco.server.office.pages.log import entries
from puntobanco.server.office.rendering import Context, redirect
from puntobanco.service.tables import TableChanges
from puntobanco.store import tables
from puntobanco.store.office import log, reports
from puntobanco.store.room_values import CHECKLIST, room_value

router = page_router()

_FLAG_DAYS = 30


@router.get("")
async def show_floor(page: SupervisorPage) -> Response:
    today = page.today
    lately = reports.Scope(today - _FLAG_DAYS + 1, today)

    def read(connection: Connection) -> Context:
        flagged = [each for each in plausibility.check(connection, lately) if each.findings]
        setting_up = room_value(connection, CHECKLIST) is not None
        return floor.watch(connection, today) | {"flagged": flagged, "setting_up": setting_up}

    return await page.render("floor", read)


@router.get("/live")
async def watch_floor(page: PolledPage) -> Response:
    return await page.render("live", lambda connection: floor.watch(connection, page.today))


@router.get("/tables/{table}")
async def show_table(page: SupervisorPage, table: str) -> Response:
    def read(connection: Connection) -> Context:
        stored = found(tables.get(connection, table))
        setup = stored.setup
        return floor.watch(connection, page.today, table) | {
            "table": stored,
            "open_bets": table_forms.open_bets(setup),
            "settings": table_forms.settings(setup),
            "tiers": TIERS,
            "timers": table_forms.TIMERS,
            "log_rows": entries(connection, page.profile, log.Search(subjects=[table]), None, 10),
        }

    return await page.render("table", read)


@router.post("/tables/{table}/pause")
async def pause_table(page: SupervisorPage, table: str) -> Response:
    await change_table(page, table, {"paused": page.fields.flag("paused")})
    return page.back("", r"/(tables|tournaments)/[\w-]+", notice=None)


@router.post("/tables/{table}/side-bets")
async def set_side_bets(page: SupervisorPage, table: str) -> Response:
    await change_table(page, table, lambda setup: table_forms.side_bet_changes(setup, page.fields))
    return redirect(f"/tables/{table}", "table")


@router.post("/tables/{table}/settings")
async def change_settings(page: AdminPage, table: str) -> Response:
    fields, symbol = page.fields, page.symbol
    await change_table(
        page, table, lambda setup: table_forms.setting_changes(setup, fields, symbol)
    )
    return redirect(f"/tables/{table}", "table")


async def change_table(page: PageRequest, table: str, changes: TableChanges) -> None:
    reason = page.fields.text("reason")
    accepted(await page.service.change_table(table, changes, reason))
