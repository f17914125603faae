"""The page of several tables, as a player uses it."""

from playwright.sync_api import expect

from tests.browser.support import share_session

# Lists each text, card or chip that leaves its box or lies on another, and any scrolling.
LAYOUT_FAULTS = """() => {
  const isSeen = (element) => {
    for (let each = element; each; each = each.parentElement) {
      if (getComputedStyle(each).clipPath !== "none") return false;
    }
    return getComputedStyle(element).visibility === "visible";
  };
  const items = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const owner = walker.currentNode.parentElement;
    if (!isSeen(owner) || owner.closest("svg, .timer, .notice, .pane-messages")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    // A font's box is taller than its letters.
    const trim = (box) => new DOMRect(box.x, box.y + box.height / 4, box.width, box.height / 2);
    for (const box of range.getClientRects()) items.push([owner, trim(box)]);
  }
  const pictures = ".small-card, .chip-stack > :last-child, .rack .chip, .timer, .icon, .road";
  for (const each of document.querySelectorAll(`main :is(${pictures})`)) {
    if (isSeen(each)) items.push([each, each.getBoundingClientRect()]);
  }
  const name = (element) => element.textContent.slice(0, 30) || element.getAttribute("class");
  const faults = [];
  const drawn = items.filter(([, box]) => box.width > 0);
  for (const [index, [element, box]] of drawn.entries()) {
    const parent = element.closest(".button, .pane-spot, .pane-call, .pane, main");
    const outer = parent.getBoundingClientRect();
    const beyond = [outer.left - box.left, box.right - outer.right];
    beyond.push(outer.top - box.top, box.bottom - outer.bottom);
    if (Math.max(...beyond) > 0.5) faults.push(`${name(element)} leaves its box`);
    for (const [other, its] of drawn.slice(index + 1)) {
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      if (across > 1 && down > 1) faults.push(`${name(element)} lies on ${name(other)}`);
    }
  }
  for (const box of [document.documentElement, document.querySelector(".panes")]) {
    const scrolls = box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
    if (scrolls) faults.push(`${box.className || "the page"} scrolls`);
  }
  for (const spot of document.querySelectorAll(".pane-spot")) {
    if (Math.min(spot.offsetWidth, spot.offsetHeight) < 44) faults.push(`${name(spot)} is small`);
  }
  return faults;
}"""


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
        for _ in range(3):
            self.page.evaluate("new Promise(requestAnimationFrame)")
        return self.page.evaluate(LAYOUT_FAULTS)
