"""A real dealer's table: every slip has a way out, and everything is logged."""

import pytest
from sqlalchemy import select

from puntobanco import Card, parse_cards
from puntobanco.game.times import DAY, SECOND
from puntobanco.service.commands.dealing import (
    ConfirmResult,
    EnterCard,
    OpenBetting,
    ReportCut,
    SetPresence,
    TakeBack,
)
from puntobanco.service.commands.shoes import ListExposed, NewShoe
from puntobanco.store.schema import staff_log
from tests.support.cards import BANKER_WINS, PLAYER_WINS
from tests.support.rooms import accepted, code, table


@pytest.fixture
def pit(open_pit):
    return open_pit(table("real", "dealer", betting_seconds=10))


@pytest.fixture
def dealer(pit):
    return pit.staff("dealer", "Ana")


def on_round(pit, dealer, kind, **more):
    return pit.do("real", kind(user_id=dealer, round_id=pit.snapshot("real").round.id, **more))


def dealing(pit, dealer):
    pit.open_round("real", dealer)
    return pit.wait_for("real", "dealing")


def logged(pit, action):
    columns = staff_log.c["staff_name", "before", "after"]
    query = select(*columns).where(staff_log.c.action == action).order_by(staff_log.c.id)
    return [tuple(row) for row in pit.read(lambda connection: connection.execute(query).all())]


def test_a_shoe_and_its_burn_come_before_betting(pit, dealer):
    assert (pit.snapshot("real").status, pit.snapshot("real").round) == ("no_dealer", None)
    assert code(pit.do("real", OpenBetting(user_id=dealer))) == "shoe_needed"
    assert code(pit.do("real", NewShoe(user_id=dealer, ends=None))) == "burn_card_needed"
    start = NewShoe(user_id=dealer, ends=None, burn_card=Card.parse("KH"))
    assert code(pit.do("real", NewShoe(user_id=pit.guest(), ends=None))) == "forbidden"
    assert pit.do("real", start) is None
    snapshot = pit.snapshot("real")
    assert (snapshot.status, snapshot.shoe.drawn, snapshot.shoe.commitment) == ("open", 11, None)
    assert (pit.do("real", start), pit.snapshot("real").shoe) == (None, snapshot.shoe)
    opened = pit.do("real", OpenBetting(user_id=dealer))
    assert pit.do("real", OpenBetting(user_id=dealer)) == opened
    change = NewShoe(user_id=dealer, ends=snapshot.shoe.id, burn_card=Card.parse("2H"))
    assert code(pit.do("real", change)) == "round_in_progress"


def test_the_server_places_each_card_and_pays_only_on_confirmation(pit, dealer):
    user = pit.guest("100")
    pit.open_round("real", dealer)
    pit.bet("real", user, banker=10)
    pit.wait_for("real", "dealing")
    round, _ = pit.enter("real", dealer, "TC 2S 6D 3H")
    assert (round.coup.next_side, code(on_round(pit, dealer, ConfirmResult))) == (
        "banker",
        "hands_unfinished",
    )
    round, _ = pit.enter("real", dealer, "3C")
    assert (str(round.coup.banker), round.phase, pit.balance(user)) == (
        "2S 3H 3C",
        "dealing",
        90_00,
    )

    confirm = ConfirmResult(user_id=dealer, round_id=round.id, revision=5, open_next=True)
    settled = pit.do("real", confirm)
    assert pit.do("real", confirm) == settled
    assert (pit.balance(user), pit.snapshot("real").round.number) == (109_50, 2)
    assert code(pit.do("real", TakeBack(user_id=dealer, round_id=round.id))) == "round_over"


def test_a_card_that_was_taken_back_stays_back(pit, dealer):
    dealing(pit, dealer)
    assert code(on_round(pit, dealer, TakeBack)) == "no_card"
    entered = pit.enter("real", dealer, "9C", revision=0)
    assert pit.enter("real", dealer, "9C", revision=0) == entered
    taken = on_round(pit, dealer, TakeBack, revision=1)
    assert on_round(pit, dealer, TakeBack, revision=1) == taken
    assert code(pit.enter("real", dealer, "9C", revision=0)) == "stale"
    assert (taken.round.shown, taken.round.taken_back) == ((), (Card.parse("9C"),))
    assert logged(pit, "take_back") == [("Ana", "9C", "")]


def test_without_a_revision_the_same_card_twice_is_two_cards(pit, dealer):
    dealing(pit, dealer)
    assert len(pit.enter("real", dealer, "9C 9C").round.shown) == 2
    on_round(pit, dealer, TakeBack)
    assert on_round(pit, dealer, TakeBack).round.shown == ()


def test_a_card_that_no_hand_may_take_is_burned_for_all_to_see(pit, dealer):
    pit.open_round("real", dealer)
    pit.enter("real", dealer, "5H")
    pit.wait_for("real", "dealing")
    pit.enter("real", dealer, "6H", exposed=True)
    pit.enter("real", dealer, f"{PLAYER_WINS} 7H")
    on_round(pit, dealer, ConfirmResult)
    assert code(pit.enter("real", dealer, "8H")) == "round_over"
    round, _ = pit.enter("real", dealer, "8H", exposed=True)
    assert " ".join(map(str, round.coup.cards)) == PLAYER_WINS
    assert [str(card) for card, exposed in round.entries if exposed] == ["5H", "6H", "7H", "8H"]
    assert pit.snapshot("real").shoe.seen[1:] == round.shown
    assert len(logged(pit, "burn_exposed")) == 4


def test_a_ninth_copy_needs_accepting_and_ends_the_shoe(pit, dealer):
    for _ in range(2):
        dealing(pit, dealer)
        pit.deal_cards("real", dealer, "4S 4S 4S 4S")
    dealing(pit, dealer)
    assert code(pit.enter("real", dealer, "4S")) == "too_many_copies"
    accepted(pit.enter("real", dealer, "4S", accept=True))
    assert not pit.snapshot("real").shoe.ended
    pit.deal_cards("real", dealer, "2C 5H 3C")
    assert pit.snapshot("real").shuffling
    assert logged(pit, "accept_extra_copy") == [("Ana", None, "4S")]
    assert code(pit.do("real", OpenBetting(user_id=dealer))) == "shoe_needed"


def test_the_cut_card_can_be_reported_withdrawn_and_reported_late(pit, dealer):
    dealing(pit, dealer)
    assert on_round(pit, dealer, ReportCut).round.cut_card
    assert not on_round(pit, dealer, ReportCut, out=False).round.cut_card
    pit.deal_cards("real", dealer, PLAYER_WINS)
    assert not pit.snapshot("real").shoe.ended
    on_round(pit, dealer, ReportCut)
    assert pit.snapshot("real").shoe.ended


def counted(pit):
    """What the shoe has counted, and how it will end."""
    shoe = pit.snapshot("real").shoe
    return " ".join(map(str, shoe.seen)), shoe.drawn, shoe.last_round, shoe.ended


def test_between_rounds_a_card_or_the_cut_card_can_be_undone_but_not_a_paid_card(pit, dealer):
    dealing(pit, dealer)
    pit.deal_cards("real", dealer, PLAYER_WINS)
    paid = counted(pit)
    pit.enter("real", dealer, "8H 9H", exposed=True)
    on_round(pit, dealer, ReportCut)
    assert counted(pit) == (f"{paid[0]} 8H 9H", paid[1] + 2, 1, True)
    on_round(pit, dealer, ReportCut, out=False)
    for _ in range(2):
        accepted(on_round(pit, dealer, TakeBack))
    assert (code(on_round(pit, dealer, TakeBack)), counted(pit)) == ("round_over", paid)

    accepted(pit.enter("real", dealer, "QD " * 9, exposed=True, accept=True))
    assert pit.snapshot("real").shuffling
    on_round(pit, dealer, TakeBack)
    assert (pit.open_round("real", dealer).number, pit.audit()) == (2, [])
    pit.deal_cards("real", dealer, PLAYER_WINS)
    on_round(pit, dealer, ReportCut)
    pit.do("real", NewShoe(user_id=dealer, ends=None, burn_card=Card.parse("2H")))
    assert code(on_round(pit, dealer, ReportCut, out=False)) == "round_over"


def test_cards_exposed_before_a_shoes_first_round_are_counted_once(pit, dealer):
    pit.do("real", NewShoe(user_id=dealer, ends=None, burn_card=Card.parse("2H")))
    shoe = pit.snapshot("real").shoe

    def expose(cards, revision=None):
        listed = {"shoe_id": shoe.id, "cards": tuple(parse_cards(cards)), "revision": revision}
        return pit.do("real", ListExposed(user_id=dealer, **listed))

    assert [expose("5H 6H 7H", shoe.version) for _ in range(2)] == [None, None]
    accepted(expose("5H 6H"))
    assert code(expose("5H 6H 7H", shoe.version)) == "stale"
    assert code(expose("2H " * 8)) == "too_many_copies"
    assert logged(pit, "list_exposed") == [("Ana", "", "5H 6H 7H"), ("Ana", "5H 6H 7H", "5H 6H")]

    round = pit.open_round("real", dealer)
    assert (round.offset, round.shown, round.coup.cards) == (3, tuple(parse_cards("5H 6H")), ())
    assert (counted(pit)[:2], code(expose("5H"))) == (("2H 5H 6H", 5), "stale")
    on_round(pit, dealer, TakeBack)
    assert (counted(pit)[:2], pit.audit()) == (("2H 5H", 4), [])
    pit.deal_cards("real", dealer, PLAYER_WINS)
    assert counted(pit)[:2] == (f"2H 5H {PLAYER_WINS}", 4 + len(PLAYER_WINS.split()))


def test_no_round_opens_by_itself_after_the_last_of_a_shoe(pit, dealer):
    round = dealing(pit, dealer)
    pit.enter("real", dealer, BANKER_WINS)
    on_round(pit, dealer, ReportCut)
    accepted(on_round(pit, dealer, ConfirmResult, open_next=True))
    assert (pit.snapshot("real").round.id, pit.snapshot("real").shuffling) == (round.id, True)
    assert pit.open_round("real", dealer).number == 1


def test_with_no_dealer_no_bets_are_taken(pit, dealer):
    user = pit.guest()
    pit.open_round("real", dealer)
    pit.bet("real", user, player=10)
    pit.do("real", SetPresence(user_id=dealer, present=False))
    assert (pit.snapshot("real").status, code(pit.bet("real", user, player=20))) == (
        "no_dealer",
        "no_dealer",
    )
    accepted(pit.bet("real", user, player=5))
    round = pit.wait_for("real", "dealing")
    assert (pit.slip(round, user).spots, pit.balance(user)) == ({}, 5000_00)
    assert pit.do("real", OpenBetting(user_id=dealer)).round == round
    assert pit.snapshot("real").status == "open"
    pit.enter("real", dealer, "2C")
    assert code(pit.do("real", OpenBetting(user_id=dealer))) == "round_in_progress"


def test_corrections_never_use_a_round_up_but_its_cards_are_limited(pit, dealer):
    round = dealing(pit, dealer)
    ids = {"user_id": dealer, "round_id": round.id}
    slip_ups = [EnterCard(**ids, card=Card.parse("2C")), TakeBack(**ids)] * 70
    accepted(pit.batch(pit.room.game_key("real"), *slip_ups)[-1])
    accepted(pit.enter("real", dealer, "2C 3C 4C 5C 6C 7C 8C 9C TC JC " * 6))
    assert code(pit.enter("real", dealer, "QC")) == "too_many_cards"
    accepted(on_round(pit, dealer, ConfirmResult))


def test_after_an_outage_betting_stays_closed_and_the_cards_count(pit, dealer):
    opened = pit.open_round("real", dealer)
    pit.clock.skip(16)
    pit.restart()
    round, _ = pit.enter("real", dealer, "2C")
    assert (round.phase, round.closes_at) == ("dealing", opened.closes_at)
    assert round.coup.cards == (Card.parse("2C"),)


def test_one_more_round_can_follow_the_cut_card(open_pit):
    pit = open_pit(table("real", "dealer", rounds_after_cut=1))
    dealer = pit.staff()
    dealing(pit, dealer)
    on_round(pit, dealer, ReportCut)
    pit.deal_cards("real", dealer, PLAYER_WINS)
    assert pit.open_round("real", dealer).number == 2
    pit.deal_cards("real", dealer, PLAYER_WINS)
    assert pit.snapshot("real").shoe.ended
    pit.enter("real", dealer, "8H", exposed=True)
    on_round(pit, dealer, TakeBack)
    on_round(pit, dealer, ReportCut, out=False)
    assert pit.snapshot("real").shoe.ended


def test_a_silent_dealer_counts_as_gone_and_another_can_take_over(pit, dealer):
    other = pit.staff("dealer", "Bo")
    dealing(pit, dealer)
    pit.do("real", SetPresence(user_id=other))
    pit.wait(59)
    assert pit.snapshot("real").game.dealer_name == "Ana"
    pit.wait(1)
    assert pit.snapshot("real").status == "no_dealer"
    pit.do("real", SetPresence(user_id=dealer))
    pit.do("real", SetPresence(user_id=other, take_over=True))
    assert logged(pit, "take_table")[-1] == ("Bo", "Ana", "Bo")
    assert pit.deal_cards("real", other, PLAYER_WINS).round.phase == "settled"


def test_a_paused_table_opens_no_betting(pit, dealer):
    dealing(pit, dealer)
    pit.change_table("real", paused=True)
    accepted(pit.deal_cards("real", dealer, PLAYER_WINS))
    assert code(pit.do("real", OpenBetting(user_id=dealer))) == "table_paused"


def test_a_round_that_was_never_finished_is_void_after_90_days(pit, dealer):
    user = pit.guest("100")
    round = pit.open_round("real", dealer)
    pit.bet("real", user, player=10)
    pit.wait(90 * DAY / SECOND - 1)
    assert pit.round(round.id).phase == "dealing"
    pit.wait(1)
    assert (pit.round(round.id).void_code, pit.balance(user)) == ("expired", 100_00)


def test_staff_cannot_bet(pit, dealer):
    pit.open_round("real", dealer)
    assert code(pit.bet("real", dealer, player=10)) == "staff_cannot_bet"
