"""Turnover and returns by day, table, bet and pays, kept up as rounds settle."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, func

from puntobanco.game.round import Round
from puntobanco.game.slip import Slip, Spot
from puntobanco.game.times import DAY
from puntobanco.store import dialects
from puntobanco.store.schema import rounds, takings

Taking = dict[str, Any]

DAY_FILED = func.coalesce(rounds.c.report_day, rounds.c.finished_at // DAY)


def of_round(round: Round, paid: Iterable[Slip], sign: int = 1) -> list[Taking]:
    """What a settled round adds to the takings. A sign of -1 takes it out again."""
    assert round.finished_at is not None
    if round.tournament_id:
        return []
    day = round.finished_at // DAY if round.report_day is None else round.report_day
    by_bet: dict[str, list[Spot]] = defaultdict(list)
    for slip in paid:
        for bet, spot in slip.spots.items():
            by_bet[bet].append(spot)
    on_player = sum(spot.stake for spot in by_bet.get("player", ()))
    rows = []
    for bet, spots in sorted(by_bet.items()):
        turnover = sum(spot.stake for spot in spots)
        rows.append(
            {
                "day": day,
                "table_id": round.table_id,
                "bet": bet,
                "pays": json.dumps({line: str(pay) for line, pay in round.terms.pays[bet].items()}),
                "stakes": sign * len(spots),
                "turnover": sign * turnover,
                "returned": sign * sum(spot.returned or 0 for spot in spots),
                # One round's stakes on a bet win or lose together, so they are squared together.
                "turnover_squares": sign * float(turnover) ** 2,
                "hedged": sign * float(turnover) * on_player if bet == "banker" else 0.0,
            }
        )
    return rows


def add(connection: Connection, rows: list[Taking]) -> None:
    if not rows:
        return
    insert = dialects.insert(connection.dialect.name, takings)
    sums = {c.name: c + insert.excluded[c.name] for c in takings.columns if not c.primary_key}
    keys = list(takings.primary_key)
    # A table's solo games share these rows, so writing in key order prevents deadlocks.
    rows = sorted(rows, key=lambda row: [row[key.name] for key in keys])
    connection.execute(insert.on_conflict_do_update(index_elements=keys, set_=sums), rows)
