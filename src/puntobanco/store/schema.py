"""The tables. Amounts are cents and times are microseconds, both in 64 bits."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

from puntobanco.game.round import Phase
from puntobanco.game.slip import HandedBack, Spot
from puntobanco.game.transfers import Kind
from puntobanco.model.care import Care
from puntobanco.model.user import Role
from puntobanco.rules.shoe import ShoeRules
from puntobanco.store.sql.columns import CARD, CARDS, ENTRIES, SEED, AsText, json_object, json_of

# SQLite's batch migrations drop constraints that have no name.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

_CARE = json_object(
    Care,
    limits="limits",
    reminder_minutes="reminder_minutes",
    away_until="away_until",
    absence="absence",
)
_SHOE_RULES = json_object(
    ShoeRules,
    decks="decks",
    burn="burn",
    behind_cut="behind_cut",
    rounds_after_cut="rounds_after_cut",
)


def _key(name: str = "id", *more: Any) -> Column[Any]:
    return Column(name, Text, *more, primary_key=True)


def _serial() -> Column[Any]:
    # SQLite auto-increments only a column of the exact type INTEGER, which has 64 bits there.
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _needed(name: str, kind: Any, *more: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, *more, nullable=False, **options)


room_values = Table("room_values", metadata, _key("key"), _needed("value", json_of(Any)))

users = Table(
    "users",
    metadata,
    _key(),
    _needed("name", Text),
    _needed("created_at", BigInteger),
    _needed("role", AsText(Role), index=True),
    _needed("registered", Boolean),
    _needed("auto_confirm", Boolean),
    _needed("suspended", Boolean),
    _needed("muted", Boolean),
    _needed("care", _CARE),
    _needed("named", Boolean),
    _needed("show_wins", Boolean),
)

names = Table(
    "names",
    metadata,
    _key("key"),
    # This is 0, except for the duplicates in a room from before names were unique.
    Column("copy", Integer, primary_key=True, autoincrement=False),
    # A new user's name is claimed first, so that a refusal leaves nothing to undo.
    _needed(
        "user_id", Text, ForeignKey("users.id", deferrable=True, initially="DEFERRED"), index=True
    ),
)

logins = Table(
    "logins",
    metadata,
    _key("user_id", ForeignKey("users.id")),
    _needed("name_key", Text, unique=True),
    _needed("password_hash", Text),
    _needed("failures", Integer),
    _needed("retry_at", BigInteger),
)

sessions = Table(
    "sessions",
    metadata,
    _key("token_hash"),
    _needed("user_id", Text, ForeignKey("users.id"), index=True),
    _needed("seen_at", BigInteger),
)

invitations = Table(
    "invitations",
    metadata,
    _key(),
    _needed("code", Text, unique=True),
    _needed("label", Text),
    _needed("expires_at", BigInteger),
    _needed("places", Integer),
    _needed("used", Integer),
)

accounts = Table(
    "accounts",
    metadata,
    _key(),
    _needed("balance", BigInteger),
    _needed("revision", BigInteger),
    _needed("may_overdraw", Boolean),
    CheckConstraint("may_overdraw OR balance >= 0", name="not_overdrawn"),
)

# Triggers refuse any change to this table and to the staff log.
transfers = Table(
    "transfers",
    metadata,
    _serial(),
    _needed("key", Text, unique=True),
    _needed("at", BigInteger),
    _needed("kind", AsText(Kind)),
    _needed("source", Text, ForeignKey("accounts.id")),
    _needed("target", Text, ForeignKey("accounts.id")),
    _needed("amount", BigInteger),
    _needed("source_balance", BigInteger),
    _needed("target_balance", BigInteger),
    Column("round_id", Text, index=True),
    Column("user_id", Text),
    Column("note", Text),
    CheckConstraint("amount > 0", name="positive"),
    Index(None, "user_id", "id"),
)

tables = Table(
    "tables",
    metadata,
    _key(),
    _needed("position", Integer),
    _needed("setup", Text),
    _needed("from_file", Text),
    _needed("revision", Integer),
    _needed("paused", Boolean),
    _needed("retired", Boolean),
)

terms = Table("terms", metadata, _key(), _needed("body", Text))

games = Table(
    "games",
    metadata,
    _key(),
    _needed("table_id", Text, ForeignKey("tables.id")),
    _needed("mode", Text),
    Column("owner_id", Text, ForeignKey("users.id"), index=True),
    _needed("version", BigInteger),
    Column("due_at", BigInteger, index=True),
    Column("step_at", BigInteger),
    Column("round_id", Text),
    Column("last_round_id", Text),
    Column("shoe_id", Text),
    Column("next_seed", SEED),
    _needed("next_offers", json_of(Mapping[str, str])),
    _needed("watched_at", BigInteger),
    _needed("resting", Boolean),
    _needed("shuffling", Boolean),
    Column("dealer_name", Text),
    Column("dealer_until", BigInteger),
    _needed("audience", json_of(Mapping[str, tuple[int, int]])),
    _needed("totals", json_of(Mapping[str, tuple[int, int]])),
    _needed("chat_version", BigInteger),
    _needed("winners_version", BigInteger),
)

shoes = Table(
    "shoes",
    metadata,
    _key(),
    _needed("game_id", Text, ForeignKey("games.id")),
    Column("previous_id", Text),
    _needed("rules", _SHOE_RULES),
    _needed("started_at", BigInteger),
    Column("server_seed", SEED),
    _needed("offers", json_of(Mapping[str, str])),
    Column("client_seed", Text),
    _needed("cards", CARDS),
    Column("burn_card", CARD),
    _needed("drawn", Integer),
    _needed("seen", CARDS),
    _needed("rounds", Integer),
    Column("last_round", Integer),
    Column("ended_at", BigInteger),
    _needed("version", Integer),
    Index(None, "game_id", "started_at"),
)

rounds = Table(
    "rounds",
    metadata,
    _key(),
    # Removing an unused game would otherwise read every round, for the foreign key's sake.
    _needed("game_id", Text, ForeignKey("games.id"), index=True),
    _needed("table_id", Text),
    _needed("shoe_id", Text, ForeignKey("shoes.id")),
    _needed("number", Integer),
    _needed("offset", Integer),
    _needed("terms_id", Text, ForeignKey("terms.id")),
    _needed("opened_at", BigInteger),
    Column("closes_at", BigInteger),
    _needed("phase", AsText(Phase)),
    _needed("entries", ENTRIES),
    _needed("taken_back", CARDS),
    _needed("cut_card", Boolean),
    _needed("revision", Integer),
    _needed("version", Integer),
    Column("last_request", Text),
    Column("finished_at", BigInteger, index=True),
    Column("meter_prize", BigInteger),
    Column("void_reason", Text),
    Column("void_code", Text),
    Index(None, "shoe_id", "number", unique=True),
    Index(None, "table_id", "finished_at"),
)

slips = Table(
    "slips",
    metadata,
    _key("round_id", ForeignKey("rounds.id")),
    _key("user_id", ForeignKey("users.id")),
    _needed("table_id", Text),
    _needed("spots", json_of(Mapping[str, Spot])),
    _needed("handed_back", json_of(Mapping[str, HandedBack])),
    _needed("staked", BigInteger),
    _needed("returned", BigInteger),
    _needed("revision", Integer),
    Column("last_request", Text),
    Column("finished_at", BigInteger),
    Column("balance", BigInteger),
    Column("reversed", BigInteger),
    # With the amounts in it, loss limits and standings are summed without reading a row.
    Index(None, "user_id", "finished_at", "round_id", "staked", "returned"),
)

meter_moves = Table(
    "meter_moves",
    metadata,
    _key("round_id", ForeignKey("rounds.id")),
    _needed("era", Integer),
    _needed("added", BigInteger),
    _needed("winners", Integer, index=True),
    _needed("taken", BigInteger),
    _needed("restart", BigInteger),
    Column("voided_in", Integer),
)

# These sums are kept as rounds settle, so that a report never reads the bets themselves.
takings = Table(
    "takings",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    _key("table_id"),
    _key("bet"),
    _key("pays"),
    _needed("stakes", BigInteger),
    _needed("turnover", BigInteger),
    _needed("returned", BigInteger),
    _needed("turnover_squares", Double),
    # On Banker's row: the sum over rounds of its turnover times Player's, as the two cancel out.
    _needed("hedged", Double),
)

staff_log = Table(
    "staff_log",
    metadata,
    _serial(),
    _needed("at", BigInteger),
    Column("staff_id", Text),
    _needed("staff_name", Text),
    _needed("action", Text),
    _needed("subject", Text, index=True),
    Column("before", Text),
    Column("after", Text),
    Column("reason", Text),
    Index(None, "action", "id"),
    Index(None, "staff_id", "id"),
)

chat = Table(
    "chat",
    metadata,
    _serial(),
    _needed("game_id", Text, ForeignKey("games.id")),
    _needed("user_id", Text, ForeignKey("users.id"), index=True),
    _needed("at", BigInteger),
    _needed("text", Text),
    Index(None, "game_id", "id"),
)
