"""A slip on the socket does what `PUT slip` does, and always gets its answer."""

from collections import Counter
from contextlib import contextmanager, suppress

import pytest
from sqlalchemy import delete, update
from websockets.exceptions import ConnectionClosed

from puntobanco.server.api import socket_slips
from puntobanco.server.realtime import account_feed
from puntobanco.server.realtime.outbox import MAX_UNANSWERED
from puntobanco.service.engine.quotas import Quota
from puntobanco.store import schema
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock, until
from tests.support.rooms import table

LIVE = table("live", "auto", betting_seconds=10)
TABLES = LIVE + table("solo", "solo")
OUTCOME = "phase", "slip_revision", "bets", "slip_closed", "handed_back"

# Each slip is sent in this order, and is either taken or refused with this code.
SLIPS = [
    ({"stakes": {"player": "10"}, "revision": 0}, None),
    ({"stakes": {"player": "10"}, "revision": 0}, None),
    ({"stakes": {"player": "15"}, "revision": 0}, "stale"),
    ({"stakes": {}, "revision": 1}, None),
    ({"stakes": {"player": "10"}, "revision": 0}, "stale"),
    ({"stakes": {}, "confirm": True}, "empty_slip"),
    ({"stakes": {"banker": "1"}, "confirm": True}, "below_minimum"),
    ({"stakes": {"banker": "501"}}, "above_maximum"),
    ({"stakes": {"banker": "300"}}, "insufficient_funds"),
    ({"stakes": {"banker": "30"}, "confirm": True}, "loss_limit"),
    ({"stakes": {"<b>": "5"}}, "unknown_bet"),
    ({"stakes": {"banker": "1.005"}}, "invalid_amount"),
    ({"stakes": {"banker": 10}}, "invalid_amount"),
    ({"stakes": []}, "invalid_request"),
    ({}, "invalid_request"),
    ({"stakes": {}, "revision": -1}, "invalid_request"),
    ({"stakes": {}, "confirm": "yes"}, "invalid_request"),
    ({"stakes": {}, "round": "none"}, "not_found"),
    ({"stakes": {}, "table": "none"}, "not_found"),
    ({"stakes": {"banker": "10"}, "confirm": True, "revision": 2}, None),
    ({"stakes": {"banker": "5"}}, "already_confirmed"),
    ({"stakes": {"banker": "10", "tie": "2"}, "confirm": True, "revision": 3}, None),
]


@contextmanager
def by_http(client):
    def send(table, **body):
        response = client.put(f"tables/{table}/slip", json=body)
        return _outcome(response.json() | {"ok": response.is_success})

    yield send


@contextmanager
def by_socket(client):
    def send(**fields):
        socket.send(type="slip", id="mine", **fields)
        answer = socket.next("answer")
        assert answer.pop("id") == "mine"
        return _outcome(answer)

    with client.socket() as socket:
        yield send


def _outcome(answer):
    if answer["ok"]:
        return {name: answer[name] for name in OUTCOME}
    # The validator calls one wrong type by JSON's name on the socket, and by Python's in a body.
    wording = ("detail", "cause") if answer["code"] == "invalid_request" else ()
    return {name: value for name, value in answer.items() if name not in ("type", *wording)}


def place_of(client, table):
    return {"table": table, "round": client.table(table)["round"]["id"]}


@pytest.mark.databases
@pytest.mark.parametrize("table_id", ["live", "solo"])
def test_both_ways_give_the_same_outcomes_and_refusals(serve, table_id):
    clock = StillClock()
    room = serve('[guests]\nstarting_balance = "200"\n' + TABLES, clock=clock)
    players, places, outcomes = {by_http: room.guest(), by_socket: room.guest()}, {}, {}
    for way, player in players.items():
        ok(player.patch("me/care", json={"limits": {"day": "25"}}))
        places[way] = place_of(player, table_id)
        with way(player) as send:
            outcomes[way] = [(send(**places[way] | slip), player.balance) for slip, _ in SLIPS]
    assert outcomes[by_socket] == outcomes[by_http]
    assert [outcome.get("code") for outcome, _ in outcomes[by_socket]] == [c for _, c in SLIPS]

    clock.skip(10)
    for way, player in players.items():
        with way(player) as send:
            assert send(**places[way] | SLIPS[-1][0]) | {"phase": "betting"} == outcomes[way][-1][0]
            if table_id == "solo":
                ok(player.post("tables/solo/deal", json={"round": places[way]["round"]}))
            assert send(**places[way], stakes={"player": "5"})["code"] == "betting_closed"


def test_a_slip_sent_one_way_is_repeated_the_other_and_counts_once(serve):
    player = serve(LIVE, clock=StillClock()).guest()
    place = place_of(player, "live")
    with by_http(player) as put, by_socket(player) as send:
        for revision, (first, second) in enumerate([(put, send), (send, put)]):
            slip = place | {"stakes": {"banker": f"{revision + 1}0"}, "revision": revision}
            taken = first(**slip)
            assert (second(**slip), taken["slip_revision"]) == (taken, revision + 1)
    assert player.balance == "4980.00"


def test_staff_screens_and_players_on_a_break_are_refused_alike(serve):
    room = serve(LIVE, clock=StillClock())
    resting = room.guest()
    slip = place_of(resting, "live") | {"stakes": {"banker": "10"}}
    ok(resting.post("me/absence", json={"absence": "time_out", "hours": 1}))
    screen = room.client(ok(room.client().post("screens"))["token"])
    senders = {"staff_cannot_bet": room.staff("dealer"), "forbidden": screen, "timed_out": resting}
    for code, sender in senders.items():
        with by_http(sender) as put, by_socket(sender) as send:
            refused = send(**slip)
            assert (put(**slip), refused["code"]) == (refused, code)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (delete(schema.sessions), "unauthenticated"),
        (update(schema.users).values(suspended=True), "suspended"),
    ],
)
def test_a_socket_that_has_not_heard_of_its_sessions_end_cannot_bet(
    serve, monkeypatch, change, code
):
    monkeypatch.setattr(account_feed, "_POLL_SECONDS", 600)
    room = serve(LIVE, clock=StillClock())
    player = room.guest()
    round = player.table("live")["round"]
    with player.socket() as socket:
        socket.next("me")
        with room.database.writing() as connection:
            connection.execute(change)
        assert socket.slip(round, banker="10")["code"] == code
    assert room.guest().table("live")["totals"]["bets"]["banker"]["players"] == 0


def test_a_members_idle_session_cannot_bet_and_its_socket_closes(serve):
    clock = StillClock()
    member = serve(TABLES, clock=clock).partner().player("ann", "100")
    round = member.table("solo")["round"]
    with member.socket() as socket:
        socket.next("me")
        clock.skip(3 * 24 * 3600)
        with suppress(ConnectionClosed):
            assert socket.slip(round, banker="10")["code"] == "unauthenticated"
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.next("me")
    assert refusal(member.slip(round, banker="10"))["code"] == "unauthenticated"


@pytest.mark.databases
def test_slips_sent_without_waiting_are_taken_in_order_and_each_is_answered(serve):
    player = serve(LIVE, clock=StillClock()).guest()
    round, many = player.table("live")["round"], 3 * MAX_UNANSWERED
    with player.socket("live") as socket:
        ids = [socket.send_slip(round, revision=n, banker=str(n + 1)) for n in range(many)]
        answers = [socket.next("answer") for _ in ids]
    assert [(each["id"], each["slip_revision"]) for each in answers] == list(enumerate(ids, 1))
    assert player.balance == f"{5000 - many}.00"


def test_a_slip_in_time_is_played_however_long_its_commit_or_a_follow_waits(serve):
    clock = StillClock()
    room = serve(TABLES, stack=[BANKER_WINS], clock=clock)
    player = room.guest()
    round = player.table("live")["round"]
    with player.socket() as socket:
        socket.next("me")
        with room.database.writing():
            socket.send(type="follow", table="solo")
            in_time = socket.send_slip(round, banker="20")
            until(lambda: room.room.queue.waiting == 2)
            clock.skip(10)
            late = socket.send_slip(round, banker="500")
        answers = {each["id"]: each for each in (socket.next("answer"), socket.next("answer"))}
    assert (answers[in_time]["ok"], answers[late]["code"]) == (True, "betting_closed")
    room.run_until(lambda: player.balance == "5019.00")


def test_a_slip_with_no_id_gets_an_error_and_changes_nothing(serve):
    player = serve(LIVE, clock=StillClock()).guest()
    slip = place_of(player, "live") | {"type": "slip", "stakes": {"banker": "10"}}
    with player.socket() as socket:
        for id in {}, {"id": None}, {"id": 1.5}, {"id": [1]}, {"id": "x" * 500}:
            socket.send(**slip, **id)
            assert socket.next("error")["field"].startswith("id")
    assert player.balance == "5000.00"


def test_both_ways_share_one_limit_on_rate_and_a_flood_closes_the_socket(serve):
    room = serve("[requests]\nper_second = 5\n" + LIVE, clock=StillClock())
    player, round = room.guest(), room.guest().table("live")["round"]
    requests = room.app.state.shared.requests
    with player.socket() as socket:
        id = socket.next("me")["id"]
        # With this, the five that a second allows do not come back during the test.
        requests._seconds = 3600
        requests._buckets.pop(id)
        assert [socket.slip(round, banker="5")["ok"] for _ in range(4)] == [True] * 4
        ok(player.slip(round, banker="5"))
        assert socket.slip(round, banker="6")["code"] == "rate_limited"
        assert refusal(player.slip(round, banker="6"))["code"] == "rate_limited"

        def flood():
            for _ in range(1000):
                socket.slip(round, banker="6")

        with pytest.raises(ConnectionClosed, match="1013"):
            flood()
    assert Counter(each.get("ok") for each in socket.heard)[True] == 4


def test_a_full_queue_refuses_both_ways_and_the_socket_stays_open(serve, monkeypatch):
    player = serve(LIVE, clock=StillClock()).guest()
    slip = place_of(player, "live") | {"stakes": {"banker": "10"}, "revision": 0}
    with by_http(player) as put, by_socket(player) as send:
        with monkeypatch.context() as patch:
            patch.setattr(socket_slips, "_BUSY_SECONDS", 0.01)
            patch.setattr(Quota, "is_full", lambda quota, *_: quota is Quota.BETS)
            refused = send(**slip)
            assert (put(**slip), refused["code"]) == (refused, "busy")
        assert send(**slip)["slip_revision"] == 1
