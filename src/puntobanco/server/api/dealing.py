"""What staff do at the tables."""

from fastapi import APIRouter, status

from puntobanco.model.user import Role
from puntobanco.server.api import corrections, stills
from puntobanco.server.api.tables import round_view, table_view
from puntobanco.server.dependencies import Dealer, State, Supervisor, check_role
from puntobanco.server.http.problems import accepted
from puntobanco.service.commands.dealing import (
    ConfirmResult,
    EnterCard,
    OpenBetting,
    ReportCut,
    RoundCommand,
    SetPresence,
    TakeBack,
)
from puntobanco.service.commands.pace import AddTime, LastCall
from puntobanco.service.commands.shoes import ListExposed
from puntobanco.store import chat
from puntobanco.wire.accounts import MutedList, MutedPlayer
from puntobanco.wire.bodies import (
    CardBody,
    CutBody,
    ExposedBody,
    MoreTimeBody,
    MuteBody,
    PaceBody,
    PauseBody,
    PresenceBody,
    ReasonBody,
    ResultBody,
    RoundBody,
)
from puntobanco.wire.rounds import RoundView
from puntobanco.wire.tables import TableView

router = APIRouter(tags=["dealing"])
router.include_router(corrections.router)
router.include_router(stills.router)


@router.put("/tables/{table}/dealer", name="attend")
async def set_presence(state: State, dealer: Dealer, table: str, body: PresenceBody) -> TableView:
    await state.submit(table, SetPresence(user_id=dealer.id, **dict(body)))
    return await table_view(state, table, dealer)


@router.put("/tables/{table}/shoe/exposed")
async def list_exposed(state: State, dealer: Dealer, table: str, body: ExposedBody) -> TableView:
    """The cards shown in error before the shoe's first round, which then lists them as exposed."""
    command = ListExposed(
        user_id=dealer.id, shoe_id=body.shoe, cards=tuple(body.cards), revision=body.revision
    )
    await state.submit(table, command)
    return await table_view(state, table, dealer)


@router.post("/tables/{table}/open")
async def open_betting(state: State, dealer: Dealer, table: str) -> RoundView:
    return round_view(await state.submit(table, OpenBetting(user_id=dealer.id)))


@router.post("/tables/{table}/cards")
async def enter_card(state: State, dealer: Dealer, table: str, body: CardBody) -> RoundView:
    return await _on_round(state, dealer, table, EnterCard, body)


@router.post("/tables/{table}/take-back")
async def take_back(state: State, dealer: Dealer, table: str, body: RoundBody) -> RoundView:
    return await _on_round(state, dealer, table, TakeBack, body)


@router.post("/tables/{table}/cut")
async def report_cut(state: State, dealer: Dealer, table: str, body: CutBody) -> RoundView:
    return await _on_round(state, dealer, table, ReportCut, body)


@router.post("/tables/{table}/result")
async def confirm_result(state: State, dealer: Dealer, table: str, body: ResultBody) -> RoundView:
    return await _on_round(state, dealer, table, ConfirmResult, body)


@router.post("/tables/{table}/more-time")
async def add_time(state: State, dealer: Dealer, table: str, body: MoreTimeBody) -> RoundView:
    return await _on_round(state, dealer, table, AddTime, body)


@router.post("/tables/{table}/last-call")
async def last_call(state: State, dealer: Dealer, table: str, body: RoundBody) -> RoundView:
    """Betting closes in three seconds, if not sooner."""
    return await _on_round(state, dealer, table, LastCall, body)


@router.put("/tables/{table}/pace")
async def set_pace(state: State, staff: Dealer, table: str, body: PaceBody) -> TableView:
    """The betting time from the next round on. Only an admin sets an automatic table's."""
    return await _change_table(state, staff, table, dict(body), Role.ADMIN)


@router.put("/tables/{table}/pause")
async def pause(state: State, staff: Dealer, table: str, body: PauseBody) -> TableView:
    """A dealer may pause a dealer's table, and a supervisor any table."""
    return await _change_table(state, staff, table, dict(body), Role.SUPERVISOR)


@router.get("/muted")
async def get_muted(state: State, _: Dealer) -> MutedList:
    muted = await state.database.read(chat.muted)
    return MutedList(players=[MutedPlayer(id=user.id, name=user.name) for user in muted])


@router.put("/users/{id}/mute", status_code=status.HTTP_204_NO_CONTENT)
async def mute(state: State, staff: Dealer, id: str, body: MuteBody) -> None:
    accepted(await state.as_staff(staff).mute(id, body.muted))


@router.post("/rounds/{id}/void")
async def void(state: State, supervisor: Supervisor, id: str, body: ReasonBody) -> RoundView:
    return round_view(await state.as_staff(supervisor).void(id, body.reason))


async def _change_table(
    state: State, staff: Dealer, table: str, changes: dict[str, object], elsewhere: Role
) -> TableView:
    """Any table but a dealer's needs the role `elsewhere`."""
    if not state.game_key(table, staff.id).kind.real_cards:
        check_role(staff, elsewhere)
    accepted(await state.as_staff(staff).change_table(table, changes))
    return await table_view(state, table, staff)


async def _on_round(
    state: State,
    dealer: Dealer,
    table: str,
    kind: type[RoundCommand],
    body: RoundBody,
) -> RoundView:
    fields = dict(body)
    command = kind(user_id=dealer.id, round_id=fields.pop("round"), **fields)
    return round_view(await state.submit(table, command))
