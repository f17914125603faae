"""The dealer's console, as a dealer uses it."""

from playwright.sync_api import expect

from tests.browser.support import share_session
from tests.browser.table import close_betting
from tests.support.rooms import PASSWORD

TABLE = "felt"


def dealer_room(table="", more=""):
    """Settings with one dealer's table. Betting lasts until a test puts the clock forward."""
    return f"""{more}
[[tables]]
id = "{TABLE}"
mode = "dealer"
limits = "5-500"
betting_seconds = 600
{table}
"""


class Console:
    def __init__(self, page, room):
        self.page, self.room = page, room
        self.step = page.locator(".prompt h2")
        self.lead = page.locator(".prompt-lead")
        self.alert = page.locator(".console-alert")
        self.lamp = page.locator(".monitor .on-air")
        self.advice = page.locator(".monitor-advice")
        self.sheet = page.get_by_role("dialog")
        self._key_time = 0

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def expect_step(self, title):
        """Waits for a step, and until nothing is on its way to the server."""
        expect(self.step).to_have_text(title)
        self.wait_until_sent()

    def wait_until_sent(self):
        expect(self.page.locator(".console[data-busy] .prompt:not([data-alarm])")).to_have_count(0)

    def scan(self, *codes):
        for code in codes:
            self.page.keyboard.type(f"{code}\n")

    def press_keys(self, *keys, gap=0.005):
        """Keys with a scanner's timing, however slowly they are delivered.

        Each is its name, or else a pair of its name and its place, such as `("q", "KeyA")`.
        """
        keyboard = self.page.context.new_cdp_session(self.page)
        self._key_time = max(self._key_time, self.page.evaluate("Date.now() / 1000")) + 1
        for key in keys:
            name, place = (key, "") if isinstance(key, str) else key
            self._key_time += gap
            text = {"Enter": "\r", "Dead": ""}.get(name, name)
            press = {"type": "keyDown", "key": name, "code": place, "text": text}
            keyboard.send("Input.dispatchKeyEvent", press | {"timestamp": self._key_time})

    def tap_twice(self, name):
        """Both taps count as first clicks, as they do on an iPad, and land on the same point."""
        self.wait_out_double_tap()
        button = self.button(name)
        button.hover()
        box, mouse = button.bounding_box(), self.page.context.new_cdp_session(self.page)
        tap = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        tap |= {"button": "left", "clickCount": 1}
        now = self.page.evaluate("Date.now() / 1000")
        for time in now - 0.15, now:
            for kind in "mousePressed", "mouseReleased":
                mouse.send("Input.dispatchMouseEvent", tap | {"type": kind, "timestamp": time})
            self.wait_until_sent()

    def wait_out_double_tap(self):
        """A click elsewhere shows that the next tap is meant, without waiting for time to pass."""
        self.page.locator(".console-header h1").click()

    def tap(self, rank, suit):
        self.button(rank).click()
        self.button(suit).click()

    def close_betting(self):
        self.expect_step("Betting is open")
        close_betting(self.room, TABLE)
        self.expect_step("Card to Player")

    def from_menu(self, item):
        self.button("Menu").click()
        self.sheet.get_by_role("button", name=item).click()

    def vouch(self, label, name, submit, password=PASSWORD):
        """Someone types their name and password into the open form."""
        self.page.get_by_label(label, exact=True).fill(name)
        self.page.get_by_label("Password").fill(password)
        self.page.locator("form").get_by_role("button", name=submit).click()


def on_felt(client):
    """Player's cards, Banker's, and those that were exposed."""
    round = client.table(TABLE)["round"]
    return [
        " ".join(cards)
        for cards in (round["player"]["cards"], round["banker"]["cards"], round["exposed"])
    ]


def signed_in(visit, room, client, path, origin=None, **options):
    """A browser with the session of an API client."""
    page, origin = visit(**options), origin or room.url
    share_session(page, room, client, origin)
    page.goto(f"{origin}{path}")
    return page


def open_console(visit, room, dealer, **options):
    return Console(signed_in(visit, room, dealer, f"/dealer/{TABLE}", **options), room)
