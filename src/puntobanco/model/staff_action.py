"""Something that a member of staff did, as the staff log records it."""

from typing import NamedTuple

ROOM = "(room)"
"""The subject of an action on the whole room. No table can have this id."""


class StaffAction(NamedTuple):
    kind: str
    subject: str
    """The id of the round, table, user or partner that it was done to."""
    before: str | None = None
    after: str | None = None
    reason: str | None = None
