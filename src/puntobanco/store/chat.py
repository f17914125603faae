"""What was said at the shared tables."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from puntobanco.game.users import Role
from puntobanco.store.schema import chat, users
from puntobanco.wire.dealing import MutedPlayer
from puntobanco.wire.messages import ChatLine

SHOWN = 30
MOST_MUTED = 200


def add(connection: Connection, game_id: str, now: int, lines: Iterable[tuple[str, str]]) -> None:
    rows = [{"game_id": game_id, "at": now, "user_id": user, "text": text} for user, text in lines]
    if rows:
        connection.execute(chat.insert(), rows)


def latest(connection: Connection, game_id: str) -> list[ChatLine]:
    query = (
        select(chat.c.id, users.c.id, users.c.name, users.c.role, chat.c.text, chat.c.at)
        .join(users)
        .where(chat.c.game_id == game_id, ~users.c.muted)
        .order_by(chat.c.id.desc())
        .limit(SHOWN)
    )
    return [
        ChatLine(id=id, user=user, name=name, staff=role is not Role.PLAYER, text=text, at=at)
        for id, user, name, role, text, at in reversed(connection.execute(query).all())
    ]


def muted(connection: Connection) -> list[MutedPlayer]:
    """The newest accounts come first, since those are the likeliest to be at a table."""
    query = select(users.c.id, users.c.name).where(users.c.muted)
    found = connection.execute(query.order_by(users.c.created_at.desc()).limit(MOST_MUTED))
    return [MutedPlayer(id=id, name=name) for id, name in found]
