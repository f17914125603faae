"""Partners, their members, and launch codes. A key or a code is stored only as its hash."""

from sqlalchemy import Connection, bindparam, select

from puntobanco.model.partner import Member, Partner
from puntobanco.store.accounts.users import hash_token
from puntobanco.store.schema import launches, members, partners, sessions
from puntobanco.store.sql.records import Records

PARTNERS = Records(partners, Partner)
MEMBERS = Records(members, Member)

_BY_KEY = PARTNERS.query.where(partners.c.key_hash == bindparam("hash"))
_MEMBER = MEMBERS.query.where(
    members.c.partner_id == bindparam("partner"), members.c.player == bindparam("player")
)


def every(connection: Connection) -> list[Partner]:
    return PARTNERS.fetch(connection, PARTNERS.query.order_by(partners.c.name_key))


def by_key(connection: Connection, key: str) -> Partner | None:
    return PARTNERS.first(connection, _BY_KEY, hash=hash_token(key))


def active(connection: Connection, id: str, *, lock: bool = False) -> Partner | None:
    """None for a partner whose key is revoked, too."""
    partner = PARTNERS.get(connection, id, lock=lock)
    return None if partner is None or partner.revoked else partner


def member(connection: Connection, partner_id: str, player: str) -> Member | None:
    return MEMBERS.first(connection, _MEMBER, partner=partner_id, player=player)


def set_asked_name(connection: Connection, user_id: str, name: str) -> None:
    # Saving the whole row would lock its keys too, and deadlock with a transfer that names them.
    connection.execute(members.update().where(members.c.user_id == user_id).values(asked_name=name))


def add_launch(connection: Connection, code: str, user_id: str, expires_at: int) -> None:
    row = {"code_hash": hash_token(code), "user_id": user_id, "expires_at": expires_at}
    connection.execute(launches.insert(), row)


def take_launch(connection: Connection, code: str, now: int) -> str | None:
    """The id of the user whom a code signs in. Of two who take it at once, only one gets it."""
    this = launches.c.code_hash == hash_token(code), launches.c.expires_at > now
    user_id: str | None = connection.scalar(select(launches.c.user_id).where(*this))
    return user_id if connection.execute(launches.delete().where(*this)).rowcount else None


def sign_members_out(connection: Connection, partner_id: str) -> None:
    theirs = select(members.c.user_id).where(members.c.partner_id == partner_id)
    # The codes go first, so that the session of one that is being redeemed is found too.
    for table in launches, sessions:
        connection.execute(table.delete().where(table.c.user_id.in_(theirs)))
