"""Betting systems: the built-in ones, and what a user's own is told and may answer."""

import numpy as np
import pytest

from puntobanco import TIERS, BadInput, Limits, ShoeRules, Winner, draw_roads, pay_table
from puntobanco.analysis.finishes import FINISHES
from puntobanco.analysis.guard import beatable
from puntobanco.analysis.simulator import sessions as sessions_module
from puntobanco.analysis.simulator.dealer import Dealer
from puntobanco.analysis.simulator.own import OwnStrategy, strategy
from puntobanco.analysis.simulator.rounds import Rounds
from puntobanco.analysis.simulator.sessions import Plan, Sessions
from puntobanco.analysis.simulator.table import Protections, Table
from puntobanco.rules.coup import Finish
from tests.analysis.dealt import feed, plain_rounds

ONE_TO_TEN = Table(pay_table(), ShoeRules(), Limits(100, 1000, 100, 100, 1000, 100, 1000))
PROGRESSIVE = Table(pay_table("progressive"), ShoeRules(), TIERS["5-500"])
PLAYER_RESULTS = {"L": Finish(0, 9, 2, 2), "W": Finish(9, 0, 2, 2), "T": Finish(9, 9, 2, 2)}


def played(system, results, bankroll=1000, rounds=None, table=ONE_TO_TEN):
    """Sessions on Player, who wins, loses or ties as `results` say. Each round is a shoe."""
    unit, dealer = table.limits.min, Dealer(table.pays, 1)
    sessions = Sessions(Plan(table, "player", system, unit, 100 * bankroll, rounds or len(results)))
    for shoe, result in enumerate(results):
        trace = np.array([[FINISHES.index(PLAYER_RESULTS[result]), len(FINISHES)]])
        sessions.add(Rounds(dealer, shoe, np.array([0, 1]), trace))
    sessions.flush()
    return sessions.results


def dealt(function, table, rounds, length):
    """The results of sessions on shuffled shoes, and those shoes' rounds by the plain rules."""
    dealer = Dealer(table.pays, 5, table.rules)
    sessions = Sessions(
        Plan(table, "banker", OwnStrategy(function), table.limits.min, 10**9, length)
    )
    shoes = feed(sessions, dealer, rounds, shoes_a_batch=2)
    sessions.flush()
    return sessions.results, list(plain_rounds(dealer, shoes))[: sessions.results.sessions * length]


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
    assert (*results[:3], results.staked, results.net) == (2, 1, 1, 500 + 700, -500 + 300)
    assert (results.ruin, results.percentile(1), results.percentile(99)) == (0.5, 0, 800)


def test_a_users_function_is_held_to_the_limits_and_may_sit_out_or_leave():
    turns = []

    def stake(turn):
        turns.append(turn[:4])
        return [1, 10**30, 0, None][turn.round - 1]

    assert nets(played(OwnStrategy(stake), "WLWWW")) == [1, -10, 0, 0, 0]
    assert turns == [
        (1, 100000, 0, 0),
        (2, 100100, 100, 100),
        (3, 99100, 1000, -1000),
        (4, 99100, 0, 0),
    ]


def test_a_turn_is_a_tuple_of_eight():
    turns = []
    played(OwnStrategy(turns.append), "W")
    assert turns == [(1, 100000, 0, 0, 100, 100, 1000, {})]
    assert turns[0][-1] is turns[0].memory is turns[0]._asdict()["memory"]


@pytest.mark.parametrize(
    ("wanted", "bankroll", "placed"),
    [
        ({}, 1000, {}),
        ({Winner.BANKER: 700, "big": 0}, 1000, {"banker": 700}),
        (
            {"banker": 1, "big": 1, "small": 10**30},
            1000,
            {"banker": 500, "big": 100, "small": 6000},
        ),
        ({"tie": 1}, 1000, {"tie": 500}),
        ({"tie": 1, "banker": 0}, 1000, {"tie": 500}),
        ({"tie": 1, "banker": 1}, 1000, {"banker": 500, "tie": 100}),
        ({"jackpot": 7}, 1000, {"jackpot": 100}),
        ({"jackpot": 700}, 1000, {"jackpot": 100}),
        ({"big": 900, "banker": 600}, 10, {"banker": 600, "big": 400}),
        ({"big": 100, "banker": 600, "player": 600}, 10, {"player": 600, "big": 100}),
    ],
)
def test_each_spot_takes_what_its_limits_and_the_balance_allow(wanted, bankroll, placed):
    results = played(OwnStrategy(lambda _: wanted), "W", bankroll, table=PROGRESSIVE)
    assert {bet: sums.staked for bet, sums in results.by_bet.items()} == placed


def test_the_last_stake_and_net_are_those_of_all_bets_together():
    turns = []

    def stake(turn):
        turns.append((turn.last_stake, turn.last_net))
        return {"player": 300, "banker": 100, "tie": 200}

    played(OwnStrategy(stake), "TWL")
    assert turns == [(0, 0), (600, 1600), (600, 300 - 100 - 200)]


@pytest.mark.parametrize(
    "rules", [ShoeRules(), ShoeRules(1, burn=False, behind_cut=12, rounds_after_cut=1)]
)
def test_a_strategy_sees_the_shoe_up_to_its_round_and_no_further(rules, monkeypatch):
    # Sessions are then played in several lots, which start in the middle of a shoe.
    monkeypatch.setattr(sessions_module, "_ROUNDS_AT_ONCE", 100)
    monkeypatch.setattr(sessions_module, "_FEWEST_AT_ONCE", 2)
    sessions = []

    def stake(turn):
        if turn.round == 1:
            sessions.append(turn.memory.setdefault("shoes", []))
        turn.memory["shoes"].append(turn.shoe)
        return 0

    _, plain = dealt(stake, ONE_TO_TEN._replace(rules=rules), 400, length=35)
    shoes = [shoe for session in sessions for shoe in session]
    assert len(shoes) > 350
    for shoe, round in zip(shoes, plain, strict=True):
        assert (shoe.coups, shoe.cards) == (round.earlier, round.seen)
        assert shoe.results == tuple(coup.winner for coup in round.earlier)
        assert shoe.roads == draw_roads(round.earlier)
        assert shoe.unseen == rules.size - len(round.seen)


def test_stakes_are_paid_as_at_a_table_and_closed_bets_take_none():
    pays = pay_table("bonus").with_pays({"tie": 9})
    stakes = {"banker": 505, "tie": 500, "small": 333, "egalite_7": 100, "player_bonus": 100}
    protections = Protections(True, 10, frozenset({"player_bonus"}))
    table = Table(pays, ShoeRules(2), TIERS["5-500"], protections)
    results, plain = dealt(lambda _: stakes, table, 400, length=50)
    expected = {}
    for _, earlier, seen, coup in plain:
        late = {"small", "egalite_7"} if len(earlier) >= 10 else set()
        for bet in stakes.keys() - beatable(pays, 2, seen) - late - {"player_bonus"}:
            staked, net = expected.get(bet, (0, 0))
            won = pays.returned(bet, stakes[bet], coup) - stakes[bet]
            expected[bet] = staked + stakes[bet], net + won
    assert results.by_bet == expected
    assert 0 < expected["tie"][0] < 500 * len(plain)


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda _: 1.5, "whole cents"),
        (lambda _: -1, "whole cents"),
        (lambda _: "banker", "a dict of them by bet"),
        (lambda _: {"tie": 1.5}, "whole cents for tie, not '1.5'"),
        (lambda _: {"tie": None}, "whole cents for tie"),
        (lambda _: {"dragon": 100}, "no bet 'dragon' is offered here; choose from player"),
        (lambda _: 1 // 0, r"round 1: ZeroDivisionError.*test_sessions.py, line"),
    ],
)
def test_a_faulty_function_is_reported(function, cause):
    with pytest.raises(BadInput, match=cause):
        played(OwnStrategy(function), "W")
