"""Games that share a commit end as they would have one by one, and none holds up the others."""

import asyncio

import pytest

from puntobanco.game.refusals import Refusal
from puntobanco.game.transfers import wallet
from puntobanco.service.commands.betting import Deal, PutSlip
from puntobanco.service.engine import committer
from puntobanco.service.engine.quotas import Quota
from puntobanco.store import ledger
from puntobanco.store.games import GAMES
from tests.support.cards import BANKER_WINS
from tests.support.queues import Raise, submit, submit_together
from tests.support.rooms import accepted, code, table

pytestmark = pytest.mark.databases

TABLES = "".join(table(id, "auto", betting_seconds=10) for id in "abc") + table("solo", "solo")


@pytest.fixture
def commits(monkeypatch):
    """How many games each transaction was asked to run."""
    sizes, run_batches = [], committer.run_batches

    def counted(connection, sources, group, *more, **options):
        sizes.append(len(group))
        return run_batches(connection, sources, group, *more, **options)

    monkeypatch.setattr(committer, "run_batches", counted)
    return sizes


def bet(pit, table_id, user, cents):
    round = pit.visit(table_id, user).round
    return table_id, PutSlip(user_id=user, round_id=round.id, stakes={"banker": cents})


def together(pit, *sent):
    return submit_together(pit, sent, Quota.BETS)


def test_one_balance_is_not_spent_twice_in_one_commit(open_pit, commits):
    pit = open_pit(TABLES)
    user = pit.guest("100")
    answers = together(pit, *(bet(pit, id, user, 40_00) for id in "abc"))
    refused = [code(answer) for answer in answers if isinstance(answer, Refusal)]
    assert (refused, pit.balance(user), commits) == (["insufficient_funds"], 20_00, [3])


def test_many_solo_rounds_are_dealt_and_paid_in_one_commit(open_pit, commits):
    pit = open_pit(TABLES, stack=[BANKER_WINS])
    users, sent = [pit.guest("100") for _ in range(5)], []
    for number, user in enumerate(users, 1):
        _, slip = placed = bet(pit, "solo", user, number * 20_00)
        sent += placed, ("solo", Deal(user_id=user, round_id=slip.round_id))
    deals = [accepted(answer) for answer in together(pit, *sent)][1::2]
    assert [(each.round.phase, each.slip.user_id) for each in deals] == [
        ("settled", user) for user in users
    ]
    assert list(map(pit.balance, users)) == [119_00, 138_00, 157_00, 176_00, 195_00]
    assert commits == [5]


def test_a_command_that_fails_harms_no_other_game(open_pit):
    pit = open_pit(TABLES)
    user = pit.guest("100")
    bets = [bet(pit, id, user, 10_00) for id in "abc"]
    failed, *answers = together(pit, ("b", Raise(user_id=user)), *bets)
    assert code(failed) == "internal_error"
    assert [accepted(answer).slip.revision for answer in answers] == [1, 1, 1]
    assert pit.balance(user) == 70_00


@pytest.mark.databases("postgres")
@pytest.mark.parametrize("locked", ["game", "wallet"])
def test_a_game_that_needs_what_another_server_has_locked_waits_alone(open_pit, locked):
    pit = open_pit(TABLES)
    users = {id: pit.guest() for id in "abc"}
    bets = [bet(pit, id, user, 10_00) for id, user in users.items()]

    async def while_b_is_locked():
        with pit.database.writing() as connection:
            if locked == "game":
                GAMES.some(connection, ["b:auto"], lock=True)
            else:
                ledger.lock(connection, [wallet(users["b"])])
            a, b, c = (asyncio.ensure_future(submit(pit, *each, Quota.BETS)) for each in bets)
            await asyncio.wait_for(asyncio.gather(a, c), 30)
            assert not b.done()
        return await asyncio.gather(a, b, c)

    assert [accepted(each).slip.revision for each in asyncio.run(while_b_is_locked())] == [1, 1, 1]
