import pickle

import pytest

from puntobanco import TIERS, BadInput, Limits, parse_cards, pay_table, play
from puntobanco.rules.coup import lay_out

BANKER_NINE = "TC 4S KD 5H"


@pytest.mark.parametrize(
    ("variant", "shoe", "bet", "stake", "returned"),
    [
        ("classic", BANKER_NINE, "banker", 1000, 1950),
        ("classic", BANKER_NINE, "banker", 1, 1),
        ("classic", BANKER_NINE, "banker", 10**14 - 1, 195 * 10**12 - 2),
        ("classic", "TC 2S 6D 3H 3C", "big", 50, 77),
        ("no-commission", BANKER_NINE, "banker", 101, 202),
        ("no-commission", "TC 2S 5D 4H KC", "banker", 101, 151),
        ("no-commission", "TC 2S 5D 4H KC", "lucky_6", 100, 1300),
        ("no-commission", "TC KS 5D KH KC 6C", "lucky_6", 100, 2100),
        ("no-commission", "TC 2S 6D 4H", "lucky_6", 100, 0),
        ("push-seven", "TC KS 5D KH KC 7C", "banker", 100, 100),
        ("push-seven", "TC KS 5D KH KC 7C", "dragon_7", 100, 4100),
        ("push-seven", "TC KS 6D 7H", "banker", 100, 200),
        ("push-seven", "TC KS KD 7H 8C", "panda_8", 100, 2600),
        ("bonus", BANKER_NINE, "banker_bonus", 100, 200),
        ("bonus", "9C 4S KD 5H", "player_bonus", 100, 100),
        ("bonus", "TC KS KD KH 9C KC", "player_bonus", 100, 3100),
        ("bonus", "TC KS KD KH 3C KC", "player_bonus", 100, 0),
        ("progressive", "AS 8S 8S AS", "jackpot", 100, 50_000_00),
        ("progressive", "AS 8D 8S AD", "jackpot", 100, 10_000_00),
        ("progressive", "AS 8D 8S AC", "jackpot", 100, 1_000_00),
        ("progressive", "AS 9D 8S KC", "jackpot", 100, 25_00),
        ("progressive", "AS 9D 8H KC", "jackpot", 100, 10_00),
        ("progressive", "AS 2D 8H KC", "jackpot", 100, 5_00),
        ("progressive", BANKER_NINE, "jackpot", 100, 2_00),
    ],
)
def test_returns_are_rounded_down_to_the_cent(variant, shoe, bet, stake, returned):
    assert pay_table(variant).returned(bet, stake, play(parse_cards(shoe))) == returned


def test_other_pays_leave_the_first_table_alone():
    classic, tie = pay_table(), play(parse_cards("9C 4S KD 5H"))
    generous = classic.with_pays({"tie": 9})
    assert (classic.returned("tie", 100, tie), generous.returned("tie", 100, tie)) == (900, 1000)
    assert pickle.loads(pickle.dumps(generous)) == generous != classic
    assert hash(classic) == hash(pay_table())


def test_the_meter_never_pays_less_than_the_best_prize():
    low = pay_table("progressive").with_pays({"jackpot.one_suit": 500})
    assert low.returned("jackpot", 100, play(parse_cards("AS 8S 8S AS"))) == 10_000_00


def test_side_bets_can_be_chosen_from_any_variant():
    assert list(pay_table().with_side_bets(["panda_8"])) == ["player", "banker", "tie", "panda_8"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda _: pay_table("mini"), "no variant 'mini'"),
        (lambda _: pay_table().with_pays({"lucky_6": 1}), "no bet 'lucky_6'"),
        (lambda _: pay_table("no-commission").with_pays({"lucky_6": 1}), "lucky_6.two_cards"),
        (lambda _: pay_table().with_pays({"tie": -1}), "not a pay"),
        (lambda _: pay_table().with_pays({"tie": "prize 5"}), "not a pay"),
        (lambda _: pay_table().with_side_bets(["dragon"]), "no bet 'dragon'"),
        (lambda coup: pay_table().returned("banker", 1.5, coup), "whole number of cents"),
        (
            lambda coup: pay_table("progressive").returned("jackpot", 200, coup),
            "fixed stake of 1.00",
        ),
        (lambda coup: pay_table().line("player_pair", lay_out(coup.cards[:3])), "too few cards"),
        (lambda _: Limits(500, 100, 1, 1, 1, 1, 1), "min is above max"),
        (lambda _: Limits(0, 100, 1, 1, 1, 1, 1), "above zero"),
        (lambda _: TIERS["1-100"].range("dragon"), "no bet 'dragon'"),
        (lambda _: pay_table().with_pays({"dragon_7": 30}), "the variant push-seven has it"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(BadInput, match=cause):
        call(play(parse_cards(BANKER_NINE)))


@pytest.mark.parametrize(
    ("tier", "credits", "chips"),
    [
        ("1-100", [(1, 100), (1, 10), (1, 10), (1, 10)], [1, 5, 25, 100]),
        ("5-500", [(5, 500), (5, 60), (1, 60), (1, 60)], [1, 5, 25, 100, 500]),
        ("25-1000", [(25, 1000), (25, 120), (5, 120), (5, 120)], [5, 25, 100, 500, 1000]),
    ],
)
def test_tiers(tier, credits, chips):
    spot = TIERS[tier].range
    ranges = [spot("banker"), spot("tie"), spot("tie", beside_hand=True), spot("egalite_3")]
    assert ranges == [(100 * low, 100 * high) for low, high in credits]
    assert spot("player") == spot("banker")
    assert spot("jackpot") == (100, 100)
    assert list(TIERS[tier].chips) == [100 * chip for chip in chips]
