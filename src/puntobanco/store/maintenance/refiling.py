"""Moving past rounds' takings to the days that they have in another time zone."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

from sqlalchemy import Connection, bindparam, func, select

from puntobanco.game.round import Phase
from puntobanco.model.zone import Zone
from puntobanco.store import rounds, schema, slips, takings
from puntobanco.store.games import GAMES

_READ_AT_ONCE = 5000
# Transactions are kept small, since bets wait behind each of them.
_SLIPS_AT_ONCE = 500

_round = schema.rounds.c
_SLIPS = select(func.count()).where(schema.slips.c.round_id == _round.id).scalar_subquery()
_FILE = (
    schema.rounds.update()
    .where(_round.id == bindparam("round"))
    .values(report_day=bindparam("day"))
)


def misfiled(
    connection: Connection, zone: Zone, before: str | None
) -> tuple[list[list[str]], str | None]:
    """Ids of rounds to refile, in lists for a transaction each, and where to go on from."""
    query = select(_round.id, _round.finished_at, takings.DAY_FILED, _SLIPS)
    query = query.where(_round.phase == Phase.SETTLED, *([_round.id < before] if before else []))
    page = connection.execute(query.order_by(_round.id.desc()).limit(_READ_AT_ONCE)).all()
    parts: list[list[str]] = []
    held = _SLIPS_AT_ONCE
    for id, finished_at, day, count in page:
        if count and zone.day(finished_at) != day:
            if held >= _SLIPS_AT_ONCE:
                parts.append([])
                held = 0
            parts[-1].append(id)
            held += count
    return parts, page[-1].id if page else None


def refile(connection: Connection, zone: Zone, ids: Collection[str]) -> None:
    # Their games are locked, and they are read again, so that no void can come in between.
    GAMES.some(
        connection, {each.game_id for each in rounds.by_id(connection, ids).values()}, lock=True
    )
    slips_of = defaultdict(list)
    for slip in slips.of_rounds(connection, ids):
        slips_of[slip.round_id].append(slip)
    rows = []
    for id, round in rounds.by_id(connection, ids).items():
        if round.phase is Phase.SETTLED:
            moved = replace(round, report_day=zone.day(round.finished_at or 0))
            rows += takings.of_round(round, slips_of[id], sign=-1)
            rows += takings.of_round(moved, slips_of[id])
            connection.execute(_FILE, {"round": id, "day": moved.report_day})
    takings.add(connection, rows)
