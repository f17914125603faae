"""The odds sheet, and the jackpot's."""

from playwright.sync_api import expect

from tests.browser.sheets import arrive, assert_sound, expect_row, press
from tests.browser.support import DESKTOP, PHONE
from tests.browser.table import sit
from tests.support.cards import METER_WIN, SIX_CARDS
from tests.support.rooms import table


def test_odds_follow_the_cards_and_mark_closed_bets(serve, visit):
    room = serve(table("solo", "solo", closed_bets=["big"]), stack=[SIX_CARDS])
    seat = sit(visit, room, "solo", size=PHONE)
    sheet = seat.open_sheet("Odds")
    expect(sheet).to_contain_text("416 cards not yet seen")
    expect_row(sheet, "Banker", "45.86%", "98.94%")
    expect_row(sheet, "Tie", "9.52%", "85.64%")
    expect(sheet.locator("tr:has(.closed-bet) th")).to_have_text(
        ["BigClosed: the house has switched it off"]
    )
    assert_sound(seat.page)

    # On a desktop the sheet stays open beside the spots.
    seat.page.set_viewport_size(DESKTOP)
    seat.place("banker", 5)
    press(seat.page, "Deal")
    # The burn card and the round's six. The card that was burned unseen still counts.
    expect(sheet).to_contain_text("409 cards not yet seen")
    expect(sheet).not_to_contain_text("85.64%")


def test_the_jackpot_sheet_has_odds_todays_return_and_past_wins(serve, visit):
    room = serve(table("solo", "solo", variant="progressive"), stack=[METER_WIN])
    page = arrive(visit, room, "/")
    press(page, "Prizes and odds")
    sheet = page.get_by_role("dialog", name="Jackpot")
    # 50,176 and 4,439,392,256 ways in 29,518,332,480.
    expect_row(sheet, "Both hands A-8, all of one suit", "The jackpot1 in 588,296")
    expect_row(sheet, "Either hand natural 9", "$21 in 6.6")
    expect(sheet).to_contain_text("Return today88.79%")
    expect(sheet).to_contain_text("for a lone winner")
    expect(sheet).to_contain_text("Nobody has won the meter yet.")
    assert_sound(page)

    room.guest().play("solo", jackpot="1")
    page.set_viewport_size(PHONE)
    page.goto(f"{room.url}/table/solo#jackpot")
    expect(sheet.locator("tr").last.locator("td")).to_have_text(["1", "$50,000.05"])
    assert_sound(page)
