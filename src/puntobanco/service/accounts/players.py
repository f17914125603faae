"""Accounts: guests, their preferences, and credits from the cage."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.transfers import CAGE, Funds, Kind, Transfer, wallet
from puntobanco.model.names import is_same, login_key, name_key
from puntobanco.model.user import Role, User
from puntobanco.service.accounts import invitations, naming
from puntobanco.service.sources import Sources
from puntobanco.store import ledger, slips, tables
from puntobanco.store.accounts import names, users
from puntobanco.store.accounts.users import LOGINS, USERS
from puntobanco.store.room_values import DOOR_CLOSED, NAME_REQUIRED, room_value


class UserAndFunds(NamedTuple):
    user: User
    funds: Funds


class NewSession(NamedTuple):
    token: str
    account: UserAndFunds


def add_user(connection: Connection, user: User) -> User:
    """The caller has claimed the name."""
    USERS.save(connection, [user])
    ledger.open_accounts(connection, *sorted(ledger.accounts_of([user.id])))
    return user


def add_player(connection: Connection, user: User, credits: int) -> None:
    add_user(connection, user)
    books = ledger.Books(connection, {CAGE, *ledger.accounts_of([user.id])})
    _issue(books, user.id, Kind.WELCOME, credits, user.created_at)


def start_session(connection: Connection, sources: Sources, user: User) -> NewSession:
    token = sources.new_token()
    users.add_session(connection, token, user.id, sources.now())
    return NewSession(token, UserAndFunds(user, ledger.funds(connection, user.id)))


def add_screen(connection: Connection, sources: Sources, code: str | None) -> NewSession | Refusal:
    if not invitations.would_admit(connection, sources.now(), code):
        return Refusal(Code.ROOM_CODE_NEEDED)
    screen = User(sources.new_id(), "Screen", sources.now(), Role.SCREEN)
    return start_session(connection, sources, add_user(connection, screen))


def add_guest(
    connection: Connection,
    sources: Sources,
    credits: int,
    code: str | None = None,
    chosen: str | None = None,
) -> NewSession | Refusal:
    if room_value(connection, DOOR_CLOSED):
        return Refusal(Code.DOOR_CLOSED)
    # This comes before the name, so that nobody outside can learn which names are in the room.
    if not invitations.would_admit(connection, sources.now(), code):
        return Refusal(Code.ROOM_CODE_NEEDED)
    if chosen is None and room_value(connection, NAME_REQUIRED):
        return Refusal(Code.NAME_NEEDED)
    id, named = sources.new_id(), chosen is not None
    name = (
        naming.claim_automatic(connection, sources, id)
        if chosen is None
        else naming.claim_chosen(connection, id, chosen)
    )
    if isinstance(name, Refusal):
        return name
    if not invitations.admit(connection, sources.now(), code):
        names.release(connection, [id])
        return Refusal(Code.ROOM_CODE_NEEDED)
    user = User(id, name, sources.now(), named=named)
    add_player(connection, user, credits)
    return start_session(connection, sources, user)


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


def locked_user(connection: Connection, user_id: str) -> User | None:
    """The user, whom nobody else can change until this transaction ends."""
    ledger.lock(connection, ledger.accounts_of([user_id]))
    return USERS.get(connection, user_id)


def rename(connection: Connection, user: User, typed: str) -> UserAndFunds | Refusal:
    """Give a `locked_user` a name, and free the old one. A login follows the name."""
    if user.name_fixed and not is_same(typed, user.name):
        return Refusal(Code.NAME_FIXED)
    name = naming.claim_chosen(connection, user.id, typed, user.name)
    if isinstance(name, Refusal):
        return name
    if login := LOGINS.get(connection, user.id, lock=True):
        # Two logins of an older room may differ only in ways that `name_key` ignores.
        if users.login(connection, login_key(name)) not in (None, login):
            return Refusal(Code.NAME_TAKEN)
        LOGINS.save(connection, [replace(login, name_key=login_key(name))])
    return set_name(connection, user, name, named=user.named or not is_same(name, user.name))


def set_name(connection: Connection, user: User, name: str, named: bool) -> UserAndFunds:
    """The caller has claimed the name, and holds a `locked_user`."""
    names.release(connection, [user.id], but=name_key(name))
    account = change_user(connection, user.id, lambda _: replace(user, name=name, named=named))
    assert isinstance(account, UserAndFunds), "a locked user cannot be removed"
    return account


def take_name_away(connection: Connection, sources: Sources, guest: User) -> User:
    """Give a `locked_user` an automatic name again."""
    name = naming.claim_automatic(connection, sources, guest.id)
    return set_name(connection, replace(guest, name_fixed=False), name, named=False).user


def change_own(
    connection: Connection, user_id: str, name: str | None, preferences: Mapping[str, Any]
) -> UserAndFunds | Refusal:
    """What users may change about themselves. If the name is refused, nothing changes."""
    if name is not None:
        if (user := locked_user(connection, user_id)) is None:
            return Refusal(Code.NOT_FOUND)
        if user.registered and not is_same(name, user.name):
            return Refusal(Code.ALREADY_REGISTERED)
        if isinstance(renamed := rename(connection, user, name), Refusal):
            return renamed
    return change_user(connection, user_id, lambda user: replace(user, **preferences))


def lowest_bet(connection: Connection) -> int:
    terms = [table.setup.terms for table in tables.listed(connection)]
    return min(each.range(bet).min for each in terms for bet in each.pays)


def refill(connection: Connection, now: int, user_id: str, credits: int) -> UserAndFunds | Refusal:
    books = ledger.Books(connection, {CAGE, *ledger.accounts_of([user_id])})
    user, funds = users.by_id(connection, [user_id])[user_id], books.funds(user_id)
    if user.partner_id:
        return Refusal(Code.PARTNER_ACCOUNT)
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
