"""A room's own bets and a table's decks, in the back office and the API."""

import pytest

from tests.server.office.pages import Office, alert
from tests.support.bets import KNOWN_BETS, SEVEN_OVER_SIX, one_line
from tests.support.clients import ok
from tests.support.rooms import table

GAME = {"variant": "classic", "burn": "on", "behind_cut": "14", "rounds_after_cut": "0"}
MARKUP = "=<b>Harbour</b> & 7"
HARBOUR = one_line("reason", 'winner = "player", player_total = 7', pays=10, name=MARKUP)


@pytest.mark.databases
def test_an_admin_offers_an_own_bet_and_reads_its_report(serve):
    room = serve(HARBOUR + table("solo", "solo"), stack=[SEVEN_OVER_SIX])
    office, guest = Office(room), room.guest()
    assert MARKUP in office.read("/tables/solo/rules")
    office.do("/tables/solo/game", **GAME, offer="own", side_bets=["big", "reason"])
    assert "Side bets: Big, Reason" in office.read("/log")
    office.do("/tables/solo/pays", **{"reason.win": "9"}, reason="A smaller prize")
    round = guest.play("solo", reason="2")
    assert round["bets"]["reason"]["returned"] == "20.00"
    assert f"{MARKUP} $2.00 returned $20.00" in office.read(f"/rounds/{round['id']}")
    assert office.rows("Figures", "/reports", by="bet")[0][:6:5] == [MARKUP, "81.63%"]

    office.do("/lobby", copy="solo", mode="solo", table_id="copy")
    room.stop()
    assert "reason" in room.start().guest().table("copy")["open_bets"]

    room.stop()
    room.settings = room.settings.replace(HARBOUR, "")
    office = Office(room.start(), name="another")
    assert [room.guest().table(id)["open_bets"][3:] for id in ("solo", "copy")] == [["big"]] * 2
    assert office.sheet("/reports.csv", by="bet", bet="reason")[0]["name"] == f"'{MARKUP}"


def test_the_api_gives_the_definition_and_a_round_its_names(serve):
    room = serve(KNOWN_BETS + table("solo", "solo", side_bets=["lucky_7"]), stack=[SEVEN_OVER_SIX])
    guest = room.guest()
    own = guest.table("solo")["terms"]["own_bets"]["lucky_7"]
    when = {"winner": ["player"], "player_total": [7]}
    assert (own["name"]["el"], own["lines"]["three_cards"]["when"]) == ("Τυχερό 7", when)
    assert round(ok(guest.get("tables/solo/odds"))["bets"]["lucky_7"]["rtp"], 5) == 0.81704
    played = guest.play("solo", lucky_7="1")
    assert (played["lines"]["lucky_7"], played["bet_names"]) == (
        "two_cards",
        {"lucky_7": own["name"]},
    )


def test_the_odds_and_the_reports_follow_the_decks_of_the_shoe(serve):
    room = serve(table("solo", "solo"))
    office, guest = Office(room), room.guest()
    guest.play("solo", banker="5")
    office.do("/tables/solo/game", **GAME, decks="1")
    now = guest.table("solo")
    assert (now["decks"], now["terms"]["decks"], now["shoe"]["decks"]) == (1, 8, 8)
    assert ok(guest.get("tables/solo/odds"))["unseen"] > 400

    ok(guest.post("tables/solo/shoe", json={"ends": now["shoe"]["id"]}))
    odds = ok(guest.get("tables/solo/odds"))
    assert (odds["unseen"], odds["bets"]["player_pair"]["win"]) == (52, 3 / 51)
    assert "perfect_pair" not in odds["bets"]
    guest.play("solo", player_pair="1")
    assert office.rows("Figures", "/reports", by="bet", bet="player_pair")[0][5] == "70.59%"
    office.do("/tables/solo/pays", tie="9")


@pytest.mark.parametrize(
    ("changes", "field", "cause"),
    [
        ({"variant": "progressive", "decks": "6"}, "decks", "the jackpot needs 8 decks, not 6"),
        ({"decks": "1", "behind_cut": "52"}, "behind_cut", "from 6 to 41"),
        ({"decks": "9"}, "decks", "8"),
        ({"offer": "own", "side_bets": "gift"}, "offer", "Gift then returns 227.32%"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_at_its_field(serve, changes, field, cause):
    office = Office(serve(one_line("gift", "cards = 4") + table("solo", "solo")))
    refused = office.post("/tables/solo/game", **GAME | changes)
    assert cause in alert(refused)
    assert f'data-field="{field}"' in refused.text


def test_what_is_set_for_a_bet_outlasts_a_time_with_too_few_decks_for_it(serve):
    room = serve(table("solo", "solo", pays={"perfect_pair": 20}))
    office, guest = Office(room), room.guest()
    guest.play("solo", banker="5")
    office.do("/tables/solo/game", **GAME, decks="1")
    office.do("/tables/solo/pays", tie="9")
    office.do("/tables/solo/side-bets", all="close")
    on_the_old_shoe = guest.table("solo")
    assert on_the_old_shoe["open_bets"] == ["player", "banker", "tie"]
    assert on_the_old_shoe["terms"]["pays"]["perfect_pair"][0]["times"] == "20"


def test_the_odds_outlast_a_correction_that_leaves_too_few_cards(serve):
    room = serve(table("real", "dealer", decks=1, burn=False, betting_seconds=0.02))
    dealer, guest, paid = room.staff("supervisor"), room.guest(), []
    for cards in [
        *("9S JH 9D QD", "7S AC AH 4H", "5H 2S 3C TS"),
        *("4S QS 5C KC", "9H KS QH 7D", "JC 7H KD JD 6H"),
        *("6D 8H 5S 7C AD", "TC 4D JS KH 2H TH", "8S 8D 4C 5D 2D 6C", "TD 3S 8C 6S"),
    ]:
        dealer.open_round("real")
        paid.append(dealer.deal_cards("real", cards))
    assert ok(guest.get("tables/real/odds"))["unseen"] == 6
    dealer.open_round("real")
    correction = {"cards": ["9S", "JH", "3H", "QD", "9D", "QC"], "reason": "Misread"}
    ok(dealer.post(f"rounds/{paid[0]['id']}/correction", json=correction))
    assert ok(guest.get("tables/real/odds"))["unseen"] == 52
