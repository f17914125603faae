"""The log of what staff did. Like the ledger, it can only be added to."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.game.users import User
from puntobanco.store.schema import staff_log

ROOM = "(room)"
"""The subject of a deed that was done to the whole room. No table can have this id."""


class Deed(NamedTuple):
    action: str
    subject: str
    """The id of the round, table or user that it was done to."""
    before: str | None = None
    after: str | None = None
    reason: str | None = None


def write(connection: Connection, now: int, deeds: Iterable[tuple[User | None, Deed]]) -> None:
    """No user stands for whoever ran a command on the server itself."""
    rows = [
        {"at": now, "staff_id": staff and staff.id, "staff_name": staff.name if staff else "(host)"}
        | deed._asdict()
        for staff, deed in deeds
    ]
    if rows:
        connection.execute(staff_log.insert(), rows)
