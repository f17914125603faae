"""Who may join a private room: guests with its code, or with an invitation."""

import base64
from hmac import compare_digest

from sqlalchemy import Connection

from puntobanco.game.times import DAY, format_time
from puntobanco.model.staff_action import ROOM, StaffAction
from puntobanco.model.user import User
from puntobanco.service.sources import Sources
from puntobanco.store import staff_log
from puntobanco.store.accounts import invitations
from puntobanco.store.accounts.invitations import INVITATIONS, Invitation
from puntobanco.store.room_values import ROOM_CODE, room_value


def admit(connection: Connection, now: int, code: str | None) -> bool:
    """Whether a new guest may come in. One who comes by an invitation uses up one of its places."""
    given = _normalized(code or "")
    return _is_room_code(connection, given) or invitations.take_place(connection, now, given)


def would_admit(connection: Connection, now: int, code: str | None) -> bool:
    """What `admit` would say, without using up a place."""
    given = _normalized(code or "")
    return _is_room_code(connection, given) or any(
        each.code == given and each.used < each.places
        for each in invitations.current(connection, now)
    )


def invite(
    connection: Connection, sources: Sources, staff: User, label: str, places: int, days: int
) -> Invitation:
    code = base64.b32encode(sources.random_bytes(10)).decode().lower()
    invitation = Invitation(sources.new_id(), code, label, sources.now() + days * DAY, places)
    INVITATIONS.save(connection, [invitation])
    entry = StaffAction("invite", ROOM, after=_described(invitation))
    staff_log.write(connection, sources.now(), staff, entry)
    return invitation


def revoke(connection: Connection, now: int, staff: User, id: str) -> None:
    """Guests who have already come in stay."""
    if invitation := INVITATIONS.get(connection, id, lock=True):
        invitations.remove(connection, id)
        entry = StaffAction("revoke_invitation", ROOM, before=_described(invitation))
        staff_log.write(connection, now, staff, entry)


def _is_room_code(connection: Connection, given: str) -> bool:
    wanted = room_value(connection, ROOM_CODE)
    return wanted is None or compare_digest(_normalized(wanted).encode(), given.encode())


def _described(invitation: Invitation) -> str:
    left, last_day = invitation.places - invitation.used, format_time(invitation.expires_at)[:10]
    return f"{invitation.label}: {left} of {invitation.places} places free until {last_day}"


def _normalized(code: str) -> str:
    return code.strip().casefold()
