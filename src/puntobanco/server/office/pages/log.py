"""The staff log: who, when, before, after, why."""

from typing import NamedTuple

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.game.references import id_endings, round_reference
from puntobanco.model.names import name_key
from puntobanco.model.partner import Partner
from puntobanco.model.profile import Profile
from puntobanco.model.staff_action import ROOM
from puntobanco.model.user import User
from puntobanco.model.zone import Zone
from puntobanco.server.http import spreadsheets
from puntobanco.server.office import log_wording, names, wording
from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.fields import whole
from puntobanco.server.office.log_wording import ROUND_ACTIONS, TABLE_ACTIONS
from puntobanco.server.office.page_requests import PAGE_SIZE, PageRequest, SupervisorPage
from puntobanco.server.office.rendering import Context
from puntobanco.store.accounts import users
from puntobanco.store.office import log, people, rounds
from puntobanco.store.partners.sites import PARTNERS

router = page_router()

# The first eight are the entry as it is stored, which a program may be reading.
_COLUMNS = (
    *("time", "who", "action", "subject", "subject_name", "before", "after", "reason"),
    *("action_in_words", "before_in_words", "after_in_words"),
)


class LogRow(NamedTuple):
    """An entry as people read it."""

    entry: log.Entry
    did: str
    before: str
    after: str
    user: User | None
    partner: Partner | None
    round_id: str | None
    table_id: str | None
    """The table that it was done to, or that of its round if the round is still stored."""

    def subject_name(self, table_names: dict[str, str]) -> str:
        table = table_names.get(self.table_id or "", "")
        if self.round_id:
            return f"Round {round_reference(self.round_id)}" + (table and f" at {table}")
        if named := self.user or self.partner:
            return named.name
        return table or ("The room" if self.entry.subject == ROOM else "A removed guest")


@router.get("/log")
async def show_log(page: SupervisorPage) -> Response:
    before = page.fields.optional("before", whole())

    def read(connection: Connection) -> Context:
        found = entries(connection, page.profile, _search(connection, page), before, PAGE_SIZE + 1)
        log_rows = page.paged(found, lambda row: row.entry.id)
        return {"log_rows": log_rows, "members": people.staff(connection)}

    return await page.render("log", read)


@router.get("/log.csv")
async def download_log(page: SupervisorPage) -> Response:
    def read(connection: Connection, before: int | None) -> list[tuple[int, spreadsheets.Row]]:
        found = entries(connection, page.profile, _search(connection, page), before, 1000)
        table_names = names.table_names(connection, page.symbol)
        return [(row.entry.id, _row(row, table_names, page.profile.zone)) for row in found]

    return await page.download("staff-log.csv", _COLUMNS, read)


def entries(
    connection: Connection, room: Profile, wanted: log.Search, before: int | None, limit: int
) -> list[LogRow]:
    found = log.search(connection, wanted, before, limit)
    subjects = {entry.subject for entry in found}
    user_of, table_of = users.by_id(connection, subjects), rounds.tables_of(connection, subjects)
    partner_of = {partner.id: partner for partner in PARTNERS.some(connection, subjects)}
    return [
        LogRow(
            entry,
            did=log_wording.action(entry.action),
            before=log_wording.value(room, entry.action, entry.before),
            after=log_wording.value(room, entry.action, entry.after),
            user=user_of.get(entry.subject),
            partner=partner_of.get(entry.subject),
            round_id=entry.subject if entry.action in ROUND_ACTIONS else None,
            table_id=(
                entry.subject if entry.action in TABLE_ACTIONS else table_of.get(entry.subject)
            ),
        )
        for entry in found
    ]


def _search(connection: Connection, page: PageRequest) -> log.Search:
    action, subject = page.fields.text("action"), page.fields.search("subject")
    only = None if action == "all" else action
    wanted = log.Search(page.fields.text("who"), only, routine_too=bool(action or subject))
    if not subject:
        return wanted
    table_names, key = names.table_names(connection, page.symbol), name_key(subject)
    if subject in table_names:
        return wanted._replace(subjects=[subject])
    subjects = [
        subject,
        *(id for id, name in table_names.items() if key in name_key(name)),
        *(row.user.id for row in names.players_called(connection, subject, PAGE_SIZE)),
        *(member.id for member in people.staff(connection) if name_key(member.name) == key),
        *(each.id for each in PARTNERS.where(connection) if key in name_key(each.name)),
    ]
    return wanted._replace(subjects=subjects, subject_endings=id_endings(subject))


def _row(row: LogRow, table_names: dict[str, str], zone: Zone) -> spreadsheets.Row:
    entry = row.entry
    return (
        *(wording.timestamp(zone, entry.at), entry.staff_name, entry.action, entry.subject),
        *(row.subject_name(table_names), entry.before, entry.after, entry.reason),
        *(row.did, row.before, row.after),
    )
