"""The table fits every screen in every language, is accessible, and is light."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import DESKTOP, PHONE, PHONE_SIDEWAYS, axe_findings
from tests.browser.table import sit
from tests.support.cards import BANKER_WINS, PLAYER_WINS, SIX_CARDS, TIE_ON_7
from tests.support.rooms import table

# Whatever sticks out of the window, is cut off, or lies under the open sheet.
MISFITS = """() => {
  const misfits = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) misfits.push("scrolls");
  const sheet = document.querySelector(".sheet").getBoundingClientRect();
  const parts =
    ".spot, .timer, .call h2, .call-outcome, .rack label, .actions > *, .balance-bar dd";
  for (const part of document.querySelectorAll(parts)) {
    const box = part.getBoundingClientRect();
    const inside = (outer) => box.left >= outer.left - 1 && box.right <= outer.right + 1
      && box.top >= outer.top - 1 && box.bottom <= outer.bottom + 1;
    const covered = Math.min(box.right, sheet.right) - Math.max(box.left, sheet.left) > 1
      && Math.min(box.bottom, sheet.bottom) - Math.max(box.top, sheet.top) > 1;
    const words = part.querySelector(".spot-name, .action span");
    const cramped = words && words.scrollWidth > part.clientWidth;
    if (box.width && (covered || cramped || !inside(root.getBoundingClientRect()))) {
      misfits.push(part.textContent);
    }
  }
  return misfits;
}"""

WATCH_DEVICE = """
window.used = {wakeLocks: 0, sounds: 0};
WakeLock.prototype.request = async () => { used.wakeLocks += 1; };
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  used.sounds += 1;
  start.call(this, when);
};
"""


@pytest.mark.parametrize(
    ("locale", "direction", "banker"),
    [("en-GB", "ltr", "Banker"), ("el-GR", "ltr", "Μπάνκα"), ("ar-EG", "rtl", "الموزّع")],
)
def test_the_table_fits_and_a_sheet_covers_no_spot(serve, visit, locale, direction, banker):
    live = table("live", "auto", variant="bonus", betting_seconds=600, auto_confirm=False)
    seat = sit(visit, serve(live), "live", locale=locale)
    seat.place("banker", 25)
    expect(seat.spot("banker")).to_contain_text(banker)
    expect(seat.page.locator("html")).to_have_attribute("dir", direction)

    seat.page.locator(".scoreboard > button").click()
    expect(seat.page.locator(".sheet .road")).to_have_count(5)
    for size in (PHONE, PHONE_SIDEWAYS, DESKTOP):
        seat.page.set_viewport_size(size)
        assert seat.page.evaluate(MISFITS) == [], size


def test_axe_finds_nothing(serve, visit):
    seat = sit(visit, serve(table("solo", "solo"), stack=[SIX_CARDS]), "solo")
    seat.place("banker", 25)
    seat.page.locator(".tray-button").click()
    expect(seat.open_sheet("Settings").get_by_role("switch")).to_have_count(2)
    assert axe_findings(seat.page) == []

    seat.page.keyboard.press("Escape")
    expect(seat.button("Menu")).to_be_focused()
    seat.page.set_viewport_size(PHONE)
    seat.button("Deal").click()
    expect(seat.outcome).to_be_visible()
    assert axe_findings(seat.page) == []


def test_the_roads_sheet_has_the_ask_road_and_the_statistics(serve, visit):
    stack = [BANKER_WINS, PLAYER_WINS, TIE_ON_7, SIX_CARDS]
    room = serve(table("solo", "solo"), stack=stack)
    player = room.guest()
    for _ in stack:
        player.play("solo", player="5")
    sheet = sit(visit, room, "solo", player).open_sheet("Roads")

    for name in (
        "Bead plate, latest: Banker, Player, Tie, Banker",
        "Big eye, latest: red",
        "If Player wins: red, red, no mark",
        "If Banker wins: blue, blue, no mark",
    ):
        expect(sheet.get_by_role("img", name=name)).to_be_visible()
    expect(sheet.get_by_role("row", name="Banker 2 50%")).to_be_attached()


def test_settings_switch_the_sound_and_the_language(serve, visit):
    room = serve(table("solo", "solo"))
    seat = sit(visit, room, "solo", prepare=lambda page: page.add_init_script(WATCH_DEVICE))
    seat.place("player", 5)
    used = seat.page.evaluate("used")
    assert used["wakeLocks"] == 1
    assert used["sounds"] > 0

    sheet = seat.open_sheet("Settings")
    sheet.get_by_role("switch", name="Sound").uncheck()
    seat.place("player", 5)
    assert seat.page.evaluate("used") == used

    sheet.get_by_role("button", name="Ελληνικά").click()
    expect(seat.balance).to_have_text("4.990,00 $")
    seat.place("tie", 100)
    expect(seat.notice).to_have_text("Το μέγιστο στο «Ισοπαλία» είναι 60 $.")


def test_the_page_loads_under_200_kb(serve, visit):
    page = sit(visit, serve(table("live", "auto", betting_seconds=600)), "live").page
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 200_000
