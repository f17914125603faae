"""The lobby: which tables it has, and in what order."""

from collections.abc import Collection
from itertools import count

import pydantic
from fastapi import Response
from sqlalchemy import Connection

from puntobanco.game.modes import KINDS
from puntobanco.rules.errors import BadField
from puntobanco.rules.limits import TIERS
from puntobanco.rules.variants import VARIANTS
from puntobanco.server.http.problems import found
from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.fields import one_of, sized, whole
from puntobanco.server.office.page_requests import AdminPage
from puntobanco.server.office.rendering import Context, redirect
from puntobanco.settings import MAX_TABLES, TableSetup, first_fault
from puntobanco.store import tables

router = page_router()


@router.get("/lobby")
async def show_lobby(page: AdminPage) -> Response:
    copied = page.fields.text("copy")

    def read(connection: Connection) -> Context:
        every = tables.listed(connection, retired_too=True)
        return {
            "tables": every,
            "copied": copied and found(tables.get(connection, copied)),
            "free_id": _free_id({table.id.lower() for table in every}),
            "tiers": TIERS,
            "variants": VARIANTS,
        }

    return await page.render("lobby", read)


@router.post("/lobby")
async def create_table(page: AdminPage) -> Response:
    fields, read = page.fields, page.state.database.read
    if copied := fields.text("copy"):
        values = found(await read(tables.get, copied)).setup.model_dump()
    else:
        values = {
            "limits": fields.needed("limits", one_of(TIERS)),
            "variant": fields.needed("variant", one_of(VARIANTS)),
            # A room that guards every table is likely to have prizes.
            "edge_guard": all(table.setup.edge_guard for table in await read(tables.listed)),
        }
    values |= {
        "id": fields.needed("table_id", str),
        "name": fields.optional("name", sized(1, 60)),
        "mode": fields.needed("mode", one_of(KINDS)),
    }
    try:
        setup = TableSetup.model_validate(page.state.settings.applied_to(values))
    except pydantic.ValidationError as error:
        fault = first_fault(error)
        raise BadField("table_id" if fault.field == "id" else fault.field, fault.cause) from None
    await page.service.create_table(setup)
    return redirect(f"/tables/{setup.id}", "new_table")


@router.post("/lobby/{table}/place")
async def move_table(page: AdminPage, table: str) -> Response:
    await page.service.move_table(table, page.fields.needed("to", whole(0, MAX_TABLES)))
    return redirect("/lobby")


@router.post("/lobby/{table}/retirement")
async def retire_table(page: AdminPage, table: str) -> Response:
    await page.service.set_retired({table: page.fields.flag("retired")})
    return redirect("/lobby", "saved")


def _free_id(used: Collection[str]) -> str:
    return next(id for number in count(1) if (id := f"table-{number}") not in used)
