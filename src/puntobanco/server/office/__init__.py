"""The back office: pages drawn on the server, for supervisors and admins."""

from fastapi import APIRouter

from puntobanco.server.office.pages import (
    log,
    players,
    reports,
    room,
    rounds,
    signing_in,
    staff,
    tables,
)

router = APIRouter()
for _section in signing_in, tables, rounds, players, reports, log, staff, room:
    router.include_router(_section.router)
