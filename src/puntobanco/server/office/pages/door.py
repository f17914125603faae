"""The door: who may join, the guest list, and the QR codes to print."""

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.fields import sized, whole
from puntobanco.server.office.page_requests import AdminPage
from puntobanco.server.office.rendering import Context, redirect
from puntobanco.service.accounts.passes import MAX_LISTED
from puntobanco.store.accounts import invitations, passes
from puntobanco.store.room_values import DOOR_CLOSED, NAME_REQUIRED, ROOM_CODE, room_value

router = page_router()

_SWITCHES = NAME_REQUIRED, DOOR_CLOSED


@router.get("/door")
async def show_door(page: AdminPage) -> Response:
    def read(connection: Connection) -> Context:
        return _ways_in(connection) | {
            "invitations": invitations.current(connection, page.now),
            "listed": passes.guest_list(connection, page.now),
            "most_listed": MAX_LISTED,
        }

    return await page.render("door", read)


@router.get("/door/poster")
async def show_poster(page: AdminPage) -> Response:
    return await page.render("poster", _ways_in)


@router.get("/door/passes")
async def show_passes(page: AdminPage) -> Response:
    def read(connection: Connection) -> Context:
        listed = passes.guest_list(connection, page.now)
        return {"listed": [each for each in listed if each.held.used_at is None]}

    return await page.render("passes", read)


@router.post("/door")
async def set_door(page: AdminPage) -> Response:
    await page.change_options({key: page.fields.flag(key) or None for key in _SWITCHES})
    return redirect("/door", "saved")


@router.post("/door/list")
async def add_to_list(page: AdminPage) -> Response:
    await page.service.add_to_guest_list(page.fields.raw("names"))
    return redirect("/door", "saved")


@router.post("/door/list/clear")
async def clear_list(page: AdminPage) -> Response:
    await page.service.clear_guest_list()
    return redirect("/door", "saved")


@router.post("/room/code")
async def set_code(page: AdminPage) -> Response:
    code = None if page.fields.flag("open") else page.fields.needed("code", sized(4, 60))
    await page.change_options({ROOM_CODE: code})
    return redirect("/door", "saved")


@router.post("/room/invitations")
async def invite(page: AdminPage) -> Response:
    fields = page.fields
    label = fields.needed("label", str)
    places, days = fields.needed("places", whole(1, 100_000)), fields.needed("days", whole(1, 366))
    await page.service.invite(label, places, days)
    return redirect("/door", "saved")


@router.post("/room/invitations/{id}/revoke")
async def revoke_invitation(page: AdminPage, id: str) -> Response:
    await page.service.revoke_invitation(id)
    return redirect("/door", "saved")


def _ways_in(connection: Connection) -> Context:
    return {
        "door": {key: room_value(connection, key) for key in _SWITCHES},
        "code": room_value(connection, ROOM_CODE),
    }
