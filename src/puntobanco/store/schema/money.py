"""The ledger, and the sums that reports read."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
)

from puntobanco.game.transfers import Kind
from puntobanco.store.schema.base import key, metadata, needed, serial
from puntobanco.store.sql.columns import AsText

accounts = Table(
    "accounts",
    metadata,
    key(),
    needed("balance", BigInteger),
    needed("revision", BigInteger),
    needed("may_overdraw", Boolean),
    CheckConstraint("may_overdraw OR balance >= 0", name="not_overdrawn"),
)

# Triggers refuse any change to this table and to the staff log.
transfers = Table(
    "transfers",
    metadata,
    serial(),
    needed("key", Text, unique=True),
    needed("at", BigInteger),
    needed("kind", AsText(Kind)),
    needed("source", Text, ForeignKey("accounts.id")),
    needed("target", Text, ForeignKey("accounts.id")),
    needed("amount", BigInteger),
    needed("source_balance", BigInteger),
    needed("target_balance", BigInteger),
    Column("round_id", Text, index=True),
    Column("user_id", Text),
    Column("note", Text),
    CheckConstraint("amount > 0", name="positive"),
    Index(None, "user_id", "id"),
)

# These sums are kept as rounds settle, so that a report never reads the bets themselves.
takings = Table(
    "takings",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    key("table_id"),
    key("bet"),
    key("pays"),
    needed("stakes", BigInteger),
    needed("turnover", BigInteger),
    needed("returned", BigInteger),
    needed("turnover_squares", Double),
    # On Banker's row: the sum over rounds of its turnover times Player's, as the two cancel out.
    needed("hedged", Double),
    # Where `pays` is only a hash: the terms of one round that was played at those pays.
    Column("terms_id", Text),
)
