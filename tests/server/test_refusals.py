"""Bad requests get a quick 4xx with a code, and change nothing."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from puntobanco.game.refusals import Refusal
from puntobanco.server.api.socket import read_request
from puntobanco.wire.messages import Request
from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock
from tests.support.rooms import table

TABLES = table("solo", "solo") + table("live", "auto")
JSON = {"Content-Type": "application/json"}

BAD_AMOUNTS = [
    *("-5", "+5", "1.005", "5.", "1e2", "NaN", "Infinity", "ten", "", "1,50", "١٠", "9" * 400),
    *("\ud800", 10, 10.5, None, True, ["10"]),
]


def test_bad_slips(serve):
    guest = serve(TABLES, clock=StillClock()).guest()
    for table_id in "solo", "live":
        round = guest.table(table_id)["round"]

        def code(body, path=f"tables/{table_id}/slip"):
            content = body if isinstance(body, bytes) else json.dumps(body)
            return refusal(guest.put(path, content=content, headers=JSON))["code"]

        def slip(id=round["id"], **fields):
            return {"round": id, "stakes": {"player": "10"}} | fields

        for amount in BAD_AMOUNTS:
            assert code(slip(stakes={"player": "10", "banker": amount})) == "invalid_amount", amount
        assert code(slip(stakes={"player": "999999999999"})) == "above_maximum"
        assert code(slip(stakes={"player": "10", "<b>{x}": "1"})) == "unknown_bet"
        assert code(slip(stakes={}, confirm=True)) == "empty_slip"
        for field, at, body in ("round", table_id, slip(id="none")), ("table", "none", slip()):
            missing = refusal(guest.put(f"tables/{at}/slip", json=body))
            assert (missing["code"], missing["field"]) == ("not_found", field)
        for fields in [
            *({"revision": each} for each in (-1, 2**70, "0", 0.5)),
            *(
                {"stakes": each}
                for each in (
                    [],
                    {"\0": "1"},
                    {"\ud800": "1"},
                    dict.fromkeys(map(str, range(65)), "1"),
                )
            ),
            *({"confirm": "yes"}, {"round": None}, {"round": "\0"}),
        ]:
            assert code(slip(**fields)) == "invalid_request", fields
        assert code(b"") == code(b"[]") == "invalid_request"
        assert code(b'{"round": ') == code(b"\xff\xfe{") == code(b"[" * 15_000) == "invalid_json"
        assert code(b" " * 17_000) == "too_large"
        assert guest.round(round["id"]) == round
    assert guest.balance == "5000.00"


def test_other_bad_requests(serve):
    room = serve(TABLES)
    guest = room.guest()
    endless = (b" " * 1000 for _ in range(100))
    assert refusal(guest.patch("me", content=endless, headers=JSON))["code"] == "too_large"
    assert "Content-Type" in refusal(guest.patch("me", content=b"{}"))["detail"]
    for path in (
        "rounds?limit=0",
        "rounds?limit=201",
        "rounds?limit=x",
        "rounds/%00",
        "me/results?since=x",
    ):
        assert refusal(guest.get(path))["code"] == "invalid_request"
    for path in "nothing", "rounds?before=x", "shoes/x", f"{room.url}/static/..%2fsettings.py":
        assert refusal(guest.get(path))["code"] == "not_found"
    assert refusal(guest.delete("me"))["code"] == "method_not_allowed"
    for stranger in room.client(), room.client("not-a-token"):
        assert refusal(stranger.get("me"))["code"] == "unauthenticated"


def test_floods_are_refused_for_those_who_send_them(serve):
    room = serve("[requests]\nper_second = 2\n[guests]\nper_minute = 2\n" + TABLES)
    flooder, other = room.guest(), room.guest()
    assert refusal(room.client().post("guests"))["code"] == "rate_limited"
    for client in flooder, room.client("guess"):
        answers = (client.get("me") for _ in range(500))
        limited = next(answer for answer in answers if answer.status_code == 429)
        assert (refusal(limited)["retry_after"], limited.headers["retry-after"]) == (1, "1")
    assert other.balance == "5000.00"


def test_racing_requests_cannot_overspend_or_be_paid_twice(serve):
    solos = [f"solo-{n}" for n in range(8)]
    settings = '[guests]\nstarting_balance = "100"\n' + "".join(table(id, "solo") for id in solos)
    guest = serve(settings, stack=["9C 2D KH 3S"]).guest()
    rounds = [guest.table(id)["round"] for id in solos]
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(lambda round: guest.slip(round, player="60"), rounds))
        (placed,) = [answer.json() for answer in answers if answer.is_success]
        dealt = list(threads.map(lambda _: ok(guest.act(placed, "deal", revision=1)), range(8)))
    assert (dealt, guest.balance) == ([dealt[0]] * 8, "160.00")


def test_a_cookie_works_only_from_our_own_pages(serve):
    room = serve(TABLES)
    browser = room.client()
    set_cookie = browser.post("guests").headers["set-cookie"]
    assert "HttpOnly" in set_cookie
    assert "SameSite=lax" in set_cookie
    cookie = {"Cookie": set_cookie.partition(";")[0]}

    def change(**headers):
        return browser.patch("me", json={"auto_confirm": False}, headers=cookie | headers)

    for origin in "http://elsewhere.test", "http://127.0.0.1:1", "null":
        assert refusal(change(Origin=origin))["code"] == "cross_origin"
        assert refusal(browser.post("guests", headers={"Origin": origin}))["code"] == "cross_origin"
        with (
            pytest.raises(InvalidStatus, match="403"),
            browser.socket(additional_headers=cookie, origin=origin),
        ):
            pass
    assert refusal(change(**{"Sec-Fetch-Site": "same-site"}))["code"] == "cross_origin"
    assert ok(browser.get("me", headers=cookie))["auto_confirm"]
    assert not ok(change(Origin=room.url))["auto_confirm"]
    with browser.socket(additional_headers=cookie, origin=room.url) as socket:
        assert socket.next("me")["balance"] == "5000.00"


def test_a_proxys_password_neither_hides_the_cookie_nor_skips_the_origin_check(serve):
    browser = serve(TABLES).client()
    cookie = browser.post("guests").headers["set-cookie"].partition(";")[0]
    headers = {"Cookie": cookie, "Authorization": "Basic Y2x1YjpzZWNyZXQ="}
    me = browser.get("me", headers=headers)
    assert ok(me)["balance"] == "5000.00"
    assert me.headers["set-cookie"].startswith(cookie)
    with browser.socket(additional_headers=headers) as socket:
        assert socket.next("me")["id"] == me.json()["id"]
    foreign = browser.post("me/refill", headers=headers | {"Origin": "http://elsewhere.test"})
    assert refusal(foreign)["code"] == "cross_origin"


def test_a_request_that_names_another_account_changes_nothing(serve):
    room = serve(table("live", "auto", betting_seconds=600))
    shown, signed_in = room.guest(), room.guest()
    round, own = signed_in.wait_for("live", "betting"), signed_in.me["id"]
    signed_in.headers["Puntobanco-Account"] = shown.me["id"]
    assert refusal(signed_in.slip(round, banker="5"))["code"] == "account_changed"
    signed_in.headers["Puntobanco-Account"] = own
    assert signed_in.balance == "5000.00"


def test_tokens_and_passwords_are_not_stored(serve, tmp_path):
    room = serve(TABLES)
    guest = room.guest()
    ok(guest.post("me/registration", json={"name": "Findable", "password": "open sesame"}))
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("puntobanco.db*"))
    assert b"Findable" in stored
    assert guest.token.encode() not in stored
    assert b"open sesame" not in stored


def test_bad_socket_messages(serve):
    room = serve(TABLES)
    with pytest.raises(InvalidStatus, match="401"), room.client("guess").socket():
        pass
    with room.guest().socket() as socket:
        for text, code, field in [
            ("{", "invalid_json", None),
            ("[" * 2000, "invalid_json", None),
            (b"\xff", "invalid_json", None),
            ("[]", "invalid_request", "type"),
            ("{}", "invalid_request", "type"),
            ('{"type": "bet"}', "invalid_request", "type"),
            ('{"type": "slip", "id": null}', "invalid_request", "id"),
            ('{"type": "follow"}', "invalid_request", "table"),
            ('{"type": "follow", "table": "none"}', "not_found", "table"),
        ]:
            socket.connection.send(text)
            error = socket.next("error")
            assert (error["code"], error.get("field")) == (code, field)
        socket.send(type="unfollow", table="live")
        socket.send(type="ping")
        assert socket.next("pong")["now"].endswith("Z")
        socket.connection.send(" " * 5000)
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.next("error")


VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)
MESSAGES = st.fixed_dictionaries(
    {"type": st.sampled_from(["follow", "unfollow", "ping"]) | VALUES},
    optional={"table": VALUES, "glance": VALUES},
)


@given(st.text() | st.binary() | (VALUES | MESSAGES).map(json.dumps))
def test_any_socket_message_is_a_request_or_a_refusal(text):
    read = read_request(text)
    assert isinstance(read, Request) or (isinstance(read, Refusal) and str(read).encode())
