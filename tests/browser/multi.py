"""The page of several tables, as a player uses it."""

from playwright.sync_api import expect

from tests.browser.support import misfits, share_session


class Pane:
    def __init__(self, page, table):
        self.element = page.locator(f'.pane[data-table="{table}"]')
        self.headline = self.element.locator(".pane-headline")
        self.outcome = self.element.locator(".pane-outcome")
        self.notice = self.element.locator(".notice")
        self.change = self.element.locator("header button")

    def spot(self, bet):
        return self.element.locator(f'[data-bet="{bet}"]')

    def expect_stakes(self, **credits):
        for bet, amount in credits.items():
            expect(self.spot(bet)).to_have_attribute("data-stake", str(amount * 100))
        expect(self.element.locator("[data-stake]")).to_have_count(len(credits))


class MultiPage:
    def __init__(self, visit, room, player=None, path="/multi", prepare=None, **options):
        """`prepare` gets the page before it loads."""
        self.page = page = visit(**options)
        if prepare:
            prepare(page)
        if player:
            share_session(page, room, player)
        page.goto(room.url + path)
        self.balance = page.locator(".balance")
        self.total_bet = page.locator(".total-bet")
        self.sheet = page.get_by_role("dialog")

    def __getitem__(self, table):
        return Pane(self.page, table)

    def place(self, table, bet, chip):
        self.page.locator(f'.rack input[value="{chip * 100}"]').check()
        self[table].spot(bet).click()

    def wait_until_saved(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")
        expect(self.page.locator(".pane:not([data-saved])")).to_have_count(0)

    def expect_tables(self, *tables):
        panes = self.page.locator(".pane")
        expect(panes).to_have_count(len(tables))
        for index, table in enumerate(tables):
            expect(panes.nth(index)).to_have_attribute("data-table", table)

    def layout_faults(self, size):
        self.page.set_viewport_size(size)
        faults = misfits(self.page)
        boxes = [spot.bounding_box() for spot in self.page.locator(".pane-spot").all()]
        return faults + [f"small: {box}" for box in boxes if min(box["width"], box["height"]) < 44]
