"""Invitations to a private room."""

from dataclasses import dataclass

from sqlalchemy import Connection

from puntobanco.store.schema import invitations
from puntobanco.store.sql.records import Records


@dataclass(frozen=True, slots=True)
class Invitation:
    id: str
    code: str
    label: str
    expires_at: int
    places: int
    used: int = 0


INVITATIONS = Records(invitations, Invitation)

_invitation = invitations.c


def current(connection: Connection, now: int) -> list[Invitation]:
    query = INVITATIONS.query.where(_invitation.expires_at > now)
    return INVITATIONS.fetch(connection, query.order_by(_invitation.id.desc()))


def take_place(connection: Connection, now: int, code: str) -> bool:
    """This is one statement, so that two guests cannot both take the last place."""
    valid = _invitation.expires_at > now, _invitation.used < _invitation.places
    update = invitations.update().where(_invitation.code == code, *valid)
    return connection.execute(update.values(used=_invitation.used + 1)).rowcount == 1


def remove(connection: Connection, id: str) -> None:
    connection.execute(invitations.delete().where(_invitation.id == id))
