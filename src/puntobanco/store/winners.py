"""Who came out ahead in a settled round."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, true

from puntobanco.store import dialects
from puntobanco.store.schema import slips, users

SHOWN = 10

_NET = (slips.c.returned - slips.c.staked).label("net")
_WON = slips.c.round_id == bindparam("round"), _NET > 0
_AWAY_UNTIL = dialects.JsonInteger(users.c.care, "away_until")
_LISTED = (
    *(users.c.show_wins, ~users.c.muted, ~users.c.suspended),
    func.coalesce(_AWAY_UNTIL, 0) <= bindparam("now"),
)
_ALL = select(func.count().label("players"), func.sum(_NET).label("total")).where(*_WON).subquery()
_BEST = (
    select(users.c.id, users.c.name, _NET)
    .select_from(slips.join(users))
    .where(*_WON, *_LISTED)
    .order_by(_NET.desc(), users.c.id)
    .limit(SHOWN)
    .subquery()
)
_QUERY = (
    select(_ALL, _BEST)
    .select_from(_ALL.outerjoin(_BEST, true()))
    .order_by(_BEST.c.net.desc(), _BEST.c.id)
)


class Winner(NamedTuple):
    user_id: str
    name: str
    net: int


class Winners(NamedTuple):
    round_id: str | None = None
    players: int = 0
    total: int = 0
    best: tuple[Winner, ...] = ()


def of_round(connection: Connection, round_id: str, now: int) -> Winners:
    """The count and the total include the players who are left out of the best."""
    rows = connection.execute(_QUERY, {"round": round_id, "now": now}).all()
    best = tuple(Winner(row.id, row.name, row.net) for row in rows if row.id)
    return Winners(round_id, rows[0].players, int(rows[0].total or 0), best)
