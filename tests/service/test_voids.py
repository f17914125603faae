"""A void returns every stake, before payment or after."""

from puntobanco.server.realtime.game_reader import read_roads
from puntobanco.service.commands.betting import Deal
from tests.support.cards import BANKER_WINS, PLAYER_WINS, SIX_CARDS
from tests.support.rooms import accepted, code, table

SOLO = table("solo", "solo")
LIVE = table("live", "auto", betting_seconds=10, card_seconds=1)


def beads(pit, table):
    return [bead.winner for bead in pit.read(read_roads, pit.snapshot(table).shoe).bead]


def test_a_void_in_betting_returns_confirmed_and_unconfirmed_chips(open_pit):
    pit = open_pit(LIVE)
    user = pit.guest("100")
    pit.bet("live", user, player=10, confirm=True)
    round, _ = pit.bet("live", user, player=10, tie=3)
    voided, _ = pit.void(round, "Wrong limits")
    assert (voided.phase, voided.void_reason, pit.balance(user)) == ("void", "Wrong limits", 100_00)
    assert pit.slip(round, user).returned == 13_00
    assert pit.wait_for("live", "betting").offset == round.offset


def test_a_void_uses_up_the_face_up_cards_and_no_others(open_pit):
    pit = open_pit(LIVE, stack=["5C 5D 5H", PLAYER_WINS])
    pit.wait(13)
    pit.void(pit.snapshot("live").round)
    settled = pit.wait_for("live", "settled")
    assert (settled.number, " ".join(map(str, settled.shown))) == (2, PLAYER_WINS)
    assert beads(pit, "live") == ["player"]


def test_a_paid_round_is_voided_once_by_each_players_net_amount(open_pit):
    pit = open_pit(LIVE, stack=[SIX_CARDS, PLAYER_WINS])
    winner, loser = pit.guest("100"), pit.guest("100")
    pit.bet("live", winner, banker=10, tie=1)
    pit.bet("live", loser, player=20)
    round = pit.wait_for("live", "settled")
    pit.wait_for("live", "betting")
    pit.wait_for("live", "settled")
    assert (pit.balance(winner), pit.balance(loser), beads(pit, "live")) == (
        108_50,
        80_00,
        ["banker", "player"],
    )

    accepted(pit.void(round, "Misdeal"))
    accepted(pit.void(round, "Misdeal"))
    assert code(pit.void(round, "Another reason")) == "already_void"
    assert (pit.balance(winner), pit.balance(loser), beads(pit, "live")) == (
        100_00,
        100_00,
        ["player"],
    )
    assert [pit.slip(round, user).reversed for user in (winner, loser)] == [8_50, -20_00]


def test_what_a_balance_cannot_cover_is_owed_and_collected_before_the_next_bet(open_pit):
    pit = open_pit(SOLO, stack=[PLAYER_WINS, BANKER_WINS, BANKER_WINS])
    user = pit.guest("100")
    won, _ = pit.play("solo", user, player=100)
    lost, _ = pit.play("solo", user, player=170)
    pit.void(won)
    assert (pit.funds(user).balance, pit.funds(user).owed) == (0, 70_00)

    pit.void(lost)
    refusal = pit.bet("solo", user, player="100.01")
    assert (refusal.code, refusal.figures["available"], refusal.figures["owed"]) == (
        "insufficient_funds",
        "100.00",
        "70.00",
    )
    assert (pit.funds(user).balance, pit.funds(user).owed) == (170_00, 70_00)
    accepted(pit.bet("solo", user, player=10))
    assert (pit.funds(user).balance, pit.funds(user).owed) == (90_00, 0)


def test_chips_that_were_down_before_the_debt_do_not_play_ahead_of_it(open_pit):
    pit = open_pit(SOLO, stack=[PLAYER_WINS, PLAYER_WINS])
    user = pit.guest("100")
    won, _ = pit.play("solo", user, player=100)
    round, _ = pit.bet("solo", user, player=200)
    pit.void(won)
    deal = Deal(user_id=user, round_id=round.id)
    assert pit.do("solo", deal).figures == {
        "needed": "200.00",
        "available": "100.00",
        "owed": "100.00",
    }
    pit.bet("solo", user, player=100)
    accepted(pit.do("solo", deal))
    assert (pit.funds(user).balance, pit.funds(user).owed) == (200_00, 0)
