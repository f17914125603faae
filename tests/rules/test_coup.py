from collections import Counter
from itertools import combinations_with_replacement
from math import perm

import pytest

from puntobanco import BadInput, Card, Coup, format_amount, parse_cards, pay_table, play

# The shoe, both hands, the winner, and what 1.01 returns on each classic bet that does not lose.
ROUNDS = [
    (
        "2C 2S 3D 2H KH 9C",
        "2C 3D KH",
        "2S 2H",
        "player",
        "player=2.02 big=1.55 banker_pair=12.12 either_pair=6.06",
    ),
    (
        "2C 3S 2D 3H 6C AC",
        "2C 2D 6C",
        "3S 3H AC",
        "banker",
        "banker=1.96 big=1.55 player_pair=12.12 banker_pair=12.12 either_pair=6.06",
    ),
    ("TC AS 4D 2H 8C 5C", "TC 4D 8C", "AS 2H", "banker", "banker=1.96 big=1.55"),
    ("TC 2S 6D 3H 3C 9C", "TC 6D", "2S 3H 3C", "banker", "banker=1.96 big=1.55"),
    ("3C 2S 4D 4H AC AC", "3C 4D", "2S 4H", "player", "player=2.02 small=2.52"),
    ("TC 4S KD 5H 9C 9C", "TC KD", "4S 5H", "banker", "banker=1.96 small=2.52"),
    (
        "9C 4S KD 5H 2C 2C",
        "9C KD",
        "4S 5H",
        "tie",
        "player=1.01 banker=1.01 tie=9.09 small=2.52 egalite_9=81.81",
    ),
    (
        "TC QS KD JH JC TD",
        "TC KD JC",
        "QS JH TD",
        "tie",
        "player=1.01 banker=1.01 tie=9.09 big=1.55 egalite_0=152.51",
    ),
    (
        "7D 9S 7D 9S 2C 2C",
        "7D 7D",
        "9S 9S",
        "banker",
        (
            "banker=1.96 small=2.52 player_pair=12.12 banker_pair=12.12 either_pair=6.06 "
            "perfect_pair=26.26"
        ),
    ),
    (
        "2C 3S 3D 4H 2C 9C",
        "2C 3D 2C",
        "3S 4H",
        "tie",
        "player=1.01 banker=1.01 tie=9.09 big=1.55 egalite_7=46.46",
    ),
]


@pytest.mark.parametrize(("shoe", "player", "banker", "winner", "returns"), ROUNDS)
def test_known_rounds(shoe, player, banker, winner, returns):
    coup, pays = play(parse_cards(shoe)), pay_table()
    assert (str(coup.player), str(coup.banker), coup.winner) == (player, banker, winner)
    paid = {bet: pays.returned(bet, 101, coup) for bet in pays}
    assert {f"{b}={format_amount(cents)}" for b, cents in paid.items() if cents} == set(
        returns.split()
    )
    assert coup.cards == parse_cards(shoe)[: len(coup.cards)]


def test_the_published_counts_for_eight_decks():
    cards = [Card(rank, "S") for rank in "KA23456789"]
    left = [128, *[32] * 9]
    # A coup goes by its two-card totals, so each is played once, with a king and one other card.
    ends = {}
    for player in range(10):
        for banker in range(10):
            coup = Coup().add(cards[0]).add(cards[0]).add(cards[player]).add(cards[banker])
            ends[player, banker] = list(endings(coup, cards))
    wins = Counter()
    hands = list(combinations_with_replacement(range(10), 2))
    for player in hands:
        for banker in hands:
            rest, ways = list(left), len(set(player)) * len(set(banker))
            for value in (*player, *banker):
                ways *= rest[value]
                rest[value] -= 1
            for drawn, winner in ends[sum(player) % 10, sum(banker) % 10]:
                further = perm(412 - len(drawn), 2 - len(drawn))
                for place, value in enumerate(drawn):
                    further *= rest[value] - drawn[:place].count(value)
                wins[winner] += ways * further
    assert wins == {
        "banker": 2_292_252_566_437_888,
        "player": 2_230_518_282_592_256,
        "tie": 475_627_426_473_216,
    }
    assert wins.total() == 4_998_398_275_503_360


def endings(coup, cards, drawn=()):
    if coup.next_side is None:
        yield drawn, coup.winner
        return
    for card in cards:
        yield from endings(coup.add(card), cards, (*drawn, card.value))


@pytest.mark.parametrize(
    ("shoe", "side"), [("", "Player"), ("2C 2S 3D", "Banker"), ("2C 3S 2D 3H 6C", "Banker")]
)
def test_too_few_cards_name_the_hand_that_waits(shoe, side):
    with pytest.raises(BadInput, match=f"too few cards.*{side}"):
        play(parse_cards(shoe))


def test_spare_cards_stay_in_the_shoe():
    shoe = iter(parse_cards("9C 4S KD 5H 2C"))
    coup = play(shoe)
    assert list(shoe) == [Card("2", "C")]
    with pytest.raises(BadInput, match="finished"):
        coup.add(Card("2", "C"))


@pytest.mark.parametrize(
    ("shoe", "player", "banker"),
    [
        ("TC 4S KD 5H", "stands on 0: the other hand is a natural", "stands on 9, a natural"),
        ("TC 2S 6D 3H 3C", "stands on 6", "draws on 5: once Player has stood"),
        ("TC AS 4D 2H 8C", "draws on 4", "worth 8: Banker's 3 draws against any but 8"),
        ("2C 2S 3D 2H KH", "draws on 5", "worth 0: Banker's 4 draws against 2-7"),
        ("2C 3S 3D 4H 2C", "draws on 5", "Banker's 7 draws against none"),
    ],
)
def test_each_draw_is_explained(shoe, player, banker):
    first, second = play(parse_cards(shoe)).draws
    assert player in first.explain()
    assert banker in second.explain()
