"""What players and staff ask of a tournament. Asking again for what is done changes nothing."""

from dataclasses import dataclass, replace
from typing import ClassVar

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.tournament import MAX_OPEN, Entrant, Status, Tournament
from puntobanco.game.transfers import Kind
from puntobanco.model.staff_action import StaffAction
from puntobanco.rules.money import format_amount
from puntobanco.service.engine.batch import Batch
from puntobanco.service.engine.command import Answer, Command
from puntobanco.service.engine.play import judging, staking, steps


@dataclass(frozen=True, kw_only=True)
class CreateTournament(Command):
    user_id: str
    tournament_id: str
    plan: Tournament

    modes = ("auto", "dealer")
    starts_game = True

    def apply(self, batch: Batch, received_at: int) -> Answer:
        if batch.tournaments.find(self.tournament_id):
            return None
        if batch.table_closed:
            return Refusal(Code.NOT_FOUND)
        if sum(each.status == "open" for each in batch.tournaments.unfinished) >= MAX_OPEN:
            cause = f"it already has {MAX_OPEN} tournaments that have not started"
            return Refusal(Code.INVALID_REQUEST, field="table", cause=cause)
        if refusal := _stack_too_small(batch, self.plan):
            return refusal
        _log(batch, self.user_id, "create_tournament", batch.tournaments.put(self.plan, batch.now))
        return None


@dataclass(frozen=True, kw_only=True)
class TournamentCommand(Command):
    tournament_id: str

    def apply(self, batch: Batch, received_at: int) -> Answer:
        tournament = batch.tournaments.find(self.tournament_id)
        return self.apply_to(batch, tournament) if tournament else Refusal(Code.NOT_FOUND)

    def apply_to(self, batch: Batch, tournament: Tournament) -> Refusal | None:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Enter(TournamentCommand):
    user_id: str

    def apply_to(self, batch: Batch, tournament: Tournament) -> Refusal | None:
        user_id, buy_in = self.user_id, tournament.buy_in
        if batch.tournaments.entrant(tournament.id, user_id):
            return None
        if tournament.status != "open":
            return Refusal(Code.ENTRY_CLOSED)
        if barred := batch.users[user_id].barred(batch.now):
            return barred
        if buy_in and (refusal := staking.cannot_afford(batch, user_id, buy_in)):
            return refusal
        judging.pay_from_cage(batch, tournament, user_id, Kind.BUY_IN, -buy_in)
        entrant = Entrant(tournament.id, user_id, batch.now, tournament.stack)
        batch.tournaments.put_entrants([entrant])
        batch.tournaments.put(tournament, batch.now)
        return None


@dataclass(frozen=True, kw_only=True)
class Leave(TournamentCommand):
    user_id: str

    def apply_to(self, batch: Batch, tournament: Tournament) -> Refusal | None:
        if tournament.status != "open":
            return Refusal(Code.ENTRY_CLOSED)
        if batch.tournaments.entrant(tournament.id, self.user_id):
            kind = Kind.BUY_IN_RETURNED
            judging.pay_from_cage(batch, tournament, self.user_id, kind, tournament.buy_in)
            batch.tournaments.remove_entrant(tournament.id, self.user_id)
            batch.tournaments.put(tournament, batch.now)
        return None


@dataclass(frozen=True, kw_only=True)
class _ChangeStatus(TournamentCommand):
    action: ClassVar[str]
    leads_to: ClassVar[Status]

    needs_every_slip = True

    def apply_to(self, batch: Batch, tournament: Tournament) -> Refusal | None:
        if tournament.status == self.leads_to:
            return None
        refusal = (
            Refusal(Code.TOURNAMENT_OVER) if tournament.ended else self.change(batch, tournament)
        )
        if refusal is None:
            _log(batch, self.user_id, self.action, tournament)
        return refusal

    def change(self, batch: Batch, tournament: Tournament) -> Refusal | None:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Start(_ChangeStatus):
    action = "start_tournament"
    leads_to = "running"

    def change(self, batch: Batch, tournament: Tournament) -> Refusal | None:
        if batch.tournaments.running:
            return Refusal(Code.TOURNAMENT_RUNNING)
        if len(batch.tournaments.every_entrant(tournament.id)) < 2:
            return Refusal(Code.TOO_FEW_ENTRANTS)
        if refusal := _stack_too_small(batch, tournament):
            return refusal
        judging.start(batch, tournament)
        # An automatic table may be resting.
        steps.open_next_round(batch)
        return None


@dataclass(frozen=True, kw_only=True)
class Confirm(_ChangeStatus):
    action = "confirm_tournament"
    leads_to = "finished"

    def change(self, batch: Batch, tournament: Tournament) -> Refusal | None:
        if not tournament.decided:
            return Refusal(Code.TOURNAMENT_UNDECIDED)
        judging.finish(batch, tournament)
        return None


@dataclass(frozen=True, kw_only=True)
class Cancel(_ChangeStatus):
    """The server sends this with no user, for a tournament that nobody came back to."""

    action = "cancel_tournament"
    leads_to = "cancelled"

    def change(self, batch: Batch, tournament: Tournament) -> Refusal | None:
        steps.cancel_tournament(batch, tournament)
        return None


@dataclass(frozen=True, kw_only=True)
class Hide(TournamentCommand):
    """Take a tournament that has ended off the lobby, the table and the TV."""

    def apply_to(self, batch: Batch, tournament: Tournament) -> Refusal | None:
        if not tournament.ended:
            return Refusal(Code.TOURNAMENT_UNDECIDED)
        if tournament.shown:
            batch.tournaments.put(replace(tournament, shown=False), batch.now)
        return None


def _stack_too_small(batch: Batch, tournament: Tournament) -> Refusal | None:
    minimum = batch.table.setup.terms.limits.min
    if tournament.stack >= minimum:
        return None
    cause = f"it is under this table's minimum of {format_amount(minimum)}"
    return Refusal(Code.INVALID_REQUEST, field="stack", cause=cause)


def _log(batch: Batch, user_id: str | None, action: str, tournament: Tournament) -> None:
    if user_id:
        batch.log(
            batch.users[user_id], StaffAction(action, tournament.table_id, after=tournament.name)
        )
