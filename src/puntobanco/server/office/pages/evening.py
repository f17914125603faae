"""The evening: its standings, its ending, every guest's result, and the fresh start."""

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.rules.errors import BadField
from puntobanco.rules.money import format_amount
from puntobanco.server.http import spreadsheets
from puntobanco.server.office import wording
from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.fields import moment, whole
from puntobanco.server.office.page_requests import AdminPage, PageRequest, SupervisorPage
from puntobanco.server.office.rendering import Context, redirect
from puntobanco.store import evenings, tables
from puntobanco.store.evenings import Evening, Result
from puntobanco.store.room_values import (
    STANDINGS_SINCE,
    STANDINGS_TABLES,
    STANDINGS_UNTIL,
    room_value,
)

router = page_router()

_MOST_SHOWN = 500
_OPTIONS = STANDINGS_SINCE, STANDINGS_UNTIL, STANDINGS_TABLES
_COLUMNS = (
    *("place", "name", "rounds", "staked", "net"),
    *("tournaments", "buy_ins", "prizes", "total", "id"),
)


@router.get("/evening")
async def show_evening(page: SupervisorPage) -> Response:
    def read(connection: Connection) -> Context:
        every = evenings.every(connection)
        evening = _chosen(page, every)
        return {
            "evenings": every,
            "evening": evening,
            "results": evenings.results(connection, evening, page.now),
            "most_shown": _MOST_SHOWN,
            "options": {key: room_value(connection, key) for key in _OPTIONS},
            "tables": tables.listed(connection, retired_too=True),
            "once": page.new_id(),
        }

    return await page.render("evening", read)


@router.get("/evening.csv")
async def download_results(page: SupervisorPage) -> Response:
    def read(connection: Connection) -> tuple[Evening, list[spreadsheets.Row]]:
        evening = _chosen(page, evenings.every(connection))
        return evening, [_row(each) for each in evenings.results(connection, evening, page.now)]

    evening, rows = await page.state.database.report(read)
    day = wording.date(page.profile.zone.day(evening.scope.since))
    return spreadsheets.download_rows(f"evening-{day}.csv", _COLUMNS, rows)


@router.post("/room/standings")
async def set_standings(page: AdminPage) -> Response:
    fields = page.fields
    known = await page.state.database.read(lambda c: tables.listed(c, retired_too=True))
    counted = [table.id for table in known if table.id in fields.all("tables")]
    options: Context = {STANDINGS_TABLES: counted or None}
    if fields.flag("off") or fields.flag("now"):
        options |= {STANDINGS_SINCE: None if fields.flag("off") else page.now}
        options |= {STANDINGS_UNTIL: None}
    else:
        options |= {STANDINGS_SINCE: await _typed_start(page)}
    await page.change_options(options)
    return redirect("/evening", "saved")


@router.post("/evening/end")
async def end_standings(page: AdminPage) -> Response:
    if page.fields.flag("reopen"):
        await page.change_options({STANDINGS_UNTIL: None})
        return redirect("/evening", "saved")
    await page.service.end_standings()
    return redirect("/evening", "ended")


@router.post("/evening/afresh")
async def start_afresh(page: AdminPage) -> Response:
    await page.service.start_afresh(page.fields.needed("once", str))
    return redirect("/evening", "afresh")


async def _typed_start(page: PageRequest) -> int:
    zone, typed = page.profile.zone, page.fields.needed("since", moment)
    scope = (await page.state.database.read(evenings.every))[-1].scope
    # The field shows minutes, and rounding down would count play from before a fresh start.
    if typed == zone.local(scope.since).replace(second=0, microsecond=0, tzinfo=None):
        return scope.since
    if scope.until and zone.time_of(typed) >= scope.until:
        raise BadField("since", "this is after the standings ended; reopen them first")
    return zone.time_of(typed)


def _chosen(page: PageRequest, every: list[Evening]) -> Evening:
    return every[(page.fields.optional("evening", whole(1, len(every))) or len(every)) - 1]


def _row(result: Result) -> spreadsheets.Row:
    places = (f"{each.name}: {wording.ordinal(entrant.place)}" for each, entrant in result.entries)
    return (
        *(result.place, result.guest.name, result.rounds),
        *(format_amount(result.staked), format_amount(result.net), ", ".join(places)),
        *map(format_amount, (result.buy_ins, result.prizes, result.total)),
        result.guest.id,
    )
