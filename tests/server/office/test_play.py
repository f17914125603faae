"""Tables and rounds in the office."""

import html
import re

import pytest

from puntobanco.server.office import rounds, visits
from tests.server.office.pages import Office, alert, registered
from tests.support.cards import BANKER_WINS, PLAYER_WINS
from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock, until
from tests.support.rooms import table

LIVE = table("live", "auto", betting_seconds=10, card_seconds=0, result_seconds=0)
SETTINGS = {"limits": "5-500", "betting_seconds": "10", "card_seconds": "0", "result_seconds": "0"}
OWN = {"min": "2", "max": "20", "tie_min": "2", "tie_beside_min": "1", "tie_max": "4"}
OWN |= {"side_min": "1", "side_max": "3.50", "limits": "own"}


def test_changes_to_a_table_apply_from_the_next_round(serve):
    clock = StillClock()
    room = serve(LIVE, clock=clock, stack=[BANKER_WINS])
    office, guest = Office(room), room.guest()
    first = guest.bet("live", banker="100", big="5")
    assert "10 seconds to bet player $0 tie $0 banker $100" in office.read("/live")

    office.do("/tables/live/settings", **SETTINGS | OWN | {"name": "Salon", "reason": "Quiet"})
    office.do("/tables/live/side-bets", open=["tie", "small"])
    ok(guest.slip(first, confirm=True, banker="200", big="10"))
    clock.skip(10)
    until(lambda: guest.table("live")["round"]["id"] != first["id"])

    now = guest.table("live")
    assert (now["name"], now["open_bets"]) == ("Salon", ["player", "banker", "tie", "small"])
    assert now["limits"]["small"] == {"min": "1.00", "max": "3.50"}
    assert (now["terms"]["auto_confirm"], now["terms"]["multiple_bets"]) == (False, False)
    assert refusal(guest.slip(now["round"], banker="21"))["code"] == "above_maximum"
    assert "Bets today 2 Turnover $210.00 Paid out $390.00 House result −$180.00" in office.read()
    *_, before, after, why = office.rows("Staff log", "/tables/live")[1]
    assert before.startswith("Name: none; Limits: 5-500; Auto confirm: yes")
    assert (after.startswith("Name: Salon; Limits: min 2.00, max 20.00"), why) == (True, "Quiet")


def test_a_supervisor_pauses_and_closes_side_bets(serve):
    room = serve(table("solo", "solo"))
    office = Office(room, "supervisor")
    office.do("/tables/solo/side-bets", all="close")
    assert room.guest().table("solo")["open_bets"] == ["player", "banker", "tie"]
    office.do("/tables/solo/side-bets", all="open")
    assert len(room.guest().table("solo")["open_bets"]) == 19
    for paused, status in ("yes", "paused"), ("", "open"):
        office.do("/tables/solo/pause", paused=paused)
        assert room.guest().table("solo")["status"] == status
    assert "Save settings" not in office.read("/tables/solo")


def test_settings_are_checked_as_the_file_is(serve):
    office = Office(serve(LIVE))
    for change, cause in [
        ({"betting_seconds": "0"}, "betting_seconds: Input should be greater than"),
        ({"card_seconds": "nan"}, "Card seconds: 'nan' is not a number of seconds"),
        (OWN | {"max": "1"}, "The limit min is above max"),
        (OWN | {"side_max": ""}, "Side max: this must not be blank"),
        ({"name": "x" * 61}, "name: String should have at most 60"),
    ]:
        assert cause in alert(office.post("/tables/live/settings", **SETTINGS | change))
    assert office.rows("Staff log", "/tables/live") == []


def test_no_page_shows_a_card_or_a_seed_before_its_time(serve):
    room = serve(LIVE, clock=StillClock())
    office, round = Office(room), room.guest().bet("live", banker="5")
    with room.database.reading() as connection:
        seed = rounds.SHOES.get(connection, round["shoe"]).server_seed.hex()
    for path in ("", "/tables/live", f"/rounds/{round['id']}"):
        assert not re.search(f"playing-card|{seed}", office.markup(path))


@pytest.mark.databases
def test_rounds_are_found_by_id_player_table_and_date(serve, monkeypatch):
    clock = StillClock()
    room = serve(
        "[staff]\nidle_minutes = 9999\n" + table("a", "solo") + table("b", "solo"), clock=clock
    )
    office, zoe, guest = Office(room, "supervisor"), registered(room, "Ζωή"), room.guest()
    ids = []
    for player, at in (zoe, "a"), (guest, "a"), (zoe, "b"), (guest, "b"):
        ids.append(player.play(at, banker="5")["id"])
        clock.skip(12 * 3600)
    office.do(f"/rounds/{ids[1]}/void", reason="Misdeal")

    def found(**query):
        return [ids.index(row[-1]) for row in office.rows("Rounds", "/rounds", **query)]

    assert found() == found(only="bets") == [3, 2, 1, 0]
    assert found(id=f" {ids[2].upper()} ") == [2]
    assert found(player="ΖΩΉ") == [2, 0]
    assert found(player=guest.me["id"]) == found(player=guest.me["name"]) == [3, 1]
    assert found(player="nobody") == found(id="nothing") == []
    assert found(table="b") == found(**{"from": "2027-01-02"}) == [3, 2]
    assert found(to="2027-01-01") == [1, 0]
    assert found(player="Ζωή", table="a", to="2027-01-01") == [0]
    assert found(only="void") == [1]

    for module in rounds, visits:
        monkeypatch.setattr(module, "PAGE", 1)
    seen, query = [], "?player=Ζωή"
    while query:
        seen += [row[-1] for row in office.rows("Rounds", f"/rounds{query}")]
        more = re.search(r'href="([^"]+)" rel="next"', office.markup(f"/rounds{query}"))
        query = more and html.unescape(more[1])
    assert seen == [ids[2], ids[0]]


@pytest.mark.databases
def test_a_round_shows_its_cards_corrections_and_ledger_and_is_voided_once(serve):
    clock = StillClock()
    room = serve(table("real", "dealer", betting_seconds=5), clock=clock)
    office, dealer = Office(room, "supervisor", "Sue"), room.staff("dealer", "Dee")
    ada, round = registered(room, "Ada"), dealer.open_round("real")
    ada.bet("real", player="10", tie="1")
    clock.skip(5)
    dealer.wait_for("real", "dealing")
    ok(dealer.act(round, "cards", card="QH"))
    ok(dealer.act(round, "take-back"))
    dealer.deal_cards("real", PLAYER_WINS)
    page = f"/rounds/{round['id']}"

    assert re.findall(r'aria-label="(\w+ of \w+)"', office.markup(page)) == [
        *("9 of clubs", "K of hearts", "2 of diamonds", "3 of spades", "Q of hearts")
    ]
    stakes = "Player $10.00 returned $20.00 Tie $1.00 returned $0.00"
    assert office.rows("Bets", page) == [["Ada", stakes, "$11.00", "$20.00", "+$9.00"]]
    assert ["Dee", "Took a card back", "QH", ""] in [r[1:5] for r in office.rows("Staff log", page)]

    assert "Reason: this must not be blank" in alert(office.post(f"{page}/void"))
    for _ in range(2):
        office.do(f"{page}/void", reason="A card was flashed")
    assert alert(office.post(f"{page}/void", reason="Again")) == "This round is already void."
    assert ada.balance == "5000.00"
    assert [row[1:] for row in office.rows("Ledger", page)] == [
        ["Stake", "Ada", "Felt", "$11.00"],
        ["Collection", "Felt", "House", "$11.00"],
        ["Payout", "House", "Ada", "$20.00"],
        ["Void", "Ada", "House", "$9.00"],
    ]
    newest = ["Sue", "Voided a round", round["id"], "settled", "void", "A card was flashed"]
    assert office.rows("Staff log", "/log")[0] == ["2027-01-01 00:00:05", *newest]
    assert "Entered a card" not in [row[2] for row in office.rows("Staff log", "/log")]
    assert len(office.rows("Staff log", "/log", action="card", who=dealer.me["id"])) == 5
    assert office.rows("Staff log", "/log", action="card", who=office.id) == []
