"""Reading the staff log."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from puntobanco.store.schema import staff_log

ROUTINE = ("open_betting", "card", "result")
"""What a dealer does in every round."""

_entry = staff_log.c


class Entry(NamedTuple):
    id: int
    at: int
    staff_id: str | None
    staff_name: str
    action: str
    subject: str
    before: str | None
    after: str | None
    reason: str | None


class Search(NamedTuple):
    staff_id: str | None = None
    action: str | None = None
    subject: str | None = None
    routine_too: bool = True


def search(connection: Connection, wanted: Search, before: int | None, limit: int) -> list[Entry]:
    """Newest first."""
    query = select(*(_entry[name] for name in Entry._fields))
    for name in ("staff_id", "action", "subject"):
        if value := getattr(wanted, name):
            query = query.where(_entry[name] == value)
    if not wanted.routine_too:
        query = query.where(_entry.action.not_in(ROUTINE))
    if before is not None:
        query = query.where(_entry.id < before)
    return [
        Entry(*row) for row in connection.execute(query.order_by(_entry.id.desc()).limit(limit))
    ]
