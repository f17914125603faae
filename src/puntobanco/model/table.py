"""A table: a lobby entry, with its settings."""

from dataclasses import dataclass

from puntobanco.game.modes import Mode
from puntobanco.settings import TableSetup

BETTING_SECONDS = 5, 300
"""The least and the most betting time that staff may set."""


@dataclass(frozen=True, slots=True)
class Table:
    setup: TableSetup
    revision: int = 0
    paused: bool = False
    retired: bool = False
    """It has left the lobby. Its history stays."""

    @property
    def id(self) -> str:
        return self.setup.id

    def offers(self, mode: Mode) -> bool:
        """False once this table is retired, or the settings file has given it another mode."""
        return not self.retired and self.setup.mode == mode
