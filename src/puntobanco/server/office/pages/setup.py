"""A new room: its first admin, and the checklist that gets it ready for guests."""

from http import HTTPStatus

from fastapi import Request, Response
from sqlalchemy import Connection

from puntobanco.model.user import Role
from puntobanco.rules.errors import BadInput
from puntobanco.server.dependencies import PublicState
from puntobanco.server.http.problems import Refused, accepted
from puntobanco.server.office.error_pages import explain, page_router
from puntobanco.server.office.fields import Fields, faults_in, one_of
from puntobanco.server.office.page_requests import AdminPage, check_token
from puntobanco.server.office.pages.room import time_zones
from puntobanco.server.office.rendering import FORM_COOKIE, Context, redirect, signed_out_page
from puntobanco.service.accounts import first_admin, logins
from puntobanco.service.accounts.naming import tidy_staff_name
from puntobanco.store import tables
from puntobanco.store.accounts import users
from puntobanco.store.office import people
from puntobanco.store.room_values import CHECKLIST, ROOM_CODE, room_value

router = page_router()


@router.get("/first-admin")
async def show_first_admin(state: PublicState, request: Request) -> Response:
    fields = Fields(request.query_params)
    if not await state.database.read(first_admin.is_token, fields.raw("token")):
        return _invalid_link_page(request)
    return _first_admin_page(request, fields, {"cause": None}, HTTPStatus.OK)


@router.post("/first-admin")
async def add_first_admin(state: PublicState, request: Request) -> Response:
    fields = Fields(await request.form(max_files=0))
    token = fields.raw("token")
    # The token is checked before the password is hashed, which is slow.
    if not await state.database.read(first_admin.is_token, token):
        return _invalid_link_page(request)
    try:
        check_token(fields, request.cookies.get(FORM_COOKIE))
        name = fields.needed("name", tidy_staff_name)
        with faults_in("password"):
            hashed = await logins.hash_in_thread(fields.raw("password"))
        session = accepted(await state.accounts.add_first_admin(token, name, hashed))
    except (BadInput, Refused) as error:
        explained = explain(error)
        return _first_admin_page(request, fields, explained, explained["code"].status)
    response = redirect("/setup")
    state.sessions.set_cookie(request, response, session.token)
    return response


@router.get("/setup")
async def show_checklist(page: AdminPage) -> Response:
    def read(connection: Connection) -> Context:
        return {
            "ticked": room_value(connection, CHECKLIST) or [],
            "tables": tables.listed(connection, retired_too=True),
            "dealers": [each for each in people.staff(connection) if each.role is Role.DEALER],
            "guests": len(users.own_player_ids(connection)),
            "code": room_value(connection, ROOM_CODE),
            "zones": time_zones(),
        }

    return await page.render("setup", read)


@router.post("/setup/tables")
async def choose_tables(page: AdminPage) -> Response:
    listed, wanted = map(str, page.fields.all("listed")), page.fields.all("tables")
    with faults_in("tables"):
        await page.service.set_retired({id: id not in wanted for id in listed})
    await page.service.tick_checklist("tables")
    return redirect("/setup", "saved")


@router.post("/setup/prizes")
async def choose_prizes(page: AdminPage) -> Response:
    if page.fields.needed("prizes", one_of(("yes", "no"))) == "yes":
        await page.service.prepare_for_prizes()
    await page.service.tick_checklist("prizes")
    return redirect("/setup", "saved")


@router.post("/setup/done")
async def put_checklist_away(page: AdminPage) -> Response:
    await page.service.tick_checklist(None)
    return redirect("")


def _first_admin_page(request: Request, fields: Fields, error: Context, status: int) -> Response:
    typed = {"token": fields.raw("token"), "name": fields.raw("name")}
    return signed_out_page(request, "first_admin", typed | error, status)


def _invalid_link_page(request: Request) -> Response:
    return signed_out_page(request, "first_admin", {"token": None}, HTTPStatus.NOT_FOUND)
