"""`simulate` with a counter, at a room's table, and with strategies that follow the roads."""

import json
from pathlib import Path

import pytest

from puntobanco.analysis.simulator import counter

EXAMPLES = Path(__file__).parents[2] / "examples"
ROOM = """
[bets.nines]
lines = [{ pays = 70, when = { winner = "tie", player_total = 9 } }]

[[tables]]
id = "open"
mode = "auto"
limits = "1-100"
side_bets = ["small"]
pays = { tie = 9 }
decks = 2
burn = false
behind_cut = 20

[[tables]]
id = "shut"
mode = "auto"
limits = "1-100"
side_bets = ["small", "nines"]
close_side_bets_after = 3
closed_bets = ["tie", "nines"]
"""


@pytest.fixture
def simulate(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("room.toml").write_text(ROOM)

    def simulate(line, *more, status=0):
        code, printed = run("simulate", "--seed", 1, *line.split(), *more)
        assert code == status, printed
        return json.loads(printed) if "--json" in line else " ".join(printed.split())

    return simulate


def test_a_perfect_counter_over_the_classic_bets(simulate):
    found = simulate("--rounds 25000 --counter --json")["counter"]
    assert (found["tags"], found["trigger"], found["close_side_bets_after"]) == (None, None, 50)
    free, late, guard = found["protections"].values()
    assert len(free["bets"]) == 17
    assert free["gain_per_100"] == pytest.approx(21, abs=4 * free["stderr"])
    assert late["gain_per_shoe"] == pytest.approx(1.7, rel=0.2)
    assert guard["closed_rate"] == free["bet_rate"] == pytest.approx(0.63, abs=0.04)
    assert (guard["bet_rate"], guard["gain_per_100"], guard["edge"]) == (0, 0, None)


def test_the_counter_does_not_depend_on_the_workers(simulate):
    line = "--rounds 9000 --decks 2 --counter --json --workers"
    one, three = (simulate(line, workers) | {"seconds": 0} for workers in (1, 3))
    assert one == three
    assert one["counter"]["shoes"] > counter.BATCH_SHOES


def test_ctrl_c_gives_the_counters_result_so_far(simulate, monkeypatch):
    add = counter.Counter.add

    def interrupted(self, rounds):
        if self.shoes:
            raise KeyboardInterrupt
        add(self, rounds)

    monkeypatch.setattr(counter.Counter, "add", interrupted)
    line = "--decks 1 --counter --bet small --json --rounds"
    stopped = simulate(line, 10**12, status=130)
    whole = simulate(line, stopped["rounds"])
    assert (stopped["interrupted"], whole["interrupted"]) == (True, False)
    assert (stopped["counter"], stopped["bets"]) == (whole["counter"], whole["bets"])


def test_a_table_brings_its_bets_pays_and_shoe(simulate):
    result = simulate("--rounds 3000 --config room.toml --table open --counter --json")
    found = result["counter"]
    assert list(result["bets"]) == ["player", "banker", "tie", "small"]
    assert 0.94 < result["bets"]["tie"]["exact"] < 0.95
    # 84 cards lie before the cut card, and a round takes nearly five.
    assert 17 < result["rounds"] / found["shoes"] < 18
    assert found["close_side_bets_after"] == 12
    assert found["protections"]["table"] == found["protections"]["none"]


def test_a_table_brings_its_protections(simulate):
    line = "--rounds 3000 --config room.toml --table shut --counter"
    found = simulate(f"{line} --json")["counter"]
    assert found["close_side_bets_after"] == 3
    assert found["protections"]["none"]["gain_per_100"] > 0
    closed = {b: each["closed_rate"] for b, each in found["protections"]["table"]["bets"].items()}
    assert closed == pytest.approx({"tie": 1, "nines": 1, "small": 1 - 3 / 80.5}, abs=0.001)
    assert "table shut is safe in these shoes: a counter gains nothing" in simulate(line)
    assert "table live-25 is safe in these shoes" in simulate(
        "--rounds 500 --table live-25 --counter"
    )


def test_a_bet_can_be_tried_at_a_table_before_it_is_offered(simulate):
    line = "--rounds 3000 --config room.toml --table open --bet nines --close-side-bets-after 0"
    gain = simulate(f"{line} --json")["counter"]["protections"]["table"]["gain_per_100"]
    told = simulate(line)
    units = f"{gain:.2f} units per 100 rounds, or {10 * gain:.2f} at the maximum stake"
    assert f"table open is not safe: a counter gains {units}" in told
    assert "Closing side bets after round 0 leaves nothing." in told
    assert "These figures are rough" in told


def test_a_count_is_echoed_as_it_was_read(simulate):
    line = "--rounds 3000 --bet small --trigger -1.5 --tags 8,9=-1 --tags 10=.5 --behind-cut 52"
    told = simulate(line)
    assert "52 cards behind the cut card" in told
    assert "true count of -1.5 or more, with the tags 8-9=-1 T-K=+0.5." in told
    assert "This count does not beat small" in told
    found = simulate(f"{line} --json")["counter"]
    assert (found["trigger"], found["tags"]["K"], found["tags"]["A"]) == (-1.5, 0.5, 0)


def test_the_verdict_on_a_bet_that_always_or_never_favours_the_player(simulate):
    line = "--rounds 1 --counter --bet tie --pays"
    assert "tie returns 104.67% from a full shoe" in simulate(line, "tie=10")
    assert "no round favoured tie" in simulate(line, "tie=1")


def test_a_strategy_on_several_bets_is_reported_by_bet(simulate):
    line = f"--rounds 4000 --table live-1 --strategy {EXAMPLES}/follow_the_last.py"
    result = simulate(f"{line} --json")
    played = result["strategy"]
    assert list(result["bets"]) == list(played["bets"]) == ["player", "banker"]
    assert sum(float(each["staked"]) for each in played["bets"].values()) == float(played["staked"])
    assert "on player, banker: unit 1.00, maximum 100.00" in simulate(line)


def test_a_system_plays_a_rooms_own_bet(simulate):
    result = simulate("--rounds 400 --config room.toml --bet nines --bankroll 500 --json")
    assert result["strategy"]["bets"]["nines"]["staked"] == "400.00"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--counter --strategy flat", "--counter is for a counter and --strategy for a betting"),
        ("--bet tie --tags 4=1", "needs both flags"),
        ("--bet tie --trigger 0", "needs both flags"),
        ("--tags 4=1 --trigger 1", "name it with --bet"),
        ("--table gone", "the default room has no table 'gone'; choose from solo-1"),
        ("--config room.toml --table live-5", "room.toml has no table 'live-5'"),
        ("--table live-5 --decks 0", "cannot be given with --decks"),
        ("--table live-5 --bet dragon_7", "no bet 'dragon_7' is offered"),
        ("--config gone.toml", "gone.toml"),
        ("--behind-cut 5", "from 6 to 405"),
        ("--close-side-bets-after -1", "--close-side-bets-after"),
    ],
)
def test_bad_input_is_refused_by_name(simulate, line, cause):
    assert cause in simulate(f"--rounds 9 {line}", status=2)
