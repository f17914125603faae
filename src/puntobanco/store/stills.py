"""Stills: pictures of the felt, each taken as a dealer's round was confirmed."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, or_, select

from puntobanco.model.user import User
from puntobanco.store import dialects
from puntobanco.store.schema import slips, stills
from puntobanco.store.sql.records import Records


class Still(NamedTuple):
    """All but the picture itself."""

    round_id: str
    at: int
    staff_name: str
    width: int
    height: int


STILLS = Records(stills, Still)


def add(connection: Connection, still: Still, picture: bytes) -> Still:
    """Gives the round's still, which is an earlier one if it had one."""
    insert = dialects.insert(connection.dialect.name, stills).on_conflict_do_nothing()
    connection.execute(insert, still._asdict() | {"size": len(picture), "picture": picture})
    return STILLS.get(connection, still.round_id) or still


def visible(
    connection: Connection, round_ids: Collection[str], user: User, kept_since: int
) -> list[Still]:
    """Staff see every still, and a player those of the rounds that they bet on."""
    wanted = [stills.c.round_id.in_(round_ids), stills.c.at > kept_since]
    if not user.is_staff:
        own = slips.c.round_id == stills.c.round_id, slips.c.user_id == user.id
        wanted.append(exists().where(*own, slips.c.staked > 0))
    return STILLS.where(connection, *wanted)


def picture(connection: Connection, round_id: str) -> bytes | None:
    query = select(stills.c.picture).where(stills.c.round_id == round_id)
    stored: bytes | None = connection.scalar(query)
    return stored


def surplus(connection: Connection, kept_since: int, max_bytes: int) -> list[str]:
    """The rounds whose stills are too old, or do not fit beside the newer ones. Oldest first."""
    newest_first = stills.c.at.desc(), stills.c.round_id.desc()
    taken = func.sum(stills.c.size).over(order_by=newest_first).label("taken")
    ranked = select(stills.c.round_id, stills.c.at, taken).subquery().c
    query = select(ranked.round_id).where(or_(ranked.at <= kept_since, ranked.taken > max_bytes))
    return list(connection.scalars(query.order_by(ranked.at)))


def remove(connection: Connection, round_ids: Collection[str]) -> None:
    connection.execute(stills.delete().where(stills.c.round_id.in_(round_ids)))
