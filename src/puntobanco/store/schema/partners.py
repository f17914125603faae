"""Other sites, their members, and the coins that they move."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Table, Text

from puntobanco.store.schema.base import key, metadata, needed, serial
from puntobanco.store.sql.columns import json_of

partners = Table(
    "partners",
    metadata,
    key(),
    needed("name", Text),
    needed("name_key", Text, unique=True),
    needed("origins", json_of(tuple[str, ...])),
    needed("created_at", BigInteger),
    Column("key_hash", Text, index=True),
)

members = Table(
    "members",
    metadata,
    key("user_id", ForeignKey("users.id")),
    needed("partner_id", Text, ForeignKey("partners.id")),
    needed("player", Text),
    Column("asked_name", Text),
    Index(None, "partner_id", "player", unique=True),
)

launches = Table(
    "launches",
    metadata,
    key("code_hash"),
    needed("user_id", Text, ForeignKey("users.id")),
    needed("expires_at", BigInteger),
)

# The ledger cannot stand in for this, since it has no row for a transfer that moved nothing.
partner_transfers = Table(
    "partner_transfers",
    metadata,
    key("partner_id", ForeignKey("partners.id")),
    key(),
    needed("user_id", Text, ForeignKey("members.user_id")),
    needed("direction", Text),
    Column("asked", BigInteger),
    Column("moved", BigInteger),
    needed("balance", BigInteger),
    needed("owed", BigInteger),
    needed("at", BigInteger),
)

# A foreign key to the partner would make every settlement lock that one row.
partner_results = Table(
    "partner_results",
    metadata,
    serial(),
    needed("partner_id", Text),
    needed("user_id", Text, ForeignKey("members.user_id")),
    needed("kind", Text),
    needed("net", BigInteger),
    Column("round_id", Text),
    Column("tournament_id", Text),
    needed("at", BigInteger),
    Column("publication", BigInteger),
    Index(None, "partner_id", "publication", "id"),
)
