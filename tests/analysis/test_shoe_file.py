import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puntobanco import BadInput
from puntobanco.analysis.records.shoe_check import verify
from puntobanco.analysis.records.shoe_file import parse_shoe
from tests.analysis.saved import saved_round, saved_shoe

SHOE = json.dumps(saved_shoe(voids=[3]))


def checked(shoe):
    return verify(parse_shoe(json.dumps(shoe)))


def changed(path, value):
    shoe = part = json.loads(SHOE)
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    return shoe


@pytest.mark.parametrize(
    "options", [{}, {"voids": [3, 0, 1, 6]}, {"burn": False}, {"rounds_after_cut": 1}]
)
def test_an_honest_shoe(options):
    assert checked(saved_shoe(**options)) == ([], False)


def test_a_shoe_may_end_early_and_a_void_round_without_cards_has_no_place():
    shoe = saved_shoe(voids=[0])
    shoe["rounds"] = shoe["rounds"][:5]
    shoe["rounds"][0]["offset"] = 0
    assert checked(shoe) == ([], True)


@pytest.mark.parametrize(
    ("path", "value", "difference"),
    [
        (["commitment"], "0" * 64, "not the commitment"),
        (["server_seed"], "0" * 64, "not the commitment"),
        (["client_seed"], "other", "the seeds give"),
        (["burn_card"], "XX", "burn card"),
        (["burn"], False, "no burn"),
        (["behind_cut"], 60, "after the last round"),
        (["rounds", 4, "offset"], 7, "round 5: its offset is 7"),
        (["rounds", 4, "offset"], None, "round 5: its offset is missing"),
        (["rounds", 4, "winner"], "nobody", "round 5: the winner"),
        (["rounds", 4, "phase"], "dealing", "round 5: it is neither"),
        (["rounds", 4, "banker", "total"], 11, "round 5: Banker's total"),
        (["rounds", 4, "player", "cards"], [], "round 5: Player's cards"),
        (["rounds", 0, "banker", "cards", 0], "XX", "round 1: Banker's cards"),
        (["rounds", 0, "phase"], "settled", "round 1: Player's cards"),
    ],
)
def test_any_change_is_found(path, value, difference):
    assert difference in checked(changed(path, value)).differences[0]


@pytest.mark.parametrize("missing", [0, 1, 40])
def test_a_missing_round_is_reported_once(missing):
    shoe = json.loads(SHOE)
    del shoe["rounds"][missing]
    (difference,) = checked(shoe).differences
    assert difference.startswith(f"round {missing + 1}: its offset")


def test_a_void_round_may_not_use_up_hidden_cards():
    shoe = saved_shoe(voids=[4])
    shoe["rounds"][0] = saved_round(shoe["rounds"][0]["offset"], face_up=2)
    assert "round 2: its offset" in checked(shoe).differences[0]


def test_one_round_too_many():
    shoe = saved_shoe(rounds_after_cut=1) | {"rounds_after_cut": 0}
    (difference,) = checked(shoe).differences
    assert difference.startswith(f"round {len(shoe['rounds'])}: it was dealt after")


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("commitment", None, "dealer"),
        ("server_seed", None, "still secret"),
        ("server_seed", "abc", "server_seed: must be 64 hexadecimal digits"),
        ("decks", 10**9, "1 to 16 decks"),
        ("rounds", [{}], "rounds.0.player"),
        ("rounds", [{}] * 150_000, "over 200,000 values"),
        ("unknown", [1] * 200_000, "over 200,000 values"),
        ("rounds", [saved_round(0, face_up=0)] * 5001, "at most 5000 items"),
        ("rounds", [[]], "rounds.0: Input should be an object"),
    ],
)
def test_what_cannot_be_checked_says_why(key, value, cause):
    with pytest.raises(BadInput, match=cause):
        checked(changed([key], value))


@pytest.mark.parametrize("text", ["", "[]", "[" * 100_000, " " * 5_000_000], ids=len)
def test_what_is_no_shoe(text):
    with pytest.raises(BadInput, match="not a saved shoe"):
        parse_shoe(text)


PATHS = [[key] for key in json.loads(SHOE)] + [
    ["rounds", -1, *path]
    for path in (["offset"], ["phase"], ["winner"], ["player"], ["banker", "cards"])
]
VALUES = st.none() | st.booleans() | st.integers() | st.integers(0, 420) | st.floats() | st.text()


@settings(max_examples=150)
@given(st.sampled_from(PATHS), VALUES | st.lists(VALUES, max_size=3))
def test_any_damage_gives_a_verdict_or_a_refusal(path, value):
    with suppress(BadInput):
        assert all(line.isprintable() for line in checked(changed(path, value)).differences)
