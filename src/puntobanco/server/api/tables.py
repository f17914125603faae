"""The lobby, and playing at a table."""

from fastapi import APIRouter, status

from puntobanco.model.user import User
from puntobanco.server.dependencies import (
    AnyUser,
    AppState,
    Bettor,
    Person,
    Player,
    PublicState,
    State,
)
from puntobanco.server.http.problems import accepted
from puntobanco.service.commands.betting import Deal, OfferSeed, PutSlip
from puntobanco.service.commands.chat import SendChat
from puntobanco.service.commands.lifecycle import needs_waking
from puntobanco.service.commands.shoes import NewShoe
from puntobanco.service.engine.command import Answer
from puntobanco.service.engine.quotas import Quota
from puntobanco.store import snapshots
from puntobanco.store.slips import RoundAndSlip
from puntobanco.wire.bodies import ChatBody, RoundBody, SeedBody, ShoeBody, SlipBody
from puntobanco.wire.rounds import RoundView
from puntobanco.wire.shoes import OfferView
from puntobanco.wire.tables import LobbyEntry, TableList, TableView

router = APIRouter(prefix="/tables", tags=["tables"])


def round_view(answer: Answer) -> RoundView:
    played = accepted(answer)
    assert isinstance(played, RoundAndSlip), "a command about a round answers with that round"
    return RoundView.of(*played)


async def table_view(state: AppState, table: str, user: User) -> TableView:
    _, view = await state.tables.get(state.game_key(table, user.id), user.id)
    return view


@router.get("")
async def list_tables(state: PublicState) -> TableList:
    lobby = await state.database.read(snapshots.lobby)
    return TableList(tables=[LobbyEntry.at(snapshot, state.room.now()) for snapshot in lobby])


@router.get("/{table}")
async def get_table(state: State, user: AnyUser, table: str) -> TableView:
    """Starts the caller's solo game, or wakes a resting table."""
    key = state.game_key(table, user.id)
    snapshot, view = await state.tables.get(key, user.id)
    if not needs_waking(snapshot, state.room.now()):
        return view
    accepted(await state.room.wake(key))
    return await table_view(state, table, user)


@router.put("/{table}/slip")
async def put_slip(bettor: Bettor, body: SlipBody) -> RoundView:
    user, submit = bettor
    command = PutSlip(
        user_id=user.id,
        round_id=body.round,
        revision=body.revision,
        stakes=body.stakes,
        confirm=body.confirm,
    )
    return round_view(await submit(command))


@router.post("/{table}/deal")
async def deal(state: State, user: Player, table: str, body: RoundBody) -> RoundView:
    command = Deal(user_id=user.id, round_id=body.round, revision=body.revision)
    return round_view(await state.submit(table, command, Quota.BETS))


@router.put("/{table}/seed")
async def offer_seed(state: State, user: Player, table: str, body: SeedBody) -> OfferView:
    command = OfferSeed(
        user_id=user.id,
        commitment=body.commitment,
        client_seed=body.client_seed,
        replaces=body.replace,
    )
    await state.submit(table, command, Quota.EXTRAS)
    return OfferView(commitment=body.commitment, client_seed=body.client_seed)


@router.post("/{table}/shoe")
async def start_shoe(state: State, user: Person, table: str, body: ShoeBody) -> TableView:
    """For the player of a solo game, or for a dealer."""
    command = NewShoe(user_id=user.id, ends=body.ends, burn_card=body.burn_card)
    quota = Quota.CONTROL if user.is_staff else Quota.EXTRAS
    await state.submit(table, command, quota)
    return await table_view(state, table, user)


@router.post("/{table}/chat", status_code=status.HTTP_204_NO_CONTENT)
async def say(state: State, user: Person, table: str, body: ChatBody) -> None:
    state.chat.check(user.id)
    await state.submit(table, SendChat(user_id=user.id, text=body.text), Quota.EXTRAS)
