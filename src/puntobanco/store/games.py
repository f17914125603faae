"""Games and their shoes."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, func, select, tuple_

from puntobanco.game.game import Game, game_id
from puntobanco.game.shoe import Shoe
from puntobanco.game.terms import Mode
from puntobanco.store.bulk import Lookup
from puntobanco.store.records import Records
from puntobanco.store.schema import games, shoes

GAMES = Records(games, Game)
SHOES = Records(shoes, Shoe)

_SEATS = select(games.c.table_id, games.c.mode, games.c.owner_id).order_by(games.c.due_at)
_DUE = _SEATS.where(games.c.due_at <= bindparam("now")).limit(bindparam("most"))
_UPCOMING = select(func.min(games.c.due_at)).where(games.c.due_at > bindparam("now"))
_VERSIONS = Lookup(select(games.c.id, games.c.version), ids=games.c.id)


class Seat(NamedTuple):
    """Names a game, whether or not it has been started."""

    table_id: str
    mode: Mode
    owner_id: str | None = None

    @property
    def game_id(self) -> str:
        return game_id(*self)


def seats(
    connection: Connection, *conditions: ColumnElement[bool], most: int | None = None
) -> list[Seat]:
    return [Seat(*row) for row in connection.execute(_SEATS.where(*conditions).limit(most))]


def seat_of(connection: Connection, game: str) -> Seat:
    return seats(connection, games.c.id == game)[0]


def due(connection: Connection, now: int, most: int) -> tuple[list[Seat], int | None]:
    """The games whose deadline has come, and the next deadline after that."""
    found = [Seat(*row) for row in connection.execute(_DUE, {"now": now, "most": most})]
    return found, connection.scalar(_UPCOMING, {"now": now})


def shoes_of(connection: Connection, game: str, limit: int, before: Shoe | None) -> list[Shoe]:
    """Newest first."""
    query = SHOES.query.where(shoes.c.game_id == game)
    if before:
        query = query.where(tuple_(shoes.c.started_at, shoes.c.id) < (before.started_at, before.id))
    order = shoes.c.started_at.desc(), shoes.c.id.desc()
    return SHOES.fetch(connection, query.order_by(*order).limit(limit))


def versions(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    return dict(_VERSIONS.rows(connection, ids=ids))
