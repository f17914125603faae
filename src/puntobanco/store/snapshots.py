"""Reading tables as they stand."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection

from puntobanco.game.game import GameKey
from puntobanco.model.snapshot import TableSnapshot
from puntobanco.model.table import Table
from puntobanco.store import ledger, rounds, tables
from puntobanco.store.games import GAMES, SHOES


def get(connection: Connection, key: GameKey) -> TableSnapshot:
    return some(connection, [key])[key]


def some(connection: Connection, keys: Collection[GameKey]) -> dict[GameKey, TableSnapshot]:
    table_of = tables.by_id(connection, {key.table_id for key in keys})
    return _read(connection, {key: table_of[key.table_id] for key in keys})


def lobby(connection: Connection) -> list[TableSnapshot]:
    listed = {GameKey(table.id, table.setup.mode): table for table in tables.listed(connection)}
    return list(_read(connection, listed).values())


def _read(connection: Connection, wanted: Mapping[GameKey, Table]) -> dict[GameKey, TableSnapshot]:
    meter = ledger.meter_balance(connection)
    games = {game.id: game for game in GAMES.some(connection, [key.game_id for key in wanted])}
    shoe_ids = [game.shoe_id for game in games.values() if game.shoe_id]
    shoes = {shoe.game_id: shoe for shoe in SHOES.some(connection, shoe_ids)}
    round_ids = (id for game in games.values() for id in (game.round_id, game.last_round_id))
    found = rounds.by_id(connection, round_ids)

    def snapshot(key: GameKey, table: Table) -> TableSnapshot:
        if (game := games.get(key.game_id)) is None:
            return TableSnapshot(table, meter=meter)
        round, last_round = found.get(game.round_id or ""), found.get(game.last_round_id or "")
        return TableSnapshot(table, game, shoes.get(game.id), round, last_round, meter)

    return {key: snapshot(key, table) for key, table in wanted.items()}
