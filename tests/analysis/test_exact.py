import random
from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import perm

import numpy as np
import pytest

from puntobanco import BadInput, parse_cards, pay_table, play, shuffle
from puntobanco.analysis import exact_odds, odds
from puntobanco.analysis.exact import edges
from puntobanco.analysis.finishes import FINISHES, count_finishes
from puntobanco.analysis.guard import beatable
from puntobanco.analysis.remaining import remaining
from puntobanco.rules.bets import BETS
from puntobanco.rules.cards import DECK
from puntobanco.rules.shoe import MAX_DECKS

EGALITE = [12.4527, 11.415, 11.5425, 10.5243, 12.1401, 11.8732, 11.4952, 6.3899, 11.0669, 10.6348]
CLASSIC = {
    "player": 1.2351,
    "banker": 1.0579,
    "tie": 14.3596,
    "player_pair": 10.3614,
    "banker_pair": 10.3614,
    "either_pair": 13.7099,
    "perfect_pair": 13.0294,
    "big": 4.3457,
    "small": 5.2829,
    **{f"egalite_{total}": edge for total, edge in enumerate(EGALITE)},
}
EDGES = {
    "classic": {},
    "no-commission": {"banker": 1.4581, "lucky_6": 16.6836},
    "push-seven": {"banker": 1.0183, "dragon_7": 7.6113, "panda_8": 10.1876},
    "bonus": {"player_bonus": 2.6517, "banker_bonus": 9.3731},
    "progressive": {"jackpot": 11.2096},
}


def all_but(kept):
    return list((Counter(DECK * 8) - Counter(parse_cards(kept))).elements())


@pytest.mark.parametrize("variant", EDGES)
def test_published_edges(variant):
    edges = {bet: round(100 - 100 * each.rtp, 4) for bet, each in odds(pay_table(variant)).items()}
    assert edges == CLASSIC | EDGES[variant]


def test_published_counts():
    ways = [exact_odds()[bet].win * perm(416, 6) for bet in ("banker", "player", "tie")]
    assert ways == [2_292_252_566_437_888, 2_230_518_282_592_256, 475_627_426_473_216]


def test_the_ways_of_the_jackpot():
    jackpot = exact_odds(pay_table("progressive"))["jackpot"]
    ways = [chance * 29_518_332_480 for chance in jackpot.lines.values()]
    assert ways == [
        50_176,
        196_608,
        3_689_472,
        173_117_440,
        246_181_888,
        475_312_128,
        4_439_392_256,
    ]
    from_meter = jackpot.lines["one_suit"] * 50_000
    assert [round(float(r), 4) for r in (jackpot.rtp - from_meter, from_meter)] == [0.8029, 0.085]


@pytest.mark.parametrize(("meter", "counted"), [(80_000_00, 80_000), (5, 10_000)])
def test_the_meter_counts_for_no_less_than_the_best_prize(meter, counted):
    pays = pay_table("progressive")
    usual, now = exact_odds(pays)["jackpot"], exact_odds(pays, meter=meter)["jackpot"]
    assert now.rtp - usual.rtp == usual.lines["one_suit"] * (counted - 50_000)


@pytest.mark.parametrize("kept", ["AS AS 8S 8S 8D AD 3C", "KS KS TD 2C 4H 6H", "3C 3D 7S QH 5S KD"])
def test_every_bet_agrees_with_playing_out_every_order(kept):
    pays = pay_table("no-commission").with_side_bets(BETS)
    orders = Counter(play(order) for order in permutations(parse_cards(kept), 6))
    for bet, found in exact_odds(pays, without=all_but(kept)).items():
        returns = Counter()
        for coup, times in orders.items():
            returns[pays.returned(bet, 100, coup)] += times
        chances = {Fraction(r, 100): Fraction(n, orders.total()) for r, n in returns.items()}
        assert found.rtp == sum(r * chance for r, chance in chances.items())
        assert found.win == sum(chance for r, chance in chances.items() if r > 1)
        assert found.push == chances.get(1, 0)
        assert found.variance == sum((r - found.rtp) ** 2 * p for r, p in chances.items())


def test_floats_hold_the_counts_of_the_largest_shoe_exactly():
    # Taking cards out only lowers a count, so the full shoe is the worst case.
    cards = 52 * MAX_DECKS
    ways = count_finishes(np.array([[16.0], *[[4]] * 9]) * MAX_DECKS).ravel().tolist()
    assert sum(ways) == perm(cards, 6)
    assert max(n for n, finish in zip(ways, FINISHES, strict=True) if finish.cards == 6) < 2**53


@pytest.mark.parametrize("decks", [1, MAX_DECKS])
def test_the_edges_of_many_shoes_at_once_are_those_of_each_alone(decks):
    pays, cards = pay_table("no-commission").with_side_bets(BETS), list(DECK * decks)
    random.Random(1).shuffle(cards)
    seen = [cards[:out] for out in np.linspace(0, len(cards) - 6, 40, dtype=int)]
    found = edges(pays, np.array([remaining(decks, out).cards for out in seen]).T)
    alone = [exact_odds(pays, decks=decks, without=out) for out in seen]
    for bet in pays:
        assert found[bet].tolist() == [float(each[bet].rtp - 1) for each in alone]


def test_floats_are_the_nearest_to_the_fractions():
    seen = shuffle(bytes(32), "")[:300]
    exact = exact_odds(without=seen)
    for bet, each in odds(without=iter(seen)).items():
        assert each[:4] == tuple(map(float, exact[bet][:4]))


def test_the_order_of_a_tables_bets_changes_nothing():
    first, second = (
        pay_table().with_side_bets(b) for b in (["big", "panda_8"], ["panda_8", "big"])
    )
    assert odds(first) == odds(second)


def test_cards_without_suits_leave_out_the_bets_that_need_them():
    suited = odds(pay_table("progressive"), without="AS AS KD TC")
    del suited["perfect_pair"], suited["jackpot"]
    assert odds(pay_table("progressive"), without="a AS, k 10") == suited


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"without": "AS " * 9}, "too many of AS"),
        ({"without": "A A A A AS", "decks": 1}, "too many of rank A"),
        ({"without": DECK[5:], "decks": 1}, "too few cards are left: 5"),
        ({"without": "AS ZZ"}, "'ZZ' is not a card"),
        ({"without": [7]}, "'7' is not a card"),
        ({"decks": 0}, "1 to 16 decks"),
        ({"decks": 17}, "1 to 16 decks"),
        ({"meter": -1}, "meter"),
    ],
)
def test_impossible_shoes_are_refused_by_name(arguments, cause):
    with pytest.raises(BadInput, match=cause):
        odds(**arguments)


def test_the_guard_closes_just_what_returns_over_all_of_the_stake():
    assert beatable(pay_table("progressive"), 8, []) == set()
    # Only tens are left, so every round is a six-card tie on 0.
    tens = all_but("TC JC QC KC TD JD")
    closed = {"tie", "big", "egalite_0", "player_pair", "banker_pair", "either_pair"}
    assert beatable(pay_table(), 8, tens) == closed
    even = pay_table().with_pays({"tie": 0, "big": "0.0001"})
    assert exact_odds(even, without=tens)["tie"].rtp == 1
    assert beatable(even, 8, tens) == closed - {"tie"}


def test_the_guard_never_closes_player_or_banker():
    assert beatable(pay_table().with_pays({"player": 2, "banker": 2, "tie": 10}), 8, []) == {"tie"}
