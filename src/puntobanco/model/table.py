"""A table: a lobby entry, with its settings."""

from dataclasses import dataclass

from puntobanco.game.modes import Mode
from puntobanco.settings import TableSetup


@dataclass(frozen=True, slots=True)
class Table:
    setup: TableSetup
    revision: int = 0
    paused: bool = False
    retired: bool = False
    """The settings file no longer lists it. Its history stays."""

    @property
    def id(self) -> str:
        return self.setup.id

    def offers(self, mode: Mode) -> bool:
        """False once the settings file has dropped this table, or given it another mode."""
        return not self.retired and self.setup.mode == mode
