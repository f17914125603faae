"""Reading a table as it stands."""

from sqlalchemy import Connection

from puntobanco.game.game import GameKey
from puntobanco.model.snapshot import TableSnapshot
from puntobanco.model.table import Table
from puntobanco.store import ledger, rounds, tables
from puntobanco.store.games import GAMES, SHOES


def get(connection: Connection, key: GameKey) -> TableSnapshot:
    return _snapshot(connection, tables.existing(connection, key.table_id), key)


def lobby(connection: Connection) -> list[TableSnapshot]:
    listed = tables.listed(connection)
    return [_snapshot(connection, table, GameKey(table.id, table.setup.mode)) for table in listed]


def _snapshot(connection: Connection, table: Table, key: GameKey) -> TableSnapshot:
    meter = ledger.meter_balance(connection)
    game = GAMES.get(connection, key.game_id)
    if game is None:
        return TableSnapshot(table, meter=meter)
    found = rounds.by_id(connection, [game.round_id, game.last_round_id])
    round, last_round = found.get(game.round_id or ""), found.get(game.last_round_id or "")
    return TableSnapshot(table, game, SHOES.get(connection, game.shoe_id), round, last_round, meter)
