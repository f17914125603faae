"""Reading a table as it stands."""

from collections.abc import Collection

from sqlalchemy import Connection

from puntobanco.game.round import Round
from puntobanco.rules.shuffle import commitment
from puntobanco.store import ledger, rounds, slips, tables
from puntobanco.store.games import GAMES, SHOES, Seat
from puntobanco.wire.roads import RoadsView
from puntobanco.wire.rounds import RoundView
from puntobanco.wire.scene import Scene, Table
from puntobanco.wire.tables import TableState, TableView, TotalsView


def scene(connection: Connection, seat: Seat) -> Scene:
    table = tables.get(connection, seat.table_id)
    assert table, "a table is never deleted"
    return _scene(connection, table, seat)


def lobby(connection: Connection) -> list[Scene]:
    listed = tables.listed(connection)
    return [_scene(connection, table, Seat(table.id, table.setup.mode)) for table in listed]


def roads(connection: Connection, scene: Scene) -> RoadsView:
    shoe_id = scene.shoe.id if scene.shoe else None
    return RoadsView.of(shoe_id, rounds.finished_in(connection, shoe_id) if shoe_id else [])


def table_views(
    connection: Connection, scene: Scene, roads: RoadsView, user_ids: Collection[str], now: int
) -> dict[str, TableView]:
    game, shoe = scene.game, scene.shoe
    public = dict(TableState.of(scene), roads=roads, totals=game and TotalsView.of(game, now))
    on_show = [round.id for round in (scene.round, scene.last_round) if round]
    found = {(s.round_id, s.user_id): s for s in slips.of_users(connection, on_show, user_ids)}
    last_bets = slips.last_bets(connection, scene.table.id, user_ids)
    offered = [(shoe.server_seed, shoe.offers)] if shoe else []
    offered += [(game.next_seed, game.next_offers)] if game else []

    def view(user_id: str) -> TableView:
        def own(round: Round | None) -> RoundView | None:
            return RoundView.of(round, found.get((round.id, user_id))) if round else None

        personal = {
            "last_round": own(scene.last_round),
            "round": own(scene.round),
            "last_bet": last_bets.get(user_id, {}),
            "offers": {commitment(s): by[user_id] for s, by in offered if s and user_id in by},
        }
        return TableView.model_validate(public | personal)

    return {user_id: view(user_id) for user_id in user_ids}


def _scene(connection: Connection, table: Table, seat: Seat) -> Scene:
    meter = ledger.meter_balance(connection)
    game = GAMES.get(connection, seat.game_id)
    if game is None:
        return Scene(table, meter=meter)
    found = rounds.by_id(connection, [game.round_id, game.last_round_id])
    round, last_round = found.get(game.round_id or ""), found.get(game.last_round_id or "")
    return Scene(table, game, SHOES.get(connection, game.shoe_id), round, last_round, meter)
