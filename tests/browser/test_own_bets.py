"""A room's own bets, and a table of few decks, as a player meets them."""

from playwright.sync_api import expect

from tests.browser.sheets import arrive, assert_sound, expect_row, press, unfold
from tests.browser.support import PHONE, SIZES, misfits
from tests.browser.table import sit
from tests.support.bets import KNOWN_BETS, PAIRS, SEVEN_OVER_SIX, one_line
from tests.support.rooms import table

KNOWN = ["small_6", "big_6", "lucky_7", "super_lucky_7"]
MARKUP = "The <b>Harbour</b> Club's Christmas Special"
WIDE = one_line("wide", "margin = [4, 5, 6, 9], cards = [4, 5, 6], natural = false", 1, MARKUP)


def test_an_own_bet_has_its_spot_its_help_and_its_place_in_the_history(serve, visit):
    listed = table("solo", "solo", decks=1, side_bets=["perfect_pair", "lucky_7", "pairs", "wide"])
    room = serve(KNOWN_BETS + PAIRS + WIDE + listed, stack=[SEVEN_OVER_SIX])
    player = room.guest()
    seat = sit(visit, room, "solo", player, size=PHONE)
    expect(seat.spot("lucky_7")).to_have_text("Lucky 76–15:1")
    expect(seat.spot("pairs")).to_have_text("Royal Pair6–12:1")
    expect(seat.spot("perfect_pair")).to_have_count(0)
    seat.place("lucky_7", 5)
    press(seat.page, "Deal")
    expect(seat.balance).to_contain_text("5,030.00")

    sheet = seat.open_sheet("How to play")
    pays = unfold(sheet, "Bets and pays")
    expect(pays).to_contain_text("Lucky 7Player wins · Player's total is 7")
    expect_row(pays, "Player has 2 cards", "6:1")
    expect_row(pays, "In any other case", "15:1")
    expect_row(pays, "Player starts with a pair of two colours", "6:1")
    wide = "4 to 6 cards are dealt · The totals differ by 4, 5, 6, or 9 · Neither hand is a natural"
    expect(pays).to_contain_text(MARKUP + wide)
    expect(unfold(sheet, "The shoe")).to_contain_text("The shoe holds 1 deck.")
    assert_sound(seat.page)

    room.stop()
    room.settings = room.settings.replace(listed, table("solo", "solo")).replace(KNOWN_BETS, "")
    history = arrive(visit, room.start(), "/history", player, locale="el-GR")
    expect(history.locator(".past-round")).to_contain_text("Τυχερό 7")


def test_a_shoe_of_two_decks_passes_the_shuffle_check(serve, visit):
    seat = sit(visit, serve(table("solo", "solo", decks=2)), "solo")
    seat.place("banker", 5)
    press(seat.page, "Deal")
    expect(seat.beads).to_have_count(1)
    sheet = seat.open_sheet("Fairness")
    for button in "End this shoe", "End it", "Check":
        press(sheet, button)
    expect(sheet.locator(".verdict")).to_contain_text("Verified.")


def test_many_own_bets_go_into_a_tray_that_fits_every_screen(serve, visit):
    ties = {f"tie_on_{n}": f"margin = 0, player_total = {n}" for n in range(6)}
    defined = KNOWN_BETS + PAIRS + WIDE + "".join(one_line(*tie) for tie in ties.items())
    listed = ["player_pair", "banker_pair", "big", "egalite_7", *KNOWN, "pairs", "wide", *ties]
    room = serve(defined + table("solo", "solo", side_bets=listed))
    seat = sit(visit, room, "solo", locale="ar-EG")
    more, egalite = (seat.page.locator(f"[aria-controls={id}]") for id in ("more-bets", "tray"))
    egalite.click()
    more.click()
    expect(seat.spot("egalite_7")).to_be_hidden()
    seat.place("super_lucky_7", 5)
    expect(more).to_have_attribute("data-stake", "500")
    for size in SIZES:
        seat.page.set_viewport_size(size)
        assert misfits(seat.page) == [], size
    seat.page.keyboard.press("Escape")
    expect(more).to_be_focused()
    more.click(button="right")
    seat.expect_stakes()
