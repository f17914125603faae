"""The double-entry ledger. Every movement of money is posted through `Books`."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from puntobanco.game.transfers import CAGE, METER, Funds, Transfer, debt, may_overdraw, wallet
from puntobanco.store import schema
from puntobanco.store.sql import bulk
from puntobanco.store.sql.records import Records


@dataclass(slots=True)
class Account:
    id: str
    balance: int = 0
    revision: int = 0

    @property
    def may_overdraw(self) -> bool:
        return may_overdraw(self.id)


ACCOUNTS = Records(schema.accounts, Account)

_POSTED = (*Transfer._fields, "at", "source_balance", "target_balance")


def open_accounts(connection: Connection, *ids: str) -> None:
    ACCOUNTS.save(connection, map(Account, ids), overwrite=False)


def accounts_of(user_ids: Iterable[str]) -> set[str]:
    return {account for user in user_ids for account in (wallet(user), debt(user))}


def lock(connection: Connection, ids: Collection[str]) -> None:
    """For a change that moves no money, but must take turns with those who do."""
    ACCOUNTS.some(connection, ids, lock=True)


def lock_room(connection: Connection) -> None:
    """Changes to the whole room take turns on the cage's account, which every room has."""
    lock(connection, [CAGE])


def funds(connection: Connection, user_id: str) -> Funds:
    """The funds are read without a lock, so use them only for display."""
    return Books(connection, accounts_of([user_id]), lock=False).funds(user_id)


def meter_balance(connection: Connection) -> int | None:
    meter = ACCOUNTS.get(connection, METER)
    return meter.balance if meter else None


class Books:
    """Some accounts, locked for one transaction. Post in memory, and then save in bulk."""

    def __init__(self, connection: Connection, ids: Collection[str], *, lock: bool = True) -> None:
        self._connection = connection
        self._accounts: dict[str, Account] = {}
        self._changed: set[str] = set()
        self._posted: list[tuple[Any, ...]] = []
        self.load(ids, lock=lock)

    def load(self, ids: Collection[str], *, lock: bool = True) -> None:
        found = ACCOUNTS.some(self._connection, ids, lock=lock)
        self._accounts |= {account.id: account for account in found}

    def balance(self, account: str) -> int:
        return self._accounts[account].balance

    def funds(self, user_id: str) -> Funds:
        account = self._accounts[wallet(user_id)]
        return Funds(account.balance, -self.balance(debt(user_id)), account.revision)

    def changed(self, account: str) -> bool:
        return account in self._changed

    def touch(self, account: str) -> None:
        """Raise an account's revision, so that its owner's pages know that it has changed."""
        self._accounts[account].revision += 1
        self._changed.add(account)

    def post(self, transfers: Iterable[Transfer], now: int) -> None:
        for key, kind, source, target, amount, *details in transfers:
            if amount < 0:
                source, target, amount = target, source, -amount
            if amount == 0:
                continue
            for account, change in ((source, -amount), (target, amount)):
                self._accounts[account].balance += change
                self.touch(account)
            balances = self.balance(source), self.balance(target)
            self._posted.append((key, kind, source, target, amount, *details, now, *balances))

    def save(self) -> None:
        ACCOUNTS.save(self._connection, (self._accounts[id] for id in sorted(self._changed)))
        bulk.insert(self._connection, schema.transfers, _POSTED, self._posted)
