"""Personal passes. Each is a code that signs one guest in, once."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from puntobanco.model.names import name_key
from puntobanco.model.user import User
from puntobanco.store.accounts.users import by_id
from puntobanco.store.schema import passes
from puntobanco.store.sql.records import Records

Kind = Literal["list", "recovery"]


@dataclass(frozen=True, slots=True)
class Pass:
    code: str
    user_id: str
    kind: Kind
    expires_at: int
    used_at: int | None = None


class Listed(NamedTuple):
    """A guest on the guest list."""

    guest: User
    held: Pass


PASSES = Records(passes, Pass)


def of_user(connection: Connection, user_id: str, kind: Kind) -> Pass | None:
    found = PASSES.where(connection, passes.c.user_id == user_id, passes.c.kind == kind)
    return next(iter(found), None)


def remove(connection: Connection, kind: Kind, user_id: str | None = None) -> int:
    """One user's pass of this kind, or else everyone's. Says how many there were."""
    whose = [passes.c.user_id == user_id] if user_id else []
    return connection.execute(passes.delete().where(passes.c.kind == kind, *whose)).rowcount


def guest_list(connection: Connection, now: int) -> list[Listed]:
    """In the order of the names."""
    found = PASSES.where(connection, passes.c.kind == "list", passes.c.expires_at > now)
    guests = by_id(connection, [each.user_id for each in found])
    listed = (Listed(guests[each.user_id], each) for each in found)
    return sorted(listed, key=lambda each: name_key(each.guest.name))
