"""Standings: players by net result, over the period that the back office has chosen."""

import asyncio
import time
from itertools import islice

from fastapi import APIRouter, Request

from puntobanco.server.dependencies import State
from puntobanco.service.room import Room
from puntobanco.store import standings
from puntobanco.store.standings import Placed, Scope
from puntobanco.wire.standings import Standing, StandingsView

router = APIRouter(tags=["standings"])

SHOWN = 20
# An answer is reused for this many times as long as it took, however many screens are asking.
_REUSE_FACTOR = 20


class Standings:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._one_at_a_time = asyncio.Lock()
        self._scope: Scope | None = None
        self._placed: dict[str, Placed] = {}
        self._good_until = 0.0

    async def latest(self, user_id: str) -> StandingsView:
        scope = await self._room.database.read(standings.chosen_scope)
        placed = await self._read(scope) if scope else {}
        since, until, tables = scope or (None, None, None)
        return StandingsView(
            since=since,
            until=until,
            tables=tables,
            players=[_view(each) for each in islice(placed.values(), SHOWN)],
            count=len(placed),
            own=_view(placed[user_id]) if user_id in placed else None,
        )

    async def _read(self, scope: Scope) -> dict[str, Placed]:
        async with self._one_at_a_time:
            started = time.monotonic()
            if scope != self._scope or started >= self._good_until:
                placed = await self._room.database.report(standings.placed, scope, self._room.now())
                self._scope, self._placed = scope, {each.user.id: each for each in placed}
                self._good_until = started + _REUSE_FACTOR * (time.monotonic() - started)
            return self._placed


def _view(placed: Placed) -> Standing:
    place, user, net = placed
    return Standing(user=user.id, name=user.name, net=net, place=place)


@router.get("/standings")
async def get_standings(state: State, request: Request) -> StandingsView:
    """For anyone who is signed in. Screens poll it, so it keeps no staff session awake."""
    session = await state.session(request, renew=False)
    cached: Standings = request.app.state.standings
    return await cached.latest(session.user.id)
