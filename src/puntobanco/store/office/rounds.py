"""Finding rounds, and all that was booked in one."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, exists, func, select, tuple_

from puntobanco.game.references import ENDING
from puntobanco.game.round import Phase, Round
from puntobanco.game.slip import Slip
from puntobanco.store import rounds, schema
from puntobanco.store.slips import SLIPS

_round, _slip, _transfer = schema.rounds.c, schema.slips.c, schema.transfers.c


class Search(NamedTuple):
    user_id: str | None = None
    table_id: str | None = None
    since: int | None = None
    until: int | None = None
    only: str | None = None
    """One of `bets`, `void` and `corrected`."""


class BetTotals(NamedTuple):
    """What was bet on a round."""

    players: int = 0
    staked: int = 0
    returned: int = 0


def search(connection: Connection, wanted: Search, before: Round | None, limit: int) -> list[Round]:
    """Finished rounds, newest first."""
    query, row, id = rounds.QUERY, _round, _round.id
    conditions: list[ColumnElement[bool]] = []
    if wanted.user_id:
        # A player's slips have their own index, in this same order.
        query, row, id = query.join(schema.slips), _slip, _slip.round_id
        conditions += [_slip.user_id == wanted.user_id, _slip.staked > 0]
    elif wanted.only == "bets":
        conditions.append(exists().where(_slip.round_id == _round.id, _slip.staked > 0))
    if wanted.only == "void":
        conditions.append(_round.phase == Phase.VOID)
    if wanted.only == "corrected":
        conditions.append(_round.corrections != ())
    if wanted.table_id:
        conditions.append(row.table_id == wanted.table_id)
    conditions.append(row.finished_at >= (wanted.since or 0))
    if wanted.until is not None:
        conditions.append(row.finished_at < wanted.until)
    if before and before.finished_at is not None:
        conditions.append(tuple_(row.finished_at, id) < (before.finished_at, before.id))
    query = query.where(*conditions).order_by(row.finished_at.desc(), id.desc())
    return rounds.fetch(connection, query.limit(limit))


def ends_with(id: ColumnElement[str], endings: Collection[str]) -> ColumnElement[bool]:
    return func.substr(id, func.length(id) - (ENDING - 1)).in_(endings)


def by_ending(connection: Connection, endings: Collection[str], limit: int) -> list[Round]:
    """The rounds whose ids end in one of these ways, newest first. It reads every round's id."""
    query = select(_round.id).where(ends_with(_round.id, endings))
    ids = sorted(connection.scalars(query), reverse=True)[:limit]
    return sorted(rounds.by_id(connection, ids).values(), key=lambda round: round.id, reverse=True)


def tables_of(connection: Connection, round_ids: Collection[str | None]) -> dict[str, str]:
    """The table of each of these rounds that is still stored."""
    query = select(_round.id, _round.table_id).where(_round.id.in_(round_ids))
    return {id: table_id for id, table_id in connection.execute(query)}  # noqa: C416


def bet_totals(
    connection: Connection, round_ids: Collection[str], user_id: str | None = None
) -> dict[str, BetTotals]:
    query = select(_slip.round_id, func.count(), func.sum(_slip.staked), func.sum(_slip.returned))
    query = query.where(_slip.round_id.in_(round_ids), _slip.staked > 0)
    if user_id:
        query = query.where(_slip.user_id == user_id)
    rows = connection.execute(query.group_by(_slip.round_id))
    return dict.fromkeys(round_ids, BetTotals()) | {
        id: BetTotals(*map(int, sums)) for id, *sums in rows
    }


def slips(connection: Connection, round_id: str, after: str | None, limit: int) -> list[Slip]:
    query = SLIPS.query.where(_slip.round_id == round_id, _slip.user_id > (after or ""))
    return SLIPS.fetch(connection, query.order_by(_slip.user_id).limit(limit))


def transfers(
    connection: Connection, round_id: str, after: int | None, limit: int
) -> list[Row[*tuple[Any, ...]]]:
    query = select(schema.transfers).where(_transfer.round_id == round_id)
    if after is not None:
        query = query.where(_transfer.id > after)
    return list(connection.execute(query.order_by(_transfer.id).limit(limit)))
