"""The example bot plays against a real server, and the example strategies do as they say."""

import subprocess
import sys
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import pytest

from puntobanco import Winner, draw_roads
from puntobanco.analysis.simulator.own import strategy
from puntobanco.rules.roads import find_pattern, parse_winners
from tests.support.rooms import table

EXAMPLES = Path(__file__).parents[1] / "examples"
BOT = EXAMPLES / "bot.py"


@pytest.mark.parametrize("mode", ["solo", "auto"])
def test_the_bot_plays_two_rounds(serve, mode):
    banker_wins = [f"2{suit} 9{suit} 3{suit} K{suit}" for suit in "CHS" * 8]
    settings = table("t", mode, betting_seconds=1, card_seconds=0, result_seconds=0)
    room = serve(settings, stack=banker_wins)
    command = [sys.executable, BOT, f"{room.url}/", "t", "2"]
    printed = subprocess.run(command, capture_output=True, text=True, timeout=90, check=True).stdout
    results = [line.partition(": ")[2] for line in printed.splitlines() if line.startswith("Round")]
    assert results == ["banker; 9.75 back; balance 5004.75", "banker; 9.75 back; balance 5009.50"]


def turn_after(results):
    shoe = SimpleNamespace(results=tuple(results), roads=draw_roads(results))
    return SimpleNamespace(shoe=shoe, unit=500)


@pytest.mark.parametrize(
    ("results", "follow", "chop"),
    [
        ("", 0, 0),
        ("TT", 0, 0),
        ("PB", {"banker": 500}, {"player": 500}),
        ("BPTT", {"player": 500}, {"banker": 500}),
    ],
)
def test_follow_the_last_and_the_chop_take_opposite_hands(results, follow, chop):
    turn = turn_after(parse_winners(results))
    assert strategy(f"{EXAMPLES}/follow_the_last.py").function(turn) == follow
    assert strategy(f"{EXAMPLES}/chop.py").function(turn) == chop


def test_the_patient_chop_bets_just_when_the_lobby_would_show_a_chop():
    stake = strategy(f"{EXAMPLES}/chop.py:once_it_shows").function
    for length in range(7):
        for results in product(Winner, repeat=length):
            pattern = find_pattern(results)
            assert bool(stake(turn_after(results))) == bool(pattern and pattern.kind == "chop")
