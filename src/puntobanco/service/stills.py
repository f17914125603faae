"""Keeping a still of the felt with a dealer's round, for a time and within a space."""

import io

from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.times import DAY, MINUTE, SECOND
from puntobanco.model.user import User
from puntobanco.rules.errors import BadField, BadInput
from puntobanco.service.room import Room
from puntobanco.store import rounds, stills
from puntobanco.store.stills import STILLS, Still

MAX_SIDE = 1280
TAKEN_WITHIN = 2 * MINUTE
"""A picture that comes later than this after the result may show other cards."""

# Transactions are kept small, since bets wait behind each of them.
_REMOVED_AT_ONCE = 2


def lifetime(room: Room) -> int:
    settings = room.settings.stills
    return settings.days * DAY if settings.enabled else 0


def kept_since(room: Room) -> int:
    """An older still is shown to nobody, even before it is removed."""
    return room.now() - lifetime(room)


async def keep(room: Room, staff: User, round_id: str, picture: bytes) -> Still | Refusal:
    """A round's first still stays. Raises `BadField` for a picture that cannot be used."""
    if not room.settings.stills.enabled:
        return Refusal(Code.NO_STILLS)
    now = room.now()
    if answer := await room.database.report(_kept_or_refused, round_id, now):
        return answer
    width, height = await room.database.report(lambda _: measure(picture))
    still = Still(round_id, now, staff.name, width, height)
    still = await room.database.write(stills.add, still, picture)
    await prune(room)
    return still


async def prune(room: Room) -> None:
    """Any number of servers may do this at once."""
    max_bytes = room.settings.stills.megabytes * 1_000_000
    ids = await room.database.report(stills.surplus, kept_since(room), max_bytes)
    for start in range(0, len(ids), _REMOVED_AT_ONCE):
        await room.database.write(stills.remove, ids[start : start + _REMOVED_AT_ONCE])


def measure(picture: bytes) -> tuple[int, int]:
    """The width and height of a JPEG picture that decodes whole. Raises `BadField`."""
    # Pillow is slow to import, and few starts of a server need it.
    from puntobanco.pictures import open_picture

    try:
        width, height = open_picture(io.BytesIO(picture), ["JPEG"], MAX_SIDE**2).size
    except BadInput as error:
        raise BadField("body", str(error)) from None
    if max(width, height) > MAX_SIDE:
        raise BadField(
            "body", f"the picture is over the limit of {MAX_SIDE} pixels on its long side"
        )
    return width, height


def _kept_or_refused(connection: Connection, round_id: str, now: int) -> Still | Refusal | None:
    """None if the round can take a still now."""
    round = rounds.get(connection, round_id)
    if round is None:
        return Refusal(Code.NOT_FOUND)
    if still := STILLS.get(connection, round_id):
        return still
    if refusal := round.check_paid_by_dealer():
        return refusal
    if now - (round.finished_at or 0) > TAKEN_WITHIN:
        return Refusal(Code.STILL_TOO_LATE, seconds=TAKEN_WITHIN // SECOND)
    return None
