"""Accounts: guests, their preferences, and credits from the cage."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.transfers import CAGE, Funds, Kind, Transfer, wallet
from puntobanco.model.user import Role, User
from puntobanco.service.accounts import invitations
from puntobanco.service.sources import Sources
from puntobanco.store import ledger, slips, tables, users
from puntobanco.store.users import USERS

GUEST = "Guest"


class UserAndFunds(NamedTuple):
    user: User
    funds: Funds


class NewSession(NamedTuple):
    token: str
    account: UserAndFunds


def add_user(connection: Connection, sources: Sources, name: str, role: Role) -> User:
    user = User(sources.new_id(), name, sources.now(), role, registered=role is not Role.PLAYER)
    USERS.save(connection, [user])
    ledger.open_accounts(connection, *sorted(ledger.accounts_of([user.id])))
    return user


def add_guest(
    connection: Connection, sources: Sources, credits: int, code: str | None = None
) -> NewSession | Refusal:
    if not invitations.admit(connection, sources.now(), code):
        return Refusal(Code.ROOM_CODE_NEEDED)
    number = 1000 + int.from_bytes(sources.random_bytes(3)) % 9000
    user = add_user(connection, sources, f"{GUEST} {number}", Role.PLAYER)
    books = ledger.Books(connection, {CAGE, *ledger.accounts_of([user.id])})
    _issue(books, user.id, Kind.WELCOME, credits, sources.now())
    token = sources.new_token()
    users.add_session(connection, token, user.id, sources.now())
    return NewSession(token, UserAndFunds(user, books.funds(user.id)))


def change_user(
    connection: Connection, user_id: str, change: Callable[[User], User]
) -> UserAndFunds | Refusal:
    """Change a user under the wallet's lock, so that a bet sees either the old or the new."""
    books = ledger.Books(connection, ledger.accounts_of([user_id]))
    user = USERS.get(connection, user_id)
    if user is None:
        return Refusal(Code.NOT_FOUND)
    user = change(user)
    USERS.save(connection, [user])
    books.touch(wallet(user_id))
    books.save()
    return UserAndFunds(user, books.funds(user_id))


def lowest_bet(connection: Connection) -> int:
    terms = [table.setup.terms for table in tables.listed(connection)]
    return min(each.limits.range(bet).min for each in terms for bet in each.pays)


def refill(connection: Connection, now: int, user_id: str, credits: int) -> UserAndFunds | Refusal:
    books = ledger.Books(connection, {CAGE, *ledger.accounts_of([user_id])})
    user, funds = users.by_id(connection, [user_id])[user_id], books.funds(user_id)
    if barred := user.barred(now):
        return barred
    if not credits:
        return Refusal(Code.NO_REFILL, reason="off")
    if open_slips := slips.still_open(connection, user_id):
        return Refusal(Code.NO_REFILL, reason="open_bets", table=open_slips[0].table_id)
    if funds.available >= lowest_bet(connection):
        return Refusal(Code.NO_REFILL, reason="enough")
    _issue(books, user_id, Kind.REFILL, credits, now)
    return UserAndFunds(user, books.funds(user_id))


def _issue(books: ledger.Books, user_id: str, kind: Kind, credits: int, now: int) -> None:
    key = f"{user_id}:{kind}:{books.funds(user_id).revision}"
    books.post([Transfer(key, kind, CAGE, wallet(user_id), credits, user_id=user_id)], now)
    books.save()
