"""The table is accessible and light, and makes use of the device."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, PHONE_SIDEWAYS, TALL_PHONE, axe_findings
from tests.browser.table import close_betting, open_room, sit
from tests.support.cards import SIX_CARDS
from tests.support.rooms import table

OFFER_INSTALL = """() => {
  const prompt = async () => (window.prompted = true);
  dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {prompt}));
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


def test_axe_finds_nothing(serve, visit):
    seat = sit(visit, serve(table("solo", "solo"), stack=[SIX_CARDS]), "solo")
    seat.place("banker", 25)
    seat.page.locator(".tray-button").click()
    expect(seat.open_sheet("Settings").get_by_role("switch")).to_have_count(4)
    assert axe_findings(seat.page) == []

    seat.page.keyboard.press("Escape")
    expect(seat.button("Menu")).to_be_focused()
    seat.page.set_viewport_size(PHONE)
    seat.button("Deal").click()
    expect(seat.outcome).to_be_visible()
    assert axe_findings(seat.page) == []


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


def test_changing_language_keeps_the_sheet_the_chip_the_result_and_undo(serve, visit):
    seat = sit(visit, serve(table("solo", "solo"), stack=[SIX_CARDS]), "solo")
    seat.place("banker", 5, 25)
    seat.open_sheet("Settings").get_by_role("button", name="العربية").click()
    sheet = seat.page.get_by_role("dialog", name="الإعدادات")
    expect(sheet).to_be_visible()
    expect(seat.page.locator("html")).to_have_attribute("dir", "rtl")
    expect(seat.spot("tie")).to_contain_text(re.compile(r"8\W? إلى\s1"))
    expect(seat.page.locator('.rack input[value="2500"]')).to_be_checked()
    seat.wait_until_open().button("تراجع").click()
    seat.expect_stakes(banker=5)

    seat.button("وزّع").click()
    expect(seat.outcome).to_be_visible()
    sheet.get_by_role("button", name="English").click()
    expect(seat.outcome).to_have_text("You win $4.75")
    expect(seat.balance).to_have_text("$5,004.75")
    expect(seat.cards()).to_have_count(6)


@pytest.mark.parametrize("size", [PHONE, TALL_PHONE, PHONE_SIDEWAYS], ids=["small", "tall", "side"])
def test_a_sheet_takes_a_phones_screen_and_chat_takes_half(serve, visit, size):
    room = open_room(serve)
    seat = sit(visit, room, "live", size=size)
    seat.place("banker", 25)

    def share_of_screen():
        box = seat.page.get_by_role("dialog").bounding_box()
        return box["width"] * box["height"] / (size["width"] * size["height"])

    seat.open_sheet("How to play")
    assert share_of_screen() > 0.88
    expect(seat.timer).to_be_visible()
    expect(seat.spot("banker")).to_be_hidden()
    seat.button("Bet $25").click()

    seat.button("Chat").click()
    assert 0.44 < share_of_screen() < 0.56
    seat.place("tie", 5)
    seat.expect_stakes(banker=25, tie=5)
    close_betting(room, "live")
    expect(seat.cards().first).to_be_visible()
    expect(seat.page.get_by_role("dialog")).to_be_visible()


def test_a_double_tap_that_closes_a_sheet_places_no_chip(serve, visit):
    seat = sit(visit, open_room(serve), "live", size=PHONE_SIDEWAYS).wait_until_open()
    seat.button("Menu").click()
    box = seat.button("Close").bounding_box()
    x, y = box["x"] + 10, box["y"] + box["height"] / 2
    seat.page.mouse.dblclick(x, y)
    expect(seat.page.get_by_role("dialog")).to_be_hidden()
    under = "([x, y]) => document.elementFromPoint(x, y).closest('.spot').dataset.bet"
    assert seat.page.evaluate(under, [x, y]) == "banker_pair"
    seat.place("tie", 5)
    seat.expect_stakes(tie=5)


def test_full_screen_and_the_home_screen(serve, visit):
    seat = sit(visit, serve(table("solo", "solo")), "solo", size=PHONE)
    for button, expected in ("Full screen", True), ("Leave full screen", False):
        seat.button("Menu").click()
        seat.button(button).click()
        expect(seat.page.get_by_role("dialog")).to_be_hidden()
        assert seat.page.evaluate("document.fullscreenElement !== null") is expected

    devtools = seat.page.context.new_cdp_session(seat.page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    expect(seat.open_sheet("Add to home screen")).to_contain_text("tap Share")
    seat.page.keyboard.press("Escape")
    seat.page.evaluate(OFFER_INSTALL)
    seat.open_sheet("Add to home screen").get_by_role("button", name="Install").click()
    assert seat.page.evaluate("window.prompted")


def test_full_screen_comes_back_at_the_next_table_unless_it_was_left(serve, visit):
    room = serve(table("one", "solo") + table("two", "solo"))
    seat = sit(visit, room, "one", size=PHONE)
    for button, next_table, expected in ("Full screen", "two", True), ("Leave full", "one", False):
        seat.open_sheet(button)
        expect(seat.page.get_by_role("dialog")).to_be_hidden()
        seat.open_sheet("Tables").locator(f'a[href="/table/{next_table}"]').click()
        seat.page.wait_for_url(f"**/{next_table}")
        seat.place("banker", 5)
        seat.expect_stakes(banker=5)
        assert seat.page.evaluate("document.fullscreenElement !== null") is expected


def test_a_first_visit_stays_within_its_budget(serve, visit):
    page = sit(visit, serve(table("live", "auto", betting_seconds=600)), "live").page
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 195_000
