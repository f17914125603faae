"""A room's own bets: how they are defined, what they pay, and their exact odds."""

import pickle
import random
from fractions import Fraction

import pytest

from puntobanco import (
    TIERS,
    BadInput,
    PayTable,
    deal_shoe,
    parse_cards,
    pay_table,
    play,
    shuffle,
)
from puntobanco.analysis import exact_odds, odds
from puntobanco.rules.variants import VARIANTS, winnable
from puntobanco.settings import parse_settings
from tests.support.bets import KNOWN_BETS, PAIRS, SEVEN_OVER_SIX, THREE_CARD_SEVEN

OWN = PayTable({**pay_table(), **parse_settings(KNOWN_BETS + PAIRS).bets})
PAIR_KINDS = ["mixed", "coloured", "suited"]


def line(pays=1, name="win", **when):
    return {"name": name, "pays": pays, "when": when}


def own(*lines, **more):
    return pay_table().with_bet("mine", lines, **more)


def test_the_known_bets_have_their_published_edges():
    known = {"small_6": 14.333, "big_6": 15.253, "lucky_7": 18.296, "super_lucky_7": 14.834}
    assert {bet: round(100 * (1 - odds(OWN)[bet].rtp), 3) for bet in known} == known


@pytest.mark.parametrize(
    ("cards", "bet", "returned"),
    [
        (SEVEN_OVER_SIX, "lucky_7", 7_07),
        (SEVEN_OVER_SIX, "super_lucky_7", 31_31),
        (THREE_CARD_SEVEN, "lucky_7", 16_16),
        (THREE_CARD_SEVEN, "super_lucky_7", 41_41),
        ("3C 2D 4H 5S", "lucky_7", 0),
        ("TC 2S 5D 4H KC", "small_6", 23_23),
        ("TC 2S 5D 4H KC", "big_6", 0),
        ("4H 2D 4H 5S", "pairs", 26_26),
        ("4H 2D 4D 5S", "pairs", 13_13),
        ("4C 2D 4S 5S", "pairs", 13_13),
        ("4H 2D 4S 5S", "pairs", 7_07),
        ("TH 9D KH KS", "pairs", 0),
    ],
)
def test_the_first_line_that_holds_is_paid(cards, bet, returned):
    assert OWN.returned(bet, 1_01, play(parse_cards(cards))) == returned


BONUS = [
    line(pays, f"by_{points}", winner="player", natural=False, margin=points)
    for points, pays in {9: 30, 8: 10, 7: 6, 6: 4, 5: 2, 4: 1}.items()
] + [line(1, natural=True, winner="player"), line(0, "tie", natural=True, winner="tie")]


@pytest.mark.parametrize(
    ("variant", "bet", "lines"),
    [
        ("classic", "banker", [line(0.95, winner="banker"), line(0, "tie", margin=0)]),
        ("classic", "big", [line("0.54", cards=[5, 6])]),
        ("classic", "banker_pair", [line("11:1", banker_pair=PAIR_KINDS)]),
        (
            "classic",
            "perfect_pair",
            [
                line(25, player_pair="suited"),
                line(25, "b", player_pair=["none", *PAIR_KINDS[:2]], banker_pair="suited"),
            ],
        ),
        ("push-seven", "dragon_7", [line(40, winner="banker", banker_total=7, banker_cards=3)]),
        ("push-seven", "panda_8", [line(25, winner="player", player_total=8, player_cards=3)]),
        ("bonus", "player_bonus", BONUS),
    ],
)
def test_a_built_in_bet_can_be_written_as_an_own_one(variant, bet, lines):
    pays, cards = pay_table(variant).with_bet("mine", lines), shuffle(bytes(32), "", 4)
    priced = exact_odds(pays, decks=4, without=cards[:150])
    assert priced["mine"][:4] == priced[bet][:4]
    for coup in deal_shoe(shuffle(random.Random(bet).randbytes(32), "")):
        assert pays.returned("mine", 1_01, coup) == pays.returned(bet, 1_01, coup)


def test_each_kind_of_pair_has_its_share_of_the_second_card():
    chances = {"suited": 7, "coloured": 8, "mixed": 16}
    assert exact_odds(OWN)["pairs"].lines == {k: Fraction(n, 415) for k, n in chances.items()}


def test_a_bet_on_any_pair_is_priced_from_ranks_alone():
    pays = OWN.with_bet("mine", [line(11, player_pair=PAIR_KINDS)])
    priced = odds(pays, without="K K 7")
    assert (priced["mine"], "pairs" in priced) == (priced["player_pair"], False)


def test_two_definitions_under_one_id_are_never_confused():
    player, banker = own(line(winner="player")), own(line(winner="banker"))
    assert player != banker
    assert [odds(pays)["mine"].win for pays in (player, banker)] == [
        odds()[bet].win for bet in ("player", "banker")
    ]
    assert own(line(cards=[6, 5], natural=False)) == own(line(natural=False, cards=(5, 6, 6)))


def test_a_pay_table_keeps_an_own_bet_through_its_changes():
    pays = OWN.with_pays({"lucky_7.two_cards": 7}).with_side_bets(["lucky_7"])
    copy = pickle.loads(pickle.dumps(pays))
    assert (copy, hash(copy), list(copy)[3:]) == (pays, hash(pays), ["lucky_7"])
    assert copy.returned("lucky_7", 100, play(parse_cards(SEVEN_OVER_SIX))) == 800
    lone = own(line(1, "four", cards=4)).with_pays({"mine": 1.5})
    assert lone.returned("mine", 100, play(parse_cards(SEVEN_OVER_SIX))) == 250
    assert copy.range("lucky_7", TIERS["25-1000"]) == (5_00, 120_00)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([], "lines: give a list of 1 to 40"),
        ([line(name=f"n{n}", cards=4) for n in range(41)], "lines: give a list of 1 to 40"),
        (["win"], r"lines\[0\]: it must be a table"),
        ([{"pays": 1}], r"lines\[0\].when: this key is needed"),
        ([line(cards=4) | {"pay": 1}], "unknown key 'pay'"),
        ([line()], "when: give one condition or more"),
        ([line(player_totl=7)], "no condition 'player_totl'; choose from winner"),
        ([line(winner="dealer")], "when.winner: 'dealer' is not one of 'player', 'banker', 'tie'"),
        ([line(player_total=10)], "when.player_total: 10 is not one of 0, 1"),
        ([line(player_total="7")], "when.player_total: '7' is not one of"),
        ([line(player_total=7.0)], "when.player_total: 7.0 is not one of"),
        ([line(margin=True)], "when.margin: true is not one of"),
        ([line(natural=1)], "when.natural: 1 is not one of true, false"),
        ([line(cards=[])], "when.cards: the list is empty"),
        ([line(cards=[[4]])], "when.cards: '.4.' is not one of"),
        ([line(player_pair=True)], "when.player_pair: true is not one of 'none', 'mixed'"),
        ([line(-1, cards=4)], r"lines\[0\].pays: '-1' is not a pay"),
        ([line("meter 5", cards=4)], "'meter 5' is not a pay"),
        ([line(0, cards=4)], "every line pays 0"),
        ([line(name="Two cards", cards=4)], r"lines\[0\].name: .* go in label"),
        ([line(cards=4), line(cards=5)], r"lines\[1\].name: .* give each line its own name"),
        (
            [line(cards=4, player_pair="mixed")],
            "cards reads the finish and player_pair the opening",
        ),
        ([line(cards=4), line(name="b", banker_pair="none")], "cannot read both"),
        ([line(winner="tie", margin=1)], "'win' can never be paid: no round meets"),
        ([line(natural=True, cards=5)], "no round meets"),
        ([line(player_total=5, player_cards=2, natural=False)], "no round meets"),
        ([line(player_cards=2, banker_cards=3, player_total=9)], "no round meets"),
        (
            [line(cards=4), line(name="b", cards=5), line(name="c", cards=[4, 5], margin=1)],
            r"lines\[2\]: 'c' can never be paid: the lines above it",
        ),
    ],
)
def test_a_fault_in_the_lines_is_named(lines, message):
    with pytest.raises(BadInput, match=message):
        own(*lines)


@pytest.mark.parametrize(
    ("id", "name", "message"),
    [
        ("tie", None, "'tie' is taken"),
        ("dragon_7", None, "'dragon_7' is taken"),
        ("lucky_7", None, "'lucky_7' is taken"),
        ("constructor", None, "'constructor' is taken"),
        ("Lucky.7", None, "cannot be a bet's id"),
        ("mine", " \u200b", "name: write up to 60"),
        ("mine", {}, "name: write up to 60"),
        ("mine", "two\nlines", "name: it must be one line"),
        ("mine", {"gr": "Επτά"}, "name: no language 'gr'; choose from en, el, ar"),
    ],
)
def test_a_fault_in_the_id_or_the_name_is_named(id, name, message):
    with pytest.raises(BadInput, match=message):
        OWN.with_bet(id, [line(cards=4)], name)


@pytest.mark.parametrize("decks", range(1, 9))
def test_a_table_offers_just_the_lines_that_its_decks_can_pay(decks):
    for variant in set(VARIANTS) - {"progressive"}:
        pays = PayTable({**OWN, **pay_table(variant)})
        priced = odds(pays, decks=decks)
        payable = {(b, line) for b in pays for line, chance in priced[b].lines.items() if chance}
        assert {(b, line) for b, ls in winnable(pays, decks).items() for line in ls} == payable
        # A room starts without pricing the usual pays, so none of them may favour the player.
        assert all(priced[bet].rtp < 1 for bet in pay_table(variant))
    assert ("perfect_pair" in winnable(OWN, decks)) == (decks > 1)
