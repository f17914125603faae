"""The staff log: who, when, before, after, why."""

from collections.abc import AsyncIterator

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.game.times import format_time
from puntobanco.game.users import User
from puntobanco.server import spreadsheets
from puntobanco.server.office import visits
from puntobanco.server.office.fields import Fields, whole
from puntobanco.server.office.visits import PAGE, Facts, Supervising
from puntobanco.store import users
from puntobanco.store.office import log, people

router = visits.section()

_COLUMNS = ("time", "who", "action", "subject", "subject_name", "before", "after", "reason")


@router.get("/log")
async def show_log(visit: Supervising) -> Response:
    wanted, before = _search(visit.fields), visit.fields.optional("before", whole())

    def read(connection: Connection) -> Facts:
        deeds = visit.paged(entries(connection, wanted, before, PAGE + 1), lambda deed: deed[0].id)
        return {"deeds": deeds, "members": people.staff(connection)}

    return await visit.page("log", read)


@router.get("/log.csv")
async def download_log(visit: Supervising) -> Response:
    wanted = _search(visit.fields)

    async def pages() -> AsyncIterator[list[spreadsheets.Row]]:
        before = None
        while page := await visit.site.database.read(entries, wanted, before, 1000):
            yield [_row(*deed) for deed in page]
            before = page[-1][0].id

    return spreadsheets.download("staff-log.csv", _COLUMNS, pages())


def entries(
    connection: Connection, wanted: log.Search, before: int | None, limit: int
) -> list[tuple[log.Entry, User | None]]:
    """Each with the user that it was done to, if it was done to one."""
    found = log.search(connection, wanted, before, limit)
    subjects = users.by_id(connection, {entry.subject for entry in found})
    return [(entry, subjects.get(entry.subject)) for entry in found]


def _search(fields: Fields) -> log.Search:
    action, subject = fields.text("action"), fields.text("subject")
    only = None if action == "all" else action
    return log.Search(fields.text("who"), only, subject, routine_too=bool(action or subject))


def _row(entry: log.Entry, subject: User | None) -> spreadsheets.Row:
    return (
        *(format_time(entry.at), entry.staff_name, entry.action),
        *(entry.subject, subject and subject.name, entry.before, entry.after, entry.reason),
    )
