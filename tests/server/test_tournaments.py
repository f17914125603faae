"""Tournaments and the dealer's pace, through the API and the socket."""

from datetime import datetime

import pytest

from tests.server.office.pages import Office, alert, value_of
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock
from tests.support.rooms import table

TABLES = table("real", "dealer", betting_seconds=20) + table("solo", "solo")
PLAN = {"name": "Cup", "table": "real", "stack": "1000", "rounds": 1}


def started(admin, *guests, **plan):
    path = f"tournaments/{ok(admin.post('tournaments', json=PLAN | plan))['id']}"
    for guest in guests:
        ok(guest.post(f"{path}/entry"))
    ok(admin.post(f"{path}/start"))
    return path


def test_nobody_sees_a_bet_until_betting_closes(serve):
    clock = StillClock()
    room = serve(TABLES, clock=clock)
    office, ada, bob = Office(room), room.guest("Ada"), room.guest("Bob")
    path = started(office.api, ada, bob, buy_in="25", prizes=["100"])
    round = office.api.open_round("real")
    with bob.socket("real") as socket:
        socket.next("tournaments")
        ada.bet("real", banker="437")
        assert ok(ada.get(path))["entry"]["free"] == "563.00"
        seen = [bob.get(each).text for each in (path, "tournaments", "tables/real", "tables")]
        pages = "", f"/{path}", f"/rounds/{round['id']}", f"/players/{ada.me['id']}"
        seen += [office.read(page) for page in pages]
        assert [text for text in seen if "437.00" in text or "563.00" in text] == []

        clock.skip(20)
        socket.next("totals", lambda m: m["totals"]["bets"]["banker"]["amount"] == "442.00")
        assert not any("437.00" in str(message) for message in socket.heard)
    office.api.deal_cards("real", BANKER_WINS)
    final = ok(office.api.post(f"{path}/confirm"))
    keys = "name", "stack", "place", "out", "prize"
    assert [[each[key] for key in keys] for each in final["standings"]] == [
        ["Ada", "1415.15", 1, False, "100.00"],
        ["Bob", "1004.75", 2, False, "0.00"],
    ]
    assert (ada.balance, ok(ada.get("me/results"))["net"]) == ("5075.00", "75.00")
    assert office.sheet("/reports.csv") == []


def test_an_entrants_page_hears_of_the_start(serve):
    room = serve(TABLES)
    admin, ada = room.staff("admin"), room.guest()
    path = f"tournaments/{ok(admin.post('tournaments', json=PLAN))['id']}"
    for guest in ada, room.guest():
        ok(guest.post(f"{path}/entry"))
    with ada.socket() as socket:
        assert socket.next("me")["entries"][0]["status"] == "open"
        ok(admin.post(f"{path}/start"))
        assert socket.next("me", lambda me: me["entries"][0]["status"] == "running")


@pytest.mark.parametrize(
    ("change", "code", "field"),
    [
        ({"table": "solo"}, "wrong_mode", None),
        ({"table": "none"}, "not_found", "table"),
        ({"stack": "4.99"}, "invalid_request", "stack"),
        ({"cuts": [{"after": 1, "keep": 2}]}, "invalid_request", "cuts"),
    ],
)
def test_a_plan_is_refused_with_its_cause(serve, change, code, field):
    admin = serve(TABLES).staff("admin")
    problem = refusal(admin.post("tournaments", json=PLAN | change))
    assert (problem["code"], problem.get("field")) == (code, field)
    assert ok(admin.get("tournaments")) == {"tournaments": []}


def test_the_offices_form_makes_one_tournament_however_often_it_is_sent(serve):
    room = serve(TABLES)
    office = Office(room)
    form = PLAN | {"once": value_of(office.markup("/tournaments"), "once"), "rounds": "10"}
    late_cut = office.post("/tournaments", **form, cut_1="10", keep_1="5")
    assert "before the last round" in alert(late_cut)
    assert 'data-field="cut_1"' in late_cut.text
    for _ in range(2):
        office.do("/tournaments", **form, cut_1="4", keep_1="5", prize_1="$1,500")
    (made,) = ok(office.api.get("tournaments"))["tournaments"]
    assert (made["cuts"], made["prizes"]) == ([{"after": 4, "keep": 5}], ["1500.00"])
    ok(room.guest("Ada").post(f"tournaments/{made['id']}/entry"))
    (row,) = office.sheet(f"/tournaments/{made['id']}/results.csv")
    assert (row["place"], row["name"], row["stack"]) == ("1", "Ada", "1000.00")


def test_the_dealer_adds_time_calls_last_bets_and_sets_the_pace(serve):
    clock = StillClock()
    room = serve(TABLES, clock=clock)
    dealer = room.staff("dealer")
    round = dealer.open_round("real")

    def seconds(round):
        opened, closes = (datetime.fromisoformat(round[key]) for key in ("opened_at", "closes_at"))
        return (closes - opened).total_seconds()

    ok(dealer.act(round, "more-time", revision=round["revision"], seconds=15))
    dealer.act(round, "more-time", revision=round["revision"], seconds=15)
    assert seconds(dealer.table("real")["round"]) == 35
    clock.skip(25)
    room.guest().bet("real", banker="5")
    assert seconds(ok(dealer.act(round, "last-call"))) == 28
    clock.skip(3)
    assert refusal(dealer.act(round, "more-time"))["code"] == "betting_closed"

    ok(dealer.put("tables/real/pace", json={"betting_seconds": 45}))
    dealer.deal_cards("real", BANKER_WINS)
    assert seconds(dealer.open_round("real")) == 45
