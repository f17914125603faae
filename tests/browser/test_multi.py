"""The page of several tables."""

from playwright.sync_api import expect

from tests.browser.multi import MultiPage
from tests.browser.network import Network
from tests.browser.sheets import press
from tests.browser.support import PHONE, SIZES, axe_findings
from tests.browser.table import close_betting
from tests.support.cards import BANKER_WINS, SIX_CARDS
from tests.support.clients import ok
from tests.support.clocks import RunningClock
from tests.support.rooms import table

# Records each balance that is drawn before the table `soon` shows its result.
RECORD_BALANCES = """() => {
  const text = (selector) => document.querySelector(selector).textContent;
  window.early = new Set();
  const record = () => text('[data-table="soon"] .pane-outcome') || early.add(text(".balance"));
  new MutationObserver(record).observe(document.body, { subtree: true, childList: true });
}"""


def shared(id, limits="5-500", **keys):
    """A table whose betting lasts until a test puts the clock forward."""
    pace = {"betting_seconds": 900, "card_seconds": 0.01, "result_seconds": 100}
    return table(id, "auto", limits, **pace | keys)


def test_tables_share_a_socket_a_balance_and_undo(serve, visit):
    settings = shared("soon", betting_seconds=100) + shared("later", auto_confirm=False)
    room = serve(settings, stack=[BANKER_WINS], clock=RunningClock())
    player, network, sockets = room.guest(), Network(), []
    ok(player.slip(player.wait_for("soon", "betting"), player_pair="10"))

    def prepare(page):
        network.attach(page)
        page.on("websocket", lambda socket: sockets.append(socket))

    multi = MultiPage(visit, room, player, prepare=prepare)
    page, soon, later = multi.page, multi["soon"], multi["later"]
    expect(soon.element).to_contain_text("Side bets: $10")

    multi.place("soon", "banker", 100)
    multi.place("later", "player", 25)
    multi.wait_until_saved()
    multi.place("soon", "tie", 100)
    expect(soon.notice).to_have_text("The maximum on Tie is $60.")
    expect(later.notice).to_be_empty()
    press(page, "Undo")
    later.expect_stakes()
    soon.expect_stakes(banker=100)
    multi.wait_until_saved()
    assert len(sockets) == 1

    network.go_silent()
    multi.place("soon", "player", 5)
    multi.place("later", "banker", 25)
    expect(multi.balance).to_have_text("$4,860.00")
    expect(later.element).to_contain_text("$25 is not saved yet")
    page.evaluate("dispatchEvent(new Event('offline'))")
    expect(page.get_by_role("status")).to_have_text("Reconnecting…")
    network.recover()
    multi.wait_until_saved()
    expect(multi.total_bet).to_have_text("$140")
    assert player.balance == "4860.00"

    press(later.element, "Confirm")
    expect(later.element.get_by_role("button", name="Confirmed")).to_be_visible()
    soon.spot("player").click(button="right")
    expect(multi.balance).to_have_text("$4,865.00")
    multi.wait_until_saved()
    page.evaluate(RECORD_BALANCES)
    close_betting(room, "soon")
    expect(soon.outcome).to_contain_text("$85.00")
    expect(multi.balance).to_have_text("$5,060.00")
    assert page.evaluate("[...early]") == ["$4,865.00"]
    expect(page.locator(".play-session .net")).to_have_text("+$85.00")

    room.sources.now.skip(100)
    press(soon.element, "Rebet $110")
    soon.expect_stakes(banker=100)
    expect(multi.total_bet).to_have_text("$135")
    press(page, "Clear")
    soon.expect_stakes()
    later.expect_stakes(banker=25)
    expect(page.locator(".toast")).to_have_count(0)


def test_tables_are_swapped_removed_and_remembered(serve, visit):
    settings = table("solo", "solo") + table("real", "dealer") + "".join(map(shared, "abcde"))
    room = serve(settings)
    multi = MultiPage(visit, room, path="/multi?tables=solo,gone", size=PHONE)
    page = multi.page
    multi.expect_tables("a", "b", "c", "d")

    multi.place("b", "banker", 25)
    multi["b"].change.click()
    multi.sheet.locator('[data-table="e"] button').dblclick(delay=60)
    multi.expect_tables("a", "e", "c", "d")
    expect(page.locator(".multi > .notice")).to_contain_text("$5–$500: $25.00.")
    # The next button lies under the finger, so a tap at once would belong to the double tap.
    page.wait_for_timeout(400)
    multi["c"].change.click()
    expect(multi.sheet.locator('[data-table="b"]')).to_contain_text("Your chips: $25")
    press(multi.sheet, "Remove this table")
    expect(page).to_have_url(f"{room.url}/multi?tables=a,e,d")
    multi.place("e", "player", 5)
    expect(multi.balance).to_have_text("$4,970.00")

    ok(room.staff("supervisor").put("tables/real/pause", json={"paused": True}))
    page.get_by_role("button", name="Add a table").click()
    multi.sheet.locator('[data-table="real"] button').click()
    expect(multi["real"].headline).to_have_text("Paused")
    expect(page.locator("[data-moving]")).to_have_count(0)
    multi["real"].spot("tie").click(force=True)
    expect(multi["real"].notice).to_have_text("This table is paused.")
    multi["real"].notice.locator("p").click()
    assert multi["real"].notice.inner_text() == ""

    page.goto(f"{room.url}/multi")
    multi.expect_tables("a", "e", "d", "real")
    expect(multi["e"].element.get_by_role("link")).to_have_attribute("href", "/table/e")


def test_a_room_with_no_shared_table_says_so(serve, visit):
    page = MultiPage(visit, serve(table("solo", "solo"))).page
    expect(page.get_by_role("heading")).to_have_text("This room has no shared tables")
    expect(page.get_by_role("link", name="Lobby")).to_have_attribute("href", "/")


def test_four_tables_fit_every_screen_in_every_language(serve, visit):
    high = {"min": "25", "max": "100000", "tie_max": "10000"}
    settings = [
        '[guests]\nstarting_balance = "1250000"\nper_minute = 0\n',
        shared("won", high, betting_seconds=100, result_seconds=900),
        shared("sides", high, variant="no-commission", auto_confirm=False),
        shared("short", high, variant="push-seven"),
        table("real", "dealer"),
    ]
    room = serve("".join(settings), stack=[SIX_CARDS], clock=RunningClock())
    player = room.guest()
    player.bet("won", banker="87650", player="1250", tie="100")
    ok(player.slip(player.wait_for("sides", "betting"), tie="1631", player_pair="1200"))
    ok(player.slip(player.wait_for("short", "betting"), banker="5"))
    close_betting(room, "won")
    player.wait_for("won", "settled")

    path = "/multi?tables=won,sides,short,real"
    multi = MultiPage(visit, room, player, path)
    for language in "en", "el", "ar":
        if language != "en":
            multi.page.goto(f"{room.url}{path}&lang={language}")
        expect(multi["won"].element.locator(".small-card")).to_have_count(6)
        expect(multi.page.locator(".play-session")).to_be_visible()
        expect(multi.page.locator(".pane[data-open]")).to_have_count(2)
        assert [multi.layout_faults(size) for size in SIZES] == [[]] * len(SIZES), language
    multi.page.set_viewport_size(PHONE)
    assert axe_findings(multi.page) == []
