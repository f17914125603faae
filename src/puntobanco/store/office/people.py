"""Finding players and staff, and a player's statement."""

from typing import NamedTuple

from sqlalchemy import Connection, literal, or_, select

from puntobanco.game.transfers import STACKS, Kind, wallet
from puntobanco.model.user import STAFF, Role, User
from puntobanco.store.accounts.users import USERS
from puntobanco.store.schema import accounts, logins, names, transfers, users

_user, _transfer = users.c, transfers.c


class PlayerRow(NamedTuple):
    user: User
    balance: int


class Movement(NamedTuple):
    """One transfer, as its player sees it."""

    id: int
    at: int
    kind: Kind
    change: int
    balance: int | None
    """None for a debt, which is booked beside the wallet."""
    round_id: str | None
    note: str | None


def players(
    connection: Connection, key: str, before: str | None, limit: int, *, whole_name: bool = False
) -> list[PlayerRow]:
    """Newest first: those whose id is `key`, or whose name holds it. Give it as a `name_key`."""
    is_wallet = accounts.c.id == literal(wallet("")) + _user.id
    query = USERS.query.add_columns(accounts.c.balance).join(accounts, is_wallet)
    query = query.where(_user.role == Role.PLAYER)
    if key:
        named = names.c.key == key if whole_name else names.c.key.contains(key, autoescape=True)
        holders = select(names.c.user_id).where(named)
        query = query.where(or_(_user.id == key, _user.id.in_(holders)))
    if before:
        query = query.where(_user.id < before)
    rows = connection.execute(query.order_by(_user.id.desc()).limit(limit))
    return [PlayerRow(User(*user), balance) for *user, balance in rows]


def staff(connection: Connection) -> list[User]:
    query = USERS.query.join(logins).where(_user.role.in_(STAFF))
    return USERS.fetch(connection, query.order_by(_user.suspended, logins.c.name_key))


def statement(
    connection: Connection, user_id: str, before: int | None, limit: int
) -> list[Movement]:
    of_credits = (~side.startswith(STACKS) for side in (_transfer.source, _transfer.target))
    query = select(transfers).where(_transfer.user_id == user_id, *of_credits)
    if before is not None:
        query = query.where(_transfer.id < before)
    account, movements = wallet(user_id), []
    for row in connection.execute(query.order_by(_transfer.id.desc()).limit(limit)):
        change = row.amount if row.target == account else -row.amount
        balance = {row.source: row.source_balance, row.target: row.target_balance}.get(account)
        movements.append(
            Movement(row.id, row.at, row.kind, change, balance, row.round_id, row.note)
        )
    return movements


def posted(connection: Connection, key: str, user_id: str) -> int | None:
    """What the transfer with this key gave a user, if it has been booked."""
    query = select(_transfer.target, _transfer.amount).where(_transfer.key == key)
    row = connection.execute(query).first()
    return None if row is None else row.amount if row.target == wallet(user_id) else -row.amount
