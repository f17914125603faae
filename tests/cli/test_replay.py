"""The commands that read recorded rounds: replay and verify."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from puntobanco.cli import main
from tests.analysis.saved import saved_shoe
from tests.support.clients import ok

PROGRAM = [sys.executable, "-m", "puntobanco"]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")

    def run(line, *more, status=0):
        with pytest.raises(SystemExit) as exit:
            main([*line.split(), *more])
        printed = capsys.readouterr()
        assert exit.value.code == status, printed.err
        return printed

    return run


def squeezed(text):
    return " ".join(text.split())


def test_replay(run):
    Path("rounds.csv").write_text("shoe,player,banker\n[b],0 0,4 5\n[b],2 3,2 5\n[b],4 4,0 7\n")
    out, err = run("replay rounds.csv --json --bet banker=10", status=1)
    result = json.loads(out)
    assert (result["rounds"], result["winners"]) == (2, {"player": 1, "banker": 1, "tie": 0})
    assert [problem["line"] for problem in result["problems"]] == [3]
    assert result["bets"]["banker"]["net"] == "-0.50"
    assert "line 3" in err
    told = squeezed(run("replay rounds.csv --bet player_pair=1", status=1).out)
    for part in ("Shoe [b]: 2 rounds", "Banker 1 50.0% 0.9", "+10.00 to +22.00", "line 3: Player"):
        assert part in told


def test_verify(run):
    shoe = saved_shoe(voids=[2])
    Path("shoe.json").write_text(json.dumps(shoe), "utf-16")
    assert f"{len(shoe['rounds']) - 1} rounds and 1 void one" in run("verify shoe.json").out
    del shoe["rounds"][3]
    Path("shoe.json").write_text(json.dumps(shoe))
    assert "round 4: its offset" in run("verify shoe.json", status=1).out


def test_what_a_real_server_exports_verifies_and_replays(run, serve):
    guest, winners = serve().guest(), Counter()
    table = ok(guest.get("tables/solo-1"))
    shoe = table["shoe"]["id"]
    while table["shoe"]["id"] == shoe:
        round = {"round": table["round"]["id"]}
        ok(guest.put("tables/solo-1/slip", json=round | {"stakes": {"banker": "1"}}))
        winners[ok(guest.post("tables/solo-1/deal", json=round))["winner"]] += 1
        table = ok(guest.get("tables/solo-1"))
    Path("shoe.json").write_bytes(guest.get(f"shoes/{shoe}").content)
    Path("history.csv").write_bytes(guest.get("rounds.csv").content)
    verdict = run("verify shoe.json").out
    assert f"{winners.total()} rounds" in verdict
    assert "early" not in verdict
    assert Counter(json.loads(run("replay history.csv --json").out)["winners"]) == winners
    # Past the title, both files give the same roads and counts.
    assert len({run("replay", f).out.partition("\n")[2] for f in ("shoe.json", "history.csv")}) == 1


def test_a_console_without_unicode_and_a_file_on_standard_input():
    done = subprocess.run(
        [*PROGRAM, "replay", "-"],
        input="shoe,winner\nΑ,B\n,P\n,B\n".encode(),
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"x red, o blue" in done.stdout
