"""Correcting a round from its page."""

from tests.server.office.pages import Office, alert
from tests.support.cards import BANKER_WINS, PLAYER_WINS, TIE_ON_7
from tests.support.clients import ok, refusal
from tests.support.clocks import RunningClock
from tests.support.rooms import table


def test_a_supervisor_sees_the_changes_first_and_the_books_show_them_after(serve):
    clock = RunningClock()
    room = serve(table("real", "dealer", betting_seconds=100), clock=clock)
    office, ann, bo = Office(room), room.guest("Ann"), room.guest("Bob")
    office.api.open_round("real")
    ann.bet("real", banker="10")
    bo.bet("real", player="20")
    clock.skip(100)
    round = office.api.deal_cards("real", PLAYER_WINS)
    page, revision = f"/rounds/{round['id']}", round["revision"]

    changes = office.rows("Who gains and loses", page, cards=BANKER_WINS.lower())
    assert changes == [["Bob", "−$40.00", ""], ["Ann", "+$19.50", ""]]
    assert "'1C' is not a card" in office.read(page, cards="1C")
    assert "The round ends after 4 cards" in office.read(page, cards=f"{TIE_ON_7} AS")
    assert ann.balance == "4990.00"

    form = {"cards": BANKER_WINS, "revision": revision, "reason": "<b>Swapped</b>"}
    for _ in "sent", "repeated":
        office.do(f"{page}/correction", **form)
    assert (ann.balance, bo.balance) == ("5009.50", "4980.00")
    assert "Reload it" in alert(office.post(f"{page}/correction", **form | {"cards": TIE_ON_7}))
    results = ["9C KH / 2D 3S: player", "2C 3H / 9D KS: banker"]
    assert office.last_logged() == ["correct", *results, "<b>Swapped</b>"]
    assert office.rows("Earlier versions", page)[0][::4] == ["Player 9–5", "<b>Swapped</b>"]
    assert office.rows("Rounds", "/rounds", only="corrected")[0][3] == "Banker 9–5 Corrected"
    assert office.sheet("/reports.csv")[-1]["returned"] == "19.50"

    body = {"cards": TIE_ON_7.split(), "reason": "Again", "revision": revision}
    assert (
        refusal(office.api.post(f"rounds/{round['id']}/correction", json=body))["code"] == "stale"
    )
    ok(office.api.post(f"rounds/{round['id']}/correction", json=body | {"revision": revision + 1}))
    own = ann.round(round["id"])
    assert [each["winner"] for each in (*own["corrections"], own)] == ["player", "banker", "tie"]
    assert (own["changes"], own["balance"]) == (["19.50", "-9.50"], "5000.00")

    office.do("/evening/afresh", once="1")
    assert "before the last fresh start" in office.read(page, cards=PLAYER_WINS)
