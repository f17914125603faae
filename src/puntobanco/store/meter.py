"""What each round did to the progressive meter."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from puntobanco.game.meter import MeterMove
from puntobanco.store.schema import meter_moves, rounds
from puntobanco.store.sql.records import Records

MOVES = Records(meter_moves, MeterMove)

_IS_AWARD = meter_moves.c.winners > 0


class Win(NamedTuple):
    round: str
    table: str
    at: int
    prize: int
    winners: int


def awards(connection: Connection) -> dict[int, MeterMove]:
    return {award.era: award for award in MOVES.where(connection, _IS_AWARD)}


def latest_wins(connection: Connection, limit: int) -> list[Win]:
    query = (
        select(rounds.c.id, rounds.c.table_id, rounds.c.finished_at, rounds.c.meter_prize)
        .add_columns(meter_moves.c.winners)
        .join(meter_moves)
        .where(_IS_AWARD, meter_moves.c.voided_in.is_(None))
        .order_by(meter_moves.c.era.desc())
        .limit(limit)
    )
    return [Win(*row) for row in connection.execute(query)]
