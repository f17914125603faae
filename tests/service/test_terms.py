"""What a round opens under: variants, an operator's pays, closed bets, and changes to them."""

import pytest

from puntobanco import BadInput
from puntobanco.analysis import odds
from puntobanco.game.transfers import CAGE, METER, Kind, Transfer
from puntobanco.store import tables
from puntobanco.store.ledger import Books
from tests.support.cards import BANKER_WINS, PLAYER_WINS, TIE_ON_7
from tests.support.rooms import accepted, code, table

BANKER_SIX, DRAGON = "TC 2S 5D 4H KC", "TC 2S 6D 3H 2C"


@pytest.mark.parametrize(
    ("variant", "cards", "returned"),
    [
        ("no-commission", BANKER_SIX, {"banker": 15_00, "lucky_6": 130_00}),
        ("no-commission", BANKER_WINS, {"banker": 20_00, "lucky_6": 0}),
        ("push-seven", DRAGON, {"banker": 10_00, "dragon_7": 410_00, "panda_8": 0}),
        ("bonus", PLAYER_WINS, {"player_bonus": 20_00, "banker_bonus": 0}),
    ],
)
def test_variants_settle_by_their_pay_tables(open_pit, variant, cards, returned):
    pit = open_pit(table("solo", "solo", variant=variant), stack=[cards])
    _, slip = pit.play("solo", pit.guest(), **dict.fromkeys(returned, 10))
    assert {bet: spot.returned for bet, spot in slip.spots.items()} == returned


def test_a_round_keeps_the_pays_that_it_opened_under(open_pit):
    pit = open_pit(table("solo", "solo"), stack=[TIE_ON_7, TIE_ON_7])
    user = pit.guest()
    pit.bet("solo", user, tie=10)
    pit.restart(table("solo", "solo", pays={"tie": 9}, side_bets=["big", "lucky_6"]))
    assert pit.play("solo", user, tie=10).slip.returned == 90_00
    assert pit.play("solo", user, tie=10).slip.returned == 100_00
    assert pit.snapshot("solo", user).terms.open_bets == [
        "player",
        "banker",
        "tie",
        "big",
        "lucky_6",
    ]


@pytest.mark.parametrize(
    ("settings", "figure"),
    [
        (table("t", "auto", pays={"tie": 10}), "tie returns 104.67%"),
        (
            table("t", "auto", variant="push-seven", pays={"banker.three_card_seven": 1}),
            "banker returns 101.24%",
        ),
        (
            "[jackpot]\nshare_percent = 12\n" + table("t", "auto", variant="progressive"),
            "jackpot returns 100.79%",
        ),
    ],
)
def test_pays_that_favour_the_player_stop_the_start_unless_meant(open_pit, settings, figure):
    pit = open_pit(table("other", "solo"))
    with pytest.raises(BadInput, match=f"table t: pays: {figure} .* favour_players"):
        pit.restart(settings)
    assert [each.id for each in pit.read(tables.listed)] == ["other"]
    pit.restart(settings + "favour_players = true")
    assert [each.id for each in pit.read(tables.listed)] == ["t"]


def test_the_edge_guard_closes_just_what_the_shown_cards_make_beatable(open_pit):
    pit = open_pit(table("solo", "solo", edge_guard=True, variant="progressive"))
    user, closings = pit.guest(), 0
    for _ in range(70):
        snapshot = pit.visit("solo", user)
        assert len(snapshot.shoe.seen) < snapshot.shoe.drawn or not snapshot.shoe.seen
        returns = odds(snapshot.terms.pays, without=snapshot.shoe.seen)
        beatable = [
            bet for bet in returns if returns[bet].rtp > 1 and bet not in ("player", "banker")
        ]
        assert snapshot.terms.closed == dict.fromkeys(beatable, "edge_guard")
        for bet in beatable[:1]:
            assert pit.bet("solo", user, **{bet: 1}).figures == {"bet": bet, "reason": "edge_guard"}
            closings += 1
        pit.play("solo", user, player=5)
    assert 0 < closings < 70


def test_side_bets_close_after_round_n_until_the_next_shoe(open_pit):
    pit = open_pit(
        table("solo", "solo", close_side_bets_after=2, behind_cut=416 - 12), stack=[PLAYER_WINS] * 3
    )
    user = pit.guest()
    for _ in range(2):
        pit.play("solo", user, big=1)
    assert pit.snapshot("solo", user).terms.open_bets == ["player", "banker", "tie"]
    assert pit.bet("solo", user, big=1).figures["reason"] == "late_shoe"
    pit.play("solo", user, tie=5)
    accepted(pit.bet("solo", user, big=1))


def test_the_switch_and_new_limits_apply_from_the_next_round(open_pit):
    pit = open_pit(table("live", "auto"))
    user = pit.guest()
    pit.change_table("live", closed_bets=["big"], limits="1-100")
    accepted(pit.bet("live", user, big=1, player=500))
    pit.wait_for("live", "settled")
    pit.wait_for("live", "betting")
    assert code(pit.bet("live", user, big=1)) == "bet_closed"
    assert code(pit.bet("live", user, player=500)) == "above_maximum"


def test_a_solo_round_with_no_chips_takes_new_terms_at_the_next_visit(open_pit):
    pit = open_pit(table("solo", "solo", edge_guard=True))
    idle, busy = pit.guest(), pit.guest()
    waiting = pit.visit("solo", idle).round
    assert pit.visit("solo", idle).round == waiting
    pit.bet("solo", busy, big=1)
    pit.change_table("solo", closed_bets=["big"])
    assert code(pit.bet("solo", idle, big=1)) == "bet_closed"
    accepted(pit.bet("solo", busy, big=2))


def test_the_guard_works_on_a_dealers_cards_and_counts_the_meter_at_its_seed(open_pit):
    pit = open_pit(table("real", "dealer", variant="progressive", edge_guard=True))
    dealer, user = pit.staff(), pit.guest()
    pit.write(fill_meter, 10_000_000_00)
    assert pit.open_round("real", dealer).terms.closed == {}
    pit.wait_for("real", "dealing")
    pit.enter("real", dealer, "8C 8D 8H 8S " * 7 + "9C 9D 9H 9S " * 7, exposed=True)
    pit.deal_cards("real", dealer, PLAYER_WINS)
    closed = pit.open_round("real", dealer).terms.closed
    assert ("egalite_7" in closed, "jackpot" in closed) == (True, False)
    assert code(pit.bet("real", user, egalite_7=1)) == "bet_closed"


def fill_meter(connection, cents):
    books = Books(connection, [CAGE, METER])
    books.post([Transfer("test", Kind.METER_SEED, CAGE, METER, cents)], 0)
    books.save()


def test_a_key_of_the_file_is_applied_only_when_it_has_changed(open_pit):
    pit = open_pit(table("live", "auto", betting_seconds=20))
    pit.change_table("live", betting_seconds=30, auto_confirm=False, paused=True)
    pit.restart(table("live", "auto", "1-100", betting_seconds=20))
    found = pit.snapshot("live").table
    assert (found.setup.betting_seconds, found.setup.limits, found.paused) == (30, "1-100", True)
    pit.restart(table("live", "auto", "1-100", betting_seconds=25))
    setup = pit.snapshot("live").table.setup
    assert (setup.betting_seconds, setup.auto_confirm) == (25, False)


@pytest.mark.parametrize(
    "replacement", [table("new", "solo"), table("solo", "auto") + table("live", "solo")]
)
def test_a_table_that_leaves_the_file_strands_no_stake_and_reveals_its_seed(open_pit, replacement):
    first = table("solo", "solo") + table("live", "auto")
    pit = open_pit(first, stack=[PLAYER_WINS])
    user = pit.guest("100")
    alone, _ = pit.bet("solo", user, player=30)
    shared, _ = pit.bet("live", user, player=10)
    pit.restart(replacement)
    pit.wait(60)
    assert (pit.round(alone.id).void_code, pit.round(shared.id).phase) == (
        "table_closed",
        "settled",
    )
    assert pit.balance(user) == 110_00
    pit.restart(first)
    assert pit.visit("solo", user).shoe.previous_id == alone.shoe_id
    assert pit.wait_for("live", "betting").shoe_id != shared.shoe_id


@pytest.mark.parametrize(
    ("change", "stakes", "refused"),
    [
        ({"limits": "1-100"}, {"banker": 200}, "above_maximum"),
        ({"limits": "25-1000"}, {"banker": 5}, "below_minimum"),
        ({"closed_bets": ["big"]}, {"big": 5}, "bet_closed"),
    ],
)
def test_an_idle_solo_round_takes_its_first_chip_under_the_present_terms(
    open_pit, change, stakes, refused
):
    pit = open_pit(table("solo", "solo"))
    user = pit.guest()
    round = pit.visit("solo", user).round
    pit.change_table("solo", **change)
    assert code(pit.bet("solo", user, round=round, confirm=True, **stakes)) == refused
    assert pit.balance(user) == 5000_00
