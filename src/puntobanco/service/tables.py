"""Making, changing, moving and retiring tables, with the checks that the settings file gets."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import pydantic
from sqlalchemy import Connection

from puntobanco.game.terms import Terms
from puntobanco.game.transfers import CAGE, METER, Kind, Transfer
from puntobanco.model.staff_action import StaffAction
from puntobanco.model.table import Table
from puntobanco.model.user import User
from puntobanco.rules.errors import BadField, BadInput, quote
from puntobanco.rules.variants import pay_table
from puntobanco.settings import MAX_TABLES, Settings, TableSetup, explain, first_fault
from puntobanco.store import ledger, staff_log, tables, tournaments

TableChanges = dict[str, Any] | Callable[[TableSetup], dict[str, Any]]
"""New values by key, or a function that works them out from the settings once they are locked."""


def change_table(
    connection: Connection,
    now: int,
    staff: User,
    table_id: str,
    changes: TableChanges,
    reason: str | None,
) -> None:
    """Raises `BadInput`, naming the key, for a value that the settings file would refuse."""
    table = _locked(connection)[table_id]
    if callable(changes):
        changes = changes(table.setup)
    keys = {key: value for key, value in changes.items() if key != "paused"}
    paused = changes.get("paused", table.paused)
    changed = replace(table, setup=change_setup(table.setup, keys), paused=paused)
    before, after = _values(table), _values(changed)
    if differing := [key for key in after if before[key] != after[key]]:
        tables.update(connection, changed)
        open_meter(connection, changed.setup, now)
        was, becomes = (
            json.dumps({key: values[key] for key in differing}, ensure_ascii=False)
            for values in (before, after)
        )
        entry = StaffAction("change_table", table_id, was, becomes, reason)
        staff_log.write(connection, now, staff, entry)


def create_table(connection: Connection, now: int, staff: User, setup: TableSetup) -> None:
    """A form that is sent twice makes one table."""
    stored = _locked(connection)
    if same := next((each for id, each in stored.items() if id.lower() == setup.id.lower()), None):
        if same.setup == setup and not same.retired:
            return
        raise BadField(
            "table_id", "a retired table has this id" if same.retired else "a table has this id"
        )
    if len(stored) >= MAX_TABLES:
        raise BadInput(f"a room has at most {MAX_TABLES} tables, with the retired ones")
    check_edges(setup)
    tables.put(connection, Table(setup), setup)
    tables.set_order(connection, [*(id for id in stored if not stored[id].retired), setup.id])
    open_meter(connection, setup, now)
    staff_log.write(connection, now, staff, StaffAction("create_table", setup.id))


def set_retired(
    connection: Connection,
    now: int,
    staff: User,
    retired: Mapping[str, bool],
    settings: Settings,
) -> None:
    """Take some tables out of the lobby, and bring others back at its end."""
    stored = _locked(connection)
    changes = {id: out for id, out in retired.items() if id in stored and stored[id].retired != out}
    order = [id for id, table in stored.items() if not changes.get(id, table.retired)]
    if not order:
        raise BadInput("a room needs one table at least")
    for tournament in tournaments.unfinished(connection):
        if changes.get(tournament.table_id):
            raise BadInput(f"finish or cancel the tournament {quote(tournament.name)} first")
    for id, out in changes.items():
        setup = stored[id].setup if out else follow_settings(stored[id].setup, settings)
        tables.update(connection, replace(stored[id], setup=setup, retired=out))
        open_meter(connection, setup, now)
        action = StaffAction("retire_table" if out else "restore_table", id)
        staff_log.write(connection, now, staff, action)
    tables.set_order(connection, order)


def move_table(connection: Connection, now: int, staff: User, table_id: str, to: int) -> None:
    """Give a table this position in the lobby, counted from 0."""
    order = [id for id, table in _locked(connection).items() if not table.retired]
    to = min(to, len(order) - 1)
    if table_id in order and (was := order.index(table_id)) != to:
        order.insert(to, order.pop(was))
        tables.set_order(connection, order)
        entry = StaffAction("move_table", table_id, f"place {was + 1}", f"place {to + 1}")
        staff_log.write(connection, now, staff, entry)


def open_meter(connection: Connection, setup: TableSetup, now: int) -> None:
    """The first table to offer the jackpot gives the meter its start. Lock the cage first."""
    if setup.terms.meter_bet and ledger.meter_balance(connection) is None:
        ledger.open_accounts(connection, METER)
        books = ledger.Books(connection, [CAGE, METER])
        books.post([Transfer("meter", Kind.METER_SEED, CAGE, METER, setup.jackpot.seed)], now)
        books.save()


def follow_settings(
    setup: TableSetup, settings: Settings, changes: dict[str, Any] | None = None
) -> TableSetup:
    """All tables share the jackpot and the bets of the file, even those that it does not list."""
    return change_setup(setup, settings.applied_to(setup.model_dump() | (changes or {})))


class BadSetup(BadInput):
    def __init__(self, table_id: str, error: pydantic.ValidationError) -> None:
        self.fault = first_fault(error)
        super().__init__(f"table {table_id}: {explain(error)}")


class FavoursPlayers(BadInput):
    def __init__(self, table_id: str, bet: str, rtp: float) -> None:
        self.bet, self.cause = bet, f"returns {rtp:.2%} on a full shoe, which favours the player"
        super().__init__(
            f"table {table_id}: pays: {bet} {self.cause}; "
            "set favour_players = true on this table if that is meant"
        )


def check_edges(setup: TableSetup) -> None:
    """Refuse pays that favour the player on a full shoe, unless the operator means it."""
    terms = setup.terms
    usual = pay_table(setup.variant)
    unusual = [bet for bet in terms.pays if terms.pays[bet] != usual.get(bet)]
    if terms.meter_bet and terms.meter_share_bp > 500:
        unusual.append(terms.meter_bet)
    if setup.favour_players or not unusual:
        return
    returns = full_shoe_returns(terms)
    for bet in unusual:
        if returns[bet] > 1:
            raise FavoursPlayers(setup.id, bet, returns[bet])


def full_shoe_returns(terms: Terms) -> dict[str, float]:
    # NumPy is slow to import, and a room with the usual pays can start without it.
    from puntobanco.analysis import odds

    # All that goes into the meter comes out as prizes.
    from_meter = {terms.meter_bet: terms.meter_share_bp / 10_000}
    bets = odds(terms.pays, decks=terms.decks)
    return {bet: each.rtp + from_meter.get(bet, 0) for bet, each in bets.items()}


def change_setup(setup: TableSetup, changes: dict[str, Any]) -> TableSetup:
    """A table's settings with some keys changed, checked as the settings file is."""
    try:
        changed = TableSetup.model_validate(setup.model_dump() | changes)
    except pydantic.ValidationError as error:
        raise BadSetup(setup.id, error) from None
    check_edges(changed)
    return changed


def _locked(connection: Connection) -> dict[str, Table]:
    """Every table, read for a change."""
    ledger.lock_room(connection)
    return {table.id: table for table in tables.listed(connection, retired_too=True)}


def _values(table: Table) -> dict[str, Any]:
    """The definitions of own bets are left out, since they only follow `side_bets`."""
    return table.setup.model_dump(exclude={"bets"}) | {"paused": table.paused}
