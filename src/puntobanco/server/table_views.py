"""A table as one user sees it. A crowd that asks for the same table shares its reads."""

from sqlalchemy import Connection

from puntobanco.server.bulk_reads import BulkReads
from puntobanco.server.hub import Hub
from puntobanco.service.room import Room
from puntobanco.store import scenes
from puntobanco.store.database import MOST_WAITING
from puntobanco.store.games import Seat
from puntobanco.wire.scene import Scene
from puntobanco.wire.tables import TableView

# The answers to one read are written without a pause, and bets wait meanwhile.
_MOST_IN_READ = 200


class TableViews:
    def __init__(self, room: Room, hub: Hub) -> None:
        self._room, self._hub = room, hub
        self._reads = BulkReads(
            "table", self._read, most_waiting=MOST_WAITING, most_in_read=_MOST_IN_READ
        )

    async def get(self, seat: Seat, user_id: str) -> tuple[Scene, TableView]:
        found = await self._reads.get(seat, user_id)
        assert found, "every user has a view"
        return found

    async def _read(self, seat: Seat, user_ids: set[str]) -> dict[str, tuple[Scene, TableView]]:
        def read(connection: Connection) -> dict[str, tuple[Scene, TableView]]:
            scene = scenes.scene(connection, seat)
            roads = self._hub.roads(seat, scene) or scenes.roads(connection, scene)
            views = scenes.table_views(connection, scene, roads, user_ids, self._room.now())
            return {user_id: (scene, view) for user_id, view in views.items()}

        return await self._room.database.read(read)
