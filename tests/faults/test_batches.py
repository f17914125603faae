"""A batch that is late or fails harms only what caused it."""

import time
from dataclasses import dataclass

import pytest
from sqlalchemy.exc import OperationalError

from puntobanco.game.transfers import Kind, Transfer, felt, wallet
from puntobanco.service.commands.betting import PutSlip
from puntobanco.service.commands.chat import SendChat
from puntobanco.service.commands.dealing import Void
from puntobanco.service.engine import committer
from puntobanco.service.engine.command import Command, Tick
from puntobanco.service.engine.play import paying
from puntobanco.service.engine.quotas import Quota
from tests.support.queues import Raise, submit_together
from tests.support.rooms import accepted, code, table

LIVE = table("live", "auto", betting_seconds=10)


def together(pit, *commands):
    return submit_together(pit, [("live", each) for each in commands], Quota.CONTROL)


@dataclass(frozen=True, kw_only=True)
class Overdraw(Command):
    """It fails only when the batch is saved, where nothing tells which command was at fault."""

    def apply(self, batch, received_at):
        source, target = wallet(self.user_id), felt(batch.game.id)
        batch.post([Transfer("overdraw", Kind.ADJUSTMENT, source, target, 10**9)])


@pytest.mark.databases
@pytest.mark.parametrize("faulty", [Raise, Overdraw])
def test_a_command_that_fails_is_refused_alone(open_pit, faulty):
    pit = open_pit(LIVE)
    round, user = pit.snapshot("live").round, pit.guest()
    bets = [
        PutSlip(user_id=user, round_id=round.id, stakes={"player": 5_00 * (n + 1)}, revision=n)
        for n in range(6)
    ]
    answers = together(pit, *bets[:4], faulty(user_id=user), *bets[4:])
    assert code(answers.pop(4)) == "internal_error"
    assert [accepted(answer).slip.revision for answer in answers] == [1, 2, 3, 4, 5, 6]
    assert pit.balance(user) == 4970_00


def test_a_round_that_cannot_be_paid_can_be_voided(open_pit, monkeypatch):
    pit = open_pit(LIVE)
    user, supervisor = pit.guest(), pit.staff("supervisor")
    round, _ = pit.bet("live", user, player=10)
    with monkeypatch.context() as patch:
        patch.setattr(paying, "pay_slips", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            pit.wait(60)
        assert together(pit, Tick(), SendChat(user_id=user, text="Stuck?")) == [None, None]
        assert pit.round(round.id).phase == "dealing"
        _, voided = together(pit, Tick(), Void(user_id=supervisor, round_id=round.id, reason="Bug"))
    assert (accepted(voided).round.phase, pit.balance(user)) == ("void", 5000_00)
    assert pit.wait_for("live", "betting").number == 2


def be_busy(pit, patch):
    used = time.process_time() + 30
    patch.setattr(time, "process_time", lambda: used)
    pit.clock.skip(30)


def wait_for_the_writer(pit, patch):
    for _ in range(30):
        pit.clock.skip(1)
        pit.room.outages.check_for_sleep()


def sleep(pit, patch):
    pit.clock.skip(3600)


def lose_the_database(pit, patch):
    def fail(*_, **__):
        raise OperationalError(None, None, OSError("disk full"))

    wait_for_the_writer(pit, patch)
    with patch.context() as briefly:
        briefly.setattr(committer, "run_batches", fail)
        assert code(*together(pit, Tick())) == "busy"


@pytest.mark.parametrize(
    ("delay", "phase"),
    [
        (be_busy, "dealing"),
        (wait_for_the_writer, "dealing"),
        (sleep, "betting"),
        (lose_the_database, "betting"),
    ],
)
def test_betting_reopens_after_an_outage_and_never_after_a_backlog(
    open_pit, monkeypatch, delay, phase
):
    pit = open_pit(LIVE)
    round = pit.snapshot("live").round
    delay(pit, monkeypatch)
    together(pit, Tick())
    found = pit.round(round.id)
    assert (found.phase, found.closes_at > pit.clock()) == (phase, phase == "betting")
