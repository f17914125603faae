"""Staff: adding a member, changing a role, disabling."""

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.model.user import Role
from puntobanco.server.http.problems import accepted
from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.fields import faults_in, one_of
from puntobanco.server.office.page_requests import AdminPage
from puntobanco.server.office.rendering import Context, redirect
from puntobanco.service.accounts.admin import staff_values
from puntobanco.service.accounts.naming import tidy_staff_name
from puntobanco.store.office import people

router = page_router()

ROLES = (Role.DEALER, Role.SUPERVISOR, Role.ADMIN)


@router.get("/staff")
async def show_staff(page: AdminPage) -> Response:
    def read(connection: Connection) -> Context:
        return {"members": people.staff(connection), "roles": ROLES, "values_of": staff_values}

    return await page.render("staff", read)


@router.post("/staff")
async def add_member(page: AdminPage) -> Response:
    fields = page.fields
    name, role = fields.needed("name", tidy_staff_name), fields.needed("role", one_of(ROLES))
    with faults_in("password"):
        accepted(await page.service.add_staff(name, role, fields.raw("password")))
    return page.back("/staff", "/setup")


@router.post("/staff/{id}")
async def change_member(page: AdminPage, id: str) -> Response:
    fields = page.fields
    typed = {"role": fields.needed("role", one_of(ROLES)), "disabled": fields.flag("disabled")}
    accepted(await page.service.change_staff(id, fields.edit(typed), fields.reason))
    return redirect("/staff", "staff")
