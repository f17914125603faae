"""The back office: pages drawn on the server, for supervisors and admins."""

from fastapi import APIRouter

from puntobanco.server.office.pages import (
    door,
    evening,
    lobby,
    log,
    partners,
    players,
    reports,
    room,
    rounds,
    rules,
    setup,
    signing_in,
    staff,
    tables,
    tournaments,
)

router = APIRouter()
for _section in (
    *(signing_in, setup, tables, rules, lobby, evening, tournaments, door),
    *(players, partners, rounds, reports, log, staff, room),
):
    router.include_router(_section.router)
