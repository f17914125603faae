import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puntobanco import BadInput, draw_roads, parse_cards, play
from puntobanco.rules.roads import find_pattern, parse_winners

# The big road, the three derived roads, and the ask road for Banker and for Player.
# A cell is its column, its row, the first letter of its winner or colour, and its ties.
ROADS = {
    "TT": ("", "", "", "", "--- ---"),
    "TTPB": ("0.0p2 1.0b", "", "", "", "b-- r--"),
    "BTP": ("0.0b1 1.0p", "", "", "", "r-- b--"),
    "BPB": ("0.0b 1.0p 2.0b", "0.0r", "", "", "bb- rr-"),
    "BPPP": ("0.0b 1.0p 1.1p 1.2p", "0.0b 1.0r", "", "", "b-- r--"),
    "BBBBBBBP": ("0.0b 0.1b 0.2b 0.3b 0.4b 0.5b 1.5b 1.0p", "", "", "", "b-- r--"),
    "BBBBBBBBBPPPPPPPPPP": (
        (
            "0.0b 0.1b 0.2b 0.3b 0.4b 0.5b 1.5b 2.5b 3.5b 1.0p 1.1p 1.2p 1.3p 1.4p 2.4p 3.4p "
            "4.4p 5.4p 6.4p"
        ),
        "0.0r 0.1r 0.2r 0.3r 0.4r 0.5r 1.5r 2.5r 1.0b",
        "",
        "",
        "b-- r--",
    ),
    "BBBBBBBBBPBBBBBB": (
        "0.0b 0.1b 0.2b 0.3b 0.4b 0.5b 1.5b 2.5b 3.5b 1.0p 2.0b 2.1b 2.2b 2.3b 2.4b 3.4b",
        "0.0b 0.1b 1.0r 1.1r 1.2r 1.3r",
        "0.0r 0.1r 0.2r 0.3r 0.4r",
        "",
        "rr- bb-",
    ),
    "PBBBPPBPBTPBBBTTBPPPBBBTPTPPBBP": (
        (
            "0.0p 1.0b 1.1b 1.2b 2.0p 2.1p 3.0b 4.0p 5.0b1 6.0p 7.0b 7.1b 7.2b2 7.3b 8.0p "
            "8.1p 8.2p 9.0b 9.1b 9.2b1 10.0p1 10.1p 10.2p 11.0b 11.1b 12.0p"
        ),
        (
            "0.0b 1.0r 2.0b 3.0r 4.0b 4.1b 5.0r 5.1r 5.2r 6.0b 7.0r 7.1r 8.0b 9.0r 9.1r 10.0b"
            " 11.0r 11.1r 11.2r 11.3r 11.4r 11.5r 12.5r 12.0b"
        ),
        (
            "0.0b 0.1b 0.2b 0.3b 1.0r 1.1r 2.0b 3.0r 3.1r 4.0b 4.1b 5.0r 6.0b 7.0r 7.1r 8.0b "
            "9.0r 9.1r 9.2r 9.3r 10.0b"
        ),
        (
            "0.0r 1.0b 1.1b 2.0r 3.0b 4.0r 4.1r 5.0b 5.1b 6.0r 7.0b 7.1b 8.0r 9.0b 10.0r "
            "10.1r 11.0b 12.0r 13.0b"
        ),
        "bbb rrr",
    ),
}
DERIVED = ("big_eye", "small", "cockroach")


@pytest.mark.parametrize("results", ROADS)
def test_known_roads(results):
    roads = draw_roads(results)
    big = " ".join(f"{c.column}.{c.row}{c.winner[0]}{c.ties or ''}" for c in roads.big)
    derived = (
        " ".join(f"{c}.{r}{colour[0]}" for c, r, colour in getattr(roads, d)) for d in DERIVED
    )
    ask = " ".join(
        "".join((roads.next[s][d] or "-")[0] for d in DERIVED) for s in ("banker", "player")
    )
    assert (big, *derived, ask) == ROADS[results]
    beads = [(6 * bead.column + bead.row, bead.winner[0].upper()) for bead in roads.bead]
    assert beads == list(enumerate(results))


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from("BPT"), st.integers(1, 14)), max_size=16))
def test_cells_never_collide_or_move_and_the_ask_road_comes_true(runs):
    results = "".join(letter * length for letter, length in runs)
    before = draw_roads(results)
    for side in ("banker", "player"):
        after = draw_roads(results + side[0])
        for road in ("big", *DERIVED):
            old, new = getattr(before, road), getattr(after, road)
            assert len({cell[:2] for cell in new}) == len(new)
            assert all(0 <= cell.row < 6 for cell in new)
            assert new[: len(old)] == old
            if road in DERIVED:
                assert before.next[side][road] == (new[-1].colour if new != old else None)


def test_coups_mark_pairs():
    (bead,) = draw_roads([play(parse_cards("2C 2S 3D 2H KH"))]).bead
    assert (bead.winner, bead.player_pair, bead.banker_pair) == ("player", False, True)


@pytest.mark.parametrize("results", ["b, p x", ["banker", "tie", "x"]])
def test_a_bad_result_is_named_with_its_place(results):
    with pytest.raises(BadInput, match="result 3 is 'x'"):
        draw_roads(results)


@pytest.mark.parametrize(
    ("results", "pattern"),
    [
        ("", None),
        ("TTTT", None),
        ("PBBB", None),
        ("PBBTBB", ("streak", "banker", 4)),
        ("PPPPPPPT", ("streak", "player", 7)),
        ("BBBBP", None),
        ("BPB", None),
        ("BPTBP", ("chop", "player", 4)),
        ("BBBPBP", ("chop", "player", 4)),
        ("PPBPBPB", ("chop", "banker", 6)),
        ("BPBPP", None),
        ("BBPPTBB", ("twos", "banker", 6)),
        ("BBBPPBB", None),
        ("BPPBPP", ("one_two", "player", 6)),
        ("BBPBBP", ("one_two", "player", 6)),
        ("BBBPBBP", None),
    ],
)
def test_the_pattern_at_the_big_roads_end(results, pattern):
    assert find_pattern(parse_winners(results)) == pattern
