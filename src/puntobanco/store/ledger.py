"""The double-entry ledger. Every movement of money is posted through `Books`."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, select

from puntobanco.game.transfers import METER, Transfer, debt, may_overdraw, wallet
from puntobanco.game.users import Funds
from puntobanco.store import dialects, schema
from puntobanco.store.records import Records, chunks


@dataclass(slots=True)
class Account:
    id: str
    balance: int = 0
    revision: int = 0

    @property
    def may_overdraw(self) -> bool:
        return may_overdraw(self.id)


ACCOUNTS = Records(schema.accounts, Account)


def open_accounts(connection: Connection, *ids: str) -> None:
    ACCOUNTS.save(connection, map(Account, ids), overwrite=False)


def accounts_of(user_ids: Iterable[str]) -> set[str]:
    return {account for user in user_ids for account in (wallet(user), debt(user))}


def is_posted(connection: Connection, key: str) -> bool:
    query = select(schema.transfers.c.id).where(schema.transfers.c.key == key)
    return connection.scalar(query) is not None


def meter_balance(connection: Connection) -> int | None:
    meter = ACCOUNTS.get(connection, METER)
    return meter.balance if meter else None


class Books:
    """Some accounts, held for one transaction. Post in memory, and then save in bulk."""

    def __init__(self, connection: Connection, ids: Collection[str], *, lock: bool = True) -> None:
        self._connection = connection
        self._accounts: dict[str, Account] = {}
        self._changed: set[str] = set()
        self._posted: list[dict[str, Any]] = []
        self.hold(ids, lock=lock)

    def hold(self, ids: Collection[str], *, lock: bool = True) -> None:
        # Everyone locks in the same order, so nobody waits in a circle.
        for some in chunks(ids):
            query = ACCOUNTS.query.where(schema.accounts.c.id.in_(some))
            query = dialects.locked(query.order_by(schema.accounts.c.id)) if lock else query
            self._accounts |= {found.id: found for found in ACCOUNTS.fetch(self._connection, query)}

    def balance(self, account: str) -> int:
        return self._accounts[account].balance

    def funds(self, user_id: str) -> Funds:
        purse = self._accounts[wallet(user_id)]
        return Funds(purse.balance, -self.balance(debt(user_id)), purse.revision)

    def changed(self, account: str) -> bool:
        return account in self._changed

    def touch(self, account: str) -> None:
        """Move an account's revision, which tells its owner's pages to catch up."""
        self._accounts[account].revision += 1
        self._changed.add(account)

    def post(self, transfers: Iterable[Transfer], now: int) -> None:
        for transfer in transfers:
            source, target, amount = transfer.source, transfer.target, transfer.amount
            if amount < 0:
                source, target, amount = target, source, -amount
            if amount == 0:
                continue
            for account, change in ((source, -amount), (target, amount)):
                self._accounts[account].balance += change
                self.touch(account)
            self._posted.append(
                transfer._asdict()
                | {"source": source, "target": target, "amount": amount, "at": now}
                | {"source_balance": self.balance(source), "target_balance": self.balance(target)}
            )

    def save(self) -> None:
        ACCOUNTS.save(self._connection, (self._accounts[id] for id in sorted(self._changed)))
        if self._posted:
            self._connection.execute(schema.transfers.insert(), self._posted)
