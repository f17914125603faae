"""Text files in the shapes that people keep results in."""

import pytest

from puntobanco import BadInput
from puntobanco.analysis.records.reading import ShoesAre
from tests.analysis.reading import letters, read, reading_of, shoes_in

LONG = "BPPB" * 10


@pytest.mark.parametrize(
    ("text", "shoes"),
    [
        ("table_id,result\nnorth,B\nsouth,P\nnorth,T\nsouth,P\n", "BT PP"),
        ("Room Name,result\nnorth,B\n,P\nsouth,T\n", "BP T"),
        ("table,shoe,winner\na,1,B\nb,1,P\na,,T\nb,2,P\n", "BT P P"),
        ("shoe_id,shoe_no,winner\nx,1,B\ny,1,P\ny,1,T\n", "B PT"),
        ("桌號,靴號,局號,結果\nA,1,1,莊\nA,2,1,閒\nB,1,1,和\n", "B P T"),
        ("hand,winner\n1,B\n2,P\n3,P\n1,T\n2,B\n", "BPP TB"),
        ("hand,winner\n2,B\n1,P\n3,T\n2,B\n1,B\n", "BP TBB"),
        ("table,hand,winner\na,1,B\nb,7,P\na,2,B\nb,8,P\na,1,T\n", "BB PP T"),
        ("shoe,round,winner\n5,1,B\n5,2,P\n5,1,T\n", "BPT"),
        ("shoe,round,winner\n1,1,B\n1,2,P\n2,1,T\n1,1,B\n1,2,B\n", "BP T BB"),
        ("shoe,number,winner\na,9,B\na,1,P\n", "BP"),
        ("table,winner\nCafé,B\nCAFE\u0301.,P\nCafe,T\n", "BP T"),
        ("sep=;\n1;P;B\n2;B;P\nthe end\n", "PB BP !4"),
        ("1,P\n2,B\n3,T\n1,B\n", "PBT B"),
        ("#,winner\n1,B\n2,P\n1,T\n", "BP T"),
        ("#,hand,winner\n1,1,B\n2,2,P\n3,1,T\n", "BP T"),
        ("局,结果\n第1局,庄\n第2局,闲\n第1局,和\n", "BP T"),
        ("1,B\n1,P\n1,P\n2,T\n2,B\n", "BPP TB"),
        ("Table 1: B\nTable 2: P\nTable 1: T\n", "BT P"),
        ("Table 1\nShoe 1\nB\nP\nShoe 2\nT\nTable 2, shoe 1: BB\n", "BP T BB"),
        (f"# Table 1\n{LONG}\n{LONG}\n", f"{LONG} {LONG}"),
        ("BP\n#1 B\nT\nP\n# shoes 2: PPP\n", "BPTP"),
        ("Key: B, P, T\nBPPB\n", "BPPB !1"),
        ("#1 PBB\n#2 PBX\n#3 TBB\n", "PBB TBB !2"),
        ("| Hand | Winner |\n|---|:-:|\n| 1 | B |\n| 2 | P |\n", "BP"),
        ("Round 1: Banker\nRound 2: Player wins\n", "BP"),
    ],
)
def test_rounds_are_sorted_into_shoes(text, shoes):
    assert shoes_in(text) == shoes


@pytest.mark.parametrize(
    ("names", "shoes"),
    [
        ("game_table casino_table liveTableId tbl desk desk_id 枱號 台桌", "BT P"),
        ("shoe_idx shoe_uuid currentShoe 局靴 shoeId.$oid", "BT P"),
        ("table_min shoe_cards_left new_shoe hand_in_shoe stable bet_table", "BPT"),
        ("tid session Game casino date", "BPT"),
    ],
)
def test_a_column_for_the_shoe_is_found_or_is_listed_as_unused(names, shoes):
    for name in names.split():
        text = f"{name},result\n1,B\n2,P\n1,T\n"
        assert shoes_in(text) == shoes, name
        told = f"Not used: '{name}'. If one tells shoes or tables apart, give --shoe-column NAME."
        assert reading_of(text).notes == ([told] if shoes == "BPT" else [])
        assert shoes_in(text, shoe_column=name) == "BT P"


def test_a_loosely_named_column_that_never_repeats_is_no_shoe():
    assert shoes_in("profit_shoe,winner\n" + "".join(f"{n},B\n" for n in range(12))) == "B" * 12


@pytest.mark.parametrize(
    "text",
    [
        "1,P,B,B,T\n2,B,B,P\n",
        "1;P;B;B;T\n2;B;B;P;\n",
        '"1","P","B","B","T"\n"2","B","B","P"\n',
        "S001,PBBT\nS002,BBP\n",
        "Game 1: PBBT\nGame 2: BBP\n",
        "1. PBBT\n2. BBP\n",
        "1\tPlayer\tBanker\tBanker\tTie\n1\tBanker\tBanker\tPlayer\n",
        "2024-01-05,PBBT\n2024-01-06,BBP\n",
        "Shoe 1: P B B T\nShoe 2: B B P\n",
        "Shoe #1\nPB\nBT\n\nShoe #2\nBBP\n",
        "第1靴 闲庄庄和\n第2靴 莊莊閒\n",
        "north,P,B,B,T\nsouth,B,B,P\n",
        "north: PBBT\nsouth: BBP\n",
        "Table A: PBBT\nTable A: BBP\n",
        "#1 PBBT\n#2 BBP\n",
        "Table 1\nP\nB\nB\nT\nTable 2\nB\nB\nP\n",
        "=== Shoe 1 ===\nPB\nBT\n=== Shoe 2 ===\nBBP\n",
        "# shoe 1\nPB\nBT\n# shoe 2, after lunch\nBBP\n",
        "shoe,banker,player,tie,results\n1,2,1,1,PBBT\n2,2,1,0,BBP\n",
        "Hand,1,2\n1,P,B\n2,B,B\n3,B,P\n4,T\n",
        "#,1,2,3,4\n1,P,B,B,T\n2,B,B,P,\n",
        "Results,,,,\n1,P,B,B,T\n2,B,B,P,\n",
        "shoe,1,2,3,4\n7,P,B,B,T\n8,B,B,P,\n",
        "id,Hand 1,Hand 2,Hand 3,Hand 4,note\nx,P,B,B,T,good\ny,B,B,P,,\n",
        ",0,1,2,3\n0,P,B,B,T\n1,B,B,P,\n",
        "shoe,p1,p2,p3,p4\n1,P,B,B,T\n2,B,B,P\n",
        "shoe,results\n1,P,B,B,T\n2,B,B,P\n",
        "shoe,sequence\na,P,B,B,T\nb,B,B,P\n",
        "date,outcomes,rounds\nMon,PBBT,4\nTue,BBP,3\n",
        "id,road\n1,\"['P', 'B', 'B', 'T']\"\n2,\"['B', 'B', 'P']\"\n",
        "Shoe 1,Shoe 2\nP,B\nB,B\nB,P\nT,\n",
        "hand,shoe_1,shoe_2\n1,P,B\n2,B,B\n3,B,P\n4,T\n",
    ],
)
def test_a_shoe_to_a_line_a_row_or_a_column(text):
    assert shoes_in(text) == "PBBT BBP"


def test_long_lines_are_shoes_and_short_ones_are_joined():
    assert shoes_in(f"{LONG}\n{LONG}T\nPB\n") == f"{LONG} {LONG}T PB"
    assert shoes_in(f"{LONG}\n{LONG[1:]}\n") == LONG + LONG[1:]
    assert shoes_in(f"{LONG}\n{LONG}\n", shoes=ShoesAre.ONE) == LONG * 2
    assert shoes_in(f"Shoe results\n{LONG}\n{LONG}\n") == f"{LONG} {LONG} !1"
    assert shoes_in("PB\nBT\n", shoes=ShoesAre.LINES) == "PB BT"


@pytest.mark.parametrize(
    ("text", "options", "shoes"),
    [
        ("P\nB\n\n\nT\n", {"shoes": ShoesAre.BLOCKS}, "PB T"),
        ("time,winner\n1,P\n2,B\n,\n3,T\n", {"shoes": ShoesAre.BLOCKS}, "PB T"),
        ("table,winner\na,P\nb,B\n", {"shoes": ShoesAre.ONE}, "PB"),
        ("Mon,Tue\nP,B\nT,B\n", {"shoes": ShoesAre.COLUMNS}, "PT BB"),
        ("1,P,B\n2,T,B\n3,,P\n", {"shoes": ShoesAre.COLUMNS}, "PT BBP"),
        ("P B\nT B\n", {"shoes": ShoesAre.COLUMNS}, "PT BB"),
        ("Hand,Result,,Hand,Result\n1,P,,1,B\n2,T,,2,B\n", {"shoes": ShoesAre.COLUMNS}, "PT BB"),
        ("Hand,Won,,Hand,Won\n1,P,,1,B\n2,T,,2,B\n", {"shoes": ShoesAre.COLUMNS}, "PT BB"),
        ("time,winner\n1,P\n2,B\ntime,winner\n3,T\n", {"shoes": ShoesAre.BLOCKS}, "PB T"),
        ("time,winner\n1,P\n# slow\n2,B\n# shoe 2\n3,T\n", {"shoes": ShoesAre.BLOCKS}, "PB T"),
        ("date,shoe,winner\nMon,1,P\n,1,P\n,2,B\nTue,2,T\n", {"shoe_column": "date"}, "PP B T"),
        ("No,P/B/T\n1,B\n2,P\n", {"winner_column": "P/B/T"}, "BP"),
        ("player,banker,tie\n3,5,1\n4,4,2\n", {"ignored_columns": ["tie"]}, "BT"),
        ("player,banker,result\n4 5,2 K,win\n", {"ignored_columns": ["result"]}, "P"),
        ("winner\nP\nB\nwinner\nT\n", {"shoes": ShoesAre.BLOCKS}, "PB T"),
        ("first,second\nP,B\nT,B\n", {"shoes": ShoesAre.LINES}, "PB TB"),
        ("Last_3,Following\nPPB,B\nBTB,P\n", {"winner_column": "following"}, "BP"),
        ("Following\nB\nP\n", {"winner_column": "Following"}, "BP"),
        ("winner,result\nP,B\n", {"winner_column": "result"}, "B"),
        ("day,winner\n1,P\n2,B\n", {"shoe_column": "Day"}, "P B"),
        ("player,winner\nAnn,P\n", {"ignored_columns": ["player"]}, "P"),
    ],
)
def test_a_flag_settles_what_a_file_leaves_open(text, options, shoes):
    assert shoes_in(text, **options) == shoes


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("Last_3,Following\nPPB,B\nBTB,P\n", {}, "'Last_3', 'Following'.*--winner-column"),
        ("Results\nLast_3;Following\nPPB;B\n", {}, "--winner-column"),
        ("n,guess,came\n1,P,B\n2,B,B\n", {}, "--winner-column.*--shoes lines"),
        ("who,guess,came\nAnn,P,B\nBob,B,P\n", {}, "'guess', 'came'"),
        ("id,lag1,lag2,lag3\n1,P,B,B\n2,B,B,P\n", {}, "--winner-column"),
        ("Last_3,Following,Tie\nPPB,B,\nBTB,T,1\n", {}, "'Last_3', 'Following'"),
        ("n,side\n1,P\n2,B\n", {}, "'side'.*--winner-column"),
        ("winner,result\nP,B\n", {}, "cannot tell the winner.*--winner-column"),
        ("player,winner\nAnn,P\n", {}, "only one of the two hands.*--ignore-column"),
        ("player,banker,tie\n1,0,0\n0,0,1\n", {}, "marks, not totals"),
        ("a,winner\n1,P\n", {"winner_column": "x"}, "no column 'x'; choose from 'a', 'winner'"),
        ("BPPT\n", {"winner_column": "x"}, "no header with a column 'x'"),
        ("shoe,player,banker,tie\n1,3,5,1\n2,4,4,2\n", {}, "count wins.*--ignore-column"),
        ("Hand,Result,,Hand,Result\n1,P,,1,B\n", {}, "rename all but one.*--shoes columns"),
        ("Result,,Result\nP,,B\n", {"winner_column": "Result"}, "--shoes columns"),
        ("Hand,result_1,result_2\n1,P,B\n2,B,B\n", {}, "--winner-column.*--shoes columns"),
        ("1,1,B\n1,2,P\n", {}, "'1,1,B'. A table needs a header"),
        ("1,1,B\n1,2,P\n", {"winner_column": "B"}, "no header"),
        ("north,P,B,B\nsouth,B,B,P\n", {"winner_column": "P"}, "no header"),
        ("BPPT\n", {"json_list": "x"}, "not JSON"),
        ("player,banker\n9,3\n", {"shoes": ShoesAre.LINES}, "does not apply"),
    ],
)
def test_what_is_ambiguous_names_its_cause_and_its_flag(text, options, cause):
    with pytest.raises(BadInput, match=cause):
        shoes_in(text, **options)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("PB\nBT\n", "--shoes lines"),
        ("1,P,B\n2,B,T\n", "--shoes one"),
        ("P\n\nB\n", "--shoes blocks"),
        ("hand,winner\n1,P\n2,B\n1,B\n", "numbers start again"),
        ("1,P,B\n2,B,T\n", "--shoes columns"),
        ("time,winner\n1,P\ntime,winner\n2,B\n", "--shoes blocks"),
        ("date,shoe,hand,winner\na,1,1,P\na,1,2,B\nb,1,1,B\n", "order; --shoe-column"),
        ("player,banker,result\n4 5,2 K,win\n", "--ignore-column"),
        ("winner,player_total,banker_total\nP,1,0\nB,1,1\nB,1,2\n", "so they are ignored"),
        ("BP\n# table 5 was better\nPB\n", "A comment that names"),
        ("hand,winner\n4,P\n9,B\n3,B\n", "out of order"),
        ("side,result\nP,lost\n", "'result' does not seem to hold winners; --winner-column"),
        ("player,banker,winner\n1,0,P\n0,1,B\n0,1,B\n0,0,T\n", "marks, not totals"),
    ],
)
def test_a_choice_is_told(text, note):
    assert any(note in told for told in reading_of(text).notes)


@pytest.mark.parametrize(
    ("names", "letter"),
    [
        ("bankerSuper6|BANKER_PAIR|Banker Win - Pair|Banker (Dragon 7)|Banker 6|B (natural)", "B"),
        ("Banker wins with a natural 9|Banker wins 8-3|庄|莊家|庄赢|莊家勝|庄6点|庄(幸运6)", "B"),
        ("Banker (Banker pair)|庄 庄对|Banker wins by 4", "B"),
        ("Player (natural)|playerNatural|Natural Player|Player: 8|闲|閒|閑家|闲家赢|閒 天牌", "P"),
        ("Tie 6-6|Tie game|TIE_PAIR|和|和局|平局", "T"),
        ("Banker (Player pair)|bankerPlayerPair|庄赢闲对|庄 Banker|Winner.BANKER", "B"),
        ("Player (Banker Pair)|闲(庄对)|player_3card|Player 闲", "P"),
        ("和(闲对)|tiePlayerPair|Tied|Tie at 6", "T"),
        ("B6|Push|Banker pair Player pair|庄对闲对|Player pair Banker|庄 Player|Bet.BANKER", "3"),
        ("Player/Banker|Banker loses|not Banker|Banker bet|Super 6", "3"),
        ("Player Super6|B2|BP|Banker 35|Banker?|庄闲|庄输|Natural|Pair", "3"),
    ],
)
def test_a_winner_may_have_a_qualifier_that_leaves_no_doubt(names, letter):
    for name in names.split("|"):
        assert letters(read(f"time,winner\n1,P\n2,{name}\n")) == "P" + letter, name


@pytest.mark.parametrize(
    "text",
    [
        "闲庄和",
        "閒、莊、和",
        "闲赢，庄赢，和局",
        "Player wins, Banker (natural), Tie",
        "局，結果\n1，閒\n2，莊\n3，和\n",
        "时间,庄闲\n1:00,闲\n1:01,庄\n1:02,和\n",
        "局号 Round,结果 Result\n1,P\n2,B\n3,T\n",
        "闲家点数,庄家点数,赢家\n9,3,闲\n2,8,庄\n7,7,和\n",
        "閒家牌,莊家牌\n黑桃4 紅心5,梅花2 方塊K\n♠3 ♦3,♠4 ♥4\nS9 H10,D4 C5\n",
        "player,banker\n9,3\n2,8\n7,7\n",
        "Banker Total;Player Total;Winner (P/B/T)\n3.0;9.0;P\n8.0;2.0;B\n7.0;7.0;T\n",
        "player,player_cards,banker,banker_cards\n9,4 5,2,2 K\n6,3 3,8,4 4\n9,9 K,9,4 5\n",
        "winner,player_total,banker_total\nP,1,0\nB,1,1\nT,1,1\n",
        "winner,player_value,banker_value\nP,Natural 9,2\nB,6,Natural 8\nT,7,7\n",
        "player,banker,tie\n9,3,0\n2,8,0\n7,7,1\n",
        "player,banker,tie,winner\n9,3,5,P\n2,8,0,B\n7,7,5,T\n",
        "result,winner\nwon,P\nlost,B\npush,T\n",
        "player_total,banker_total,winner\n250,100,P\n75,900,B\n80,20,T\n",
        '"Round\nnumber","Player\ncards","Banker\n\ncards"\n1,4 5,2 K\n2,3 3,4 4\n3,9 K,4 5\n',
        '"Winner\n(P/B/T)"\nP\nBanker 6\nT\n',
        "[Friday]\nResults\ntime,winner\n1:00,P\n1:01,B\n1:02,T\n",
    ],
)
def test_names_totals_and_wrapped_headers(text):
    assert shoes_in(text) == "PBT"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("player,banker,winner\n9,3,P\n2,8,P\n", "given as player, but Player has 2 and Banker 8"),
        ("player,banker,winner\n9,3,P\n12,8,B\n", "from 0 to 9"),
        ("player,banker,winner\n9,3,P\n9,,P\n", "from 0 to 9"),
        ("player,banker\n4 5,2 K\n7,6\n", "two or three cards"),
        ("p,b,p_total,b_total\n4 5,2 K,9,2\n4 5,2 K,8,2\n", "given as 8, but 4 5 makes 9"),
        ("1,P\n\n2,PB\n3,P\n4,P\n", "--shoes lines"),
        ("P\nB\nBanker, Player Pair\n", "a mark on the one before"),
        ("P\nB\nBanker 3\n", "must be B, P or T"),
        ("shoe,winner\na,P\nb,\ufffd\n", "not UTF-8"),
    ],
)
def test_a_line_that_does_not_add_up_is_named(text, cause):
    (problem,) = (item for item in read(text) if hasattr(item, "message"))
    assert problem.line == 3
    assert cause in problem.message
