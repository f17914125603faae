"""Tournaments at both kinds of shared table. The audit runs after every test."""

import pytest

from puntobanco.game.times import DAY
from puntobanco.model.care import Care
from puntobanco.service.commands.dealing import ConfirmResult, OpenBetting, TakeBack
from puntobanco.service.commands.lifecycle import Reseed
from puntobanco.service.commands.tournaments import Cancel, Confirm, Enter, Leave, Start
from puntobanco.store import slips
from tests.support.cards import BANKER_WINS, PLAYER_WINS, SIX_CARDS
from tests.support.rooms import accepted, code, table
from tests.support.tournaments import Contest

pytestmark = pytest.mark.databases

TABLES = table("live", "auto", variant="progressive") + table("real", "dealer")


@pytest.fixture
def pit(open_pit):
    pit = open_pit(TABLES, stack=[SIX_CARDS, BANKER_WINS, PLAYER_WINS])
    pit.dealer = pit.staff()
    return pit


def deal(pit, cards, *bets):
    """A round at the dealer's table, with a bet for each of these users."""
    round = pit.open_round("real", pit.dealer)
    for user, stakes in bets:
        accepted(pit.bet("real", user, confirm=True, **stakes))
    accepted(pit.deal_cards("real", pit.dealer, cards))
    return pit.round(round.id)


def test_an_automatic_table_cuts_and_pays_by_itself(pit):
    cup = Contest(pit, "live", rounds=2, cuts=[(1, 2)], buy_in="10", prizes=["500", "300", "7"])
    ada, bob, cy = cup.start(3)
    meter = pit.meter
    assert cup.first_round().tournament_round == 1
    accepted(pit.bet("live", ada, banker=20))
    accepted(pit.bet("live", cy, player=10))
    pit.wait_for("live", "settled")
    assert cup.column("stack") == [119_00, 104_75, 90_00]
    assert cup.column("out_reason") == [None, None, "cut"]

    pit.wait_for("live", "betting")
    pit.restart()
    assert code(pit.bet("live", cy, player=5)) == "not_entered"
    accepted(pit.bet("live", bob, player=50))
    pit.wait_for("live", "settled")
    assert (cup.state.status, cup.column("place")) == ("finished", [2, 1, 3])
    assert [pit.balance(user) for user in cup.players] == [5290_00, 5490_00, 4997_00]
    assert pit.meter == meter
    assert pit.wait_for("live", "betting").tournament_id is None


def test_a_round_that_is_open_at_the_start_is_played_with_credits(pit):
    outsider = pit.guest()
    accepted(pit.bet("live", outsider, banker=100))
    cup = Contest(pit, "live")
    cup.start(2)
    assert pit.wait_for("live", "settled").tournament_id is None
    assert (pit.balance(outsider), cup.state.played) == (5095_00, 0)
    assert pit.wait_for("live", "betting").tournament_round == 1


def test_a_slip_needs_one_hand_and_no_more_than_the_stack(pit):
    cup = Contest(pit, "live", stack="20")
    ada, _ = cup.start(2)
    cup.first_round()
    refused = [
        {"player": 5, "banker": 5},
        {"tie": 16},
        {"banker": 21},
        {"banker": 5, "jackpot": 1},
    ]
    assert [code(pit.bet("live", ada, **stakes)) for stakes in refused] == [
        "both_hands",
        "hand_bet_needed",
        "insufficient_funds",
        "bet_closed",
    ]
    assert code(pit.bet("live", pit.guest(), banker=5)) == "not_entered"
    accepted(pit.bet("live", ada, tie=15))
    slip = pit.slip(pit.wait_for("live", "dealing"), ada)
    assert (slip.forced, slip.confirmed) == (True, {"tie": 15_00, "banker": 5_00})
    assert pit.balance(ada) == 5000_00


def test_entry_is_paid_once_and_closes_at_the_start(pit):
    cup, ada, poor = Contest(pit, "real", buy_in="50"), pit.guest(), pit.guest("49.99")
    assert code(cup.ask(Enter, poor)) == "insufficient_funds"
    for command, balance in [
        (Enter, 4950),
        (Enter, 4950),
        (Leave, 5000),
        (Leave, 5000),
        (Enter, 4950),
    ]:
        accepted(cup.ask(command, ada))
        assert pit.balance(ada) == balance * 100
    assert code(cup.ask(Start)) == "too_few_entrants"
    cup.start(1)
    assert [code(cup.ask(Enter, pit.guest())), code(cup.ask(Leave, ada))] == ["entry_closed"] * 2
    second = Contest(pit, "real")
    assert code(second.ask(Start)) == "tournament_running"


def test_a_buy_in_counts_towards_a_loss_limit_and_a_stack_does_not(pit):
    cup = Contest(pit, "real", buy_in="50")
    ada, _ = cup.start(2)
    deal(pit, BANKER_WINS, (ada, {"player": 90}))
    assert pit.read(slips.at_risk, ada, pit.clock() - DAY) == 50_00
    careful = pit.guest()
    pit.change_user(careful, care=Care().with_limit("day", 49_00, pit.clock()))
    assert code(Contest(pit, "real", buy_in="50").ask(Enter, careful)) == "loss_limit"


def test_a_void_undoes_a_cut_until_the_next_round_opens(pit):
    cup = Contest(pit, "real", cuts=[(1, 2)])
    ada, bob, cy = cup.start(3)
    bets = (ada, {"player": 20}), (bob, {"player": 10}), (cy, {"banker": 10})
    misread = deal(pit, PLAYER_WINS, *bets)
    assert cup.column("is_in") == [True, True, False]
    accepted(pit.void(misread))
    assert (cup.state.played, cup.column("stack")) == (0, [100_00] * 3)

    again = deal(pit, BANKER_WINS, *bets)
    assert (again.tournament_round, cup.column("is_in")) == (1, [False, True, True])
    pit.open_round("real", pit.dealer)
    assert code(pit.void(again)) == "round_final"


def test_the_next_round_does_not_open_by_itself_after_a_cut(pit):
    Contest(pit, "real", cuts=[(2, 2)]).start(2)
    pit.open_round("real", pit.dealer)
    for opens in True, False:
        round = pit.wait_for("real", "dealing")
        pit.enter("real", pit.dealer, BANKER_WINS)
        confirm = ConfirmResult(user_id=pit.dealer, round_id=round.id, open_next=True)
        accepted(pit.do("real", confirm))
        assert (pit.snapshot("real").round.id != round.id) == opens


def test_at_a_dealers_table_the_prizes_wait_for_a_supervisor(pit):
    cup = Contest(pit, "real", rounds=1, prizes=["100"])
    ada, bob = cup.start(2)
    assert code(cup.ask(Confirm)) == "tournament_undecided"
    last = deal(pit, PLAYER_WINS, (ada, {"player": 20}))
    assert (cup.state.status, pit.balance(ada)) == ("running", 5000_00)
    assert code(pit.do("real", OpenBetting(user_id=pit.dealer))) == "standings_unconfirmed"
    assert code(pit.do("real", TakeBack(user_id=pit.dealer, round_id=last.id))) == "round_over"

    for _ in range(2):
        accepted(cup.ask(Confirm))
    assert [pit.balance(ada), pit.balance(bob)] == [5100_00, 5000_00]
    assert [code(pit.void(last)), code(cup.ask(Cancel))] == ["round_final", "tournament_over"]


def test_cancelling_voids_the_round_in_play_and_returns_the_buy_ins(pit):
    cup = Contest(pit, "live", buy_in="50", prizes=["100"])
    ada, bob = cup.start(2)
    round = cup.first_round()
    accepted(pit.bet("live", ada, banker=100))
    accepted(cup.ask(Cancel))
    assert (cup.state.status, pit.round(round.id).void_code) == (
        "cancelled",
        "tournament_cancelled",
    )
    assert [pit.balance(ada), pit.balance(bob)] == [5000_00] * 2


def test_a_raised_minimum_puts_out_those_who_cannot_meet_it(pit):
    cup = Contest(pit, "real")
    ada, _, _ = cup.start(3)
    deal(pit, BANKER_WINS, (ada, {"player": 80}))
    pit.change_table("real", limits="25-1000")
    pit.open_round("real", pit.dealer)
    assert cup.column("out_reason") == ["short", None, None]


def test_a_restored_room_plays_the_tournaments_open_round_again(pit):
    cup = Contest(pit, "live")
    ada, _ = cup.start(2)
    round = cup.first_round()
    accepted(pit.bet("live", ada, banker=100))
    accepted(pit.do("live", Reseed()))
    again = pit.wait_for("live", "betting")
    assert (pit.round(round.id).void_code, again.tournament_round) == ("restored", 1)
    accepted(pit.bet("live", ada, banker=100))
