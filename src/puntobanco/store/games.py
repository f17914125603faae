"""Games and their shoes."""

from collections.abc import Collection, Mapping

from sqlalchemy import ColumnElement, Connection, bindparam, exists, func, or_, select, tuple_

from puntobanco.game.game import Game, GameKey
from puntobanco.game.modes import Mode
from puntobanco.game.shoe import Shoe
from puntobanco.store.schema import chat, entrants, games, rounds, shoes, slips, tournaments
from puntobanco.store.sql.bulk import Lookup
from puntobanco.store.sql.records import Records

GAMES = Records(games, Game)
SHOES = Records(shoes, Shoe)

_KEYS = select(games.c.table_id, games.c.mode, games.c.owner_id).order_by(games.c.due_at)
_DUE = _KEYS.where(games.c.due_at <= bindparam("now")).limit(bindparam("most"))
_UPCOMING = select(func.min(games.c.due_at)).where(games.c.due_at > bindparam("now"))
_VERSIONS = Lookup(select(games.c.id, games.c.version), ids=games.c.id)


def keys(connection: Connection, *conditions: ColumnElement[bool]) -> list[GameKey]:
    return [GameKey(*row) for row in connection.execute(_KEYS.where(*conditions))]


def key_of(connection: Connection, game: str) -> GameKey:
    return keys(connection, games.c.id == game)[0]


def key_of_round(connection: Connection, round_id: str) -> GameKey | None:
    found = keys(connection, rounds.c.id == round_id, games.c.id == rounds.c.game_id)
    return found[0] if found else None


def key_of_tournament(connection: Connection, id: str) -> GameKey | None:
    found = keys(connection, tournaments.c.id == id, games.c.id == tournaments.c.game_id)
    return found[0] if found else None


def left_unfinished(connection: Connection, offered: Mapping[str, Mode]) -> list[GameKey]:
    """The games with an open shoe or tournament, whose table is no longer offered in their mode."""
    game = games.c
    current = or_(*((game.table_id == id) & (game.mode == mode) for id, mode in offered.items()))
    open_shoe = exists().where(shoes.c.id == game.shoe_id, shoes.c.ended_at.is_(None))
    tournament = exists().where(tournaments.c.game_id == game.id, tournaments.c.ended_at.is_(None))
    return keys(connection, ~current, or_(open_shoe, tournament))


def due(connection: Connection, now: int, most: int) -> tuple[list[GameKey], int | None]:
    """The games whose deadline has come, and the next deadline after that."""
    found = [GameKey(*row) for row in connection.execute(_DUE, {"now": now, "most": most})]
    return found, connection.scalar(_UPCOMING, {"now": now})


def shoes_of(connection: Connection, game: str, limit: int, before: Shoe | None) -> list[Shoe]:
    """Newest first."""
    query = SHOES.query.where(shoes.c.game_id == game)
    if before:
        query = query.where(tuple_(shoes.c.started_at, shoes.c.id) < (before.started_at, before.id))
    order = shoes.c.started_at.desc(), shoes.c.id.desc()
    return SHOES.fetch(connection, query.order_by(*order).limit(limit))


def showing_user(connection: Connection, user_id: str) -> list[GameKey]:
    """The shared games whose chat, winners or tournaments may have a user in it."""
    spoke = games.c.id.in_(select(chat.c.game_id).where(chat.c.user_id == user_id))
    won = exists().where(
        slips.c.round_id.in_([games.c.round_id, games.c.last_round_id]),
        slips.c.user_id == user_id,
        slips.c.returned > slips.c.staked,
    )
    entries = select(tournaments.c.game_id).join(entrants).where(entrants.c.user_id == user_id)
    entered = games.c.id.in_(entries.where(tournaments.c.shown))
    return keys(connection, games.c.owner_id.is_(None), or_(spoke, won, entered))


def outdate_lists(connection: Connection, key: GameKey) -> None:
    """Make every server read a game's chat, winners and tournaments again."""
    counts = games.c.version, games.c.chat_version, games.c.winners_version
    update = games.update().where(games.c.id == key.game_id)
    connection.execute(update.values({count: count + 1 for count in counts}))


def versions(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    return dict(_VERSIONS.rows(connection, ids=ids))
