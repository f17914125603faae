from collections import Counter
from statistics import fmean, stdev

import numpy as np
import pytest

from puntobanco import BadInput, ShoeRules, deal_shoe, pay_table
from puntobanco.analysis import odds
from puntobanco.analysis.simulator import kernel
from puntobanco.analysis.simulator.dealer import Dealer
from puntobanco.analysis.simulator.sessions import Plan, Sessions
from puntobanco.analysis.simulator.strategies import Own, strategy
from puntobanco.rules.bets import BETS
from puntobanco.rules.cards import DECK
from puntobanco.rules.limits import Range

EVERY_BET = pay_table("push-seven").with_side_bets(BETS)
RESULTS = {"L": 0, "W": 1, "T": 2}


@pytest.mark.parametrize(
    ("pays", "rules"),
    [
        (EVERY_BET, ShoeRules()),
        (pay_table().with_side_bets([]), ShoeRules(1, burn=False, behind_cut=6)),
        (pay_table(), ShoeRules(16, behind_cut=12, rounds_after_cut=1)),
    ],
)
def test_the_kernel_and_the_plain_rules_agree_round_for_round(pays, rules):
    dealer, coups, number = Dealer(pays, 7, rules), [], 0
    while len(coups) < 1500:
        cards = [DECK[place] for place in dealer.shoe(number)]
        assert Counter(cards) == dict.fromkeys(DECK, rules.decks)
        coups += deal_shoe(cards, rules)
        number += 1
    (batch,) = dealer.batches(1500, workers=1, traced=True)
    measured = dealer.measure(batch.counts)
    for bet, lines in pays.items():
        names = [None, *lines]
        assert [names[n] for n in dealer.lines(bet, batch)] == [pays.line(bet, c) for c in coups]
    returns = [pays.returned("banker", 100, coup) / 100 for coup in coups]
    assert measured["banker"] == pytest.approx((fmean(returns), stdev(returns) / len(coups) ** 0.5))


def counts(seed, workers, rounds=1_000_000):
    return sum(batch.counts for batch in Dealer(EVERY_BET, seed).batches(rounds, workers)).tolist()


def test_a_seed_gives_one_result_for_any_number_of_workers():
    assert counts(1, 1) == counts(1, 2) == counts(1, 5) != counts(2, 1)


def test_returns_come_out_near_the_exact_ones():
    exact, rounds = odds(EVERY_BET), 5_000_000
    for bet, (rtp, _) in Dealer(EVERY_BET, 3).measure(np.array(counts(3, 2, rounds))).items():
        assert abs(rtp - exact[bet].rtp) < 4 * (exact[bet].variance / rounds) ** 0.5


def test_every_order_of_a_small_shoe_is_as_likely():
    fresh, orders = np.arange(4, dtype=np.uint32), Counter()
    cards, picks = np.empty_like(fresh), np.empty(4, dtype=np.uint32)
    for number in range(24_000):
        kernel.shuffle(np.uint64(5), number, fresh, cards, picks)
        orders[cards.tobytes()] += 1
    assert len(orders) == 24
    # Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand.
    assert sum((seen - 1000) ** 2 / 1000 for seen in orders.values()) < 49.7


def test_the_generator_is_splitmix64():
    assert kernel.mix(np.uint64(0x9E3779B97F4A7C15)) == 0xE220A8397B1DCDAF


def test_the_kernel_compiles_where_no_cache_can_be_written():
    # A function without a source file has no place for a cache, like a read-only install.
    assert kernel._compiled(eval("lambda number: number + 1"))(1) == 2


def played(system, results, bankroll=1000, rounds=None, bet="player"):
    limits = Range(100, 1000)
    plan = Plan(pay_table(), bet, system, limits, 100, 100 * bankroll, rounds or len(results))
    sessions = Sessions(plan)
    for result in results:
        sessions.add(np.array([RESULTS[result]], dtype=np.uint8))
    sessions.flush()
    return sessions.results


def nets(results):
    return (np.diff(results.paths[0]) / 100).tolist()


@pytest.mark.parametrize(
    ("name", "results", "expected"),
    [
        ("flat", "WLLTW", [1, -1, -1, 0, 1]),
        ("martingale", "LLTLLLLWW", [-1, -2, 0, -4, -8, -10, -10, 10, 1]),
        ("paroli", "WWTWWLW", [1, 2, 0, 4, 1, -2, 1]),
        ("fibonacci", "LLLLLWWWL", [-1, -1, -2, -3, -5, 8, 3, 1, -1]),
        ("1-3-2-6", "WWWWWLL", [1, 3, 2, 6, 1, -3, -1]),
    ],
)
def test_each_system_stakes_as_it_is_known_to(name, results, expected):
    assert nets(played(strategy(name), results)) == expected


def test_a_ruined_player_stakes_what_is_left_and_then_stops():
    results = played(strategy("martingale"), "LLLWW" + "WLWLW" + "WW", bankroll=5, rounds=5)
    assert nets(results) == [-1, -2, -2, 0, 0]
    assert results[:5] == (2, 1, 1, 500 + 700, -500 + 300)
    assert (results.ruin, results.percentile(1), results.percentile(99)) == (0.5, 0, 800)


def test_a_users_function_is_held_to_the_limits_and_may_sit_out_or_leave():
    turns = []

    def stake(turn):
        turns.append(turn[:4])
        return [1, 10**30, 0, None][turn.round - 1]

    assert nets(played(Own(stake), "WLWWW")) == [1, -10, 0, 0, 0]
    assert turns == [
        (1, 100000, 0, 0),
        (2, 100100, 100, 100),
        (3, 99100, 1000, -1000),
        (4, 99100, 0, 0),
    ]


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda _: 1.5, "whole cents"),
        (lambda _: -1, "whole cents"),
        (lambda _: 1 // 0, r"round 1: ZeroDivisionError.*test_simulator.py, line"),
    ],
)
def test_a_faulty_function_is_reported(function, cause):
    with pytest.raises(BadInput, match=cause):
        played(Own(function), "W")
