"""Placing, confirming and closing a slip, under each tier's limits."""

from dataclasses import replace

import pytest

from puntobanco import parse_amount
from puntobanco.game.refusals import Refusal
from puntobanco.game.slip import Slip
from puntobanco.game.terms import Terms
from puntobanco.settings import TableSetup

EMPTY = Slip("round", "user", "table")


def terms(limits="5-500", **keys):
    return TableSetup(id="table", mode="auto", limits=limits, **keys).terms


def cents(stakes):
    return {bet: parse_amount(str(stake)) for bet, stake in stakes.items()}


def confirmed(under, slip=EMPTY, **stakes):
    placed = slip.place(cents(stakes), under)
    return placed if isinstance(placed, Refusal) else placed.confirm(under)


@pytest.mark.parametrize(
    ("tier", "beside", "bet", "lowest", "highest"),
    [
        ("1-100", {}, "player", 1, 100),
        ("1-100", {}, "tie", 1, 10),
        ("1-100", {}, "big", 1, 10),
        ("5-500", {}, "banker", 5, 500),
        ("5-500", {}, "tie", 5, 60),
        ("5-500", {"big": 5}, "tie", 5, 60),
        ("5-500", {"player": 5}, "tie", 1, 60),
        ("5-500", {}, "egalite_7", 1, 60),
        ("25-1000", {"player": 1000}, "banker", 25, 1000),
        ("25-1000", {}, "tie", 25, 120),
        ("25-1000", {"banker": 25}, "tie", 5, 120),
        ("25-1000", {}, "perfect_pair", 5, 120),
        ("25-1000", {}, "jackpot", 1, 1),
    ],
)
def test_limits_hold_to_the_cent(tier, beside, bet, lowest, highest):
    under = terms(tier, variant="progressive")
    for stake in lowest, highest:
        assert confirmed(under, **beside, **{bet: stake}).confirmed[bet] == stake * 100
    low = confirmed(under, **beside, **{bet: f"{lowest - 0.01:.2f}"})
    assert (low.code, low.figures["bet"], low.figures["minimum"]) == (
        "below_minimum",
        bet,
        f"{lowest}.00",
    )
    high = confirmed(under, **beside, **{bet: f"{highest}.01"})
    assert (high.code, high.figures["bet"], high.figures["maximum"]) == (
        "above_maximum",
        bet,
        f"{highest}.00",
    )


def test_a_stake_is_built_chip_by_chip_and_shows_what_it_lacks():
    slip = EMPTY.place(cents({"tie": 1, "player": 2}), terms())
    assert [slip.lacks(bet, terms()) for bet in ("player", "tie")] == [3_00, 4_00]
    assert slip.confirm(terms()).figures["bet"] == "player"
    slip = slip.place(cents({"tie": 1, "player": 5}), terms())
    assert [slip.lacks(bet, terms()) for bet in ("player", "tie")] == [0, 0]


def test_an_empty_slip_cannot_be_confirmed():
    assert confirmed(terms(), player=0).code == "empty_slip"


def test_unknown_and_closed_bets_are_refused():
    assert confirmed(terms(), lucky_6=1).code == "unknown_bet"
    refusal = confirmed(terms(closed_bets=["tie"]), player=5, tie=1)
    assert (refusal.code, refusal.figures) == ("bet_closed", {"bet": "tie", "reason": "operator"})


@pytest.mark.parametrize("stakes", [{}, {"player": 9}, {"banker": 10}])
def test_a_confirmed_stake_is_never_lowered(stakes):
    slip = confirmed(terms(), player=10)
    assert slip.place(cents(stakes), terms()).code == "already_confirmed"


def test_multiple_bets_decides_whether_a_confirmed_slip_takes_more():
    more = cents({"player": 15, "big": 1})
    raised = confirmed(terms(), player=10).place(more, terms())
    assert (raised.staked, raised.confirmed) == (16_00, {"player": 10_00})
    single = terms(multiple_bets=False)
    assert confirmed(single, player=10).place(more, single).code == "already_confirmed"


def test_the_close_hands_back_what_is_not_confirmed():
    slip = confirmed(terms(), player=10).place(cents({"player": 15, "big": 1}), terms())
    closed = slip.close(terms(), auto_confirm=False)
    assert (closed.confirmed, closed.staked) == ({"player": 10_00}, 10_00)
    assert closed.handed_back == {"player": (5_00, "unconfirmed"), "big": (1_00, "unconfirmed")}


@pytest.mark.parametrize(
    ("stakes", "kept"),
    [
        ({"tie": 1, "player": 5}, ["tie", "player"]),
        ({"tie": 1, "player": 4, "big": 1}, ["big"]),
        ({"tie": 5, "banker": 4}, ["tie"]),
        ({"tie": 1, "player": 4, "banker": 5}, ["tie", "banker"]),
    ],
)
def test_auto_confirm_judges_player_and_banker_before_tie(stakes, kept):
    closed = EMPTY.place(cents(stakes), terms()).close(terms(), auto_confirm=True)
    assert closed.confirmed == {bet: stakes[bet] * 100 for bet in kept}
    assert closed.handed_back == {
        bet: (stake * 100, "below_minimum") for bet, stake in stakes.items() if bet not in kept
    }


def test_terms_come_back_from_storage_as_they_went_in():
    stored = replace(terms(variant="progressive", pays={"tie": 9}), closed={"big": "edge_guard"})
    again = Terms.from_json(stored.to_json())
    assert (again, again.id) == (stored, stored.id)
    assert stored.id != terms(variant="progressive").id
