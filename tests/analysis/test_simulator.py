from collections import Counter
from statistics import fmean, stdev

import numpy as np
import pytest

from puntobanco import ShoeRules, deal_shoe, pay_table
from puntobanco.analysis import odds
from puntobanco.analysis.simulator import kernel
from puntobanco.analysis.simulator.dealer import Dealer
from puntobanco.rules.bets import BETS
from puntobanco.rules.cards import DECK

EVERY_BET = pay_table("push-seven").with_side_bets(BETS)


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
        came_in = [names[line] for line in dealer.lines(bet, batch.trace)]
        assert came_in == [pays.line(bet, coup) for coup in coups]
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
