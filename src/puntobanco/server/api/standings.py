"""Standings: players by net result, since the time that the back office has chosen."""

import asyncio
import time

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from puntobanco.server.dependencies import State
from puntobanco.service.room import Room
from puntobanco.store.office import reports
from puntobanco.store.room_values import STANDINGS_SINCE, room_value
from puntobanco.wire.values import Amount, Time, View

router = APIRouter(tags=["standings"])

SHOWN = 20
# An answer is reused for this many times as long as it took, however many screens are asking.
_REUSE_FACTOR = 20


class Standing(View):
    name: str
    net: Amount


class StandingsView(View):
    since: Time | None
    """Null while the standings are off."""
    players: list[Standing]
    """The best twenty, best first."""


def read_standings(connection: Connection, since: int | None, now: int) -> StandingsView:
    best = [] if since is None else reports.standings(connection, since, 5 * SHOWN)
    # Someone who is staying away from play should not find their name on the TV.
    shown = [Standing(name=user.name, net=net) for user, net in best if not user.care.is_away(now)]
    return StandingsView(since=since, players=shown[:SHOWN])


class Standings:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._one_at_a_time = asyncio.Lock()
        self._latest = StandingsView(since=None, players=[])
        self._good_until = 0.0

    async def latest(self) -> StandingsView:
        database = self._room.database
        since = await database.read(room_value, STANDINGS_SINCE)
        async with self._one_at_a_time:
            started = time.monotonic()
            if since != self._latest.since or started >= self._good_until:
                self._latest = await database.report(read_standings, since, self._room.now())
                self._good_until = started + _REUSE_FACTOR * (time.monotonic() - started)
            return self._latest


@router.get("/standings")
async def get_standings(state: State, request: Request) -> StandingsView:
    """For anyone who is signed in. Screens poll it, so it keeps no staff session awake."""
    await state.session(request, renew=False)
    standings: Standings = request.app.state.standings
    return await standings.latest()
