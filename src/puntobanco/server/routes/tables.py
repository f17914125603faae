"""The lobby, and playing at a table."""

from fastapi import APIRouter, status

from puntobanco.game.game import GameKey
from puntobanco.model.user import User
from puntobanco.server.problems import accepted
from puntobanco.server.site import Anyone, Bettor, OpenSite, Player, Site, TheSite
from puntobanco.service.commands.betting import Deal, OfferSeed, PutSlip
from puntobanco.service.commands.chat import SendChat
from puntobanco.service.commands.lifecycle import needs_waking
from puntobanco.service.commands.shoes import NewShoe
from puntobanco.service.engine.command import Answer
from puntobanco.service.engine.queue import Quota
from puntobanco.store import snapshots
from puntobanco.wire.bodies import ChatBody, RoundBody, SeedBody, ShoeBody, SlipBody
from puntobanco.wire.rounds import RoundView
from puntobanco.wire.shoes import OfferView
from puntobanco.wire.tables import LobbyEntry, TableList, TableView

router = APIRouter(prefix="/tables", tags=["tables"])


def round_view(answer: Answer) -> RoundView:
    played = accepted(answer)
    assert played, "a command about a round answers with that round"
    return RoundView.of(*played)


async def table_view(site: Site, key: GameKey, user: User) -> TableView:
    _, view = await site.tables.get(key, user.id)
    return view


@router.get("")
async def list_tables(site: OpenSite) -> TableList:
    lobby = await site.database.read(snapshots.lobby)
    return TableList(tables=[LobbyEntry.at(snapshot, site.room.now()) for snapshot in lobby])


@router.get("/{table}")
async def get_table(site: TheSite, user: Anyone, table: str) -> TableView:
    """Starts the caller's solo game, or wakes a resting table."""
    key = site.game_key(table, user)
    snapshot, view = await site.tables.get(key, user.id)
    if not needs_waking(snapshot, site.room.now()):
        return view
    accepted(await site.room.wake(key))
    return await table_view(site, key, user)


@router.put("/{table}/slip")
async def put_slip(bettor: Bettor, body: SlipBody) -> RoundView:
    user, place = bettor
    command = PutSlip(
        user_id=user.id,
        round_id=body.round,
        revision=body.revision,
        stakes=body.stakes,
        confirm=body.confirm,
    )
    return round_view(await place.submit(command))


@router.post("/{table}/deal")
async def deal(site: TheSite, user: Player, table: str, body: RoundBody) -> RoundView:
    command = Deal(user_id=user.id, round_id=body.round, revision=body.revision)
    return round_view(await site.room.queue.submit(site.game_key(table, user), command, Quota.BETS))


@router.put("/{table}/seed")
async def offer_seed(site: TheSite, user: Player, table: str, body: SeedBody) -> OfferView:
    command = OfferSeed(
        user_id=user.id,
        commitment=body.commitment,
        client_seed=body.client_seed,
        replaces=body.replace,
    )
    accepted(await site.room.queue.submit(site.game_key(table, user), command, Quota.EXTRAS))
    return OfferView(commitment=body.commitment, client_seed=body.client_seed)


@router.post("/{table}/shoe")
async def start_shoe(site: TheSite, user: Anyone, table: str, body: ShoeBody) -> TableView:
    """For the player of a solo game, or for a dealer."""
    key = site.game_key(table, user)
    command = NewShoe(user_id=user.id, ends=body.ends, burn_card=body.burn_card)
    quota = Quota.CONTROL if user.is_staff else Quota.EXTRAS
    accepted(await site.room.queue.submit(key, command, quota))
    return await table_view(site, key, user)


@router.post("/{table}/chat", status_code=status.HTTP_204_NO_CONTENT)
async def say(site: TheSite, user: Anyone, table: str, body: ChatBody) -> None:
    site.chat.check(user.id)
    command = SendChat(user_id=user.id, text=body.text)
    accepted(await site.room.queue.submit(site.game_key(table, user), command, Quota.EXTRAS))
