"""The commands that read recorded rounds: replay and verify."""

import json
import os
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from tests.analysis.saved import saved_shoe
from tests.cli.commands import PROGRAM, squeezed
from tests.support.bets import EXAMPLE as BETS
from tests.support.clients import ok


def test_replay(analyse):
    Path("rounds.csv").write_text("shoe,player,banker\n[b],0 0,4 5\n[b],2 3,2 5\n[b],4 4,0 7\n")
    out, err = analyse("replay rounds.csv --json --bet banker=10", status=1)
    result = json.loads(out)
    assert (result["rounds"], result["winners"]) == (2, {"player": 1, "banker": 1, "tie": 0})
    assert [problem["line"] for problem in result["problems"]] == [3]
    assert result["bets"]["banker"]["net"] == "-0.50"
    assert "line 3" in err
    told = squeezed(analyse("replay rounds.csv --bet player_pair=1", status=1).out)
    for part in ("Shoe [b]: 2 rounds", "Banker 1 50.0% 0.9", "+10.00 to +22.00", "line 3: Player"):
        assert part in told


def test_the_report_starts_with_how_the_file_was_read(analyse):
    Path("rounds.csv").write_text("table_id,time,result\nnorth,1,B\nsouth,2,P\nnorth,3,T\n")
    assert analyse("replay rounds.csv").out.startswith(
        "Read as a table: 2 shoes.\nColumns: winner in 'result'; table in 'table_id'.\n"
        "Not used: 'time'. If one tells shoes or tables apart, give --shoe-column NAME.\n\n"
        "Shoe at north: 2 rounds"
    )
    result = json.loads(analyse("replay rounds.csv --json --roads 1").out)
    assert (result["shoes"], result["read"]["format"]) == (2, "table")
    assert result["read"]["columns"] == {"winner": ["result"], "table": ["table_id"]}


@pytest.mark.parametrize(
    ("text", "flags", "rounds", "shoes"),
    [
        ("Last_3,Following\nPPB,B\nBTB,P\n", "--winner-column Following", 2, 1),
        ("day,x,winner,result\n1,,P,B\n2,,P,B\n", "--ignore-column result --shoe-column day", 2, 2),
        ("x,y\nP,B\nB,B\nT,B\n", "--shoes lines", 6, 3),
        ('{"a": ["P"], "b": ["B", "T"]}', "--list b", 2, 1),
        ("winner\nP\nB\n\x1a", "--encoding utf-8", 2, 1),
        ("靴号,结果\n一,庄\n二,闲\n", "--encoding gb18030", 2, 2),
    ],
)
def test_a_refusal_names_a_flag_that_settles_it(analyse, text, flags, rounds, shoes):
    Path("rounds").write_text(text, "gb18030")
    out, err = analyse("replay rounds", status=2)
    assert (out, err.count("\n"), " --" in err) == ("", 1, True)
    result = json.loads(analyse(f"replay rounds --json {flags}").out)
    assert (result["rounds"], result["shoes"]) == (rounds, shoes)


@pytest.mark.parametrize(
    ("flags", "cause"), [("--sheet a", "not a workbook"), ("--encoding zip", "not an encoding")]
)
def test_a_flag_that_cannot_apply_is_refused(analyse, flags, cause):
    Path("rounds").write_text("BPPT")
    assert cause in analyse(f"replay rounds {flags}", status=2).err


def test_names_in_an_older_encoding_count_and_are_pointed_out(analyse):
    Path("rounds").write_text("table,winner\nSalón,P\nSalén,B\nPrivé,T\n", "cp1252")
    as_saved = json.loads(analyse("replay rounds --json").out)
    assert (as_saved["rounds"], as_saved["shoes"]) == (3, 2)
    assert "--encoding" in " ".join(as_saved["read"]["notes"])
    assert json.loads(analyse("replay rounds --json --encoding cp1252").out)["shoes"] == 3


def test_a_road_longer_than_any_shoe_is_pointed_out(analyse):
    Path("rounds").write_text("session,winner\n" + "a,P\nb,B\n" * 150)
    assert "One road has 300 rounds" in analyse("replay rounds").out
    assert "One road" not in analyse("replay rounds --shoe-column session").out


def test_a_files_text_cannot_steer_the_terminal(analyse):
    round = {"shoe\x1b": "\x1b[2J\x9b", "winner": "P"}
    Path("rounds").write_text(json.dumps({"\x1b]0;": [round, round | {"winner": "\x07"}]}))
    printed = "".join(analyse("replay rounds", status=1))
    assert "\\x1b[2J" in printed
    assert printed.replace("\n", "").isprintable()


def test_a_rooms_own_bet_is_settled_as_far_as_the_file_tells(analyse):
    Path("cards.csv").write_text("player,banker\n3 4,2 4\n2 2 3,0 6\n4 5,2 K\n")
    Path("totals.csv").write_text("player,banker\n7,6\n7,6\n9,2\n")
    line = f"replay --json --config {BETS} --bet lucky_7=1"
    cards, totals = (
        json.loads(analyse(line, file).out)["bets"]["lucky_7"]
        for file in ("cards.csv", "totals.csv")
    )
    assert (cards["net"], totals["least"], totals["most"]) == ("20.00", "11.00", "29.00")


def test_verify(analyse):
    shoe = saved_shoe(voids=[2])
    Path("shoe.json").write_text(json.dumps(shoe), "utf-16")
    assert f"{len(shoe['rounds']) - 1} rounds and 1 void one" in analyse("verify shoe.json").out
    del shoe["rounds"][3]
    Path("shoe.json").write_text(json.dumps(shoe))
    assert "round 4: its offset" in analyse("verify shoe.json", status=1).out


def test_what_a_real_server_exports_verifies_and_replays(analyse, serve):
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
    verdict = analyse("verify shoe.json").out
    assert f"{winners.total()} rounds" in verdict
    assert "early" not in verdict
    assert Counter(json.loads(analyse("replay history.csv --json").out)["winners"]) == winners
    drawn = {
        analyse("replay", f).out.split("Bead plate", 1)[1] for f in ("shoe.json", "history.csv")
    }
    assert len(drawn) == 1
    Path("rounds.json").write_bytes(guest.get("rounds?limit=100").content)
    assert analyse("replay rounds.json").out.split("Bead plate", 1)[1] in drawn


def test_a_console_without_unicode_and_a_file_on_standard_input():
    done = subprocess.run(
        [*PROGRAM, "replay", "-"],
        input="shoe,winner\nΑ,B\n,P\n,B\n".encode(),
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"x red, o blue" in done.stdout
