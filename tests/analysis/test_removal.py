from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from puntobanco import parse_cards, pay_table, play
from puntobanco.analysis.removal import removal_effects
from puntobanco.rules.cards import DECK, RANKS, format_cards


def all_but(kept):
    return format_cards((Counter(DECK * 2) - Counter(parse_cards(kept))).elements())


def test_effects_agree_with_playing_out_every_order():
    pays = pay_table("push-seven").with_side_bets(["dragon_7", "either_pair", "perfect_pair"])
    kept = "2C 2D 3S 4H 7S KD 9C"

    def returns(cards):
        coups = Counter(map(play, permutations(cards, 6)))
        paid = {b: sum(n * pays.returned(b, 100, c) for c, n in coups.items()) for b in pays}
        return {bet: Fraction(cents, 100 * coups.total()) for bet, cents in paid.items()}

    cards = parse_cards(kept)
    now = returns(cards)
    after = {card.rank: returns([other for other in cards if other != card]) for card in cards}
    assert removal_effects(pays, 2, all_but(kept), None) == {
        bet: {rank: after[rank][bet] - now[bet] if rank in after else None for rank in RANKS}
        for bet in pays
        if bet != "perfect_pair"
    }


def test_the_published_dragon_count_follows_from_the_effects():
    effects = removal_effects(pay_table("push-seven"), 8, "", None)["dragon_7"]
    tags = [round(effect / Fraction(3, 1000)) for effect in effects.values()]
    assert tags == [0, 0, 0, -1, -1, -1, -1, 2, 2, 0, 0, 0, 0]


def test_the_effects_of_the_cards_that_are_left_add_up_to_nothing():
    # Taking out a card that nobody sees changes no odds.
    for effects in removal_effects(pay_table("bonus"), 1, "A A 5H K", None).values():
        left = Counter(RANKS * 4) - Counter("AA5K")
        assert sum(effects[rank] * count for rank, count in left.items()) == 0
        assert any(effects.values())


@pytest.mark.parametrize("bet", ["banker", "player_pair"])
def test_no_card_can_leave_a_shoe_of_six(bet):
    effects = removal_effects(pay_table(), 2, all_but("2C 2D 3S 4H 7S KD"), None)
    assert effects[bet] == dict.fromkeys(RANKS)
