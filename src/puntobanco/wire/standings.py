"""The standings: players by their net result in credits."""

from puntobanco.wire.values import Amount, Time, View


class Standing(View):
    user: str
    name: str
    net: Amount
    place: int
    """Equal results share one."""


class StandingsView(View):
    since: Time | None
    """Null while the standings are off."""
    until: Time | None
    """Set once they have been ended."""
    tables: list[str] | None
    """The tables that count, unless all do."""
    players: list[Standing]
    """The best twenty, best first."""
    count: int
    """How many players have a place."""
    own: Standing | None
