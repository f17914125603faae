"""Pruning what nobody needs any more. Shoes with a bet in them, and the ledger, stay for ever."""

import asyncio
import logging
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.game.times import DAY, MINUTE
from puntobanco.game.transfers import CAGE, Kind, Transfer, wallet
from puntobanco.service import stills, tournaments
from puntobanco.service.room import Room
from puntobanco.store import ledger
from puntobanco.store.maintenance import pruning
from puntobanco.store.sql.database import Work

log = logging.getLogger(__name__)

KEEP_CHAT = 30 * DAY
KEEP_UNUSED_GUESTS = 30 * DAY
KEEP_UNPLAYED_SHOES = 30 * DAY
KEEP_SPARE_SESSIONS = 180 * DAY
SHOW_ENDED_TOURNAMENTS = DAY // 2
MAX_SESSIONS_EACH = 100
FIRST_AFTER_SECONDS = 60
EVERY_SECONDS = 3600

# Transactions are kept small, since bets wait behind each of them.
_LINES_AT_ONCE = 1000
_GUESTS_AT_ONCE = 50
_SHOES_AT_ONCE = 10
_SESSIONS_AT_ONCE = 500
_NOTE = "Never-used guest removed"


class Pruned(NamedTuple):
    chat_lines: int
    guests: int
    shoes: int
    sessions: int


async def prune(room: Room) -> Pruned:
    """Any number of servers may do this at once."""
    database, now = room.database, room.now()
    lines = 0
    while removed := await database.write(pruning.remove_old_chat, now - KEEP_CHAT, _LINES_AT_ONCE):
        lines += removed
    if lines:
        await room.refresh_lists(room.shared_games())

    async def remove(work: Work[[list[str]], int], ids: list[str], at_once: int) -> int:
        parts = (ids[start : start + at_once] for start in range(0, len(ids), at_once))
        return sum([await database.write(work, part) for part in parts])

    unused = await database.report(pruning.unused_guests, now - KEEP_UNUSED_GUESTS)
    guests = await remove(lambda c, ids: remove_guests(c, now, ids), unused, _GUESTS_AT_ONCE)
    unplayed = await database.report(pruning.unplayed_shoes, now - KEEP_UNPLAYED_SHOES)
    shoes = await remove(pruning.remove_shoes, unplayed, _SHOES_AT_ONCE)
    seen_before = now - KEEP_SPARE_SESSIONS
    spare = await database.report(pruning.spare_sessions, seen_before, MAX_SESSIONS_EACH)
    sessions = await remove(pruning.remove_sessions, spare, _SESSIONS_AT_ONCE)
    await stills.prune(room)
    await tournaments.cancel_abandoned(room)
    await tournaments.hide_ended(room, now - SHOW_ENDED_TOURNAMENTS)
    staff_seen_before = now - room.settings.staff.idle_minutes * MINUTE
    await database.write(pruning.remove_expired, now, staff_seen_before)
    return Pruned(lines, guests, shoes, sessions)


def remove_guests(connection: Connection, now: int, ids: Collection[str]) -> int:
    """Their credits go back to the cage. Their accounts stay, as the ledger names them."""
    pruning.lock_games(connection, ids)
    books = ledger.Books(connection, {CAGE, *ledger.accounts_of(ids)})
    # The check is repeated under the locks, because a guest may have come back since.
    unused = pruning.unused_guests(connection, now - KEEP_UNUSED_GUESTS, among=ids)
    for id in unused:
        left = books.balance(wallet(id))
        back = Transfer(f"{id}:removed", Kind.ADJUSTMENT, wallet(id), CAGE, left, None, id, _NOTE)
        books.post([back], now)
    books.save()
    pruning.remove_guests(connection, unused)
    return len(unused)


async def keep_pruning(room: Room) -> None:
    await asyncio.sleep(FIRST_AFTER_SECONDS)
    while True:
        try:
            if any(pruned := await prune(room)):
                log.info("Pruned", extra={"fields": pruned._asdict()})
        except Exception:
            log.exception("Pruning failed, and will be tried again")
        await asyncio.sleep(EVERY_SECONDS)
