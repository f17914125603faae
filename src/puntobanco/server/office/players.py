"""Players: finding one, the statement, credits, suspension and passwords."""

from collections.abc import AsyncIterator

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.game.care import PERIODS
from puntobanco.game.times import format_time
from puntobanco.game.users import User
from puntobanco.rules.money import format_amount, parse_amount
from puntobanco.server import spreadsheets
from puntobanco.server.office import visits
from puntobanco.server.office.fields import one_of, whole
from puntobanco.server.office.log import entries
from puntobanco.server.office.visits import PAGE, Administering, Facts, Supervising
from puntobanco.server.problems import accepted, found
from puntobanco.service import logins
from puntobanco.service import people as deeds
from puntobanco.store import ledger, slips
from puntobanco.store.office import log, people
from puntobanco.store.users import USERS

router = visits.section()

_COLUMNS = ("time", "kind", "change", "balance", "round", "note")


@router.get("/players")
async def find_players(visit: Supervising) -> Response:
    key, before = logins.name_key(visit.fields.text("name") or ""), visit.fields.text("before")

    def read(connection: Connection) -> Facts:
        rows = people.players(connection, key, before, PAGE + 1)
        return {"players": visit.paged(rows, lambda holder: holder.user.id)}

    return await visit.page("players", read)


@router.get("/players/{id}")
async def show_player(visit: Supervising, id: str) -> Response:
    before = visit.fields.optional("before", whole())

    def read(connection: Connection) -> Facts:
        player = _player(connection, id)
        statement = people.statement(connection, id, before, PAGE + 1)
        return {
            "player": player,
            "funds": ledger.Books(connection, ledger.accounts_of([id]), lock=False).funds(id),
            "results": slips.results(connection, id, 0),
            "open_slips": slips.still_open(connection, id),
            "limits": {period: player.care.limit(period, visit.now) for period in PERIODS},
            "statement": visit.paged(statement, lambda movement: movement.id),
            "deeds": entries(connection, log.Search(subject=id), None, 10),
            "once": visit.site.room.sources.new_id(),
        }

    return await visit.page("player", read)


@router.get("/players/{id}/statement.csv")
async def download_statement(visit: Supervising, id: str) -> Response:
    read = visit.site.database.read
    player = await read(_player, id)

    async def pages() -> AsyncIterator[list[spreadsheets.Row]]:
        before = None
        while page := await read(people.statement, id, before, 1000):
            yield [_row(movement) for movement in page]
            before = page[-1].id

    return spreadsheets.download(f"statement-{player.id}.csv", _COLUMNS, pages())


@router.post("/players/{id}/credits")
async def adjust_credits(visit: Administering, id: str) -> Response:
    fields = visit.fields
    sign = 1 if fields.needed("direction", one_of(("grant", "take"))) == "grant" else -1
    cents, once = sign * fields.needed("amount", parse_amount), fields.needed("once", str)
    await visit.site.room.user_changed(await visit.do(deeds.adjust, id, cents, fields.reason, once))
    return visits.back(f"/players/{id}", "credits")


@router.post("/players/{id}/suspension")
async def suspend_player(visit: Supervising, id: str) -> Response:
    player = await visit.do(deeds.suspend, id, visit.fields.flag("suspended"), visit.fields.reason)
    await visit.site.room.user_changed(player)
    return visits.back(f"/players/{id}", "saved")


@router.post("/players/{id}/mute")
async def mute_player(visit: Supervising, id: str) -> Response:
    accepted(await visit.site.room.mute(visit.staff, id, visit.fields.flag("muted")))
    return visits.back(f"/players/{id}", "saved")


@router.post("/users/{id}/password")
async def reset_password(visit: Administering, id: str) -> Response:
    reason = visit.fields.reason
    password_hash = await logins.hash_password_aside(visit.fields.raw("password"))
    user = await visit.do(deeds.reset_password, id, password_hash, reason)
    await visit.site.room.user_changed(user)
    return visits.back("/staff" if user.is_staff else f"/players/{id}", "password")


def _player(connection: Connection, id: str) -> User:
    user = USERS.get(connection, id)
    return found(user if user and not user.is_staff else None)


def _row(movement: people.Movement) -> spreadsheets.Row:
    _, at, kind, change, balance, round_id, note = movement
    after = None if balance is None else format_amount(balance)
    return format_time(at), kind, format_amount(change), after, round_id, note
