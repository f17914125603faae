"""Tables and players under the names that players know them by."""

import re
from collections import Counter

from sqlalchemy import Connection

from puntobanco.model.names import GUEST, name_key
from puntobanco.model.snapshot import TableSnapshot
from puntobanco.model.table import Table
from puntobanco.server.office import wording
from puntobanco.store import tables
from puntobanco.store.office import people
from puntobanco.wire.tables import TableEntry

# A guest's page may put the word for a guest, and the digits, in another language.
_GUEST_NUMBER = re.compile(r"\D*(\d{4,})")


def table_names(connection: Connection, symbol: str) -> dict[str, str]:
    """Each table's name with its limits, by id. The id is added if two look the same."""
    listed = tables.listed(connection, retired_too=True)
    names = {table.id: _table_name(table, symbol) for table in listed}
    uses = Counter(names.values())
    return {id: name if uses[name] == 1 else f"{name} ({id})" for id, name in names.items()}


def player_key(connection: Connection, typed: str) -> str:
    """What to look for in players' names. Failing any other match, it is a guest's number."""
    key = name_key(typed)
    number = _GUEST_NUMBER.fullmatch(key)
    if number and not people.players(connection, key, None, 1):
        return name_key(f"{GUEST} {int(number[1])}")
    return key


def players_called(connection: Connection, typed: str, limit: int) -> list[people.PlayerRow]:
    """The players with exactly this name or id, or else those whose name contains it."""
    key = player_key(connection, typed)
    exact = people.players(connection, key, None, limit, whole_name=True)
    return exact or people.players(connection, key, None, limit)


def _table_name(table: Table, symbol: str) -> str:
    limits = wording.limits(symbol, table.setup.terms.limits)
    return f"{TableEntry.of(TableSnapshot(table)).name} {limits}"
