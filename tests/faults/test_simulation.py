"""The seeded simulation, and proof that it notices faults.

`PUNTOBANCO_SEEDS=100-199 PUNTOBANCO_STEPS=2000` runs it for longer. One seed replays a failure.
"""

import os
from contextlib import closing

import pytest

from puntobanco.game import settlement
from puntobanco.game.round import Round
from puntobanco.game.shoe import Shoe
from puntobanco.service.commands.betting import PutSlip
from puntobanco.service.engine.play import judging, paying, staking
from puntobanco.store.schema import transfers
from puntobanco.store.slips import SLIPS
from tests.support.rooms import Pit
from tests.support.simulation import SETTINGS, STACK, Simulation
from tests.support.tournament_simulation import TournamentSimulation

FIRST, _, LAST = os.environ.get("PUNTOBANCO_SEEDS", "1-2").partition("-")
STEPS = int(os.environ.get("PUNTOBANCO_STEPS", "300"))


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
def test_nothing_is_lost_paid_twice_or_leaked(open_pit, seed):
    simulation = Simulation(open_pit(SETTINGS, stack=STACK, seed=seed), seed)
    simulation.run(STEPS)
    expected = {
        "PutSlip",
        "Deal",
        "EnterCard",
        "corrected payment",
        "stale",
        "betting_closed",
        "failed commit",
        "shared commit",
    }
    assert expected <= simulation.happened.keys(), "too little happened to prove anything"


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
def test_tournaments_keep_stacks_and_credits_apart(open_pit, seed):
    simulation = TournamentSimulation(open_pit(SETTINGS, stack=STACK, seed=seed), seed)
    simulation.run(2 * STEPS)
    expected = {"Start", "LastCall", "finished at live", "failed commit", "settled result"}
    assert expected <= simulation.happened.keys(), "too little happened to prove anything"


@pytest.mark.databases("sqlite")
def test_a_seed_gives_the_same_run_on_both_databases(database_url, postgres):
    def ledger_after_run(url):
        with closing(Pit(url, SETTINGS, stack=STACK, seed=1)) as pit:
            Simulation(pit, seed=1).run(60)
            rows = pit.read(lambda c: c.execute(transfers.select().order_by("id")).all())
        # The ids are left out, since PostgreSQL skips those of a failed commit.
        return [row[1:] for row in rows]

    with postgres.room() as url:
        assert ledger_after_run(database_url) == ledger_after_run(url)


def pays_twice(patch):
    pay = settlement.pay

    def twice(round, slip):
        paid, (payout,) = pay(round, slip)
        return paid, [payout, payout._replace(key=f"{payout.key} again")]

    patch.setattr(settlement, "pay", twice)


def forgets_changed_slips(patch):
    save = SLIPS.save
    patch.setattr(SLIPS, "save", lambda c, slips: save(c, [s for s in slips if s.revision != 2]))


def takes_late_bets(patch):
    patch.setattr(Round, "takes_bets", lambda round, at: not round.finished)


def ignores_revisions(patch):
    apply = PutSlip.apply

    def forgetful(command, *more):
        return apply(PutSlip(**vars(command) | {"revision": None}), *more)

    patch.setattr(PutSlip, "apply", forgetful)


def forgets_to_pay_again(patch):
    patch.setattr(paying, "pay_slips_again", lambda batch, round: None)


def shows_the_seed(patch):
    patch.setattr(Shoe, "commitment", property(lambda s: s.server_seed and s.server_seed.hex()))


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (pays_twice, "not paid exactly once"),
        (forgets_changed_slips, "acknowledged bet is gone"),
        (takes_late_bets, "after the close"),
        (ignores_revisions, "late request undid|changed nothing was acknowledged"),
        (forgets_to_pay_again, "not paid exactly once"),
        (shows_the_seed, "seed has leaked"),
    ],
)
def test_a_planted_fault_is_caught(open_pit, monkeypatch, plant, complaint):
    pit = open_pit(SETTINGS, stack=STACK)
    pit.audited = False
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        Simulation(pit, seed=3).run(300)


def keeps_the_prizes(patch):
    pay_from_cage = judging.pay_from_cage

    def stingy(batch, tournament, user, kind, cents):
        return pay_from_cage(batch, tournament, user, kind, 0 if kind == "prize" else cents)

    patch.setattr(judging, "pay_from_cage", stingy)


def shows_the_totals(patch):
    book = staking._book

    def counted(batch, round, before, after):
        if round.hides_bets:
            batch.game.count_stakes(before, after)
        return book(batch, round, before, after)

    patch.setattr(staking, "_book", counted)


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [(keeps_the_prizes, "not paid exactly once"), (shows_the_totals, "totals have leaked")],
)
def test_a_fault_planted_in_tournaments_is_caught(open_pit, monkeypatch, plant, complaint):
    pit = open_pit(SETTINGS, stack=STACK)
    pit.audited = False
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        TournamentSimulation(pit, seed=3).run(600)
