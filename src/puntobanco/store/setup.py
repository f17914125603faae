"""What a server keeps in memory of the room, since nearly every request needs it."""

from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.game.modes import Mode
from puntobanco.model.profile import Profile
from puntobanco.store import room_values, tables


class Setup(NamedTuple):
    modes: dict[str, Mode]
    """The mode of each table in the lobby."""
    profile: Profile

    @staticmethod
    def read(connection: Connection) -> "Setup":
        modes = {table.id: table.setup.mode for table in tables.listed(connection)}
        return Setup(modes, room_values.profile(connection))
