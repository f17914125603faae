"""The partner API over HTTP: launches, who may frame a page, transfers and the feed."""

from concurrent.futures import ThreadPoolExecutor
from unittest.mock import ANY

import pytest

from tests.support.cards import BANKER_WINS
from tests.support.clients import ok, refusal
from tests.support.clocks import RunningClock
from tests.support.rooms import table

SOLO = table("solo", "solo")


def test_a_member_is_launched_funded_and_cashed_out_in_a_room_without_guests(serve):
    clock = RunningClock()
    closed = '[guests]\nenabled = false\nroom_code = "secret"\n'
    room = serve(closed + SOLO, stack=[BANKER_WINS], clock=clock)
    site, player = room.partner(), "ann/ü+1@club.example"
    assert refusal(room.client().post("guests", json={"code": "secret"}))["code"] == "door_closed"

    launch = site.launch(player, name="\u2068Ann\0\n" + "🎲" * 300, table="solo", lang="el")
    query = f"?partner={site.id}&lang=el#launch={launch['code']}"
    assert (launch["url"], launch["name"]) == (f"{room.url}/table/solo{query}", "Ann")
    redeemed = room.client().post("sessions", json={"launch": launch["code"]})
    assert "set-cookie" not in redeemed.headers
    assert refusal(site.post("sessions", json={"launch": launch["code"]}))["status"] == 401
    ann = room.client(ok(redeemed)["token"])
    assert (ann.balance, ann.me["partner"]) == ("0.00", site.id)

    protocols = ["puntobanco", f"bearer.{ann.token}"]
    with ann.socket(additional_headers={}, subprotocols=protocols) as socket:
        assert socket.connection.subprotocol == "puntobanco"
        paid = ok(site.transfer(player, "in", "50", "top-up/1"))
        socket.next("me", lambda me: me["balance"] == "50.00")
    assert paid == {"id": "top-up/1", "direction": "in", "amount": "50.00", "balance": "50.00"}

    start = site.results()
    round = ann.play("solo", banker="10")
    ann.bet("solo", player="5")
    assert site.funds(player) == {"balance": "54.50", "in_play": "5.00", "owed": "0.00"}
    assert ok(site.transfer(player, "out", "all"))["amount"] == "54.50"
    assert ok(site.get("partner/transfers/top-up%2F1")) == paid
    page = site.results(start["next"])
    result = {"player": player, "round": round["id"], "kind": "settled", "net": "9.50"}
    assert page["results"] == [result | {"tournament": None, "at": ANY}]
    assert site.results(page["next"]) == {"results": [], "next": page["next"]}

    assert "set-cookie" not in site.player(player).delete("sessions/current").headers
    clock.skip(2 * 86_400)
    assert refusal(ann.get("me"))["code"] == "unauthenticated"


def test_bad_requests_name_their_cause_and_move_nothing(serve):
    room = serve(SOLO)
    site, other = room.partner(), room.partner()
    site.player("ann", "10")
    ok(site.transfer("ann", "in", "1", "mine"))
    refused = [
        *(site.transfer("ann", "in", bad) for bad in ("all", "0", "-1", "1.001", 5, "9" * 12)),
        site.transfer("ann", "sideways", "1"),
        site.transfer("ann", "in", "1", "x" * 256),
        site.transfer("ann", "in", "2", "mine"),
        site.transfer("ann", "out", "12", "too much"),
        site.get("partner/results", params={"after": "1-1-1"}),
        *(
            site.post("partner/launches", json={"player": "bob"} | bad)
            for bad in ({"player": ""}, {"player": ".."}, {"lang": "xx"}, {"table": "gone"})
        ),
        site.post("sessions", json={"name": "Ann"}),
    ]
    assert [(each["code"], each.get("field")) for each in map(refusal, refused)] == [
        *[("invalid_amount", "amount")] * 6,
        *(("invalid_request", "direction"), ("invalid_request", "id")),
        *(("transfer_conflict", None), ("insufficient_funds", None), ("unknown_cursor", None)),
        *(("invalid_request", field) for field in ("player", "player", "lang")),
        *(("not_found", "table"), ("invalid_request", "password")),
    ]
    unseen = [
        *(other.get("partner/players/ann"), other.get("partner/transfers/mine")),
        *(other.transfer("ann", "out", "all"), site.get("partner/transfers/too much")),
        site.get("partner/players/bob"),
    ]
    assert {refusal(each)["status"] for each in unseen} == {404}
    assert site.funds("ann")["balance"] == "11.00"


def test_only_a_players_page_that_names_a_partner_may_be_framed_and_only_by_it(serve):
    room = serve(SOLO)
    site = room.partner("https://club.example", "http://localhost:9000")
    room.partner("https://other.example")

    def framed_by(path, partner=site.id):
        response = site.get(room.url + path, params={"partner": partner})
        (policy,) = response.headers.get_list("content-security-policy")
        return policy.partition("frame-ancestors ")[2]

    for path in "/", "/table/solo", "/multi", "/history", "/fairness", "/account", "/standings":
        assert framed_by(path) == "https://club.example http://localhost:9000"
        assert {framed_by(path, ""), framed_by(path, "unknown")} == {"'none'"}
    for path in "/dealer/solo", "/display", "/office", "/static/pages/table.html", "/nowhere":
        assert framed_by(path) == "'none'"


@pytest.mark.databases("postgres")
def test_two_servers_move_each_transfer_once_and_give_one_feed(serve):
    first, second = serve(SOLO), serve(SOLO)
    site = first.partner()
    sites = [site, type(site)(second, site.id, site.token)]
    members = {player: site.player(player, "1000") for player in "abc"}

    def visit(player):
        for n in range(8):
            members[player].play("solo", banker="5")
            ok(sites[n % 2].transfer(player, "out", "1"))

    def top_up(through):
        return [ok(through.transfer("a", "in", "10", f"top-up {n}")) for n in range(10)]

    with ThreadPoolExecutor(5) as threads, sites[1]:
        answers = threads.map(top_up, sites)
        visits = [threads.submit(visit, player) for player in members]
        heard, cursor, over = [], None, False
        while not over:
            over = all(each.done() for each in visits)
            page = sites[len(heard) % 2].results(cursor)
            heard, cursor = heard + page["results"], page["next"]
        assert [each.result() for each in visits] == [None] * 3
        assert next(answers) == next(answers)
    assert heard == site.results()["results"]
    assert len({each["round"] for each in heard}) == len(heard) == 24
    net = sum(float(each["net"]) for each in heard if each["player"] == "a")
    assert float(members["a"].balance) == 1000 + 100 - 8 + net
