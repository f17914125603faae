"""The feed of a partner's results.

Ids cannot order the feed, since a result may commit after one with a higher id has been read. So a
result is written unpublished, with its round. Before a read, `publish` gives those that have
committed the next publication number. The feed runs by publication and then by id, so it only ever
grows at its end, and no settlement waits for it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select, tuple_

from puntobanco.model.partner import Result
from puntobanco.store.partners.sites import MEMBERS, PARTNERS
from puntobanco.store.schema import members, partner_results
from puntobanco.store.sql import bulk

PAGE = 500
START = "0"
"""The cursor before the first entry."""

_result = partner_results.c
_PLACE = _result.publication, _result.id
_WRITTEN = (*Result._fields, "partner_id", "at")


class Entry(NamedTuple):
    player: str
    result: Result
    at: int


class Page(NamedTuple):
    entries: list[Entry]
    next: str


def add(connection: Connection, now: int, results: Sequence[Result]) -> None:
    """Only the results of partners' members are kept."""
    found = MEMBERS.some(connection, [result.user_id for result in results])
    partner_of = {member.user_id: member.partner_id for member in found}
    rows = ((*r, partner_of[r.user_id], now) for r in results if r.user_id in partner_of)
    bulk.insert(connection, partner_results, _WRITTEN, rows)


def any_unpublished(connection: Connection, partner_id: str) -> bool:
    waiting = exists().where(_result.partner_id == partner_id, _result.publication.is_(None))
    return bool(connection.scalar(select(waiting)))


def publish(connection: Connection, partner_id: str) -> None:
    """At most a page is published at once, since bets wait behind each write."""
    # The lock makes publications commit in the order of their numbers.
    PARTNERS.get(connection, partner_id, lock=True)
    theirs = _result.partner_id == partner_id
    latest = connection.scalar(select(func.max(_result.publication)).where(theirs)) or 0
    waiting = select(_result.id).where(theirs, _result.publication.is_(None))
    oldest = _result.id.in_(waiting.order_by(*_PLACE).limit(PAGE))
    connection.execute(partner_results.update().where(oldest).values(publication=latest + 1))


def after(connection: Connection, partner_id: str, cursor: str) -> Page | None:
    """None if the cursor is not of this feed, as happens when a restore has lost its entry."""
    place = (0, 0) if cursor == START else _place_of(connection, partner_id, cursor)
    if place is None:
        return None
    query = select(*_PLACE, _result.at, members.c.player, *_result[Result._fields]).join(members)
    query = query.where(_result.partner_id == partner_id, tuple_(*_PLACE) > place)
    rows = connection.execute(query.order_by(*_PLACE).limit(PAGE)).all()
    entries = [Entry(player, Result(*result), at) for _, _, at, player, *result in rows]
    return Page(entries, "-".join(map(str, rows[-1][:3])) if rows else cursor)


def _place_of(connection: Connection, partner_id: str, cursor: str) -> tuple[int, int] | None:
    """A cursor holds its entry's time too, since a restored room gives the same ids out again."""
    parts = cursor.split("-")
    if len(parts) != 3 or not all(part.isdecimal() and len(part) < 19 for part in parts):
        return None
    publication, id, at = map(int, parts)
    query = select(_result.partner_id, _result.publication, _result.at).where(_result.id == id)
    found = connection.execute(query).first()
    return (publication, id) if found == (partner_id, publication, at) else None
