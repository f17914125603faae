"""A table as one user sees it. Requests for the same table share one read."""

from collections.abc import Collection

from sqlalchemy import Connection

from puntobanco.game.game import GameKey
from puntobanco.game.round import Round
from puntobanco.model.snapshot import TableSnapshot
from puntobanco.rules.shuffle import commitment
from puntobanco.server.http.bulk_reads import BulkReads
from puntobanco.server.realtime.game_reader import read_roads
from puntobanco.server.realtime.hub import Hub
from puntobanco.service.room import Room
from puntobanco.store import slips, snapshots
from puntobanco.store.sql.database import MAX_WAITING
from puntobanco.wire.roads import RoadsView
from puntobanco.wire.rounds import RoundView
from puntobanco.wire.tables import TableState, TableView, TotalsView

# The answers to one read are written without a pause, and bets wait meanwhile.
_MAX_IN_READ = 200


class TableViews:
    def __init__(self, room: Room, hub: Hub) -> None:
        self._room, self._hub = room, hub
        self._reads = BulkReads(
            "table", self._read, max_waiting=MAX_WAITING, max_in_read=_MAX_IN_READ
        )

    async def get(self, key: GameKey, user_id: str) -> tuple[TableSnapshot, TableView]:
        found = await self._reads.get(key, user_id)
        assert found, "every user has a view"
        return found

    async def _read(
        self, key: GameKey, user_ids: set[str]
    ) -> dict[str, tuple[TableSnapshot, TableView]]:
        def read(connection: Connection) -> dict[str, tuple[TableSnapshot, TableView]]:
            snapshot = snapshots.get(connection, key)
            roads = self._hub.roads(key, snapshot) or read_roads(connection, snapshot.shoe)
            views = read_views(connection, snapshot, roads, user_ids, self._room.now())
            return {user_id: (snapshot, view) for user_id, view in views.items()}

        return await self._room.database.read(read)


def read_views(
    connection: Connection,
    snapshot: TableSnapshot,
    roads: RoadsView,
    user_ids: Collection[str],
    now: int,
) -> dict[str, TableView]:
    game, shoe = snapshot.game, snapshot.shoe
    public = dict(TableState.of(snapshot), roads=roads, totals=game and TotalsView.of(game, now))
    on_show = [round.id for round in (snapshot.round, snapshot.last_round) if round]
    found = {(s.round_id, s.user_id): s for s in slips.of_users(connection, on_show, user_ids)}
    in_tournament = snapshot.round.tournament_id if snapshot.round else None
    last_bets = slips.last_bets(connection, snapshot.table.id, user_ids, in_tournament)
    offered = [(shoe.server_seed, shoe.offers)] if shoe else []
    offered += [(game.next_seed, game.next_offers)] if game else []

    def view(user_id: str) -> TableView:
        def own(round: Round | None) -> RoundView | None:
            return RoundView.of(round, found.get((round.id, user_id))) if round else None

        personal = {
            "last_round": own(snapshot.last_round),
            "round": own(snapshot.round),
            "last_bet": last_bets.get(user_id, {}),
            "offers": {commitment(s): by[user_id] for s, by in offered if s and user_id in by},
        }
        return TableView.model_validate(public | personal)

    return {user_id: view(user_id) for user_id in user_ids}
