"""The tables as staff watch them: each one's round, and what it has taken today."""

from sqlalchemy import Connection

from puntobanco.server.office.rendering import Context
from puntobanco.store import snapshots
from puntobanco.store.office import reports
from puntobanco.wire.tables import TableEntry


def watch(connection: Connection, day: int, only: str | None = None) -> Context:
    """The context of `watched.html`, for every table or for one."""
    today = reports.table_totals(connection, day)
    # The shared tables come first, since only they have something to watch.
    lobby = sorted(snapshots.lobby(connection), key=lambda each: not each.table.setup.kind.shared)
    watched = [
        {
            "snapshot": snapshot,
            "entry": TableEntry.of(snapshot),
            "today": today.get(snapshot.table.id, (0, 0, 0)),
        }
        for snapshot in lobby
        if only in (None, snapshot.table.id)
    ]
    return {"watched": watched, "today": [sum(t[n] for t in today.values()) for n in range(3)]}
