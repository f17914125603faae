"""Care for players: their results so far, a reminder, loss limits and time away."""

from dataclasses import replace

from fastapi import APIRouter
from pydantic import AwareDatetime
from sqlalchemy import Connection

from puntobanco.game.times import HOUR, from_datetime
from puntobanco.model.care import PERIODS
from puntobanco.model.user import User
from puntobanco.server.dependencies import AnyUser, Player, State
from puntobanco.server.http.problems import accepted
from puntobanco.store import ledger, slips, tournaments
from puntobanco.wire.accounts import CareView, LossLimitView, ResultsView
from puntobanco.wire.bodies import AbsenceBody, CareBody

router = APIRouter(tags=["care"])


@router.get("/me/results")
async def get_results(
    state: State, user: AnyUser, since: AwareDatetime | None = None
) -> ResultsView:
    return await state.database.read_history(
        _results, user.id, from_datetime(since) if since else 0
    )


@router.get("/me/care")
async def get_care(state: State, user: AnyUser) -> CareView:
    return await state.database.read_history(_care, user, state.room.now())


@router.patch("/me/care")
async def change_care(state: State, user: Player, body: CareBody) -> CareView:
    now = state.room.now()

    def change(user: User) -> User:
        care = user.care
        if "reminder_minutes" in body.model_fields_set:
            care = replace(care, reminder_minutes=body.reminder_minutes)
        for period, amount in body.limits.items():
            care = care.with_limit(period, amount, now)
        return replace(user, care=care)

    account = accepted(await state.accounts.change(user, change))
    return await state.database.read_history(_care, account.user, now)


@router.post("/me/absence")
async def take_time_away(state: State, user: Player, body: AbsenceBody) -> CareView:
    now = state.room.now()
    account = accepted(
        await state.accounts.take_time_away(user, body.absence, now + body.hours * HOUR)
    )
    return await state.database.read_history(_care, account.user, now)


def _results(connection: Connection, user_id: str, since: int) -> ResultsView:
    results = slips.results(connection, user_id, since)
    from_tournaments = -tournaments.at_risk(connection, user_id, since)
    return ResultsView(
        **results._asdict(),
        tournaments=from_tournaments,
        net=results.returned - results.staked + from_tournaments,
        revision=ledger.funds(connection, user_id).revision,
    )


def _care(connection: Connection, user: User, now: int) -> CareView:
    care, away = user.care, user.care.is_away(now)
    return CareView(
        reminder_minutes=care.reminder_minutes,
        limits={
            period: LossLimitView(
                **care.limit(period, now)._asdict(),
                used=max(0, slips.at_risk(connection, user.id, now - span)),
            )
            for period, span in PERIODS.items()
        },
        absence=care.absence if away else None,
        away_until=care.away_until if away else None,
    )
