"""The tables. Amounts are cents and times are microseconds, both in 64 bits."""

from puntobanco.store.schema.base import metadata
from puntobanco.store.schema.money import accounts, takings, transfers
from puntobanco.store.schema.partners import (
    launches,
    members,
    partner_results,
    partner_transfers,
    partners,
)
from puntobanco.store.schema.people import (
    chat,
    invitations,
    logins,
    names,
    passes,
    room_values,
    sessions,
    staff_log,
    users,
)
from puntobanco.store.schema.play import (
    entrants,
    games,
    meter_moves,
    rounds,
    shoes,
    slips,
    stills,
    tables,
    terms,
    tournaments,
)

__all__ = [
    "accounts",
    "chat",
    "entrants",
    "games",
    "invitations",
    "launches",
    "logins",
    "members",
    "metadata",
    "meter_moves",
    "names",
    "partner_results",
    "partner_transfers",
    "partners",
    "passes",
    "room_values",
    "rounds",
    "sessions",
    "shoes",
    "slips",
    "staff_log",
    "stills",
    "tables",
    "takings",
    "terms",
    "tournaments",
    "transfers",
    "users",
]
