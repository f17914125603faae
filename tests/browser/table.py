"""The table page, as a player uses it."""

from datetime import datetime

from playwright.sync_api import expect

from puntobanco.game.times import SECOND
from tests.browser.support import share_session
from tests.support.clocks import RunningClock
from tests.support.rooms import table

# Betting and the result last until a test puts the clock forward.
SLOW = {"betting_seconds": 100, "card_seconds": 0.05, "result_seconds": 100}


class TablePage:
    def __init__(self, page):
        self.page = page
        self.balance = page.locator(".balance")
        self.total_bet = page.locator(".total-bet")
        self.headline = page.locator(".call h2")
        self.detail = page.locator(".call-detail")
        self.outcome = page.locator(".call-outcome")
        self.notice = page.locator(".notice")
        self.timer = page.get_by_role("timer")
        self.beads = page.locator(".scoreboard .road-bead .road-mark")

    def spot(self, bet):
        return self.page.locator(f'[data-bet="{bet}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def cards(self, side="", facing="up"):
        hand = f".hand.side-{side}" if side else ".hand"
        return self.page.locator(f'{hand} [data-card="{facing}"]')

    def wait_until_open(self):
        expect(self.page.locator(".table[data-open]")).to_be_attached()
        return self

    def wait_until_saved(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")
        expect(self.page.locator(".table[data-saved]")).to_be_attached()

    def place(self, bet, *chips):
        """Picks each chip, given in credits, and puts it on a spot."""
        self.wait_until_open()
        for chip in chips:
            self.page.locator(f'.rack input[value="{chip * 100}"]').check()
            self.spot(bet).click()
        self.wait_until_saved()

    def expect_stakes(self, **credits):
        """Waits until exactly these stakes lie on the felt."""
        for bet, amount in credits.items():
            expect(self.spot(bet)).to_have_attribute("data-stake", str(amount * 100))
        expect(self.page.locator("[data-bet][data-stake]")).to_have_count(len(credits))

    def stop_clock(self):
        """The page's time then passes only when a test winds it on."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)

    def open_sheet(self, title):
        self.button("Menu").click()
        self.page.locator(".menu").get_by_role("button", name=title).click()
        return self.page.get_by_role("dialog", name=title)


def open_room(serve, mode="auto", stack=(), **keys):
    return serve(table("live", mode, **SLOW | keys), stack=stack, clock=RunningClock())


def sit(visit, room, table, player=None, prepare=None, **options):
    """A browser at a table: a new guest, or the player that an API client is signed in as.

    `prepare` gets the page before it loads.
    """
    page = visit(**options)
    if prepare:
        prepare(page)
    if player:
        share_session(page, room, player)
    page.goto(f"{room.url}/table/{table}")
    return TablePage(page)


def close_betting(room, table):
    """Puts a room's `RunningClock` forward to the end of betting."""
    clock, watcher = room.sources.now, room.guest()
    closes_at = datetime.fromisoformat(watcher.wait_for(table, "betting")["closes_at"])
    clock.skip(max(0, closes_at.timestamp() - clock() / SECOND))
