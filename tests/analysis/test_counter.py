from decimal import Decimal
from fractions import Fraction
from statistics import stdev

import numpy as np
import pytest

from puntobanco import BadInput, PayTable, ShoeRules, pay_table
from puntobanco.analysis import exact_odds
from puntobanco.analysis.remaining import remaining
from puntobanco.analysis.simulator.count import parse_count
from puntobanco.analysis.simulator.counter import Counter
from puntobanco.analysis.simulator.dealer import Dealer
from puntobanco.analysis.simulator.table import Protections
from puntobanco.game.shoe import Shoe
from puntobanco.service.engine.play.terms import next_terms
from puntobanco.settings import TableSetup
from tests.analysis.dealt import feed, plain_rounds

DRAGON_TAGS = dict(zip("A23456789TJQK", [0, 0, 0, -1, -1, -1, -1, 2, 2, 0, 0, 0, 0], strict=True))
SIDE_BETS = ["player_pair", "perfect_pair", "small", "egalite_7", "dragon_7", "player_bonus"]


def by_exact_odds(edge, seen, size):
    return edge > 0


def by_the_dragon_count(edge, seen, size):
    return Fraction(52 * sum(DRAGON_TAGS[card.rank] for card in seen), size - len(seen)) >= 4


@pytest.mark.parametrize(
    ("count", "wants"),
    [(None, by_exact_odds), (parse_count("4-7=-1 8,9=2", "4"), by_the_dragon_count)],
)
@pytest.mark.parametrize(
    "settings",
    [
        {"decks": 8},
        {"decks": 2, "burn": False, "close_side_bets_after": 12, "closed_bets": ["small"]},
        {"decks": 3, "edge_guard": True, "behind_cut": 20, "rounds_after_cut": 1},
    ],
)
def test_the_counter_gains_what_a_real_table_would_let_through(count, wants, settings):
    setup = TableSetup(
        id="t", mode="auto", limits="5-500", side_bets=SIDE_BETS, pays={"tie": "9"}, **settings
    )
    pays, rules = setup.terms.pays, setup.shoe_rules
    protections = Protections(
        setup.edge_guard, setup.close_side_bets_after, frozenset(setup.closed_bets)
    )
    dealer, counter = Dealer(pays, 3, rules), Counter(pays, count, {"it": protections})
    shoes = feed(counter, dealer, 450, shoes_a_batch=20)

    rows = []
    for number, earlier, seen, coup in plain_rounds(dealer, shoes):
        shoe = Shoe("s", "g", None, rules, 0, seen=seen, rounds=len(earlier))
        terms, known = next_terms(setup, shoe), exact_odds(pays, decks=rules.decks, without=seen)
        bets = [bet for bet in terms.open_bets if wants(known[bet].rtp - 1, seen, rules.size)]
        expected = float(sum(known[bet].rtp - 1 for bet in bets))
        actual = sum(pays.returned(bet, 100, coup) / 100 - 1 for bet in bets)
        rows.append((number, bool(terms.closed), len(bets), "tie" in bets, expected, actual))
    shoe, closed, stakes, on_tie, expected, actual = np.array(rows).T

    def stderr(figures):
        off = [(figures - figures.mean())[shoe == number].sum() for number in range(shoes)]
        return 100 * stdev(off) * shoes**0.5 / len(rows)

    total, by_bet = counter.gains()["it"]
    assert stakes.any() != (setup.edge_guard and count is None)
    assert total._asdict() == pytest.approx(
        {
            "closed_rate": closed.mean(),
            "bet_rate": (stakes > 0).mean(),
            "edge": expected.sum() / stakes.sum() if stakes.any() else None,
            "gain_per_100": 100 * expected.mean(),
            "stderr": stderr(expected),
            "gain_per_shoe": expected.sum() / shoes,
            "actual_per_100": 100 * actual.mean(),
            "actual_stderr": stderr(actual),
        }
    )
    assert by_bet["tie"].bet_rate == pytest.approx(on_tie.mean())


def test_the_published_dragon_count():
    # Eliot Jacobson's figures are for one more round after the cut card.
    pays = PayTable({"dragon_7": pay_table("push-seven")["dragon_7"]})
    counter = Counter(pays, parse_count("4-7=-1 8,9=2", "4"), {"none": Protections()})
    feed(counter, Dealer(pays, 1, ShoeRules(rounds_after_cut=1)), 100_000, shoes_a_batch=256)
    gain = counter.gains()["none"].total
    assert (gain.bet_rate, gain.edge) == pytest.approx((0.092, 0.08), rel=0.12)


def test_a_true_count_that_just_meets_the_trigger_is_enough():
    # 3 × 0.7 is under 2.1 in floats. One deck is left, so the true count is the running count.
    unseen = remaining(2, "A A A " + "2 3 4 5 6 7 8 " * 7).cards[:, None]
    assert parse_count("A=0.7", "2.1").is_reached(unseen, 2)
    assert not parse_count("A=0.7", "2.1001").is_reached(unseen, 2)


@pytest.mark.parametrize(
    "text",
    [
        "4-7=-1 8,9=2",
        "4-7: -1, 8 and 9: +2",
        "4567=-1;89=2.0",
        "4–7 = −1, 8/9 = 2, 10,j,q,k = 0",
        "{'4': -1, '5': -1, '6': -1, '7': -1, '8': 2, '9': 2}",
        "(0, 0, 0, -1, -1, -1, -1, 2, 2, 0)",
        "0 0 0 -1 -1 -1 -1 +2 +2 0 0 0 0",
    ],
)
def test_tags_are_read_as_people_write_them(text):
    assert parse_count(text, " +4") == (DRAGON_TAGS, 4)


@pytest.mark.parametrize(
    ("text", "tens"),
    [
        ("10=-2", [-2, -2, -2, -2]),
        ("T=-2 K=.5", [-2, -2, -2, Decimal("0.5")]),
        ("J-K=1", [0, 1, 1, 1]),
        ("1 1 1 1 1 1 1 1 1 -2", [-2, -2, -2, -2]),
    ],
)
def test_pictures_without_a_tag_of_their_own_take_the_tens(text, tens):
    assert [parse_count(text, "1").tags[rank] for rank in "TJQK"] == tens


@pytest.mark.parametrize(
    ("tags", "trigger", "cause"),
    [
        ("", "4", "list 10 numbers"),
        ("1 2 3", "4", "list 10 numbers"),
        ("4-7=-1 7=2", "4", "7 has two tags"),
        ("7-4=1", "4", "run downward"),
        ("11=1", "4", "'11' names no ranks"),
        ("=1", "4", "names no ranks"),
        ("4=-1 8", "4", "'8' has no tag"),
        ("4=x", "4", "the tag of 4 must be a number"),
        ("4=0.00001", "4", "4 decimals"),
        ("4=0", "4", "every tag is 0"),
        ("4=1", "nan", "the trigger must be a number"),
    ],
)
def test_a_count_that_cannot_be_read_is_refused_by_name(tags, trigger, cause):
    with pytest.raises(BadInput, match=cause):
        parse_count(tags, trigger)
