"""Players: finding one, the statement, credits, names, suspension and ways to sign in."""

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.game.references import round_reference
from puntobanco.model.care import PERIODS
from puntobanco.model.zone import Zone
from puntobanco.rules.money import format_amount
from puntobanco.server.http import spreadsheets
from puntobanco.server.http.problems import accepted, found
from puntobanco.server.office import names, wording
from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.fields import amount, faults_in, one_of, whole
from puntobanco.server.office.page_requests import PAGE_SIZE, AdminPage, SupervisorPage
from puntobanco.server.office.pages.log import entries
from puntobanco.server.office.rendering import Context, redirect
from puntobanco.store import ledger, slips
from puntobanco.store.accounts import passes, users
from puntobanco.store.office import log, people, rounds
from puntobanco.store.partners.sites import MEMBERS, PARTNERS

router = page_router()

_COLUMNS = ("time", "kind", "change", "balance", "round", "note", "reference", "table_name")


@router.get("/players")
async def find_players(page: SupervisorPage) -> Response:
    name, before = page.fields.search("name") or "", page.fields.text("before")

    def read(connection: Connection) -> Context:
        rows = people.players(connection, names.player_key(connection, name), before, PAGE_SIZE + 1)
        return {"players": page.paged(rows, lambda row: row.user.id)}

    return await page.render("players", read)


@router.get("/players/{id}")
async def show_player(page: SupervisorPage, id: str) -> Response:
    before = page.fields.optional("before", whole())

    def read(connection: Connection) -> Context:
        player = found(users.player(connection, id))
        statement = people.statement(connection, id, before, PAGE_SIZE + 1)
        open_slips = slips.still_open(connection, id)
        round_ids = {line.round_id for line in statement} | {slip.round_id for slip in open_slips}
        return {
            "player": player,
            "member": MEMBERS.get(connection, id),
            "partner": PARTNERS.get(connection, player.partner_id),
            "funds": ledger.funds(connection, id),
            "results": slips.results(connection, id, 0),
            "open_slips": open_slips,
            "table_of": rounds.tables_of(connection, round_ids),
            "limits": {period: player.care.limit(period, page.now) for period in PERIODS},
            "statement": page.paged(statement, lambda movement: movement.id),
            "log_rows": entries(connection, page.profile, log.Search(subjects=[id]), None, 10),
            "once": page.new_id(),
            "recovery": passes.of_user(connection, id, "recovery"),
        }

    return await page.render("player", read)


@router.get("/players/{id}/statement.csv")
async def download_statement(page: SupervisorPage, id: str) -> Response:
    def read(connection: Connection, before: int | None) -> list[tuple[int, spreadsheets.Row]]:
        lines = people.statement(connection, found(users.player(connection, id)).id, before, 1000)
        table_of = rounds.tables_of(connection, {line.round_id for line in lines})
        table_names = names.table_names(connection, page.symbol)
        name_of = {round_id: table_names[table_id] for round_id, table_id in table_of.items()}
        zone = page.profile.zone
        return [(line.id, _row(line, name_of.get(line.round_id or ""), zone)) for line in lines]

    return await page.download(f"statement-{id}.csv", _COLUMNS, read)


@router.post("/players/{id}/credits")
async def adjust_credits(page: AdminPage, id: str) -> Response:
    fields = page.fields
    taken = fields.needed("direction", one_of(("grant", "take"))) == "take"
    size = fields.needed("amount", amount(page.symbol, taken=taken))
    cents, form_id = -size if taken else size, fields.needed("once", str)
    accepted(await page.service.adjust(id, cents, fields.reason, form_id))
    return redirect(f"/players/{id}", "credits")


@router.post("/players/{id}/suspension")
async def suspend_player(page: SupervisorPage, id: str) -> Response:
    accepted(await page.service.suspend(id, page.fields.flag("suspended"), page.fields.reason))
    return redirect(f"/players/{id}", "saved")


@router.post("/players/{id}/name")
async def rename_player(page: SupervisorPage, id: str) -> Response:
    accepted(await page.service.rename(id, page.fields.needed("name", str)))
    return redirect(f"/players/{id}", "saved")


@router.post("/players/{id}/recovery")
async def issue_recovery_code(page: SupervisorPage, id: str) -> Response:
    accepted(await page.service.issue_recovery(id))
    return redirect(f"/players/{id}")


@router.post("/players/{id}/mute")
async def mute_player(page: SupervisorPage, id: str) -> Response:
    accepted(await page.service.mute(id, page.fields.flag("muted")))
    return redirect(f"/players/{id}", "saved")


@router.post("/users/{id}/password")
async def reset_password(page: AdminPage, id: str) -> Response:
    reason, password = page.fields.reason, page.fields.raw("password")
    with faults_in("password"):
        user = accepted(await page.service.reset_password(id, password, reason))
    return redirect("/staff" if user.is_staff else f"/players/{id}", "password")


def _row(movement: people.Movement, table_name: str | None, zone: Zone) -> spreadsheets.Row:
    _, at, kind, change, balance, round_id, note = movement
    after = None if balance is None else format_amount(balance)
    reference = round_id and round_reference(round_id)
    moved = wording.timestamp(zone, at), kind, format_amount(change), after
    return *moved, round_id, note, reference, table_name
