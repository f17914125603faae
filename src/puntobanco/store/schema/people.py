"""The room's own values, its people, and what they said and did."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
)

from puntobanco.model.care import Care
from puntobanco.model.user import Role
from puntobanco.store.schema.base import key, metadata, needed, serial
from puntobanco.store.sql.columns import AsText, json_object, json_of

_CARE = json_object(
    Care,
    limits="limits",
    reminder_minutes="reminder_minutes",
    away_until="away_until",
    absence="absence",
)

room_values = Table("room_values", metadata, key("key"), needed("value", json_of(Any)))

users = Table(
    "users",
    metadata,
    key(),
    needed("name", Text),
    needed("created_at", BigInteger),
    needed("role", AsText(Role), index=True),
    needed("registered", Boolean),
    needed("auto_confirm", Boolean),
    needed("suspended", Boolean),
    needed("muted", Boolean),
    needed("care", _CARE),
    needed("named", Boolean),
    needed("show_wins", Boolean),
    needed("name_fixed", Boolean),
    Column("partner_id", Text),
)

names = Table(
    "names",
    metadata,
    key("key"),
    # This is 0, except for the duplicates in a room from before names were unique.
    Column("copy", Integer, primary_key=True, autoincrement=False),
    # A new user's name is claimed first, so that a refusal leaves nothing to undo.
    needed(
        "user_id", Text, ForeignKey("users.id", deferrable=True, initially="DEFERRED"), index=True
    ),
)

logins = Table(
    "logins",
    metadata,
    key("user_id", ForeignKey("users.id")),
    needed("name_key", Text, unique=True),
    needed("password_hash", Text),
    needed("failures", Integer),
    needed("retry_at", BigInteger),
)

sessions = Table(
    "sessions",
    metadata,
    key("token_hash"),
    needed("user_id", Text, ForeignKey("users.id"), index=True),
    needed("seen_at", BigInteger),
)

invitations = Table(
    "invitations",
    metadata,
    key(),
    needed("code", Text, unique=True),
    needed("label", Text),
    needed("expires_at", BigInteger),
    needed("places", Integer),
    needed("used", Integer),
)

# The code is kept as it is, so that a sheet of passes can be printed again.
passes = Table(
    "passes",
    metadata,
    key("code"),
    needed("user_id", Text, ForeignKey("users.id"), index=True),
    needed("kind", Text),
    needed("expires_at", BigInteger),
    Column("used_at", BigInteger),
)

staff_log = Table(
    "staff_log",
    metadata,
    serial(),
    needed("at", BigInteger),
    Column("staff_id", Text),
    needed("staff_name", Text),
    needed("action", Text),
    needed("subject", Text, index=True),
    Column("before", Text),
    Column("after", Text),
    Column("reason", Text),
    Index(None, "action", "id"),
    Index(None, "staff_id", "id"),
)

chat = Table(
    "chat",
    metadata,
    serial(),
    needed("game_id", Text, ForeignKey("games.id")),
    needed("user_id", Text, ForeignKey("users.id"), index=True),
    needed("at", BigInteger),
    needed("text", Text),
    Index(None, "game_id", "id"),
)
