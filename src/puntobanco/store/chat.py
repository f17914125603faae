"""What was said at the shared tables."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from puntobanco.model.user import User
from puntobanco.store.accounts.users import USERS
from puntobanco.store.schema import chat, users

SHOWN = 30
MAX_MUTED = 200


class Line(NamedTuple):
    id: int
    at: int
    text: str
    user: User


class NewLine(NamedTuple):
    game_id: str
    user_id: str
    text: str


def add(connection: Connection, now: int, lines: list[NewLine]) -> None:
    if lines:
        connection.execute(chat.insert(), [line._asdict() | {"at": now} for line in lines])


def latest(connection: Connection, game_id: str) -> list[Line]:
    """Oldest first, without the lines of muted players."""
    query = select(chat.c.id, chat.c.at, chat.c.text, *USERS.columns).join(users)
    query = query.where(chat.c.game_id == game_id, ~users.c.muted)
    rows = connection.execute(query.order_by(chat.c.id.desc()).limit(SHOWN)).all()
    return [Line(id, at, text, User(*user)) for id, at, text, *user in reversed(rows)]


def muted(connection: Connection) -> list[User]:
    """The newest accounts come first, since those are the likeliest to be at a table."""
    query = USERS.query.where(users.c.muted).order_by(users.c.created_at.desc())
    return USERS.fetch(connection, query.limit(MAX_MUTED))
