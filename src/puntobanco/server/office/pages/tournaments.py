"""Tournaments: creating one, watching it, moving it on, and its results."""

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.rules.errors import BadField
from puntobanco.rules.money import format_amount
from puntobanco.server.http import spreadsheets
from puntobanco.server.http.problems import accepted, found
from puntobanco.server.office import floor, tournament_forms, wording
from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.fields import one_of
from puntobanco.server.office.page_requests import (
    PAGE_SIZE,
    AdminPage,
    PageRequest,
    PolledPage,
    SupervisorPage,
)
from puntobanco.server.office.rendering import Context, redirect
from puntobanco.server.office.tournament_forms import PRESETS
from puntobanco.service import tournaments as service
from puntobanco.service.commands.tournaments import Cancel, Confirm, Hide, Start
from puntobanco.store import tables, tournaments
from puntobanco.store.tournaments import TOURNAMENTS, Standing
from puntobanco.wire.tournaments import TournamentState

router = page_router()

_STEPS = {"start": Start, "confirm": Confirm, "cancel": Cancel, "hide": Hide}
_COLUMNS = ("place", "name", "stack", "out_after_round", "out_reason", "prize", "id")


@router.get("/tournaments")
async def list_tournaments(page: SupervisorPage) -> Response:
    before = page.fields.text("before")
    preset = page.fields.optional("preset", one_of(PRESETS)) or "classic"

    def read(connection: Connection) -> Context:
        latest = tournaments.latest(connection, before, PAGE_SIZE + 1)
        shared = [table for table in tables.listed(connection) if table.setup.kind.shared]
        return {
            "tournaments": page.paged(latest, lambda each: each.id),
            "entrants": tournaments.counts(connection, [each.id for each in latest]),
            "tables": sorted(shared, key=lambda table: table.setup.mode != "dealer"),
            "presets": PRESETS,
            "preset": preset,
            "cut_fields": tournament_forms.CUT_FIELDS,
            "prize_fields": tournament_forms.PRIZE_FIELDS,
            "once": page.new_id(),
        }

    return await page.render("tournaments", read)


@router.post("/tournaments")
async def create_tournament(page: AdminPage) -> Response:
    id = page.fields.needed("once", tournament_forms.form_id)
    plan = tournament_forms.plan(page.fields, page.symbol)
    answer = await service.create(page.state.room, page.session.user, id, plan)
    if isinstance(answer, Refusal) and answer.code in (Code.NOT_FOUND, Code.WRONG_MODE):
        raise BadField("table", "choose an automatic or a dealer's table that is in the lobby")
    accepted(answer)
    return redirect(f"/tournaments/{id}", "tournament")


@router.get("/tournaments/{id}")
async def show_tournament(page: SupervisorPage, id: str) -> Response:
    return await page.render("tournament", lambda connection: _context(connection, page, id))


@router.get("/tournaments/{id}/live")
async def watch_tournament(page: PolledPage, id: str) -> Response:
    return await show_tournament(page, id)


@router.get("/tournaments/{id}/results.csv")
async def download_results(page: SupervisorPage, id: str) -> Response:
    read = page.state.database.report
    tournament = found(await read(TOURNAMENTS.get, id))
    rows = map(_row, await read(tournaments.standings, id))
    day = wording.date(page.profile.zone.day(tournament.created_at))
    return spreadsheets.download_rows(f"tournament-{day}-{tournament.status}.csv", _COLUMNS, rows)


@router.post("/tournaments/{id}/{step}")
async def take_step(page: SupervisorPage, id: str, step: str) -> Response:
    command = found(_STEPS.get(step))(user_id=page.session.user.id, tournament_id=id)
    accepted(await service.submit(page.state.room, command))
    return redirect(f"/tournaments/{id}")


def _context(connection: Connection, page: PageRequest, id: str) -> Context:
    tournament = found(TOURNAMENTS.get(connection, id))
    return floor.watch(connection, page.today, tournament.table_id) | {
        "tournament": tournament,
        "state": TournamentState.of(tournament, tournaments.standings(connection, id)),
        "table": tables.existing(connection, tournament.table_id),
    }


def _row(standing: Standing) -> spreadsheets.Row:
    entrant, name = standing
    stack, prize = format_amount(entrant.stack), format_amount(entrant.prize)
    return entrant.place, name, stack, entrant.out_after, entrant.out_reason, prize, entrant.user_id
