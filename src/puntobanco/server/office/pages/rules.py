"""A table's rules: its variant, its shoe, and its pays with the house edge of each."""

from dataclasses import replace

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.rules.errors import BadField
from puntobanco.rules.shoe import DECKS
from puntobanco.rules.variants import VARIANTS
from puntobanco.server.http.problems import found
from puntobanco.server.office import rule_forms
from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.page_requests import AdminPage, SupervisorPage
from puntobanco.server.office.pages.tables import change_table
from puntobanco.server.office.rendering import Context, redirect
from puntobanco.service.tables import full_shoe_returns
from puntobanco.store import tables

router = page_router()


@router.get("/tables/{table}/rules")
async def show_rules(page: SupervisorPage, table: str) -> Response:
    settings = page.state.settings

    def read(connection: Connection) -> Context:
        stored = found(tables.get(connection, table))
        return {
            "table": stored,
            "variants": VARIANTS,
            "deck_counts": range(1, DECKS + 1),
            "side_bets": rule_forms.side_bets(settings),
            "own_bets": settings.bets,
            "listed": stored.setup.usual_pays,
            "game": rule_forms.game(stored.setup, settings),
            "pays": rule_forms.pays(stored.setup),
            "usual": rule_forms.usual_pays(stored.setup),
            "returns": full_shoe_returns(stored.setup.terms),
        }

    return await page.render("rules", read)


@router.post("/tables/{table}/game")
async def change_game(page: AdminPage, table: str) -> Response:
    fields, settings = page.fields, page.state.settings
    await change_table(page, table, lambda setup: rule_forms.game_changes(setup, fields, settings))
    return redirect(f"/tables/{table}/rules", "table")


@router.post("/tables/{table}/pays")
async def change_pays(page: AdminPage, table: str) -> Response:
    await change_table(page, table, lambda setup: rule_forms.pay_changes(setup, page.fields))
    return redirect(f"/tables/{table}/rules", "table")


@router.post("/tables/{table}/edges")
async def preview_edges(page: AdminPage, table: str) -> Response:
    """The edges that the pays form would give. It saves nothing."""

    def read(connection: Connection) -> Context:
        setup = found(tables.get(connection, table)).setup
        try:
            typed = replace(setup.terms, pays=rule_forms.typed_pays(setup, page.fields))
        except BadField as error:
            return {"returns": {error.field.partition(".")[0]: None}}
        return {"returns": full_shoe_returns(typed)}

    return await page.render("edges", read)
