"""Staff: adding a member, changing a role, disabling."""

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.model.user import Role
from puntobanco.server.office import visits
from puntobanco.server.office.fields import one_of
from puntobanco.server.office.visits import Administering, Facts
from puntobanco.server.problems import accepted
from puntobanco.service.accounts import logins
from puntobanco.service.accounts.admin import staff_values
from puntobanco.store.office import people

router = visits.section()

ROLES = (Role.DEALER, Role.SUPERVISOR, Role.ADMIN)


@router.get("/staff")
async def show_staff(visit: Administering) -> Response:
    def read(connection: Connection) -> Facts:
        return {"members": people.staff(connection), "roles": ROLES, "values_of": staff_values}

    return await visit.page("staff", read)


@router.post("/staff")
async def add_member(visit: Administering) -> Response:
    fields = visit.fields
    name, role = fields.needed("name", logins.tidy_name), fields.needed("role", one_of(ROLES))
    accepted(await visit.service.add_staff(name, role, fields.raw("password")))
    return visits.back("/staff", "saved")


@router.post("/staff/{id}")
async def change_member(visit: Administering, id: str) -> Response:
    fields = visit.fields
    typed = {"role": fields.needed("role", one_of(ROLES)), "disabled": fields.flag("disabled")}
    accepted(await visit.service.change_staff(id, fields.edit(typed), fields.reason))
    return visits.back("/staff", "staff")
