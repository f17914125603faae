"""Tables and rounds in the office."""

import html
import re
from itertools import count

import pytest

from puntobanco.game.references import round_reference
from puntobanco.model.staff_action import ROOM, StaffAction
from puntobanco.server.office import page_requests
from puntobanco.server.office.pages import rounds
from puntobanco.service.sources import Sources
from puntobanco.store import staff_log
from tests.server.office.pages import Office, alert, registered, value_of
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
    assert before.startswith("Name: the usual one; Limits: 5-500; Auto-confirm: yes")
    assert after.startswith("Name: Salon; Limits: Player, Banker: min $2 · Player, Banker: max $20")
    assert why == "Quiet"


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


def test_settings_that_would_spoil_play_are_refused_by_their_labels(serve):
    office = Office(serve(LIVE))
    by_fives = OWN | {"min": "5", "tie_min": "5", "tie_beside_min": "5", "tie_max": "60"}
    by_fives |= {"side_min": "5", "side_max": "60"}
    for change, cause in [
        ({"betting_seconds": "0.5"}, "Betting seconds: this must be from 5 to 300"),
        ({"betting_seconds": "999999"}, "Betting seconds: this must be from 5 to 300"),
        ({"card_seconds": "0.01"}, "Card seconds: this must be from 0.2 to 10"),
        ({"result_seconds": "4000"}, "Result seconds: this must be from 1 to 60"),
        ({"card_seconds": "nan"}, "Card seconds: 'nan' is not a number of seconds"),
        (OWN | {"max": "1"}, "The limit “Player, Banker: min” is above “Player, Banker: max”"),
        (OWN | {"side_max": ""}, "Side bets: max: this must not be blank"),
        (OWN | {"max": "2,000,000,000"}, "max: it must be from $0.01 to $1,000,000,000"),
        (OWN | {"side_min": "0.5", "side_max": "0.5"}, "Side bets: no chips add up"),
        (OWN | {"tie_min": "2.10", "tie_max": "2.90"}, "Tie: no chips add up"),
        (by_fives | {"min": "6", "max": "9"}, "$6 to $9, since the smallest chip at this table"),
        ({"name": "x" * 61}, "Name: it must have 1 to 60 characters"),
        ({"close_side_bets_after": "x"}, "Side bets until round: 'x' is not a whole number"),
    ]:
        assert cause in alert(office.post("/tables/live/settings", **SETTINGS | change))
    assert office.rows("Staff log", "/tables/live") == []
    office.do("/tables/live/settings", **SETTINGS | by_fives | {"min": "7.50", "max": "7.50"})
    office.do("/tables/live/settings", **SETTINGS | by_fives | {"max": "$1,000"})
    assert "Live Baccarat $5–$1,000" in office.read("/tables/live")


def test_a_corrected_pace_frees_a_frozen_table(serve):
    clock = StillClock()
    frozen = table("live", "auto", betting_seconds=10, card_seconds=0, result_seconds=4000)
    room = serve(frozen, clock=clock)
    office, guest = Office(room), room.guest()
    clock.skip(10)
    until(lambda: guest.table("live")["round"]["phase"] == "settled")
    office.do("/tables/live/settings", **SETTINGS | {"result_seconds": "4"})
    clock.skip(4)
    until(lambda: guest.table("live")["round"]["phase"] == "betting")
    assert guest.bet("live", banker="5")["bets"]["banker"]["confirmed"] == "5.00"


def test_a_table_that_has_such_settings_can_still_be_looked_after(serve):
    figures = {"min": "6", "max": "9", "tie_min": "6", "tie_beside_min": "6", "tie_max": "9"}
    figures |= {"side_min": "6", "side_max": "9"}
    timers = {"betting_seconds": 0.01, "card_seconds": 1e-7, "result_seconds": 4000}
    office = Office(serve(table("live", "auto", {"min": 6, "max": 9}, **timers)))
    page = office.markup("/tables/live")
    form = {name: value_of(page, name) for name in timers} | figures | {"limits": "own"}
    office.do("/tables/live/pause", paused="yes")
    office.do("/tables/live/side-bets", all="close")
    for change in {"name": "Salon"}, {"result_seconds": "4"}, {"max": "10"}:
        form |= change
        office.do("/tables/live/settings", **form)
    afters = [row[4] for row in office.rows("Staff log", "/tables/live")]
    assert "Player, Banker: max $10" in afters[0]
    assert afters[1] == "Result seconds: 4"
    assert afters[3].startswith("Closed bets: Player Pair, Banker Pair")


def test_no_page_shows_a_card_or_a_seed_before_its_time(serve):
    room = serve(LIVE, clock=StillClock())
    office, round = Office(room), room.guest().bet("live", banker="5")
    with room.database.reading() as connection:
        seed = rounds.SHOES.get(connection, round["shoe"]).server_seed.hex()
    for path in ("", "/tables/live", f"/rounds/{round['id']}"):
        assert not re.search(f"playing-card|{seed}", office.markup(path))


@pytest.mark.databases
def test_rounds_are_found_by_reference_id_player_table_and_date(serve, monkeypatch):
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

    references = list(map(round_reference, ids))

    def found(**query):
        return [references.index(row[0]) for row in office.rows("Rounds", "/rounds", **query)]

    assert found() == found(only="bets") == [3, 2, 1, 0]
    assert found(id=f" {ids[2].upper()} ") == [2]
    assert found(id=f"#{references[2].lower().replace('-', ' ')}") == [2]
    assert found(id=f"Γύρος \u2066{references[1]}\u2069 · Μπακαρά") == [1]
    assert office.rows("Rounds", "/rounds")[0][1] == "Baccarat $5–$500 (b)"
    assert found(player="ΖΩΉ") == found(player="ζω") == [2, 0]
    assert found(player=guest.me["id"]) == found(player=guest.me["name"]) == [3, 1]
    assert found(player="nobody") == found(id="nothing") == []
    assert found(table="b") == found(**{"from": "2027-01-02"}) == [3, 2]
    assert found(to="2027-01-01") == [1, 0]
    assert found(player="Ζωή", table="a", to="2027-01-01") == [0]
    assert found(only="void") == [1]

    for module in rounds, page_requests:
        monkeypatch.setattr(module, "PAGE_SIZE", 1)
    seen, query = [], "?player=Ζωή"
    while query:
        seen += [row[0] for row in office.rows("Rounds", f"/rounds{query}")]
        more = re.search(r'href="([^"]+)" rel="next"', office.markup(f"/rounds{query}"))
        query = more and html.unescape(more[1])
    assert seen == [references[2], references[0]]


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
    assert ["Dee", "Took a card back", "Q♥", ""] in [r[1:5] for r in office.rows("Staff log", page)]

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
    reference, at = round_reference(round["id"]), "Live Dealer Baccarat $5–$500"
    assert f"Round {reference} at {at}" in office.read(page)
    assert reference in office.read("/live")
    newest = ["Sue", "Voided a round", f"{reference} {at}", "Settled", "Void", "A card was flashed"]
    assert office.rows("Staff log", "/log")[0] == ["2027-01-01 00:00:05", *newest]
    assert "Entered a card" not in [row[2] for row in office.rows("Staff log", "/log")]
    assert len(office.rows("Staff log", "/log", action="card", who=dealer.me["id"])) == 5
    assert office.rows("Staff log", "/log", action="card", who=office.id) == []
    result = office.rows("Staff log", "/log", subject=reference.lower())[1]
    assert result[5] == "Player 9♣ K♥, Banker 2♦ 3♠: Player"


def test_rounds_that_share_a_reference_are_all_listed(serve, monkeypatch):
    room = serve(table("a", "solo", name="Salon") + table("b", "solo", name="Terrace"))
    office, guest, numbers = Office(room), room.guest(), count()
    monkeypatch.setattr(Sources, "new_id", lambda _: f"{next(numbers):010}j01a5r")
    for at in "a", "b":
        guest.table(at)
    listed = [row[:2] for row in office.rows("Rounds", "/rounds", id="KOI-ASV")]
    assert listed == [["K01-A5V", "Terrace $5–$500"], ["K01-A5V", "Salon $5–$500"]]
    assert "Several rounds match" in office.read("/rounds", id="k01a5v")


def test_the_log_words_what_the_release_stored_and_outlives_its_subjects(serve):
    room = serve(table("solo", "solo"))
    office, guest, gone = Office(room), room.guest().me, "d2f8k1c0a9j01a5r"
    changed = '{"close_side_bets_after": null, "edge_guard": true, "closed_bets": ["egalite_7"]}'
    actions = [
        StaffAction(
            "change_table", "solo", '{"limits": {"min": "2.00", "side_max": null}}', changed
        ),
        StaffAction("mute", guest["id"], "false", "true"),
        StaffAction("grant_credits", "removed", "5000.00", "6000.50"),
        StaffAction("set_standings", ROOM, "off", "since 2027-01-01 20:00:00"),
        StaffAction("burn_exposed", gone, "", "TD"),
    ]
    with room.database.writing() as connection:
        for entry in reversed(actions):
            staff_log.write(connection, 0, None, entry)
    columns = "subject_name", "before_in_words", "after_in_words"
    assert [[row[key] for key in columns] for row in office.sheet("/log.csv")[:5]] == [
        [
            "Baccarat $5–$500",
            "Limits: Player, Banker: min $2",
            "Side bets until round: the last; Edge guard: yes; Closed bets: Egalité Extra 7",
        ],
        [guest["name"], "Not muted", "Muted"],
        ["A removed guest", "$5,000.00", "$6,000.50"],
        ["The room", "Off", "Since 2027-01-01 20:00:00"],
        ["Round K01-A5V", "", "10♦"],
    ]
    for subject, did in ("baccarat", "Changed a table"), (guest["name"], "Muted or unmuted"):
        assert [row[2] for row in office.rows("Staff log", "/log", subject=subject)] == [did]
    assert f"/office/rounds/{gone}" in office.markup("/log", subject="K01-A5V")
    for response in office.get(f"/rounds/{gone}"), office.post(f"/rounds/{gone}/void", reason="x"):
        assert (response.status_code, alert(response)) == (404, "There is no such thing here.")
