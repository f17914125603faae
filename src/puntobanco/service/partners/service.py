"""What a partner's server asks of the room. Each change is committed first, and then announced."""

from puntobanco.game.refusals import Code, Refusal
from puntobanco.model.partner import Direction, Partner, PartnerTransfer
from puntobanco.service.accounts.players import NewSession
from puntobanco.service.engine.changes import ChangeNotice
from puntobanco.service.partners import launches, transfers
from puntobanco.service.partners.launches import Launch
from puntobanco.service.room import Room
from puntobanco.store.partners import results


class PartnerService:
    def __init__(self, room: Room) -> None:
        self._room, self._database = room, room.database

    async def launch(self, partner: Partner, player: str, name: str | None) -> Launch | Refusal:
        sources = self._room.sources
        launch = await self._database.write(launches.launch, sources, partner.id, player, name)
        if isinstance(launch, Launch) and launch.renamed:
            await self._room.user_changed(launch.user, lists_too=True)
        return launch

    async def redeem(self, code: str) -> NewSession | Refusal:
        return await self._database.write(launches.redeem, self._room.sources, code)

    async def transfer(
        self, partner: Partner, id: str, player: str, direction: Direction, asked: int | None
    ) -> PartnerTransfer | Refusal:
        done = await self._database.write(
            transfers.transfer, self._room.sources, partner.id, id, player, direction, asked
        )
        if isinstance(done, PartnerTransfer):
            self._room.announce(ChangeNotice(users=frozenset([done.user_id])))
        return done

    async def results(self, partner: Partner, cursor: str) -> results.Page | Refusal:
        if await self._database.read_history(results.any_unpublished, partner.id):
            await self._database.write(results.publish, partner.id)
        page = await self._database.read_history(results.after, partner.id, cursor)
        return page or Refusal(Code.UNKNOWN_CURSOR)
