"""Opening the lobby's pages and a table's sheets, and checks that they all share."""

from playwright.sync_api import expect

from tests.browser.support import axe_findings, share_session

SPILLS = """() => [document.documentElement, ...document.querySelectorAll(".sheet-body")]
  .filter((box) => box.scrollWidth > box.clientWidth).length"""


def arrive(visit, room, path, player=None, **options):
    """A browser at a path: a stranger, or the player that an API client is signed in as."""
    page = visit(**options)
    if player:
        share_session(page, room, player)
    page.goto(room.url + path)
    return page


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def submit(place, button, **fields):
    form = place.locator(f"form:has(button:text-is('{button}'))")
    for label, text in fields.items():
        form.get_by_label(label).fill(text)
    press(form, button)
    return form.get_by_role("status")


def unfold(place, title):
    """Opens a folded section, and gives it."""
    section = place.locator(f"details:has(> summary h3:text-is('{title}'))")
    section.locator("> summary").click()
    return section


def expect_row(place, name, *figures):
    row = place.locator(f"tr:has(> th:text-is('{name}')), tr:has(> th > :text-is('{name}'))")
    expect(row.locator("td")).to_have_text(list(figures))


def assert_sound(page):
    """With every section unfolded, nothing scrolls sideways, lacks its words, or offends axe."""
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    areas = "lobby|help|odds|history|fairness|account|care"
    raw = page.evaluate(f"document.body.innerText.match(/({areas})\\.[a-z]\\w+|\\{{\\w+\\}}/g)")
    assert (raw, page.evaluate(SPILLS), axe_findings(page)) == (None, 0, [])
