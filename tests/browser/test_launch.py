"""The pages that a partner launches, in its frame or in a tab, with no cookie of ours."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import launch_chromium
from tests.browser.frames import FramingSite, assert_cookies_blocked, heard
from tests.browser.sheets import assert_sound, press
from tests.browser.support import PHONE, misfits, share_session
from tests.browser.table import SLOW, TablePage
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok
from tests.support.rooms import table

SOLO = table("solo", "solo")
STORED = "JSON.stringify([localStorage, sessionStorage])"
LINKS = "[...document.links].map((link) => link.search)"


@pytest.fixture
def site():
    with FramingSite() as site:
        yield site
        site.shutdown()


def expect_ending(frame, title):
    expect(frame.locator(".launch-card h1")).to_have_text(title)
    expect(frame.get_by_role("button")).to_have_text(["Back to Harbour"])


def figures(messages, *names):
    return [" ".join(message[name] for name in names) for message in messages]


def test_a_member_plays_in_a_frame_and_the_partner_hears_what_it_needs(serve, visit, site):
    room = serve(SOLO + table("other", "solo"), stack=[BANKER_WINS])
    partner = room.partner("https://www.harbour.example", site.origin, name="Harbour")
    page = visit(size=PHONE)
    frame = site.open(page, partner.launch("ann", table="solo")["url"])
    seat = TablePage(frame).wait_until_open()
    assert_cookies_blocked(frame, room)
    assert frame.url == f"{room.url}/table/solo?partner={partner.id}"
    heard(page, "needs_funds")
    assert page.evaluate("heard") == [
        {"source": "puntobanco", "type": "ready"},
        {"source": "puntobanco", "type": "balance", "balance": "0.00"},
        {"source": "puntobanco", "type": "needs_funds", "balance": "0.00", "needed": "5.00"},
    ]
    press(frame, "Add coins")
    ok(partner.transfer("ann", "in", "10"))
    expect(seat.button("Add coins")).to_be_hidden()
    frame.locator('.rack input[value="2500"]').check()
    seat.spot("banker").dblclick()
    asked = figures(heard(page, "needs_funds", 3), "balance", "needed")
    assert asked == ["0.00 5.00", "0.00 5.00", "10.00 25.00"]

    # With every coin on the felt and the cards face down, the partner learns nothing.
    seat.open_sheet("Settings").get_by_role("switch", name="Squeeze").check()
    press(frame, "Close")
    seat.place("banker", 5, 5)
    press(frame, "Deal")
    expect(seat.cards(facing="down")).to_have_count(4)
    assert partner.funds("ann")["balance"] == "19.50"
    assert heard(page, "balance")[-1]["balance"] == "0.00"
    press(frame, "Turn the cards")
    expect(seat.balance).to_have_text("$19.50")
    assert heard(page, "balance")[-1]["balance"] == "19.50"

    with page.expect_download() as download:
        press(seat.open_sheet("History"), "Download all as CSV")
    assert "19.5" in download.value.path().read_text(encoding="utf-8")
    press(frame, "Close")
    press(frame, "New Game")
    seat.place("player", 5)
    for width, height in (360, 480), (640, 360), (1200, 500):
        page.set_viewport_size({"width": width, "height": height})
        assert misfits(frame) == []

    frame.get_by_role("link", name="Lobby").click()
    frame.locator("a[href^='/table/other']").click()
    seat.place("banker", 5)
    assert partner.funds("ann")["in_play"] == "10.00"
    press(frame, "Exit")
    heard(page, "exit")
    assert partner.funds("ann") == {"balance": "19.50", "in_play": "0.00", "owed": "0.00"}
    assert len(heard(page, "needs_funds")) == 3
    frame.evaluate("location.reload()")
    expect_ending(frame, "Your session has ended")
    assert page.context.cookies() == []


@pytest.mark.parametrize("storage", ["partitioned", "refused"])
def test_a_frame_keeps_its_member_and_no_other(serve, visit, site, playwright, request, storage):
    options = {}
    if storage == "refused":
        # Before Chromium partitioned storage, it refused it along with the cookies.
        options["browser"] = launch_chromium(playwright, "ThirdPartyStoragePartitioning")
        request.addfinalizer(options["browser"].close)
    room = serve(SOLO)
    partner = room.partner(site.origin, name="Harbour")
    ann = ok(partner.player("ann", "100").get("me"))["id"]
    partner.player("bob", "7")
    page = visit(**options)
    frame = site.open(page, partner.launch("ann")["url"])
    expect(frame.locator(".balance")).to_have_text("$100.00")
    assert_cookies_blocked(frame, room)
    throws = frame.evaluate("() => { try { return !sessionStorage } catch { return true } }")
    assert throws is (storage == "refused")

    def expect_after(script, path, balance):
        count = len(heard(page, "ready"))
        frame.evaluate(script)
        heard(page, "ready", count + 1)
        expect(frame.locator(".balance")).to_have_text(balance)
        assert frame.url == f"{room.url}{path}?partner={partner.id}"
        assert set(frame.evaluate(LINKS)) == {f"?partner={partner.id}"}
        assert "token" not in frame.evaluate("window.name")

    expect_after("document.querySelector('.tile a').click()", "/table/solo", "$100.00")
    expect_after("location.reload()", "/table/solo", "$100.00")
    expect_after("history.back()", "/", "$100.00")
    if storage == "partitioned":
        page.reload()
        frame = page.frames[1]
        expect(frame.locator(".balance")).to_have_text("$100.00")
        assert ann in frame.evaluate(STORED)

    expect_after(f"location.hash = 'launch={partner.launch('bob')['code']}'", "/", "$7.00")
    assert storage == "refused" or ann not in frame.evaluate(STORED)
    page.evaluate("document.querySelector('iframe').src += 'x'")
    expect_ending(frame, "This link is no longer valid")
    with frame.expect_navigation():
        frame.evaluate("location.reload()")
    expect_ending(frame, "This link is no longer valid")
    assert_sound(frame)
    press(frame, "Back to Harbour")
    assert len(heard(page, "exit")) == 1


def test_a_tab_leaves_the_browser_s_own_guest_alone(serve, visit, site):
    room = serve(SOLO + table("a", "auto", **SLOW) + table("b", "auto", **SLOW))
    partner, other = room.partner(site.origin, name="Harbour"), room.partner()
    guest, own = room.guest(), visit()
    share_session(own, room, guest)
    own.goto(room.url)
    page, requests = own.context.new_page(), []
    page.on("request", lambda sent: "/api/" in sent.url and requests.append(sent))

    page.goto(f"{room.url}/?partner={partner.id}#launch={other.launch('eve')['code']}")
    expect_ending(page, "This link is no longer valid")
    page.goto(f"{room.url}/account?partner={partner.id}#launch={partner.launch('ann')['code']}")
    press(page.locator(".toast"), "Add coins")
    expect(page.get_by_role("link", name="Open Harbour")).to_have_attribute("href", site.origin)
    ok(partner.transfer("ann", "in", "20"))
    expect(page.get_by_text("Your sign-in and your coins come from Harbour.")).to_be_visible()
    expect(page.get_by_role("heading", name="Loss limits")).to_be_visible()
    expect(page.locator("[type=password], .frame-footer nav")).to_have_count(0)
    assert [sent.url for sent in requests if "cookie" in sent.all_headers()] == []

    page.goto(f"{room.url}/multi?partner={partner.id}")
    page.locator(".pane[data-open] [data-bet=banker]").first.click()
    press(page, "Exit")
    page.wait_for_url(f"{site.origin}/")
    assert partner.funds("ann")["balance"] == "20.00"
    expect(own.locator(".balance")).to_have_text("$5,000.00")
    assert guest.balance == "5000.00"
    assert [cookie["value"] for cookie in own.context.cookies()] == [guest.token]


def test_a_frame_says_when_its_session_ends_and_exits_with_no_server(serve, visit, site):
    room = serve(SOLO)
    partner = room.partner(site.origin, name="Harbour")
    ok(partner.player("ann", "2").patch("me/care", json={"limits": {"day": "1"}}))
    page = visit()
    frame = site.open(page, partner.launch("ann", table="solo")["url"])
    TablePage(frame).place("banker", 5)
    expect(TablePage(frame).notice).to_contain_text("That needs $5.00")
    token = frame.evaluate("import('/static/launch/session.js').then(({token}) => token)")
    ok(room.client(token).delete("sessions/current"))
    expect_ending(frame, "Your session has ended")
    # More coins would not have got past the loss limit.
    assert "needs_funds" not in figures(page.evaluate("heard"), "type")

    frame = site.open(page, partner.launch("ann", table="solo")["url"])
    TablePage(frame).wait_until_open()
    page.route("**/api/**", lambda route: route.abort())
    press(frame, "Exit")
    heard(page, "exit")
    expect_ending(frame, "You have left the tables")
