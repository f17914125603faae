"""Saving a form without undoing what someone else saved while it was open."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

Values = Mapping[str, Any]


class Conflict(Exception):
    """Someone else gave another value to a field that this form changes too."""

    def __init__(self, theirs: Values, shown: Values) -> None:
        self.theirs = theirs
        self.shown = shown
        """If the form is sent again with this as its `shown`, it replaces their values."""


@dataclass(frozen=True)
class Edit:
    """A form's values by field. A value that is a dictionary is a group of further fields."""

    shown: Values
    """What the form held when it was opened. A field that is left out counts as up to date."""
    typed: Values

    def changes(self, current: Values) -> dict[str, Any]:
        """Just the fields that were edited. Read `current` under a lock. Raises `Conflict`."""
        changes: dict[str, Any] = {}
        theirs: dict[str, Any] = {}
        acknowledged = dict(self.shown)
        for name, typed in self.typed.items():
            stored = current[name]
            shown = self.shown.get(name, stored)
            if typed in (shown, stored):
                continue
            if all(isinstance(each, dict) for each in (shown, typed, stored)):
                try:
                    changes[name] = stored | Edit(shown, typed).changes(stored)
                except Conflict as conflict:
                    theirs |= conflict.theirs
                    acknowledged[name] = conflict.shown
            elif stored == shown:
                changes[name] = typed
            else:
                theirs[name] = acknowledged[name] = stored
        if theirs:
            raise Conflict(theirs, acknowledged)
        return changes
