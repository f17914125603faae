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

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def expect_step(self, title):
        """Waits for a step, and until nothing is on its way to the server."""
        expect(self.step).to_have_text(title)
        expect(self.page.locator(".console[data-busy] .prompt:not([data-alarm])")).to_have_count(0)

    def scan(self, *codes):
        for code in codes:
            self.page.keyboard.type(f"{code}\n")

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


def signed_in(visit, room, client, path, origin=None, **options):
    """A browser with the session of an API client."""
    page, origin = visit(**options), origin or room.url
    share_session(page, room, client, origin)
    page.goto(f"{origin}{path}")
    return page


def open_console(visit, room, dealer, **options):
    return Console(signed_in(visit, room, dealer, f"/dealer/{TABLE}", **options), room)
