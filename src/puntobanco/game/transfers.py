"""Money moves only as transfers between the ledger's accounts."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

CAGE = "cage"
"""The account that issues credits and takes them back."""
METER = "meter"
STACKS = "stack:"
"""What the id of every stack starts with."""


def wallet(user_id: str) -> str:
    return f"wallet:{user_id}"


def debt(user_id: str) -> str:
    """This account is below zero while a player owes what a void or a correction could not take."""
    return f"debt:{user_id}"


def stack(tournament_id: str, user_id: str) -> str:
    """An entrant's chips. They come from the tournament's house, and are not credits."""
    return f"{STACKS}{tournament_id}:{user_id}"


def felt(id: str) -> str:
    """The account that holds the stakes of a game's, or a tournament's, unfinished round."""
    return f"felt:{id}"


def house(id: str) -> str:
    return f"house:{id}"


def partner_account(partner_id: str) -> str:
    """This account is below zero by what a partner has brought in, less what it has taken out."""
    return f"partner:{partner_id}"


def may_overdraw(account: str) -> bool:
    return account.partition(":")[0] in (CAGE, "house", "debt", "partner")


class Kind(StrEnum):
    WELCOME = "welcome"
    REFILL = "refill"
    ADJUSTMENT = "adjustment"
    STAKE = "stake"
    HAND_BACK = "hand_back"
    COLLECTION = "collection"
    PAYOUT = "payout"
    VOID = "void"
    DEBT = "debt"
    REPAYMENT = "repayment"
    METER_SEED = "meter_seed"
    METER_SHARE = "meter_share"
    METER_PRIZE = "meter_prize"
    STARTING_STACK = "starting_stack"
    BUY_IN = "buy_in"
    BUY_IN_RETURNED = "buy_in_returned"
    PRIZE = "prize"
    FRESH_START = "fresh_start"
    CORRECTION = "correction"
    TRANSFER_IN = "transfer_in"
    TRANSFER_OUT = "transfer_out"


class Transfer(NamedTuple):
    """Both entries of one movement. The key is unique, so nothing can be booked twice."""

    key: str
    kind: Kind
    source: str
    target: str
    amount: int
    """A negative amount moves the other way, and zero books nothing."""
    round_id: str | None = None
    user_id: str | None = None
    note: str | None = None


@dataclass(frozen=True, slots=True)
class Funds:
    balance: int
    owed: int
    revision: int
    """This grows whenever the balance, a slip or a setting of the user changes."""

    @property
    def available(self) -> int:
        return self.balance - self.owed
