"""The settings file: its keys, their defaults, and errors that name the key at fault."""

from puntobanco.settings.room import (
    MAX_TABLES,
    Settings,
    VideoSettings,
    load_settings,
    parse_settings,
)
from puntobanco.settings.tables import TableSettings, TableSetup
from puntobanco.settings.values import explain, first_fault

__all__ = [
    "MAX_TABLES",
    "Settings",
    "TableSettings",
    "TableSetup",
    "VideoSettings",
    "explain",
    "first_fault",
    "load_settings",
    "parse_settings",
]
