"""A dealer's changes to the time that is left for betting."""

from dataclasses import dataclass

from puntobanco.game.refusals import Refusal
from puntobanco.game.round import Round
from puntobanco.game.times import SECOND
from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import User
from puntobanco.service.commands.dealing import RoundCommand
from puntobanco.service.engine.batch import Batch
from puntobanco.service.engine.play import steps


@dataclass(frozen=True, kw_only=True)
class _TimerCommand(RoundCommand):
    def change(self, batch: Batch, round: Round, dealer: User) -> Round | Refusal:
        changed = self.put(batch, self.timed(round, batch.now), dealer)
        if isinstance(changed, Round):
            steps.start_timer(batch)
        return changed

    def timed(self, round: Round, now: int) -> Round | Refusal:
        raise NotImplementedError

    def log_entry(self, before: Round, after: Round) -> StaffAction:
        moved = ((after.closes_at or 0) - (before.closes_at or 0)) / SECOND
        return StaffAction(self.action, after.id, after=f"{moved:+.0f} seconds")


@dataclass(frozen=True, kw_only=True)
class AddTime(_TimerCommand):
    seconds: int

    action = "add_time"
    always_new = True

    def content(self) -> object:
        return self.seconds

    def timed(self, round: Round, now: int) -> Round | Refusal:
        return round.add_time(now, self.seconds * SECOND)


@dataclass(frozen=True, kw_only=True)
class LastCall(_TimerCommand):
    action = "last_call"

    def timed(self, round: Round, now: int) -> Round | Refusal:
        return round.last_call(now)
