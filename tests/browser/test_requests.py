"""What a page asks of the server, which a crowd multiplies by thousands."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.sheets import assert_sound, press
from tests.browser.table import sit
from tests.support.cards import BANKER_WINS, PLAYER_WINS
from tests.support.clocks import until
from tests.support.rooms import table

SOLO = table("solo", "solo")
LOAD = ["GET me", "GET room", "GET tables/solo"]
ROUND = ["POST tables/solo/deal"]
LONGER_THAN_ANY_PAUSE_MS = 31_000

PAUSES = """async (chance) => {
  const { backOff } = await import("/static/lib/net/backoff.js");
  const { Refusal } = await import("/static/lib/net/api.js");
  Math.random = () => chance;
  const busy = new Refusal({ code: "busy" }, 2000);
  return [[1, 2, 3, 4, 5, 2000].map((n) => backOff(n)), [1, 2, 9].map((n) => busy.pause(n, 30000))];
}"""


class Requests:
    def __init__(self):
        self._sent = []

    def watch(self, page):
        page.clock.install()
        page.on("request", self._sent.append)
        self._page = page

    def taken(self):
        """All that was sent since the last call, with whatever the page had put off."""
        self._page.clock.fast_forward(LONGER_THAN_ANY_PAUSE_MS)
        expect(self._page.locator(".table[data-open]")).to_be_attached()
        paths = [(each.method, urlsplit(each.url).path) for each in self._sent]
        self._sent.clear()
        api = "/api/v1/"
        return sorted(f"{verb} {path.removeprefix(api)}" for verb, path in paths if api in path)


def test_a_table_reads_no_results_or_history_unless_it_has_missed_something(serve, visit):
    room = serve(SOLO, stack=[BANKER_WINS, PLAYER_WINS, BANKER_WINS])
    player, requests = room.guest(), Requests()
    player.play("solo", banker="20")
    seat = sit(visit, room, "solo", player, prepare=requests.watch).wait_until_open()
    page, net = seat.page, seat.page.locator(".play-session .net")
    expect(net).to_have_text("$0.00")
    assert [each for each in requests.taken() if not each.endswith("/seed")] == LOAD

    seat.place("banker", 25)
    press(page, "Deal")
    expect(net).to_have_text("−$25.00")
    assert requests.taken() == ROUND

    page.reload()
    expect(net).to_have_text("−$25.00")
    assert requests.taken() == LOAD

    room.stop()
    expect(page.locator(".table[data-open]")).to_have_count(0)
    room.start()
    seat.wait_until_open()
    # A socket that is refused sends the page to ask whether it is still signed in.
    assert set(requests.taken()) <= {"GET me"}

    page.goto("about:blank")
    player.play("solo", banker="100")
    page.go_back()
    expect(net).to_have_text("+$70.00")
    expect(page.locator('[data-toast="missed"]')).to_contain_text("got $195.00 back")
    assert requests.taken() == sorted([*LOAD, "GET me/results", "GET rounds"])


def test_a_page_that_finds_the_room_busy_says_so_and_opens_when_it_can(serve, visit):
    room = serve(SOLO)
    refused = []

    def refuse(route):
        refused.append(route)
        route.fulfill(status=503, json={"code": "busy"})

    seat = sit(visit, room, "solo", prepare=lambda page: page.route("**/tables/solo", refuse))
    expect(seat.page.get_by_role("heading")).to_have_text("Waiting for the room")
    assert_sound(seat.page)
    # One call of the client makes three tries, so the fourth is the page's own.
    until(lambda: seat.page.evaluate("true") and len(refused) > 2)
    seat.page.unroute("**/tables/solo")
    seat.wait_until_open()


def test_pauses_double_up_to_a_cap_and_half_of_each_is_random(serve, visit):
    page = visit(f"{serve(SOLO).url}/healthz")
    assert page.evaluate(PAUSES, 0) == [[125, 250, 500, 1000, 2000, 2000], [2500, 3000, 17_000]]
    assert page.evaluate(PAUSES, 1) == [[250, 500, 1000, 2000, 4000, 4000], [3000, 4000, 32_000]]
