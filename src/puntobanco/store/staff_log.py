"""The log of what staff did. Like the ledger, it can only be added to."""

from sqlalchemy import Connection

from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import User
from puntobanco.store.schema import staff_log


def write(connection: Connection, now: int, staff: User | None, action: StaffAction) -> None:
    """`staff` is None for a command that was run on the server itself."""
    row = {
        "at": now,
        "staff_id": staff and staff.id,
        "staff_name": staff.name if staff else "(host)",
        "action": action.kind,
        "subject": action.subject,
        "before": action.before,
        "after": action.after,
        "reason": action.reason,
    }
    connection.execute(staff_log.insert(), row)
