"""Signing in to the office, going idle, forms from elsewhere, and bad input."""

import httpx
import pytest

from puntobanco.server.http.problems import invalid
from tests.server.office.pages import Office, alert, registered, text_of, value_of
from tests.support.clients import ok
from tests.support.clocks import StillClock
from tests.support.rooms import PASSWORD, table

SOLO = table("solo", "solo")


@pytest.fixture
def browser(closing):
    """A client that keeps its cookies."""
    return lambda room: closing(
        httpx.Client(base_url=room.url, trust_env=False, follow_redirects=True, timeout=30)
    )


def sign_in(client, name, path="/office", **changes):
    form = client.get(path).text
    fields = {key: value_of(form, key) for key in ("csrf", "next")}
    fields |= {"name": name, "password": PASSWORD}
    return client.post("/office/sign-in", data=fields | changes)


def test_signing_in_leads_to_the_page_that_was_asked_for(serve, browser):
    room = serve(SOLO)
    client, name = browser(room), room.add_staff("supervisor")
    assert alert(sign_in(client, name, password="a wrong one")).endswith("password is wrong.")
    assert "another site" in alert(sign_in(client, name, csrf="0" * 32))
    assert client.get("/office").status_code == 401

    page = sign_in(client, name, "/office/rounds?table=solo")
    assert str(page.url) == f"{room.url}/office/rounds?table=solo"
    assert "/office/staff" not in page.text

    cookies = dict(client.cookies)
    client.post("/office/sign-out", data={"csrf": value_of(page.text, "csrf")})
    client.cookies.update(cookies)
    assert client.get("/office").status_code == 401

    for elsewhere in ("//elsewhere.invalid", "/office/../dealer", "/office\r\nX: y", "/officer"):
        client.cookies.clear()
        client.follow_redirects = False
        assert sign_in(client, name, next=elsewhere).headers["location"] == "/office"


def test_a_dealer_is_pointed_to_the_console_and_a_player_gets_no_session(serve, browser):
    room = serve(SOLO)
    page = sign_in(browser(room), room.add_staff("dealer"))
    assert (page.status_code, 'href="/dealer"' in page.text) == (403, True)

    registered(room, "Ada", PASSWORD)
    client = browser(room)
    assert alert(sign_in(client, "Ada")) == "This needs the role supervisor."
    assert client.get("/api/v1/me").status_code == 401


def test_a_page_that_refreshes_itself_keeps_no_session_awake(serve):
    clock = StillClock()
    room = serve("[staff]\nidle_minutes = 10\n" + SOLO, clock=clock)
    watching, working = Office(room), Office(room)
    clock.skip(9 * 60)
    for path in ("/office/live", "/api/v1/standings", "/metrics"):
        assert watching.api.get(room.url + path).status_code == 200
    working.read("/log")
    clock.skip(2 * 60)
    assert (watching.get("/live").status_code, working.get("/live").status_code) == (401, 200)
    assert watching.post("/tables/solo/pause", paused="yes").status_code == 401
    assert working.api.table("solo")["status"] == "open"


def test_a_form_needs_its_own_sessions_token_and_our_origin(serve):
    room = serve(SOLO)
    office, other = Office(room), Office(room)
    for token in ("", other.csrf, "é"):
        assert "another site" in alert(office.post("/tables/solo/pause", paused="y", csrf=token))
    headers = {"Cookie": f"{room.app.state.shared.sessions.cookie}={office.api.token}"}
    foreign = room.client().post(
        f"{office.url}/tables/solo/pause",
        data={"csrf": office.csrf, "paused": "yes"},
        headers=headers | {"Origin": "https://elsewhere.invalid"},
    )
    assert foreign.json()["code"] == "cross_origin"
    assert office.api.table("solo")["status"] == "open"


@pytest.mark.databases
def test_bad_input_is_named_and_changes_nothing(serve):
    room = serve(SOLO)
    office, player = Office(room), room.guest().me["id"]
    logged = office.sheet("/log.csv")
    for path, query, cause in [
        ("/rounds", {"from": "31/01/2027"}, "From: '31/01/2027' is not a date"),
        ("/rounds", {"to": "9999-12-31"}, "To: '9999-12-31' is not a date"),
        ("/rounds", {"only": "some"}, "Show: 'some' is not one of the choices"),
        ("/rounds", {"before": "nothing"}, "no such thing"),
        ("/rounds/nothing", {}, "no such thing"),
        ("/tables/nothing", {}, "no such thing"),
        ("/players", {"name": "x" * 201}, "Name: it is over the limit of 200"),
        (f"/players/{office.id}", {}, "no such thing"),
        (f"/players/{player}", {"before": "9" * 19}, "is not a whole number"),
        ("/log", {"before": "²"}, "is not a whole number"),
        ("/reports", {"from": "2020-01-01"}, "366 days at most"),
        ("/reports.csv", {"from": "2027-01-02", "to": "2027-01-01"}, "forward in time"),
        ("/reports", {"bet": "red"}, "Bet: 'red' is not one of the choices"),
    ]:
        assert cause in alert(office.get(path, **query))
    grant = {"direction": "grant", "amount": "5", "reason": "A prize", "once": "1"}
    credits = f"/players/{player}/credits"
    for path, fields, cause in [
        (credits, grant | {"amount": "1.005"}, "Amount: '1.005' is unclear"),
        (credits, grant | {"amount": "-5"}, "Amount: '-5' has a minus sign"),
        (credits, grant | {"amount": "0"}, "must be from $0.01"),
        (credits, grant | {"amount": "9" * 12}, "must be from $0.01"),
        (credits, grant | {"reason": "  "}, "Reason: this must not be blank"),
        (credits, grant | {"reason": "one\ntwo"}, "U+000A"),
        (credits, grant | {"reason": "\0"}, "U+0000"),
        (f"/players/{office.id}/credits", grant, "no such thing"),
        (f"/users/{player}/password", {"password": "long enough", "reason": "x"}, "no password"),
        ("/staff", {"name": "Eve", "role": "player", "password": "long enough"}, "Role: 'player'"),
        ("/staff", {"name": "Eve", "role": "admin", "password": "short"}, "8 to 200"),
        ("/room/standings", {"since": "noon"}, "Since: 'noon' is not a time"),
        ("/room/invitations", {"label": "x", "places": "0", "days": "1"}, "Guests: '0'"),
        ("/room/code", {"code": "abc"}, "Room code: it must have 4 to 60 characters"),
        ("/room/code", {"code": "velvet", "shown": "[" * 999}, "The form cannot be read"),
    ]:
        assert cause in alert(office.post(path, **fields))
    upload = office.api.post(f"{office.url}/room/code", files={"code": b"velvet"})
    assert "cannot be read" in alert(upload)
    assert office.sheet("/log.csv") == logged


def test_an_unknown_address_is_a_page_only_for_a_browser(serve):
    room = serve(SOLO)
    office, stranger, browsing = Office(room), room.client(), {"Accept": "text/html,*/*;q=0.8"}
    for path, status, code in [
        ("/office/nothing", 404, "not_found"),
        ("/office/room/code", 405, "method_not_allowed"),
        ("/nothing/at/all", 404, "not_found"),
        ("/static/nothing.css", 404, "not_found"),
    ]:
        for client in office.api, stranger:
            page = client.get(room.url + path, headers=browsing)
            assert (page.status_code, page.text.lstrip()[:15]) == (status, "<!doctype html>")
            assert ("Sections" in page.text) is (client is office.api and "/office" in path)
            assert client.get(room.url + path).json()["code"] == code
    assert stranger.get("nothing", headers=browsing).json()["code"] == "not_found"


def test_a_bad_id_is_never_answered_with_a_regular_expression(serve):
    office = Office(serve(table("real", "dealer")))
    assert alert(office.get("/tables/my table!")) == "There is no such thing here."
    fault = {"type": "string_pattern_mismatch", "loc": ("path", "id"), "msg": "Match '^[a-z]$'"}
    assert str(invalid(fault)).endswith("it is too long, or has a character that cannot be used.")


def test_peoples_words_stay_text_in_pages_and_spreadsheets(serve):
    room = serve('[room]\nname = "<b>Club"\nsymbol = "<b>"\n' + SOLO)
    office, guest = Office(room), room.guest()
    player, round, words = guest.me["id"], guest.play("solo", banker="5")["id"], '=1+1 "><b><td>'
    office.do(f"/players/{player}/credits", direction="take", amount="1", reason=words, once="1")
    office.do(f"/rounds/{round}/void", reason=words)
    office.do("/tables/solo/settings", name=words, limits="5-500", reason=words)
    office.do("/room/invitations", label=words, places="1", days="1")
    for path, query in [
        *((path, {}) for path in ("", "/tables/solo", "/log", "/door")),
        *((path, {}) for path in (f"/rounds/{round}", f"/players/{player}")),
        ("/players", {"name": words}),
        ("/rounds", {"player": words}),
    ]:
        markup = office.markup(path, **query)
        assert '"><b><td>' not in markup
        assert "=1+1 &#34;&gt;&lt;b&gt;&lt;td&gt;" in markup
        assert "<b>Club" in text_of(markup)
        assert "<b>Club" not in markup
    assert "<b>5" not in office.markup("/tables/solo")
    assert {row["reason"] for row in office.sheet("/log.csv")} == {"", f"'{words}"}
    assert f"'{words}" in [row["note"] for row in office.sheet(f"/players/{player}/statement.csv")]
    assert ok(guest.get(f"rounds/{round}"))["void_reason"] == words


@pytest.mark.parametrize(("proxies", "believed"), [('["127.0.0.1"]', True), ("[]", False)])
def test_only_a_trusted_proxy_is_believed(serve, proxies, believed):
    client = serve(
        f"[room]\ntrusted_proxies = {proxies}\n[guests]\nper_minute = 1\n{SOLO}"
    ).client()
    first, second = (
        client.post("guests", headers={"X-Forwarded-For": address, "X-Forwarded-Proto": "https"})
        for address in ("203.0.113.1", "203.0.113.2")
    )
    assert ("Secure" in first.headers["set-cookie"]) is believed
    assert second.status_code == (200 if believed else 429)
