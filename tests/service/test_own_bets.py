"""A room's own bets at its tables, and what a change to the settings file does to them."""

import pytest

from puntobanco import BadInput
from puntobanco.analysis import odds
from puntobanco.store import tables
from puntobanco.store.office import reports
from tests.support.bets import KNOWN_BETS, SEVEN_OVER_SIX, THREE_CARD_SEVEN, one_line
from tests.support.cards import BANKER_WINS
from tests.support.rooms import accepted, code, table

SEVENS = ["lucky_7", "super_lucky_7"]
SOLO = table("solo", "solo", side_bets=SEVENS)


def returns(slip):
    return {bet: spot.returned for bet, spot in slip.spots.items()}


def test_an_own_bet_is_paid_under_the_limits_of_a_side_bet(open_pit):
    pit = open_pit(KNOWN_BETS + SOLO + table("plain", "solo"), stack=[SEVEN_OVER_SIX, BANKER_WINS])
    user = pit.guest()
    assert code(pit.bet("solo", user, lucky_7=61)) == "above_maximum"
    assert code(pit.bet("solo", user, small_6=1)) == "unknown_bet"
    assert code(pit.bet("plain", user, lucky_7=1)) == "unknown_bet"
    won = pit.play("solo", user, lucky_7=60, super_lucky_7=1)
    assert returns(won.slip) == {"lucky_7": 420_00, "super_lucky_7": 31_00}
    assert returns(pit.play("solo", user, lucky_7=1).slip) == {"lucky_7": 0}


@pytest.mark.parametrize(
    "later",
    [
        one_line("lucky_7", 'winner = "tie"') + table("solo", "solo", side_bets=["lucky_7"]),
        table("solo", "solo"),
    ],
    ids=["edited", "deleted"],
)
def test_a_change_to_a_definition_never_reaches_back(open_pit, later):
    pit = open_pit(KNOWN_BETS + SOLO, stack=[SEVEN_OVER_SIX] * 2)
    user = pit.guest()
    paid = pit.play("solo", user, lucky_7=10)
    pit.bet("solo", user, lucky_7=10)
    pit.restart(later)
    assert returns(pit.play("solo", user, lucky_7=10).slip) == {"lucky_7": 70_00}
    assert pit.snapshot("solo", user).terms.pays.get("lucky_7") != paid.round.terms.pays["lucky_7"]
    assert pit.audit() == []
    accepted(pit.void(paid.round))
    assert pit.balance(user) == 5060_00
    (taking,) = pit.read(reports.takings, reports.Scope(0, 10**6), "bet")
    assert (taking.turnover, taking.returned) == (10_00, 70_00)
    assert round(odds(taking.pays)["lucky_7"].rtp, 5) == 0.81704


def test_a_correction_pays_by_the_definition_of_its_round(open_pit):
    pit = open_pit(KNOWN_BETS + table("real", "dealer", side_bets=SEVENS))
    dealer, user = pit.staff(), pit.guest()
    round = pit.open_round("real", dealer)
    pit.bet("real", user, lucky_7=10)
    accepted(pit.deal_cards("real", dealer, SEVEN_OVER_SIX))
    pit.restart(table("real", "dealer"))
    accepted(pit.correct(round, THREE_CARD_SEVEN))
    assert pit.balance(user) == 5150_00


def test_the_audit_sees_an_own_bet_that_was_paid_wrongly(open_pit):
    pit = open_pit(KNOWN_BETS + SOLO, stack=[SEVEN_OVER_SIX])
    pit.play("solo", pit.guest(), lucky_7=10)
    pit.audited = False
    wrong = """UPDATE slips SET spots = '{"lucky_7":[1000,1000,16000]}'"""
    pit.write(lambda connection: connection.exec_driver_sql(wrong))
    assert any("got 160.00 on lucky_7, where the cards say 70.00" in p for p in pit.audit())


def test_the_edge_guard_closes_an_own_bet_just_when_it_favours_the_player(open_pit):
    naturals = one_line("naturals", "natural = true", pays=1.85)
    pit = open_pit(naturals + table("solo", "solo", side_bets=["naturals"], edge_guard=True))
    user, closures = pit.guest(), []
    for _ in range(50):
        pit.play("solo", user, player=5)
        now = pit.snapshot("solo", user)
        favoured = odds(now.terms.pays, without=now.shoe.seen)["naturals"].rtp > 1
        closures.append((favoured, now.terms.closed.get("naturals")))
    assert set(closures) == {(True, "edge_guard"), (False, None)}


def test_an_own_bet_may_favour_the_player_only_on_purpose(open_pit):
    pit, generous = open_pit(table("t", "solo")), one_line("naturals", "natural = true", pays=2)
    with pytest.raises(BadInput, match=r"naturals returns 102\.91% on a full shoe"):
        pit.restart(generous + table("t", "solo", side_bets=["naturals"]))
    pit.restart(generous + table("t", "solo", side_bets=["naturals"], favour_players=True))
    assert "naturals" in pit.snapshot("t", pit.guest()).terms.open_bets


def test_what_the_office_set_for_a_bet_goes_with_its_definition(open_pit):
    pit = open_pit(KNOWN_BETS + SOLO)
    own_pays = {"tie": "9", "lucky_7.two_cards": "5", "super_lucky_7.six_cards": "90"}
    pit.change_table("solo", pays=own_pays, closed_bets=["tie", *SEVENS])
    pit.restart(one_line("lucky_7", "cards = 6", 2) + table("solo", "solo", side_bets=["lucky_7"]))
    setup = pit.read(tables.get, "solo").setup
    assert (setup.pays, setup.closed_bets) == ({"tie": "9"}, ["tie", "lucky_7"])


def test_the_longest_definition_fits_the_reports(open_pit):
    lines = ",".join(
        f'{{ name = "line_{n}_{hash((n,)) % 10**18}", label = "{n} {hash((n, n))}", pays = 1, '
        f"when = {{ player_total = {n % 10}, banker_total = {n // 10} }} }}"
        for n in range(40)
    )
    pit = open_pit(f"[bets.long]\nlines = [{lines}]\n" + table("t", "solo", side_bets=["long"]))
    pit.play("t", pit.guest(), long=1)
    (taking,) = pit.read(reports.takings, reports.Scope(0, 10**6), "bet")
    assert len(taking.pays["long"]) == 40


def test_an_edit_that_does_not_suit_the_offices_pays_says_where_they_were_set(open_pit, caplog):
    listed = table("solo", "solo", side_bets=["mine"])
    pit = open_pit(one_line("mine", "margin = 0", pays=8) + listed)
    pit.change_table("solo", pays={"mine": "9"})
    with pytest.raises(BadInput, match=r"mine returns 317.* edit the table in the office first"):
        pit.restart(one_line("mine", "cards = 6", pays=2) + listed)
    with pytest.raises(BadInput, match=r"mine returns 127.* if that is meant$"):
        pit.restart(one_line("mine", "cards = 6", pays=3) + listed)
    pit.restart(table("solo", "solo"))
    assert "Table solo no longer offers mine" in caplog.text
