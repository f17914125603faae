"""The history, as a page and as a sheet."""

import csv

from playwright.sync_api import expect

from tests.browser.sheets import arrive, assert_sound, expect_row, press
from tests.browser.support import DESKTOP, PHONE
from tests.browser.table import sit
from tests.support.cards import BANKER_WINS, PLAYER_WINS, SIX_CARDS
from tests.support.clients import ok
from tests.support.rooms import table

SOLO = table("solo", "solo")


def test_the_page_lists_every_round_a_page_at_a_time(serve, visit):
    room = serve(SOLO, stack=[SIX_CARDS, PLAYER_WINS])
    player = room.guest()
    player.play("solo", banker="10", tie="1")
    voided = player.play("solo", player="20")
    ok(room.staff("supervisor").post(f"rounds/{voided['id']}/void", json={"reason": "<i>Torn</i>"}))
    for _ in range(20):
        player.play("solo", player="5")

    page = arrive(visit, room, "/history", player)
    rounds = page.locator(".past-round")
    expect(rounds).to_have_count(20)
    expect(rounds.first).to_contain_text("Round 22")
    press(page, "Older")
    expect(rounds).to_have_count(2)
    expect(page.get_by_role("button", name="Older")).to_be_disabled()
    expect(rounds.first).to_contain_text("Reason: <i>Torn</i>")
    expect(rounds.first).to_contain_text("your result of +$20.00 was undone")
    expect(rounds.first.locator("footer p")).to_have_text(["Net $0.00", "Balance $5,008.50"])
    expect(rounds.first).to_contain_text(voided["reference"])
    expect(page.get_by_text("give the staff its reference")).to_contain_text(player.me["name"])
    expect(rounds.last.get_by_role("heading")).to_have_text("Banker wins, 7 to 0")
    expect(rounds.last.get_by_role("img")).to_have_count(6)
    expect(
        rounds.last.get_by_role("group", name="Banker").get_by_label("Ace of clubs")
    ).to_be_visible()
    expect_row(rounds.last, "Banker", "$10.00", "$19.50")
    expect_row(rounds.last, "Tie", "$1.00", "$0.00")
    expect(rounds.last.locator("footer p")).to_have_text(["Net +$8.50", "Balance $5,008.50"])
    assert_sound(page)
    press(page, "Newer")
    expect(rounds).to_have_count(20)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download all as CSV").click()
    lines = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert [row["number"] for row in csv.DictReader(lines)] == [str(n) for n in range(22, 0, -1)]


def test_no_sheet_or_figure_runs_ahead_of_a_squeeze(serve, visit):
    room = serve(SOLO, stack=[BANKER_WINS])
    seat = sit(visit, room, "solo", size=PHONE)
    page = seat.page
    seat.open_sheet("Settings").get_by_role("switch", name="Squeeze").check()
    page.keyboard.press("Escape")
    seat.place("banker", 100)
    expect(seat.open_sheet("History")).to_contain_text("Every round that you bet on")
    # Only a desktop has the sheet and the Deal button in view together.
    page.set_viewport_size(DESKTOP)
    press(page, "Deal")
    expect(seat.cards(facing="down")).to_have_count(4)
    expect(page.locator(".past-round")).to_have_count(0)
    page.set_viewport_size(PHONE)

    page.keyboard.press("Escape")
    expect(seat.open_sheet("Odds")).to_contain_text("once the cards on the table are shown")
    page.keyboard.press("Escape")
    expect(page.locator(".play-session .net")).to_have_text("$0.00")
    press(page, "Turn the cards")
    expect(page.locator(".play-session .net")).to_have_text("+$95.00")
    expect(seat.open_sheet("History")).to_contain_text("Banker wins, 9 to 5")
    expect(page.locator(".toast")).to_have_count(0)
    assert_sound(page)
