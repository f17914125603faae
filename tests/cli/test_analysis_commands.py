"""The commands that need no room: deal, roads, odds and simulate."""

import json
import os
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from puntobanco.analysis import odds
from puntobanco.analysis.simulator.dealer import Dealer
from puntobanco.cli import COMMANDS
from tests.cli.commands import PROGRAM, squeezed
from tests.support.bets import EXAMPLE as BETS

EXAMPLE = Path(__file__).parents[2] / "examples" / "strategy.py"


def test_help_and_version(analyse):
    assert all(
        f"{name} {summary}" in squeezed(analyse("").out) for name, summary in COMMANDS.items()
    )
    assert analyse("--version").out == f"puntobanco {version('puntobanco')}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(analyse, command):
    assert analyse(f"{command} --help").out.startswith(f"Usage: puntobanco {command}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dael", "No such command"),
        ("deal", "Missing argument"),
        ("deal 2C 2S 3D 2H", "Player needs another"),
        ("deal 9C 4S KD 5X", "'5X' is not a card"),
        ("deal 9C 4S KD 5H --bet banker", "banker=10"),
        ("deal 9C 4S KD 5H --bet banker=1.001", "two decimals"),
        ("deal 9C 4S KD 5H --bet banker=0", "above zero"),
        ("deal 9C 4S KD 5H --bet lucky_6=1", "no bet 'lucky_6'"),
        ("roads BPX", "result 3"),
        ("odds --decks many", "--decks"),
        ("odds --decks 1 --without AS,AS", "too many of AS"),
        ("odds --without A --bet perfect_pair", "suit"),
        ("odds --pays tie=x", "not a pay"),
        ("simulate --rounds 0", "--rounds"),
        ("simulate --rounds 9 --strategy luck", "no strategy 'luck'"),
        ("simulate --rounds 9 --strategy gone.py", "gone.py"),
        ("simulate --rounds 9 --bankroll 1", "minimum of 5.00"),
        ("simulate --rounds 9 --unit 501", "5.00 to 500.00"),
        ("simulate --rounds 9 --limits 2-3", "no tier"),
        ("simulate --rounds 9 --session 10", "too few"),
        ("simulate --rounds 9 --plot out.doc", ".png"),
        ("replay gone.csv", "cannot read gone.csv"),
        ("verify .", "cannot read ."),
    ],
)
def test_bad_input_gets_one_line(analyse, line, cause):
    out, err = analyse(line, status=2)
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_a_full_disk_gets_one_line(analyse, monkeypatch):
    def write(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(sys.stdout, "write", write)
        err = analyse("roads BP --json", status=1).err
    assert err == "puntobanco: [Errno 28] No space left on device\n"


def test_deal(analyse):
    line = "deal 2c 3s 2d 3h 6c A♣ 10d --bet banker=4 --bet banker=6"
    assert json.loads(analyse(line, "--json").out) == {
        "player": {"cards": ["2C", "2D", "6C"], "total": 0},
        "banker": {"cards": ["3S", "3H", "AC"], "total": 7},
        "winner": "banker",
        "bets": {"banker": {"stake": "10.00", "confirmed": "10.00", "returned": "19.50"}},
    }
    told = squeezed(analyse(line, "--variant", "push-seven", "--bet", "dragon_7=1").out)
    assert "Banker draws on 6 against a third card worth 6" in told
    assert "Banker wins, 7 to 0." in told
    assert "banker 10.00 10.00 0.00 dragon_7 1.00 41.00 +40.00" in told


def test_roads(analyse):
    assert json.loads(analyse("roads t b --json").out) == {
        "bead": [
            {"column": 0, "row": 0, "winner": "tie"},
            {"column": 0, "row": 1, "winner": "banker"},
        ],
        "big": [{"column": 0, "row": 0, "winner": "banker", "ties": 1}],
        "big_eye": [],
        "small": [],
        "cockroach": [],
        "next": {s: dict.fromkeys(["big_eye", "small", "cockroach"]) for s in ("banker", "player")},
    }
    drawn = analyse("roads", "BTT" + "PB" * 40).out
    assert "B2 P  B  P" in drawn
    assert "Big road, continued" in drawn
    assert max(map(len, drawn.splitlines())) <= 80


def test_odds(analyse):
    assert json.loads(analyse("odds --json").out)["bets"] == {
        b: o._asdict() for b, o in odds().items()
    }
    assert "tie 9 9.5156 0.0000 95.1560 4.8440" in squeezed(analyse("odds --pays tie=9").out)
    assert "lone winner" in analyse("odds --variant progressive").out
    out, err = analyse("odds --json --without", "A K 10")
    assert set(odds()) - set(json.loads(out)["bets"]) == {"perfect_pair"}
    assert "perfect_pair" in err


def test_effects_of_removal(analyse):
    line = "odds --json --decks 1 --variant progressive --meter 70000 --pays lucky_7.two_cards=7"

    def bets(out, *more):
        return json.loads(analyse(line, "--config", str(BETS), "--without", out, *more).out)["bets"]

    now, after = bets("9C 9D 9H 9S", "--removal"), bets("9C 9D 9H 9S 7H")
    assert {bet for bet in now if "removal" not in now[bet]} == {"perfect_pair", "jackpot"}
    assert not any("removal" in figures for figures in after.values())
    for bet in "banker", "either_pair", "lucky_7":
        assert list(now[bet]["removal"]) == list("A23456789TJQK")
        assert now[bet]["removal"]["7"] == pytest.approx(after[bet]["rtp"] - now[bet]["rtp"])
        assert now[bet]["removal"]["9"] is None
    assert bets("9 9 9 9", "--removal")["banker"] == now["banker"]
    told = squeezed(analyse("odds --removal --bet banker --bet perfect_pair").out)
    assert "3 +0.00649 4 +0.01157 5 -0.00827" in told
    assert told.endswith("no effects of removal by rank: perfect_pair.")
    assert "9 - T" in squeezed(analyse("odds --removal --decks 1 --without 9,9,9,9 --bet tie").out)


def test_odds_of_a_rooms_own_bet(analyse):
    bets = json.loads(analyse("odds --json --bet lucky_7 --config", str(BETS)).out)["bets"]
    assert {bet: round(1 - each["rtp"], 5) for bet, each in bets.items()} == {"lucky_7": 0.18296}


def test_simulate(analyse):
    line = "simulate --rounds 20000 --seed 4 --variant bonus --pays tie=9 --json --workers"
    one, three = (json.loads(analyse(line, workers).out) for workers in "13")
    assert 20_000 <= one["rounds"] == three["rounds"] < 20_104
    assert one["bets"] == three["bets"]
    assert round(one["bets"]["tie"]["exact"], 5) == 0.95156
    assert "player_bonus" in one["bets"]


def test_simulate_a_strategy_and_draw_it(analyse):
    line = "simulate --rounds 20000 --seed 4 --bankroll 100 --plot out.png --strategy"
    assert "100 sessions of 200 rounds" in analyse(line, f"{EXAMPLE}:stake").out
    assert Path("out.png").read_bytes().startswith(b"\x89PNG")
    flat = json.loads(analyse("simulate --rounds 1000 --seed 4 --bankroll 5000 --json").out)[
        "strategy"
    ]
    assert (flat["sessions"], flat["ruin"], flat["staked"]) == (5, 0, "5000.00")


def test_simulate_says_how_to_install_what_it_lacks(analyse, monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    assert "pip install '.[sim]'" in analyse("simulate --rounds 9", status=2).err


def test_ctrl_c_gives_the_result_so_far(analyse, monkeypatch):
    batches = Dealer.batches

    def interrupted(*arguments, **options):
        for batch in batches(*arguments, **options):
            yield batch
            signal.default_int_handler(signal.SIGINT, None)

    monkeypatch.setattr(Dealer, "batches", interrupted)
    result = json.loads(analyse("simulate --rounds 1000000000000 --json", status=130).out)
    assert result["interrupted"]
    assert 0 < result["rounds"] < 1_000_000


@pytest.mark.parametrize("more", [[], ["--json"]])
def test_a_closed_pipe_is_quiet(more):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*PROGRAM, "roads", "BP", *more], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.stderr == b""
