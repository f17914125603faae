"""Reading the staff log."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, or_, select

from puntobanco.store.office.rounds import ends_with
from puntobanco.store.schema import staff_log

ROUTINE = ("open_betting", "add_time", "last_call", "card", "result")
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
    subjects: Collection[str] = ()
    subject_endings: Collection[str] = ()
    """A subject whose id ends in one of these ways is wanted too."""
    routine_too: bool = True


def search(connection: Connection, wanted: Search, before: int | None, limit: int) -> list[Entry]:
    """Newest first."""
    query = select(*(_entry[name] for name in Entry._fields))
    for name in ("staff_id", "action"):
        if value := getattr(wanted, name):
            query = query.where(_entry[name] == value)
    subjects: list[ColumnElement[bool]] = []
    if wanted.subjects:
        subjects.append(_entry.subject.in_(wanted.subjects))
    if wanted.subject_endings:
        subjects.append(ends_with(_entry.subject, wanted.subject_endings))
    if subjects:
        query = query.where(or_(*subjects))
    if not wanted.routine_too:
        query = query.where(_entry.action.not_in(ROUTINE))
    if before is not None:
        query = query.where(_entry.id < before)
    return [
        Entry(*row) for row in connection.execute(query.order_by(_entry.id.desc()).limit(limit))
    ]
