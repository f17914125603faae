"""Tables of one to eight decks."""

from collections import Counter

import pytest

from puntobanco import BadInput
from puntobanco.service.commands.shoes import NewShoe
from tests.support.bets import PAIRS, one_line
from tests.support.rooms import accepted, code, table


def end_shoe(pit, user):
    accepted(pit.do("solo", NewShoe(user_id=user, ends=pit.snapshot("solo", user).shoe.id)))


@pytest.mark.parametrize("decks", [1, 2, 6])
def test_an_automatic_table_deals_whole_shoes_of_its_decks(open_pit, decks):
    shoe_rules = {"decks": decks, "behind_cut": 52 * decks - 46}
    pit = open_pit(table("live", "auto", edge_guard=True, **shoe_rules))
    user = pit.guest()
    first = pit.visit("live").shoe
    assert set(Counter(first.cards).values()) == {decks}
    while pit.visit("live").shoe.id == first.id:
        accepted(pit.bet("live", user, banker=5))
        pit.wait_for("live", "settled")
        pit.wait_for("live", "betting")
    assert len(pit.snapshot("live").shoe.cards) == 52 * decks


def test_one_deck_offers_no_suited_pair(open_pit):
    twins = one_line("twins", 'banker_pair = "suited"')
    listed = ["perfect_pair", "pairs", "twins", "big"]
    pit = open_pit(PAIRS + twins + table("solo", "solo", decks=1, side_bets=listed))
    user = pit.guest()
    pays = pit.visit("solo", user).terms.pays
    assert (list(pays)[3:], list(pays["pairs"])) == (["pairs", "big"], ["coloured", "mixed"])
    assert code(pit.bet("solo", user, perfect_pair=1)) == "unknown_bet"


def test_a_dealer_is_stopped_at_the_second_copy_of_a_card_in_one_deck(open_pit):
    pit = open_pit(table("real", "dealer", decks=1))
    dealer = pit.staff()
    pit.open_round("real", dealer)
    pit.wait_for("real", "dealing")
    assert code(pit.enter("real", dealer, "9C 9C")) == "too_many_copies"


def test_pays_are_judged_by_the_tables_decks(open_pit):
    pit = open_pit(table("solo", "solo", decks=1, pays={"player_pair": 15}))
    with pytest.raises(BadInput, match=r"player_pair returns 119\.52%"):
        pit.change_table("solo", decks=8)


def test_a_shoe_keeps_its_decks_and_only_the_bets_that_suit_them(open_pit):
    pit = open_pit(table("solo", "solo", decks=1))
    user = pit.guest()
    pit.play("solo", user, banker=5)

    pit.restart(table("solo", "solo", variant="progressive"))
    terms = pit.play("solo", user, banker=5).round.terms
    assert (terms.decks, {"jackpot", "perfect_pair"} & set(terms.pays)) == (1, set())
    end_shoe(pit, user)
    assert pit.play("solo", user, jackpot=1, perfect_pair=1).round.terms.decks == 8

    # This pay is fair on one deck, but not on the eight that are still in play.
    pit.restart(table("solo", "solo", decks=1, pays={"player_pair": 15}))
    assert code(pit.bet("solo", user, player_pair=1)) == "bet_closed"
    end_shoe(pit, user)
    assert pit.play("solo", user, player_pair=1).round.terms.decks == 1
