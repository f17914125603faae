"""The solo game: retries, funds, shoes and seeds."""

import pytest

from puntobanco import commitment
from puntobanco.game.times import DAY, SECOND
from puntobanco.service.accounts import players
from puntobanco.service.commands.betting import Deal, OfferSeed, PutSlip
from puntobanco.service.commands.shoes import NewShoe
from puntobanco.store import slips
from puntobanco.store.games import SHOES
from tests.support.cards import BANKER_WINS, PLAYER_WINS, SIX_CARDS
from tests.support.rooms import accepted, code, table

SOLO = table("solo", "solo", "1-100")


@pytest.fixture
def pit(open_pit):
    return open_pit(SOLO + table("other", "solo"), stack=[BANKER_WINS, PLAYER_WINS])


def test_chips_leave_the_balance_at_once_and_come_back_when_cleared(pit):
    user = pit.guest("100")
    accepted(pit.bet("solo", user, player=30, tie=5))
    assert pit.balance(user) == 65_00
    accepted(pit.bet("solo", user))
    assert pit.balance(user) == 100_00


def test_a_return_is_rounded_down_once_on_the_whole_stake(pit):
    user = pit.guest("100")
    for stake in "0.50", "1.00", "1.01":
        accepted(pit.bet("solo", user, banker=stake))
    assert pit.play("solo", user, banker="1.01").slip.returned == 1_96


def test_the_same_credits_cannot_be_spent_at_two_tables(pit):
    user = pit.guest("100")
    accepted(pit.bet("solo", user, player=70))
    refusal = pit.bet("other", user, player="30.01")
    assert (refusal.code, refusal.figures["available"]) == ("insufficient_funds", "30.00")
    accepted(pit.bet("other", user, player=30))
    accepted(pit.bet("solo", user, banker=70))


def test_a_repeat_changes_nothing_and_a_late_request_brings_no_chip_back(pit):
    user = pit.guest("100")
    first = pit.bet("solo", user, player=10, revision=0)
    assert pit.bet("solo", user, player=10, revision=0) == first
    assert code(pit.bet("solo", user, player=20, revision=0)) == "stale"
    accepted(pit.bet("solo", user, revision=1))
    assert code(pit.bet("solo", user, player=10, revision=0)) == "stale"
    assert pit.balance(user) == 100_00


def test_a_round_is_dealt_and_paid_once(pit):
    user = pit.guest("100")
    round, _ = pit.bet("solo", user, banker=10)
    deal = Deal(user_id=user, round_id=round.id, revision=1)
    assert code(pit.do("solo", Deal(user_id=user, round_id=round.id, revision=0))) == "stale"
    first, second = pit.batch(pit.room.game_key("solo", user), deal, deal)
    assert first == second == pit.do("solo", deal)
    assert code(pit.bet("solo", user, round=round, banker=20)) == "betting_closed"
    assert (pit.balance(user), pit.snapshot("solo", user).round.number) == (109_50, 2)


def test_deal_refuses_a_bad_slip_whole_and_turns_no_card(pit):
    user = pit.guest()
    round = pit.visit("other", user).round
    deal = Deal(user_id=user, round_id=round.id)
    assert code(pit.do("other", deal)) == "empty_slip"
    pit.bet("other", user, big=5, player=4)
    assert code(pit.do("other", deal)) == "below_minimum"
    snapshot = pit.snapshot("other", user)
    assert (snapshot.round, snapshot.shoe.cards, pit.slip(round, user).confirmed) == (round, (), {})


def test_one_batch_can_hold_a_bet_its_deal_and_a_late_bet(pit):
    user = pit.guest("100")
    ids = {"user_id": user, "round_id": pit.visit("solo", user).round.id}
    bet, late = (PutSlip(**ids, stakes={"banker": stake}) for stake in (10_00, 20_00))
    _, dealt, refused = pit.batch(pit.room.game_key("solo", user), bet, Deal(**ids), late)
    assert (dealt.slip.returned, code(refused)) == (19_50, "betting_closed")


def test_a_seed_counts_until_the_first_deal_and_is_never_carried_over(open_pit):
    pit = open_pit(SOLO)
    user = pit.guest()
    shoe = pit.visit("solo", user).shoe

    def offer(seed):
        return pit.do("solo", OfferSeed(user_id=user, commitment=shoe.commitment, client_seed=seed))

    assert (offer("first"), offer("mine")) == (None, None)
    assert pit.snapshot("solo", user).shoe.burn_card is None
    round, _ = pit.play("solo", user, player=1)
    dealt = pit.snapshot("solo", user).shoe
    assert (dealt.client_seed, dealt.burn_card) == ("mine", dealt.cards[0])
    assert round.offset == 1 + (dealt.burn_card.value or 10)
    assert (offer("mine"), code(offer("too late"))) == (None, "unknown_commitment")

    promised = commitment(pit.snapshot("solo", user).game.next_seed)
    pit.do("solo", NewShoe(user_id=user, ends=shoe.id))
    pit.play("solo", user, player=1)
    following = pit.snapshot("solo", user).shoe
    assert (following.commitment, following.client_seed) == (promised, "")


def test_a_player_ends_a_shoe_between_rounds_and_only_once(pit):
    user = pit.guest()
    old = pit.play("solo", user, player=1).round.shoe_id
    end = NewShoe(user_id=user, ends=old)
    pit.bet("solo", user, player=1)
    assert code(pit.do("solo", end)) == "round_in_progress"
    pit.bet("solo", user)
    assert pit.do("solo", end) is None
    snapshot = pit.snapshot("solo", user)
    assert (snapshot.round.shoe_id, snapshot.round.number) == (snapshot.shoe.id, 1)
    assert pit.read(SHOES.get, old).ended
    assert (pit.do("solo", end), pit.snapshot("solo", user).shoe) == (None, snapshot.shoe)
    assert code(pit.do("solo", NewShoe(user_id=user, ends="another"))) == "stale"


@pytest.mark.parametrize(("rounds_after_cut", "rounds"), [(0, 3), (1, 4)])
def test_the_cut_card_comes_out_when_a_card_behind_it_is_drawn(open_pit, rounds_after_cut, rounds):
    # The burn and two rounds take exactly the 12 cards in front of the cut card.
    settings = table("solo", "solo", behind_cut=416 - 12, rounds_after_cut=rounds_after_cut)
    pit = open_pit(settings, stack=[PLAYER_WINS, SIX_CARDS, BANKER_WINS])
    user = pit.guest()
    played = [pit.play("solo", user, player=5).round for _ in range(rounds + 1)]
    assert [round.number for round in played] == [*range(1, rounds + 1), 1]
    assert [round.number for round in played if round.cut_card] == [3]


def test_ending_no_shoe_is_stale_once_a_shoe_is_in_play(pit):
    user = pit.guest()
    pit.play("solo", user, player=1)
    assert code(pit.do("solo", NewShoe(user_id=user, ends=None))) == "stale"


def test_a_pause_lets_chips_that_are_down_be_played_and_takes_no_new_ones(pit):
    user = pit.guest()
    pit.bet("solo", user, player=1)
    pit.change_table("solo", paused=True)
    pit.play("solo", user, player=2)
    assert (
        code(pit.bet("solo", user, player=1))
        == code(pit.bet("solo", pit.guest(), player=1))
        == "table_paused"
    )


def test_chips_of_a_void_round_that_were_never_a_bet_are_not_the_last_bet(pit):
    user = pit.guest()
    pit.play("other", user, player=5)
    pit.void(pit.bet("other", user, banker=1).round)
    assert pit.read(slips.last_bets, "other", [user]) == {user: {"player": 5_00}}


def test_the_burn_can_be_turned_off(open_pit):
    pit = open_pit(table("solo", "solo", burn=False))
    user = pit.guest()
    assert pit.play("solo", user, player=5).round.offset == 0
    assert pit.snapshot("solo", user).shoe.burn_card is None


def test_chips_left_for_90_days_are_returned(pit):
    user = pit.guest("100")
    round, _ = pit.bet("solo", user, player=30)
    pit.wait(90 * DAY / SECOND - 1)
    assert pit.balance(user) == 70_00
    pit.wait(1)
    assert (pit.balance(user), pit.round(round.id).void_code) == (100_00, "expired")
    assert pit.play("solo", user, banker=10).slip.returned == 19_50


def test_a_refill_is_for_those_with_nothing_to_bet_and_nothing_open(pit):
    user = pit.guest("1.99")

    def refill(credits=50_00):
        return pit.write(players.refill, pit.clock(), user, credits)

    assert refill().figures == {"reason": "enough"}
    pit.bet("solo", user, player=1)
    assert refill().figures == {"reason": "open_bets", "table": "solo"}
    pit.play("solo", user, player=1)
    before = pit.snapshot("solo", user)
    assert refill(0).figures == {"reason": "off"}
    assert refill().funds.balance == 50_99
    assert (code(refill()), pit.snapshot("solo", user)) == ("no_refill", before)
