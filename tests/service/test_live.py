"""The automatic table: its clock, the close of betting, outages, shoes and rest."""

import pytest

from puntobanco import commitment, shuffle
from puntobanco.game.times import SECOND
from puntobanco.service.commands.betting import Deal, OfferSeed, PutSlip
from puntobanco.service.engine.command import Tick
from puntobanco.service.engine.runner import Received
from tests.support.cards import BANKER_WINS, PLAYER_WINS, SIX_CARDS
from tests.support.rooms import accepted, code, table


def live(**keys):
    return table("live", "auto", betting_seconds=10, card_seconds=1, result_seconds=2, **keys)


def test_a_round_goes_betting_then_cards_one_at_a_time_then_payment(open_pit):
    pit = open_pit(live(), stack=[SIX_CARDS])
    user = pit.guest("100")
    round, _ = pit.bet("live", user, banker=10)
    pit.wait(9)
    seconds = []
    for _ in range(9):
        now = pit.round(round.id)
        seconds.append((now.phase, len(now.shown), pit.balance(user)))
        pit.wait(1)
    dealing = [("dealing", cards, 90_00) for cards in range(7)]
    assert seconds == [("betting", 0, 90_00), *dealing, ("settled", 6, 109_50)]
    pit.wait(1)
    assert (pit.snapshot("live").round.number, pit.snapshot("live").round.phase) == (2, "betting")


@pytest.mark.parametrize(
    ("offered", "wanted", "played"),
    [(True, True, True), (True, False, False), (False, True, False)],
)
def test_auto_confirm_needs_both_the_operator_and_the_player(open_pit, offered, wanted, played):
    pit = open_pit(live(auto_confirm=offered), stack=[PLAYER_WINS])
    user = pit.guest("100")
    pit.change_user(user, auto_confirm=wanted)
    pit.bet("live", user, player=10)
    round = pit.wait_for("live", "settled")
    assert pit.balance(user) == (110_00 if played else 100_00)
    assert list(pit.slip(round, user).spots) == (["player"] if played else [])


def test_a_bet_received_in_time_beats_the_close_however_late_it_is_handled(open_pit):
    pit = open_pit(live())
    prompt, tardy, round = pit.guest(), pit.guest(), pit.snapshot("live").round
    pit.clock.skip(13)
    answers = pit.batch(
        pit.room.game_key("live"),
        Received(
            PutSlip(user_id=prompt, round_id=round.id, stakes={"player": 5_00}), round.closes_at - 1
        ),
        Received(
            PutSlip(user_id=tardy, round_id=round.id, stakes={"player": 5_00}), round.closes_at
        ),
    )
    assert (accepted(answers[0]).slip.staked, code(answers[1])) == (5_00, "betting_closed")
    assert pit.slip(round, prompt).confirmed == {"player": 5_00}


def test_after_the_close_only_a_repeat_succeeds(open_pit):
    pit = open_pit(live())
    user = pit.guest()
    pit.bet("live", user, player=10, revision=0)
    pit.wait_for("live", "dealing")
    assert accepted(pit.bet("live", user, player=10, revision=0)).slip.confirmed == {
        "player": 10_00
    }
    assert code(pit.bet("live", user, revision=1)) == "betting_closed"
    assert code(pit.bet("live", pit.guest(), player=10)) == "betting_closed"


def test_no_player_can_deal_at_a_live_table(open_pit):
    pit = open_pit(live())
    user = pit.guest()
    round, _ = pit.bet("live", user, player=10)
    assert code(pit.do("live", Deal(user_id=user, round_id=round.id))) == "wrong_mode"


@pytest.mark.parametrize(("late", "phase"), [(5, "dealing"), (5.001, "betting")])
def test_a_room_down_until_over_five_seconds_past_the_deadline_gets_a_fresh_timer(
    open_pit, late, phase
):
    pit = open_pit(live())
    user = pit.guest()
    round, _ = pit.bet("live", user, player=10)
    pit.clock.skip(10 + late)
    pit.restart()
    found = pit.snapshot("live").round
    assert (found.id, found.phase) == (round.id, phase)
    if phase == "betting":
        assert found.closes_at == pit.clock() + 10 * SECOND
        assert accepted(pit.bet("live", user)).slip.staked == 0


@pytest.mark.parametrize("cure", ["office", "restart"])
@pytest.mark.parametrize("key", ["card_seconds", "result_seconds"])
def test_a_corrected_pace_frees_a_table_at_once(open_pit, key, cure):
    pit = open_pit(table("live", "auto", **{key: 4000}))
    first = pit.snapshot("live").round
    pit.wait(100)
    assert pit.visit("live").round.id == first.id
    if cure == "office":
        pit.change_table("live", **{key: 1})
    else:
        pit.restart(table("live", "auto", **{key: 1}))
    pit.wait(15)
    assert (pit.round(first.id).phase, pit.snapshot("live").round.number) == ("settled", 2)


def test_a_corrected_timer_lets_betting_run_out_and_a_void_then_frees_the_table(open_pit):
    pit = open_pit(table("live", "auto", betting_seconds=4000, result_seconds=4000))
    first = pit.snapshot("live").round
    pit.change_table("live", betting_seconds=15, result_seconds=4)
    pit.wait(100)
    assert pit.round(first.id) == first
    accepted(pit.void(first))
    pit.wait(4)
    assert pit.snapshot("live").round.closes_at == pit.clock() + 15 * SECOND


def test_an_outage_in_the_deal_resumes_with_the_same_cards(open_pit):
    pit = open_pit(live(), stack=[SIX_CARDS])
    pit.wait(12)
    pit.clock.skip(3600)
    pit.restart()
    assert len(pit.snapshot("live").round.shown) == 3
    assert " ".join(map(str, pit.wait_for("live", "settled").shown)) == SIX_CARDS


def test_the_cut_card_is_announced_at_once_and_the_shoe_changes_after_its_round(open_pit):
    pit = open_pit(live(behind_cut=416 - 12), stack=[SIX_CARDS, "2D 3H 2C 3S 6D AD"])
    first = pit.snapshot("live")
    pit.wait(19 + 10 + 4)
    assert not pit.snapshot("live").round.cut_card
    pit.wait(1)
    assert (pit.snapshot("live").round.cut_card, pit.snapshot("live").shoe.ended) == (True, False)
    pit.wait_for("live", "settled")
    assert (pit.snapshot("live").shoe.ended, pit.snapshot("live").shuffling) == (True, False)
    pit.wait(2)
    assert pit.snapshot("live").shuffling
    pit.wait(2)
    second = pit.snapshot("live")
    assert (second.shuffling, second.round.number, second.round.shoe_id) == (
        False,
        1,
        second.shoe.id,
    )
    assert second.shoe.server_seed == first.game.next_seed != first.shoe.server_seed


def test_the_first_sixteen_offers_seed_the_next_shoe(open_pit):
    pit = open_pit(live(behind_cut=400))
    first = pit.snapshot("live")
    users = [pit.guest() for _ in range(17)]

    def offer(user, seed, to=commitment(first.game.next_seed)):  # noqa: B008
        return pit.do("live", OfferSeed(user_id=user, commitment=to, client_seed=seed))

    assert code(offer(users[0], "now", to=first.shoe.commitment)) == "unknown_commitment"
    assert [offer(user, f"s{n}") for n, user in enumerate(users[:16])] == [None] * 16
    assert (code(offer(users[16], "late")), offer(users[1], "new")) == ("seeds_full", None)
    while (snapshot := pit.snapshot("live")).shoe.id == first.shoe.id:
        pit.wait(10)
    client_seed = "|".join(["s0", "new", *(f"s{n}" for n in range(2, 16))])
    assert (first.shoe.client_seed, snapshot.shoe.client_seed) == ("", client_seed)
    assert snapshot.shoe.cards == shuffle(first.game.next_seed, client_seed)
    assert snapshot.game.next_offers == {}


def test_a_table_rests_when_nobody_has_looked_for_five_minutes(open_pit):
    pit = open_pit(live())
    pit.wait(299)
    assert pit.snapshot("live").status == "open"
    pit.wait(20)
    rested = pit.snapshot("live")
    assert (rested.status, rested.round.phase, rested.game.due_at) == ("resting", "settled", None)
    pit.do("live", Tick())
    assert pit.snapshot("live") == rested
    woken = pit.visit("live")
    assert (woken.status, woken.round.phase) == ("open", "betting")
    assert woken.round.number == rested.round.number + 1


def test_a_paused_table_finishes_its_round_and_opens_no_other(open_pit):
    pit = open_pit(live(), stack=[BANKER_WINS])
    user = pit.guest("100")
    pit.change_table("live", paused=True)
    accepted(pit.bet("live", user, banker=10))
    pit.wait(60)
    assert (pit.visit("live").status, pit.snapshot("live").round.number) == ("paused", 1)
    assert pit.balance(user) == 109_50
    pit.change_table("live", paused=False)
    assert (pit.snapshot("live").round.number, pit.snapshot("live").round.phase) == (2, "betting")


def test_totals_count_players_and_stakes_on_the_main_spots(open_pit):
    pit = open_pit(live())
    one, two = pit.guest(), pit.guest()
    pit.bet("live", one, player=10, big=1)
    pit.bet("live", two, player=20, tie=1)
    pit.bet("live", one, player=5, banker=1)
    assert pit.snapshot("live").game.totals == {
        "player": (2, 25_00),
        "tie": (1, 1_00),
        "banker": (1, 1_00),
    }
    pit.wait_for("live", "dealing")
    assert pit.snapshot("live").game.totals["banker"] == (0, 0)
    pit.wait_for("live", "betting")
    assert pit.snapshot("live").game.totals == {}
