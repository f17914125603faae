"""Changing the room's profile and its logo."""

import base64
import io
import json
from dataclasses import asdict, replace

from sqlalchemy import Connection

from puntobanco.model.profile import Profile, logo_hash
from puntobanco.model.staff_action import ROOM, StaffAction
from puntobanco.model.user import User
from puntobanco.service.edits import Edit
from puntobanco.store import ledger, room_values, staff_log
from puntobanco.store.room_values import LOGO, PROFILE, set_room_value

LOGO_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
LOGO_BOX = 480, 240
MAX_LOGO_PIXELS = 16_000_000


def change(connection: Connection, now: int, staff: User, edit: Edit) -> None:
    """The edit's fields are those of `Profile`."""
    stored = locked(connection)
    before = asdict(stored)
    if changes := edit.changes(before):
        refiling_since = now if "time_zone" in changes else stored.refiling_since
        save(connection, replace(stored, **changes, refiling_since=refiling_since))
        was, becomes = (
            json.dumps({key: values[key] for key in changes}, ensure_ascii=False)
            for values in (before, changes)
        )
        staff_log.write(connection, now, staff, StaffAction("change_room", ROOM, was, becomes))


def set_logo(connection: Connection, now: int, staff: User, picture: bytes | None) -> None:
    save(connection, replace(locked(connection), logo=logo_hash(picture) if picture else None))
    set_room_value(connection, LOGO, base64.b64encode(picture).decode() if picture else None)
    entry = StaffAction("set_logo", ROOM, after="a new logo" if picture else "none")
    staff_log.write(connection, now, staff, entry)


def redraw_logo(upload: bytes) -> bytes:
    """The upload's pixels alone, as a PNG picture that fits `LOGO_BOX`. Raises `BadInput`."""
    # Pillow is slow to import, and few starts of a server need it.
    from PIL import Image

    from puntobanco.pictures import open_picture

    picture = open_picture(io.BytesIO(upload), LOGO_FORMATS, MAX_LOGO_PIXELS).convert("RGBA")
    picture.thumbnail(LOGO_BOX, Image.Resampling.LANCZOS)
    picture.info.clear()
    redrawn = io.BytesIO()
    picture.save(redrawn, "PNG")
    return redrawn.getvalue()


def locked(connection: Connection) -> Profile:
    """The profile, read for a change."""
    ledger.lock_room(connection)
    return room_values.profile(connection)


def save(connection: Connection, profile: Profile) -> None:
    set_room_value(connection, PROFILE, asdict(profile))
