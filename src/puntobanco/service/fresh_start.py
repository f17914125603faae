"""Starting afresh: the room's own players get the starting balance, and standings are cleared."""

from sqlalchemy import Connection

from puntobanco.game.transfers import CAGE, Kind, Transfer, debt, wallet
from puntobanco.model.staff_action import ROOM, StaffAction
from puntobanco.model.user import User
from puntobanco.rules.errors import BadInput, quote
from puntobanco.rules.money import format_amount
from puntobanco.service.sources import Sources
from puntobanco.store import evenings, ledger, room_values, slips, staff_log, tournaments
from puntobanco.store.accounts import users
from puntobanco.store.room_values import (
    PAST_EVENINGS,
    STANDINGS_SINCE,
    STANDINGS_UNTIL,
    room_value,
    set_room_value,
)


def start_afresh(connection: Connection, sources: Sources, staff: User, form_id: str) -> list[str]:
    """Gives the ids of the players. Chips that are on the felt count towards the new balance."""
    # No guest can join while the room is locked.
    ledger.lock_room(connection)
    *past, present = evenings.every(connection)
    if any(evening.form_id == form_id for evening in past):
        return []
    if unfinished := tournaments.unfinished(connection):
        raise BadInput(f"finish or cancel the tournament {quote(unfinished[0].name)} first")
    players = users.own_player_ids(connection)
    books = ledger.Books(connection, {CAGE, *ledger.accounts_of(players)})
    # Read under the wallets' locks, so that each round counts wholly before or wholly after it.
    now, on_felt = sources.read_clock(connection), slips.open_stakes(connection)
    credits = room_values.profile(connection).starting_balance
    for id in players:
        funds, key = books.funds(id), f"{id}:{Kind.FRESH_START}:{len(past)}"
        more = max(credits - on_felt.get(id, 0), 0) - funds.balance
        reset = Transfer(key, Kind.FRESH_START, CAGE, wallet(id), more, user_id=id)
        books.post(
            [reset, reset._replace(key=f"{key}:debt", target=debt(id), amount=funds.owed)], now
        )
        if funds.owed:
            books.touch(wallet(id))
    books.save()

    scope = present.scope._replace(until=present.scope.until or now)
    closed = present._replace(scope=scope, closed_at=now, form_id=form_id)
    set_room_value(connection, PAST_EVENINGS, [*past, closed])
    set_room_value(connection, STANDINGS_UNTIL, None)
    if room_value(connection, STANDINGS_SINCE) is not None:
        set_room_value(connection, STANDINGS_SINCE, now)
    after = f"{len(players)} balances of {format_amount(credits)}"
    staff_log.write(connection, now, staff, StaffAction("start_afresh", ROOM, after=after))
    return players
