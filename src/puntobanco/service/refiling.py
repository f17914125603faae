"""After a change of time zone, the reports' past days follow it, newest first."""

import asyncio
import logging
from dataclasses import replace

from sqlalchemy import Connection

from puntobanco.model.profile import Profile
from puntobanco.service import profile
from puntobanco.service.room import Room
from puntobanco.store.maintenance import refiling

log = logging.getLogger(__name__)

_CHECK_SECONDS, _RETRY_SECONDS = 0.5, 60


async def refile(room: Room) -> None:
    """Any number of servers may do this at once, and one that is cut off just starts again."""
    database, wanted, before = room.database, room.profile, None
    while room.profile.refiling_since == wanted.refiling_since:
        parts, before = await database.report(refiling.misfiled, wanted.zone, before)
        for ids in parts:
            await database.write(refiling.refile, wanted.zone, ids)
        if before is None:
            await database.write(_finish, wanted)
            await room.reload()
            return


async def keep_refiling(room: Room) -> None:
    while True:
        await asyncio.sleep(_CHECK_SECONDS)
        try:
            if room.profile.refiling_since is not None:
                await refile(room)
        except Exception:
            log.exception("The reports could not follow the time zone, and will be tried again")
            await asyncio.sleep(_RETRY_SECONDS)


def _finish(connection: Connection, done: Profile) -> None:
    stored = profile.locked(connection)
    if stored.refiling_since == done.refiling_since:
        profile.save(connection, replace(stored, refiling_since=None))
