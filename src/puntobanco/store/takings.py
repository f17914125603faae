"""Turnover and returns by day, table, bet and pays, kept up as rounds settle."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, func

from puntobanco.game.round import Round
from puntobanco.game.slip import Slip, Spot
from puntobanco.game.terms import Terms, read_pays, write_pays
from puntobanco.game.times import DAY
from puntobanco.rules.bets import BETS
from puntobanco.rules.shoe import DECKS
from puntobanco.rules.variants import PayTable
from puntobanco.store import dialects
from puntobanco.store.rounds import terms_by_id
from puntobanco.store.schema import rounds, takings

Taking = dict[str, Any]

SUMS = "stakes", "turnover", "returned", "turnover_squares", "hedged"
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
                **_priced_by(round.terms, bet),
                "stakes": sign * len(spots),
                "turnover": sign * turnover,
                "returned": sign * sum(spot.returned or 0 for spot in spots),
                # One round's stakes on a bet win or lose together, so they are squared together.
                "turnover_squares": sign * float(turnover) ** 2,
                "hedged": sign * float(turnover) * on_player if bet == "banker" else 0.0,
            }
        )
    return rows


def _priced_by(terms: Terms, bet: str) -> dict[str, str | None]:
    """The columns that tell apart the stakes on one bet that had different odds."""
    pays = json.dumps(write_pays(terms.pays[bet]))
    if bet in BETS and terms.decks == DECKS:
        return {"pays": pays, "terms_id": None}
    # An own bet's definition can be longer than PostgreSQL allows a key to be.
    digest = hashlib.sha256(f"{terms.decks} {pays}".encode()).hexdigest()
    return {"pays": digest, "terms_id": terms.id}


def pricing(
    connection: Connection, bet: str, pays: str, terms_id: str | None
) -> tuple[PayTable, int]:
    """What a row's stakes were played at: a pay table of its one bet, and the number of decks."""
    if terms_id is None:
        return PayTable({bet: read_pays(bet, json.loads(pays))}), DECKS
    terms = terms_by_id(connection, terms_id)
    return PayTable({bet: terms.pays[bet]}), terms.decks


def add(connection: Connection, rows: list[Taking]) -> None:
    if not rows:
        return
    insert = dialects.insert(connection.dialect.name, takings)
    sums = {name: takings.c[name] + insert.excluded[name] for name in SUMS}
    keys = list(takings.primary_key)
    # A table's solo games share these rows, so writing in key order prevents deadlocks.
    rows = sorted(rows, key=lambda row: [row[key.name] for key in keys])
    connection.execute(insert.on_conflict_do_update(index_elements=keys, set_=sums), rows)
