"""Rounds, with the terms that they were opened under."""

from collections.abc import Collection, Iterable
from typing import Any

from sqlalchemy import Connection, Select, select

from puntobanco.game.round import Round
from puntobanco.game.terms import Terms
from puntobanco.store import schema
from puntobanco.store.schema import rounds
from puntobanco.store.sql.bulk import Lookup
from puntobanco.store.sql.records import put

QUERY = select(rounds)
_BY_ID = Lookup(QUERY, ids=rounds.c.id)

_MAX_CACHED = 2000
# An id is a hash of the terms, so an entry can never be out of date.
_terms: dict[str, Terms] = {}


def terms_by_id(connection: Connection, id: str) -> Terms:
    terms = _terms.get(id)
    if terms is None:
        if len(_terms) >= _MAX_CACHED:
            _terms.clear()
        query = select(schema.terms.c.body).where(schema.terms.c.id == id)
        terms = _terms[id] = Terms.from_json(connection.execute(query).scalar_one())
    return terms


def fetch(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Round]:
    return [_round(connection, row._asdict()) for row in connection.execute(query).all()]


def _round(connection: Connection, row: dict[str, Any]) -> Round:
    return Round(terms=terms_by_id(connection, row.pop("terms_id")), **row)


def by_id(connection: Connection, ids: Iterable[str | None]) -> dict[str, Round]:
    wanted, names = {id for id in ids if id}, rounds.columns.keys()
    rows = _BY_ID.rows(connection, ids=wanted)
    found = (_round(connection, dict(zip(names, row, strict=True))) for row in rows)
    return {round.id: round for round in found}


def get(connection: Connection, id: str) -> Round | None:
    return by_id(connection, [id]).get(id)


def finished_in(connection: Connection, shoe_id: str | None) -> list[Round]:
    query = QUERY.where(rounds.c.shoe_id == shoe_id, rounds.c.finished_at.is_not(None))
    return fetch(connection, query.order_by(rounds.c.number))


def later_than(connection: Connection, round: Round) -> list[Round]:
    """The rounds that follow it in its shoe."""
    later = rounds.c.shoe_id == round.shoe_id, rounds.c.number > round.number
    return fetch(connection, QUERY.where(*later))


def save(connection: Connection, changed: Collection[Round]) -> None:
    terms = {round.terms.id: round.terms for round in changed}
    bodies = [{"id": id, "body": terms[id].to_json()} for id in sorted(terms)]
    put(connection, schema.terms, bodies, overwrite=False)
    names = [name for name in rounds.columns.keys() if name != "terms_id"]  # noqa: SIM118
    rows = [{name: getattr(r, name) for name in names} | {"terms_id": r.terms.id} for r in changed]
    put(connection, rounds, rows)
