from collections import Counter

import pytest

from puntobanco import BadInput, Card, ShoeRules, commitment, deal_shoe, parse_cards, shuffle
from puntobanco.rules.cards import DECK
from puntobanco.rules.shuffle import draw_below

# Both seeds, the commitment, the first and last cards, the rounds, and the first and last hands.
SHUFFLES = [
    (
        bytes(32),
        "",
        "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
        "8D QD QD KD 5D AC JD 8H 8S TC JD KH AH 5S KD 7S AD JC 8D 4C",
        "KS 7S QD 3H 5H",
        80,
        ("TC KH 5S", "JD AH KD", "TD 9S", "AD 3S"),
    ),
    (
        bytes(range(32)),
        "lucky",
        "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
        "6D TD 6C 8S 7C AD JS JH TH 3H 3D AC 7H 8H 3H 4C 3C 7H 9H JC",
        "TC 7C AH JC 6S",
        79,
        ("JH 3H AC", "TH 3D 7H", "TC JC QH", "8S 6H"),
    ),
    (
        b"\xff" * 32,
        "τύχη|حظ",
        "af9613760f72635fbdb44a5a0a63c39f12af30f950a6ee5c971be188e89c4051",
        "JC 9D AD AH QH QH 8C TC AS JD 6H 5S 5D 2D 8D 4H TH AH JD JD",
        "AH AS 6S QS 7D",
        79,
        ("5S 2D", "5D 8D 4H", "6D TD", "6D 9S 7H"),
    ),
]
NATURALS = [Card("4", "S")] * 52


@pytest.mark.parametrize(("seed", "offer", "digest", "first", "last", "rounds", "hands"), SHUFFLES)
def test_known_shuffles(seed, offer, digest, first, last, rounds, hands):
    cards = shuffle(seed, offer)
    assert commitment(seed) == digest
    assert (cards[:20], cards[-5:]) == (parse_cards(first), parse_cards(last))
    assert Counter(cards) == dict.fromkeys(DECK, 8)
    coups = list(deal_shoe(cards))
    assert len(coups) == rounds
    assert tuple(str(h) for c in (coups[0], coups[-1]) for h in (c.player, c.banker)) == hands


def test_a_word_that_would_favour_low_numbers_is_skipped():
    assert draw_below(3, iter([2**32 - 1, 2**32 - 2])) == (2**32 - 2) % 3


@pytest.mark.parametrize(("card", "burned"), [("AS", 2), ("9D", 10), ("TC", 11), ("KH", 11)])
def test_the_burn(card, burned):
    assert ShoeRules().burned(Card.parse(card)) == burned
    assert ShoeRules(burn=False).burned(Card.parse(card)) == 0


@pytest.mark.parametrize(("behind", "after", "rounds"), [(12, 0, 11), (13, 0, 10), (13, 1, 11)])
def test_the_cut_card_comes_out_only_when_a_card_behind_it_is_drawn(behind, after, rounds):
    rules = ShoeRules(decks=1, burn=False, behind_cut=behind, rounds_after_cut=after)
    assert len(list(deal_shoe(NATURALS, rules))) == rounds


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: shuffle(b"short", ""), "32 bytes"),
        (lambda: shuffle(bytes(32), "\ud800"), "Unicode"),
        (lambda: shuffle(bytes(32), "", 17), "1 to 16 decks"),
        (lambda: ShoeRules(decks=2.5), "1 to 16 decks"),
        (lambda: ShoeRules(behind_cut=5), "behind_cut"),
        (lambda: ShoeRules(behind_cut=11, rounds_after_cut=1), "behind_cut"),
        (lambda: ShoeRules(rounds_after_cut=2), "rounds_after_cut"),
        (lambda: list(deal_shoe(NATURALS)), "416 cards, not 52"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(BadInput, match=cause):
        call()
