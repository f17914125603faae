"""Tables: watching them, pausing them, closing side bets, and their settings."""

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.game.times import DAY
from puntobanco.rules.limits import TIERS
from puntobanco.server.http.problems import accepted, found
from puntobanco.server.office import plausibility, table_forms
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
from puntobanco.store import snapshots, tables
from puntobanco.store.office import log, reports
from puntobanco.wire.tables import TableEntry

router = page_router()

_FLAG_DAYS = 30


@router.get("")
async def show_floor(page: SupervisorPage) -> Response:
    today = page.now // DAY
    lately = reports.Scope(today - _FLAG_DAYS + 1, today)

    def read(connection: Connection) -> Context:
        flagged = [each for each in plausibility.check(connection, lately) if each.findings]
        return _floor(connection, page.now) | {"flagged": flagged}

    return await page.render("floor", read)


@router.get("/live")
async def watch_floor(page: PolledPage) -> Response:
    return await page.render("live", lambda connection: _floor(connection, page.now))


@router.get("/tables/{table}")
async def show_table(page: SupervisorPage, table: str) -> Response:
    def read(connection: Connection) -> Context:
        stored = found(tables.get(connection, table))
        setup, floor = stored.setup, _floor(connection, page.now)
        return {
            "table": stored,
            "watched": [each for each in floor["watched"] if each["entry"].id == table],
            "open_bets": table_forms.open_bets(setup),
            "settings": table_forms.settings(setup),
            "tiers": TIERS,
            "timers": table_forms.TIMERS,
            "log_rows": entries(connection, page.symbol, log.Search(subjects=[table]), None, 10),
        }

    return await page.render("table", read)


@router.post("/tables/{table}/pause")
async def pause_table(page: SupervisorPage, table: str) -> Response:
    await _change(page, table, {"paused": page.fields.flag("paused")})
    own_page = f"/tables/{table}"
    came_from = page.request.headers.get("referer", "").partition("?")[0]
    return redirect(own_page if came_from.endswith(own_page) else "")


@router.post("/tables/{table}/side-bets")
async def set_side_bets(page: SupervisorPage, table: str) -> Response:
    await _change(page, table, lambda setup: table_forms.side_bet_changes(setup, page.fields))
    return redirect(f"/tables/{table}", "table")


@router.post("/tables/{table}/settings")
async def change_settings(page: AdminPage, table: str) -> Response:
    fields, symbol = page.fields, page.symbol
    await _change(page, table, lambda setup: table_forms.setting_changes(setup, fields, symbol))
    return redirect(f"/tables/{table}", "table")


def _floor(connection: Connection, now: int) -> Context:
    today = reports.table_totals(connection, now // DAY)
    watched = [
        {
            "snapshot": snapshot,
            "entry": TableEntry.of(snapshot),
            "today": today.get(snapshot.table.id, (0, 0, 0)),
        }
        # The shared tables come first, since only they have something to watch.
        for snapshot in sorted(
            snapshots.lobby(connection), key=lambda s: not s.table.setup.kind.shared
        )
    ]
    return {"watched": watched, "today": [sum(t[n] for t in today.values()) for n in range(3)]}


async def _change(page: PageRequest, table: str, changes: TableChanges) -> None:
    reason = page.fields.text("reason")
    accepted(await page.service.change_table(table, changes, reason))
