"""Rounds in JSON, as programs and casinos' feeds write them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puntobanco import BadInput
from puntobanco.analysis.records.formats import json_rounds
from puntobanco.analysis.records.reading import Problem, ShoesAre
from tests.analysis.reading import read, reading_of, shoes_in
from tests.analysis.saved import saved_shoe

P, B, T = ({"winner": name} for name in ("Player", "Banker", "Tie"))


def lines(*values):
    return "".join(json.dumps(value) + "\n" for value in values)


@pytest.mark.parametrize(
    ("document", "shoes"),
    [
        ([P, B, T], "PBT"),
        (P, "P"),
        (["P", "banker", "和"], "PBT"),
        ({"result": "success", "data": {"history": [P, B], "last": T}}, "PB"),
        ({"results": "PBT"}, "PBT"),
        ({"1": P, "2": B}, "PB"),
        ({"shoe": [1, 1, 2], "winner": ["P", "B", "T"]}, "PB T"),
        ({"shoe": {"0": 1, "1": 2}, "winner": {"0": "P", "1": "B"}}, "P B"),
        ([P | {"tableId": "a"}, B | {"tableId": "b"}, T | {"tableId": "a"}], "PT B"),
        ([P | {"table": {"id": "a"}}, B | {"table": {"id": "b"}}], "P B"),
        ([P | {"shoeId": {"$oid": "a"}}, B | {"shoeId": {"$oid": "b"}}], "P B"),
        ([{"payload": P}, {"payload": B}], "PB"),
        ({"rounds": {"-Na": P, "-Nb": B}}, "PB"),
        ({"rounds": {"one": P, "two": B, "six": T}}, "PBT"),
        ({"columns": ["shoe", "winner"], "data": [[1, "P"], [1, "B"], [2, "T"]]}, "PB T"),
        ({"table": "a", "shoes": [{"rounds": [P]}, {"rounds": [P, B]}]}, "P PB"),
        ([["P"], ["P", "B"]], "P PB"),
        ([["P", "B"], ["T"]], "PB T"),
        ([[1, "P", "B"], [2, "T", "B"]], "PB TB"),
        ([["Player", "Banker"], ["Tie"]], "PB T"),
        ({"values": [["shoe", "winner"], [1, "P"], [1, "B"], [2, "T"]]}, "PB T"),
        ({"shoes": [{"rounds": [P]}, {"rounds": [{"winner": 2}]}, {"tags": ["x"]}]}, "P !2"),
        ([[P, B], [T]], "PB T"),
        (["PBB", "TBP"], "PBB TBP"),
        ([{"shoe": 1, "results": "PBB"}, {"shoe": 2, "results": "TBP"}], "PBB TBP"),
        ([{"id": 1, "results": ["P", "B"]}, {"id": 1, "results": ["T"]}], "PB T"),
        ({"shoes": [{"rounds": [P, B]}, {"rounds": []}, {"rounds": [T]}]}, "PB T"),
        ([{"shoe": 1, "hands": [P]}, {"shoe": 2, "hands": [B]}, {"shoe": 1, "hands": [T]}], "PT B"),
        ([{"table": t, "shoes": [{"shoe": 1, "hands": [r]}]} for t, r in ("aP", "bB")], "P B"),
        ([{"name": t, "shoes": [{"shoe": 1, "hands": [r]}]} for t, r in ("aP", "bB")], "P B"),
        ([{"name": t, "rounds": [P | {"shoe": 1}, B | {"shoe": 2}]} for t in "ab"], "P B P B"),
        ([{"page": n, "rounds": [P | {"shoe": "x"}]} for n in (1, 2)], "PP"),
        ({"tables": {"north": [P, B], "south": [T]}}, "PB T"),
        ({"bac1": {"history": [P, B]}, "bac2": {"history": [T]}}, "PB T"),
        ([P | {"winningBets": ["Player", "Tie"], "bets": [{"side": "banker"}]}, B], "PB"),
        ([P | {"bets": {"player": 5, "banker": 7}, "prediction": {"winner": "B"}}], "P"),
        ([P, {"phase": "void", "winner": None}, {"winner": 1}, None, B], "PB !3 !4"),
    ],
)
def test_lists_of_rounds_wherever_they_lie(document, shoes):
    assert shoes_in(json.dumps(document)) == shoes
    assert shoes_in(json.dumps(document, indent=1, ensure_ascii=False)) == shoes


@pytest.mark.parametrize(
    ("round", "known"),
    [
        ({"winner": "Player", "playerScore": 9, "bankerScore": 0.0}, (9, 0)),
        ({"result": "playerNatural", "score": {"player": 9, "banker": 0}}, (9, 0)),
        ({"player": 9, "banker": 0}, (9, 0)),
        ({"player": ["4C", "5D"], "banker": ["T", "T"]}, ("4C", "5D")),
        ({"playerHand": [4, 5], "bankerHand": [10, 0]}, ("4", "5")),
        (
            {
                "data": {
                    "result": {
                        "outcome": "Player",
                        "player": {"score": 9, "cards": ["4C", "5D"]},
                        "banker": {"score": 0, "cards": ["QD", "KS"]},
                    }
                }
            },
            ("4C", "5D"),
        ),
        (
            {
                "playerCards": [{"rank": "9", "suit": "hearts"}, {"rank": 13, "suit": "♠"}],
                "bankerCards": [{"rank": "Ace", "suit": 2}, {"value": 10, "suit": "clubs"}],
            },
            ("9H", "KS"),
        ),
    ],
)
def test_the_hands_of_a_round(round, known):
    (entry,) = read(json.dumps([round]))
    assert (entry.round.winner, entry.round.totals or entry.round.player) == ("player", known)


def test_json_lines_name_their_bad_lines():
    text = lines(P, {"winner": "B", "player": 9, "banker": 3}) + '\n{"winner": \n' + lines(T)
    assert shoes_in(text) == "PT !2 !4"
    assert reading_of(text).format == "JSON lines"
    assert shoes_in(lines({"rounds": [P, B]}, {"rounds": [T, {}]})) == "PB T !2"
    assert shoes_in(lines(["shoe", "winner"], [1, "P"], [1, "X"], [2, "B"])) == "P B !3"
    assert shoes_in(lines(["P", "B"], ["T"])) == "PB T"
    assert shoes_in('{"winner": \n' + lines(P, B)) == "PB !1"


def test_short_lists_of_one_table_are_one_road():
    text = lines(
        *({"tableId": t, "gameResult": [r]} for t, r in [("a", P), ("a", P), ("b", B), ("a", T)])
    )
    assert shoes_in(text) == "PPT B"
    assert shoes_in(text, shoes=ShoesAre.BLOCKS) == "P P B T"
    whole = lines(*({"tableId": "a", "gameResult": [round] * 40} for round in (P, B)))
    assert shoes_in(whole) == f"{'P' * 40} {'B' * 40}"


def test_a_field_around_the_lists_may_tell_the_shoes():
    text = lines(*({"id": n, "deal": {"tid": n % 2, "results": [P]}} for n in range(3)))
    assert shoes_in(text) == "P P P"
    assert shoes_in(text, shoe_column="tid") == shoes_in(text, shoe_column="deal.tid") == "PP P"
    with pytest.raises(BadInput, match="no column 'x'"):
        shoes_in(text, shoe_column="x")


@pytest.mark.parametrize("table", [{"tableId": "a"}, {}])
def test_a_history_that_is_sent_again_after_each_round_counts_once(table):
    histories = [[P], [P, B], [P, B], [P, B, B], [P, B, B, T], [B], [B, P]]
    text = lines(*(table | {"history": history} for history in histories))
    assert shoes_in(text) == "PBBT BP"
    assert shoes_in(text, shoes=ShoesAre.BLOCKS) == "P PB PB PBB PBBT B BP"


def test_a_history_that_is_sent_twice_counts_once():
    assert shoes_in(lines(*[{"tableId": "a", "history": [P, B] * 4}] * 2)) == "PB" * 4


def test_the_columns_of_a_road_name_the_flag_that_joins_them():
    text = json.dumps({"bigRoad": [["B", "B"], ["P"], ["B"]]})
    assert "columns of a road, --shoes one" in reading_of(text).notes[0]
    assert shoes_in(text, shoes=ShoesAre.ONE) == "BBPB"


def test_a_list_of_saved_shoes_reads_as_each_does_alone():
    shoe = saved_shoe(voids=[3])
    alone = shoes_in(json.dumps(shoe))
    assert shoes_in(json.dumps([shoe, shoe])) == f"{alone} {alone}"


def test_lists_in_several_places_need_a_choice():
    text = json.dumps({"north": [P, B], "south": ["T"]})
    with pytest.raises(BadInput, match=r"'north', 'south'.*--list"):
        read(text)
    assert shoes_in(text, json_list="south") == "T"
    assert shoes_in(text, json_list="*") == "PB T"
    with pytest.raises(BadInput, match="no rounds under 'east'"):
        shoes_in(text, json_list="east")


def test_an_unknown_field_needs_a_choice():
    text = json.dumps({"rows": [{"guess": "P", "came": "B"}, {"guess": "B", "came": "T"}]})
    with pytest.raises(BadInput, match=r"'guess', 'came'.*--winner-column"):
        read(text)
    assert shoes_in(text, winner_column="came") == "BT"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[]", "no list"),
        ('{"wins": {"player": 3, "banker": 4}}', "no list"),
        ('[\n {"winner": "P"},\n {"winner": "B"}\n', "invalid JSON"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(json.dumps([P | dict.fromkeys(map(str, range(2000)))]), "fields", id="wide"),
        pytest.param("[" + "[]," * 3_000_000, "5,000,000 values", id="many"),
    ],
)
def test_json_that_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


def test_json_has_a_size_limit(monkeypatch):
    monkeypatch.setattr(json_rounds, "MAX_CHARACTERS", 30)
    assert shoes_in(json.dumps([P])) == "P"
    with pytest.raises(BadInput, match="30 characters"):
        read(json.dumps([P, B]))


KEYS = st.sampled_from(
    [*"12x", "", "winner", "result", "player", "banker", "shoe", "tables", "rank"]
)
VALUES = st.recursive(
    st.sampled_from([None, True, 0, 1, 9, 2.5, "", "P", "Banker", "BPP", "4 5", "winner", "\x1b"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
)


@settings(max_examples=200)
@given(st.lists(VALUES, min_size=1, max_size=3))
def test_any_json_gives_rounds_and_problems_or_a_refusal(values):
    try:
        told = [item.message for item in read(lines(*values)) if isinstance(item, Problem)]
    except BadInput as error:
        told = [str(error)]
    assert "".join(told).isprintable()
