"""The servers that share a database: which are alive, and when all agree to close betting."""

from sqlalchemy import Connection, select

from puntobanco.game.times import MINUTE, SECOND
from puntobanco.store import dialects
from puntobanco.store.room_values import room_value, set_room_value
from puntobanco.store.schema import room_values

SILENCE_TIMEOUT = 3 * SECOND
"""How long a server may be silent, or keep a close waiting, before the others go on without it."""

_SERVER, _CLOSING = "server:", "closing:"
_SEEN = select(room_values.c.key, room_values.c.value).where(room_values.c.key.startswith(_SERVER))


def _seen(connection: Connection) -> dict[str, int]:
    return {key.removeprefix(_SERVER): at for key, at in connection.execute(_SEEN)}


def alive(connection: Connection, now: int) -> set[str]:
    return {id for id, at in _seen(connection).items() if now - at < SILENCE_TIMEOUT}


def report(connection: Connection, server: str, now: int) -> None:
    """Say that this server is alive, and clear up after those that are not."""
    dialects.end_stalled_writers(connection)
    for other, at in sorted((_seen(connection) | {server: now}).items()):
        if other == server:
            set_room_value(connection, _SERVER + server, now)
        elif now - at > MINUTE:
            leave(connection, other)


def leave(connection: Connection, server: str) -> None:
    set_room_value(connection, _SERVER + server, None)


def agree_to_close(
    connection: Connection, server: str, game: str, closes_at: int, now: int
) -> bool:
    """Note that this server has no more bets from before a deadline. Have all the others said so?

    The caller holds the game's lock.
    """
    others = alive(connection, now) - {server}
    if not others or now - closes_at >= SILENCE_TIMEOUT:
        return True
    deadline, *agreed = room_value(connection, _CLOSING + game) or [None]
    if deadline != closes_at:
        agreed = []
    if others <= set(agreed):
        return True
    if server not in agreed:
        set_room_value(connection, _CLOSING + game, [closes_at, *agreed, server])
    return False
