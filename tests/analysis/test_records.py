import io
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puntobanco import BadInput, deal_shoe, pay_table
from puntobanco.analysis.records.reader import read_rounds
from puntobanco.analysis.records.reading import Entry, Reading
from puntobanco.analysis.records.summary import Summary
from puntobanco.rules.bets import BETS
from tests.analysis.reading import letters, read
from tests.analysis.saved import CARDS, saved_shoe

HEADER = "player,banker,winner\n"
CLEAN = HEADER + "2C 3D KH,2S 2H,player\nTC KD,4S 5H,banker\n9C KD,4S 5H,tie\n"


def summed(text, stakes=None, pays=None, shoes=10):
    summary = Summary(pays or pay_table(), stakes or {}, shoes)
    for entry in read(text):
        summary.add(entry)
    return summary


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";").upper(),
        CLEAN.replace(",", "\t").lower().replace("tc", "10c"),
        CLEAN.replace(",", " , ").replace("\n", "\n\n,,\n"),
        CLEAN.replace("C", "♣\ufe0f").replace("D", " ♦"),
        CLEAN + "# a note\n" + HEADER,
        "Friday night, table 2\nResults\nsep=,\n" + CLEAN,
        "Player Hand;Banker's cards\n2 3 K;2 2\n10 K;4 5\n9-K;4-5\n",
        'banker,player,\n"2,2","2, 3, 0",\n4 5,0 0\n"[\'4S\', \'5H\']",9CKD,\n',
        "P1,P2,P3,B1,B2,B3\n2,3,K,2,2,\nT,K,,4,5,\n9,K,,4,5\n",
        'note,Result\n"two\nlines, ""quoted""",Player wins\n5" nail,b\n,Draw\n',
        "Νικητής\nΠΑΙΚΤΗΣ\nΜπάνκα\nισοπαλία\n",
        "اللاعب,الموزّع,الفائز\n٢ ٣ ٠,٢ ٢,\u200fاللاعب\n,,الموزع\n,,تعادل\n",
        "م,الفائز\n1,ل\n2,م\n3,ت\n",
        "Π Μ Ι",
        "Results\nPB\nT",
        "# Friday\np, b\n\nt # at last\n",
        "Player,Banker\nTie\n",
    ],
)
def test_files_as_people_write_them(text):
    assert letters(read(text)) == "PBT"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2 3,2 5,B", "Player has no third card, but Player draws on 5"),
        ("3 3 2,2 5,P", "Player has a third card, but Player stands on 6"),
        ("0 4 8,1 2 5,B", "Banker has a third card, but Banker stands on 3"),
        ("0 6,2 3,P", "Banker has no third card"),
        ("0 0 9,4 4,P", "the other hand is a natural"),
        ("0 7,0 6,B", "given as banker, but Player has 7 and Banker 6"),
        ("7,0 6,P", "two or three cards"),
        ("0 7,,P", "two or three cards"),
        ("105,4 5,B", "ambiguous"),
        ("ZZ 2,4 5,B", "'ZZ' is not a card"),
        (",,1", "'1' is not a winner"),
        (",,P?", "not a winner"),
        ("#REF!,4 5,B", "not a card"),
        ("0,7,0,6,P", "5 cells"),
        ('"0 7,0 6,P', "never closed"),
        pytest.param("x" * 60_000, "over 50,000 characters", id="long"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_is_read(row, cause):
    items = read(f"{HEADER},,P\n{row}\n,,B\n,,T\n")
    assert letters(items) == "P3BT"
    assert cause in items[1].message


def test_a_bad_line_of_plain_results_counts_for_nothing():
    assert letters(read("Friday B\nBP\nPPX\n#N/A\nT")) == "1BP34T"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("a,b,c\n1,2,3\n", "no header"),
        ("winner,result\nP,B\n1,2", "cannot tell the winner"),
        ("player,winner\n2 3,P\n", "only one of the two hands"),
        ('{"decks": 8}', "not a saved shoe"),
        pytest.param("B" * 5_000_000, "line 1 has over", id="long"),
    ],
)
def test_a_file_that_cannot_be_understood(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


def test_a_saved_shoe_is_replayed_without_its_void_rounds():
    shoe = saved_shoe(voids=[3])
    expected = "v" + "".join(round["winner"][0].upper() for round in shoe["rounds"][1:])
    shoe["rounds"][1]["phase"] = "paid"
    assert letters(read(json.dumps(shoe, indent=2))) == "v2" + expected[2:]


def test_a_players_history_is_drawn_oldest_first_and_shoe_by_shoe():
    summary = summed(
        "\ufefftime,table,shoe,number,round,player,banker,winner,bets,staked,returned,balance,"
        "void_reason\n"
        "t,live-5,a,9,r4,2C 3D KH,2S 2H,player,tie 1.00,1.00,0.00,9.00,\n"
        "t,solo-1,b,1,r3,9C KD,4S 5H,tie,tie 1.00,1.00,9.00,10.00,\n"
        't,live-5,a,8,r2,2C,,void,tie 1.00,1.00,1.00,2.00,"a card fell,\nface up"\n'
        "t,live-5,a,6,r1,TC KD,4S 5H,banker,tie 1.00,1.00,0.00,2.00,\n"
    )
    beads = {shoe: [bead[2:] for bead in roads.bead] for shoe, _, roads in summary.roads()}
    assert beads == {
        "a at live-5": [("banker", False, False), ("player", False, True)],
        "b at solo-1": [("tie", False, False)],
    }
    assert (summary.rounds, summary.void) == (3, 1)


def test_a_shoe_starts_new_roads_and_only_the_first_are_kept():
    summary = summed("shoe,winner\n1,P\n,B\n2,B\n3,T\n", shoes=2)
    assert [(shoe, len(roads.bead)) for shoe, _, roads in summary.roads()] == [("1", 2), ("2", 1)]
    assert (summary.rounds, summary.shoes) == (4, 3)


def test_every_bet_makes_what_the_rules_pay():
    pays, coups = pay_table().with_side_bets(BETS), list(deal_shoe(CARDS))
    rows = "".join(f"{coup.player},{coup.banker},\n" for coup in coups)
    summary = summed(HEADER + rows, dict.fromkeys(pays, 100), pays)
    for bet in pays:
        net = sum(pays.returned(bet, 100, coup) - 100 for coup in coups)
        assert summary.result(bet) == (100 * len(coups), net, net, 0)


def test_what_a_file_leaves_open_gives_a_range_and_no_guess():
    stakes = {"banker": 100, "player_pair": 100}
    summary = summed(HEADER + "0 0,4 5,B\n4 4,0 0,P\n,,B\n", stakes, pay_table("no-commission"))
    assert summary.result("banker") == (300, 50, 100, 1)
    assert summary.result("player_pair") == (300, 900, 3300, 2)
    (_, _, roads), *_ = summary.roads()
    assert not roads.bead[0].player_pair


def test_totals_settle_the_bets_that_they_can():
    stakes = {"banker": 100, "lucky_6": 100}
    text = "playerScore,bankerScore\n5,6\n9,3\n0,7\n"
    summary = summed(text, stakes, pay_table("no-commission"))
    assert summary.result("banker") == (300, 50, 50, 0)
    assert summary.result("lucky_6") == (300, 1000, 1800, 1)


PIECES = [*'\n\n,,;\t" #{0129BPT♠٣²\0\ufffd', HEADER, "shoe,", "round,", "KD ", "void", "4 5,"]
PIECES += [*"庄[]}:", "1,P,B,B\n", "table,", "shoe 1", '{"winner":"P"}', '["B"]', "\x1b"]


@settings(max_examples=300)
@given(st.sampled_from(["", HEADER]), st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_file_gives_rounds_and_problems_or_a_refusal(header, text):
    summary = Summary(pay_table(), {"perfect_pair": 1}, 3)
    with suppress(BadInput):
        for item in read_rounds(io.StringIO(header + text, newline=None), Reading()):
            if isinstance(item, Entry):
                summary.add(item)
            else:
                assert item.message.isprintable()
    assert sum(rounds for _, rounds, _ in summary.roads()) <= summary.rounds
