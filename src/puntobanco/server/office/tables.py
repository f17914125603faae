"""Tables: watching them, pausing them, closing side bets, and their settings."""

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.game.times import DAY
from puntobanco.rules.limits import TIERS
from puntobanco.server.office import plausibility, table_forms, visits
from puntobanco.server.office.log import entries
from puntobanco.server.office.visits import Administering, Facts, Supervising, Visit, Watching
from puntobanco.server.problems import accepted, found
from puntobanco.service.tables import TableChanges
from puntobanco.store import snapshots, tables
from puntobanco.store.office import log, reports
from puntobanco.wire.tables import TableEntry

router = visits.section()

_FLAG_DAYS = 30


@router.get("")
async def show_floor(visit: Supervising) -> Response:
    today = visit.now // DAY
    lately = reports.Scope(today - _FLAG_DAYS + 1, today)

    def read(connection: Connection) -> Facts:
        flagged = [each for each in plausibility.check(connection, lately) if each.findings]
        return _floor(connection, visit.now) | {"flagged": flagged}

    return await visit.page("floor", read)


@router.get("/live")
async def watch_floor(visit: Watching) -> Response:
    return await visit.page("live", lambda connection: _floor(connection, visit.now))


@router.get("/tables/{table}")
async def show_table(visit: Supervising, table: str) -> Response:
    def read(connection: Connection) -> Facts:
        stored = found(tables.get(connection, table))
        setup, floor = stored.setup, _floor(connection, visit.now)
        return {
            "table": stored,
            "watched": [each for each in floor["watched"] if each["entry"].id == table],
            "open_bets": table_forms.open_bets(setup),
            "settings": table_forms.settings(setup),
            "tiers": TIERS,
            "timers": table_forms.TIMERS,
            "deeds": entries(connection, visit.symbol, log.Search(subjects=[table]), None, 10),
        }

    return await visit.page("table", read)


@router.post("/tables/{table}/pause")
async def pause_table(visit: Supervising, table: str) -> Response:
    await _change(visit, table, {"paused": visit.fields.flag("paused")})
    own_page = f"/tables/{table}"
    came_from = visit.request.headers.get("referer", "").partition("?")[0]
    return visits.back(own_page if came_from.endswith(own_page) else "")


@router.post("/tables/{table}/side-bets")
async def set_side_bets(visit: Supervising, table: str) -> Response:
    await _change(visit, table, lambda setup: table_forms.side_bet_changes(setup, visit.fields))
    return visits.back(f"/tables/{table}", "table")


@router.post("/tables/{table}/settings")
async def change_settings(visit: Administering, table: str) -> Response:
    fields, symbol = visit.fields, visit.symbol
    await _change(visit, table, lambda setup: table_forms.setting_changes(setup, fields, symbol))
    return visits.back(f"/tables/{table}", "table")


def _floor(connection: Connection, now: int) -> Facts:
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


async def _change(visit: Visit, table: str, changes: TableChanges) -> None:
    reason = visit.fields.text("reason")
    accepted(await visit.service.change_table(table, changes, reason))
