"""Tables, their games, and all that was played at them."""

from collections.abc import Mapping

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from puntobanco.game.round import Phase
from puntobanco.game.slip import HandedBack, Spot
from puntobanco.game.tournament import Cut
from puntobanco.rules.shoe import ShoeRules
from puntobanco.store.schema.base import key, metadata, needed
from puntobanco.store.sql.columns import (
    CARD,
    CARDS,
    CORRECTIONS,
    ENTRIES,
    SEED,
    AsText,
    json_object,
    json_of,
)

_SHOE_RULES = json_object(
    ShoeRules,
    decks="decks",
    burn="burn",
    behind_cut="behind_cut",
    rounds_after_cut="rounds_after_cut",
)

tables = Table(
    "tables",
    metadata,
    key(),
    needed("position", Integer),
    needed("setup", Text),
    needed("from_file", Text),
    needed("revision", Integer),
    needed("paused", Boolean),
    needed("retired", Boolean),
)

terms = Table("terms", metadata, key(), needed("body", Text))

games = Table(
    "games",
    metadata,
    key(),
    needed("table_id", Text, ForeignKey("tables.id")),
    needed("mode", Text),
    Column("owner_id", Text, ForeignKey("users.id"), index=True),
    needed("version", BigInteger),
    Column("due_at", BigInteger, index=True),
    Column("step_at", BigInteger),
    Column("round_id", Text),
    Column("last_round_id", Text),
    Column("shoe_id", Text),
    Column("next_seed", SEED),
    needed("next_offers", json_of(Mapping[str, str])),
    needed("watched_at", BigInteger),
    needed("resting", Boolean),
    needed("shuffling", Boolean),
    Column("dealer_name", Text),
    Column("dealer_until", BigInteger),
    needed("audience", json_of(Mapping[str, tuple[int, int]])),
    needed("totals", json_of(Mapping[str, tuple[int, int]])),
    needed("chat_version", BigInteger),
    needed("winners_version", BigInteger),
    Column("tournament_id", Text),
    needed("tournaments_version", BigInteger),
    Column("corrected_round_id", Text),
)

shoes = Table(
    "shoes",
    metadata,
    key(),
    needed("game_id", Text, ForeignKey("games.id")),
    Column("previous_id", Text),
    needed("rules", _SHOE_RULES),
    needed("started_at", BigInteger),
    Column("server_seed", SEED),
    needed("offers", json_of(Mapping[str, str])),
    Column("client_seed", Text),
    needed("cards", CARDS),
    Column("burn_card", CARD),
    needed("drawn", Integer),
    needed("seen", CARDS),
    needed("rounds", Integer),
    Column("last_round", Integer),
    Column("ended_at", BigInteger),
    needed("version", Integer),
    Index(None, "game_id", "started_at"),
)

rounds = Table(
    "rounds",
    metadata,
    key(),
    # Removing an unused game would otherwise read every round, for the foreign key's sake.
    needed("game_id", Text, ForeignKey("games.id"), index=True),
    needed("table_id", Text),
    needed("shoe_id", Text, ForeignKey("shoes.id")),
    needed("number", Integer),
    needed("offset", Integer),
    needed("terms_id", Text, ForeignKey("terms.id")),
    needed("opened_at", BigInteger),
    Column("closes_at", BigInteger),
    needed("phase", AsText(Phase)),
    needed("entries", ENTRIES),
    needed("taken_back", CARDS),
    needed("cut_card", Boolean),
    needed("revision", Integer),
    needed("version", Integer),
    Column("last_request", Text),
    Column("finished_at", BigInteger, index=True),
    Column("meter_prize", BigInteger),
    Column("void_reason", Text),
    Column("void_code", Text),
    Column("tournament_id", Text, index=True),
    Column("tournament_round", Integer),
    Column("report_day", Integer),
    needed("corrections", CORRECTIONS),
    Index(None, "shoe_id", "number", unique=True),
    Index(None, "table_id", "finished_at"),
)

slips = Table(
    "slips",
    metadata,
    key("round_id", ForeignKey("rounds.id")),
    key("user_id", ForeignKey("users.id")),
    needed("table_id", Text),
    needed("spots", json_of(Mapping[str, Spot])),
    needed("handed_back", json_of(Mapping[str, HandedBack])),
    needed("staked", BigInteger),
    needed("returned", BigInteger),
    needed("revision", Integer),
    Column("last_request", Text),
    Column("finished_at", BigInteger),
    Column("balance", BigInteger),
    Column("reversed", BigInteger),
    Column("tournament_id", Text),
    needed("forced", Boolean),
    needed("changes", json_of(tuple[int, ...])),
    # With the amounts in it, loss limits and standings are summed without reading a row.
    Index(
        "ix_slips_results",
        "user_id",
        "finished_at",
        "round_id",
        "staked",
        "returned",
        "tournament_id",
    ),
)

# A foreign key would lock the round's row while a picture is written. None is needed, since a
# dealer's round is never deleted.
stills = Table(
    "stills",
    metadata,
    key("round_id"),
    needed("at", BigInteger),
    needed("staff_name", Text),
    needed("width", Integer),
    needed("height", Integer),
    needed("size", Integer),
    # This comes last, so that SQLite reaches the other columns without reading through it.
    needed("picture", LargeBinary),
    Index(None, "at", "round_id", "size"),
)

meter_moves = Table(
    "meter_moves",
    metadata,
    key("round_id", ForeignKey("rounds.id")),
    needed("era", Integer),
    needed("added", BigInteger),
    needed("winners", Integer, index=True),
    needed("taken", BigInteger),
    needed("restart", BigInteger),
    Column("voided_in", Integer),
)

tournaments = Table(
    "tournaments",
    metadata,
    key(),
    needed("game_id", Text, ForeignKey("games.id")),
    needed("table_id", Text),
    needed("name", Text),
    needed("stack", BigInteger),
    needed("rounds", Integer),
    needed("cuts", json_of(tuple[Cut, ...])),
    needed("buy_in", BigInteger),
    needed("prizes", json_of(tuple[int, ...])),
    needed("created_at", BigInteger),
    needed("status", Text),
    needed("played", Integer),
    needed("minimum", BigInteger),
    needed("decided", Boolean),
    needed("changed_at", BigInteger),
    Column("ended_at", BigInteger),
    needed("shown", Boolean, index=True),
    needed("version", Integer),
    Index(None, "game_id", "ended_at"),
)

entrants = Table(
    "entrants",
    metadata,
    key("tournament_id", ForeignKey("tournaments.id")),
    key("user_id", ForeignKey("users.id")),
    needed("entered_at", BigInteger),
    needed("stack", BigInteger),
    needed("place", Integer),
    Column("out_after", Integer),
    Column("out_reason", Text),
    needed("prize", BigInteger),
    Index(None, "user_id"),
)
