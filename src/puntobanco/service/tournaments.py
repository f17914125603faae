"""Sending a tournament's commands to the game of its table."""

from collections.abc import Sequence
from typing import NamedTuple

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.schedule import EXPIRES_AFTER
from puntobanco.game.tournament import Cut, Tournament
from puntobanco.model.user import User
from puntobanco.service.commands.tournaments import (
    Cancel,
    CreateTournament,
    Hide,
    TournamentCommand,
)
from puntobanco.service.engine.command import Answer
from puntobanco.service.engine.quotas import Quota
from puntobanco.service.room import Room
from puntobanco.store import games, tournaments


class Plan(NamedTuple):
    name: str
    table_id: str
    stack: int
    rounds: int
    cuts: Sequence[Cut]
    buy_in: int
    prizes: Sequence[int]


async def create(room: Room, admin: User, id: str, plan: Plan) -> Answer:
    """Raises `BadField` for a plan that cannot be played. The same id again changes nothing."""
    if await room.database.read(tournaments.TOURNAMENTS.get, id):
        return None
    key = room.game_key(plan.table_id)
    if key is None:
        return Refusal(Code.NOT_FOUND, field="table")
    if not key.kind.shared:
        return Refusal(Code.WRONG_MODE, mode=key.mode)
    chosen = plan._replace(cuts=tuple(sorted(plan.cuts)), prizes=tuple(plan.prizes))._asdict()
    tournament = Tournament(id, key.game_id, **chosen, created_at=room.now())
    tournament.check_plan()
    command = CreateTournament(user_id=admin.id, tournament_id=id, plan=tournament)
    return await room.queue.submit(key, command)


async def submit(room: Room, command: TournamentCommand, quota: Quota = Quota.CONTROL) -> Answer:
    key = await room.database.read(games.key_of_tournament, command.tournament_id)
    return await room.queue.submit(key, command, quota) if key else Refusal(Code.NOT_FOUND)


async def hide_ended(room: Room, ended_by: int) -> None:
    for each in await room.database.read(tournaments.still_shown, ended_by):
        await submit(room, Hide(tournament_id=each.id))


async def cancel_abandoned(room: Room) -> None:
    """Buy-ins are held no longer than the stakes of a round that nobody finishes."""
    for each in await room.database.read(tournaments.unfinished):
        if room.now() - each.changed_at > EXPIRES_AFTER:
            await submit(room, Cancel(tournament_id=each.id))
