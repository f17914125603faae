"""Tournaments. Entrants bet with their table's usual slip."""

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from puntobanco.game.tournament import Cut, Tournament
from puntobanco.model.user import User
from puntobanco.server.dependencies import Admin, AnyUser, AppState, Player, State, Supervisor
from puntobanco.server.http.problems import accepted, found
from puntobanco.service import tournaments as service
from puntobanco.service.commands.tournaments import (
    Cancel,
    Confirm,
    Enter,
    Leave,
    Start,
    TournamentCommand,
)
from puntobanco.service.engine.quotas import Quota
from puntobanco.store import tournaments
from puntobanco.store.tournaments import TOURNAMENTS
from puntobanco.wire.bodies import TournamentBody
from puntobanco.wire.tournaments import (
    SHOWN,
    EntryView,
    TournamentList,
    TournamentState,
    TournamentView,
)

router = APIRouter(prefix="/tournaments", tags=["tournaments"])


@router.get("")
async def list_tournaments(state: State, request: Request) -> TournamentList:
    """Screens poll it, so it keeps no staff session awake."""
    user = (await state.session(request, renew=False)).user

    def read(connection: Connection) -> TournamentList:
        shown = tournaments.on_show(connection)
        return TournamentList(tournaments=[_view(connection, each, user, SHOWN) for each in shown])

    return await state.database.read_history(read)


@router.post("")
async def create_tournament(state: State, admin: Admin, body: TournamentBody) -> TournamentView:
    id, cuts = state.room.sources.new_id(), [Cut(cut.after, cut.keep) for cut in body.cuts]
    plan = service.Plan(
        body.name, body.table, body.stack, body.rounds, cuts, body.buy_in, body.prizes
    )
    accepted(await service.create(state.room, admin, id, plan))
    return await get_tournament(state, admin, id)


@router.get("/{id}")
async def get_tournament(state: State, user: AnyUser, id: str) -> TournamentView:
    def read(connection: Connection) -> TournamentView:
        return _view(connection, found(TOURNAMENTS.get(connection, id)), user, None)

    return await state.database.read_history(read)


@router.post("/{id}/entry")
async def enter(state: State, player: Player, id: str) -> TournamentView:
    return await _ask(state, player, Enter(user_id=player.id, tournament_id=id))


@router.delete("/{id}/entry")
async def leave(state: State, player: Player, id: str) -> TournamentView:
    """Until the start, an entrant may leave, and gets the buy-in back."""
    return await _ask(state, player, Leave(user_id=player.id, tournament_id=id))


@router.post("/{id}/start")
async def start(state: State, supervisor: Supervisor, id: str) -> TournamentView:
    """It begins with the table's next round."""
    return await _ask(state, supervisor, Start(user_id=supervisor.id, tournament_id=id))


@router.post("/{id}/confirm")
async def confirm(state: State, supervisor: Supervisor, id: str) -> TournamentView:
    """At a dealer's table: the standings are final, and the prizes are paid."""
    return await _ask(state, supervisor, Confirm(user_id=supervisor.id, tournament_id=id))


@router.post("/{id}/cancel")
async def cancel(state: State, supervisor: Supervisor, id: str) -> TournamentView:
    return await _ask(state, supervisor, Cancel(user_id=supervisor.id, tournament_id=id))


async def _ask(state: AppState, user: User, command: TournamentCommand) -> TournamentView:
    quota = Quota.CONTROL if user.is_staff else Quota.EXTRAS
    accepted(await service.submit(state.room, command, quota))
    return await get_tournament(state, user, command.tournament_id)


def _view(
    connection: Connection, tournament: Tournament, user: User, most: int | None
) -> TournamentView:
    public = TournamentState.of(tournament, tournaments.standings(connection, tournament.id), most)
    entries = tournaments.entries(connection, [tournament], [user.id])[user.id]
    return TournamentView(**dict(public), entry=EntryView.of(entries[0]) if entries else None)
