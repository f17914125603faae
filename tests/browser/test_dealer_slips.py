"""The console in clumsy hands, with an awkward scanner, and on a broken line."""

import pytest
from playwright.sync_api import expect

from tests.browser.console import TABLE, dealer_room, on_felt, open_console
from tests.support.clients import ok
from tests.support.clocks import RunningClock

SCANNER = '[scanner]\n"x-0412" = "9D"\n"b[7" = "2C"\n'


@pytest.fixture
def room(serve):
    return serve(dealer_room(more=SCANNER), clock=RunningClock())


@pytest.fixture
def dealer(room):
    return room.staff("supervisor", "Ana")


@pytest.fixture
def console(visit, room, dealer):
    """The first card of a round is due."""
    dealer.open_round(TABLE)
    console = open_console(visit, room, dealer)
    console.close_betting()
    return console


def test_a_double_tap_counts_once_and_a_slip_between_rounds_is_undone(console, dealer):
    console.tap_twice("4")
    console.tap_twice("clubs")
    console.tap("9", "hearts")
    console.scan("2d", "3d")
    console.expect_step("Third card to Banker")
    console.tap_twice("Take back")
    console.page.keyboard.press("Control+z")
    console.page.keyboard.press("Control+z")
    console.expect_step("Card to Player")
    assert on_felt(dealer) == ["4C", "9H", ""]

    console.scan("3s", "ks")
    console.expect_step("Banker wins with 9")
    console.tap_twice("Confirm only")
    console.expect_step("Open betting")
    console.tap("8", "spades")
    console.tap_twice("Cut card")
    console.expect_step("Remove the old cards")
    console.button("The cut card is not out").click()
    console.expect_step("Open betting")
    console.button("Take back").click()
    expect(console.button("Take back")).to_be_disabled()
    console.wait_until_sent()
    assert on_felt(dealer) == ["4C 3S", "9H KS", ""]
    console.tap_twice("Menu")
    expect(console.sheet).to_be_visible()
    console.page.keyboard.press("Escape")

    console.tap_twice("Drawn in error")
    expect(console.button("Drawn in error")).to_have_attribute("aria-pressed", "true")
    console.button("diamonds").click()
    console.tap_twice("Open betting")
    console.close_betting()
    console.tap("5", "clubs")
    console.expect_step("Card to Banker")
    assert on_felt(dealer) == ["5C", "", ""]


def test_no_scan_is_said_in_the_chat_or_submits_a_void(console, dealer):
    page, message = console.page, console.page.get_by_label("Message")
    message.fill("Good luck ")
    console.press_keys(*"2h", "Enter", "Enter", gap=0.045)
    console.press_keys(*"x-0412", "Enter", gap=0.2)
    console.press_keys(*"x-9999", "Enter", gap=0.045)
    expect(console.alert).to_contain_text("“x-9999” is not a card")
    expect(message).to_have_value("Good luck ")
    console.press_keys(*"ah", "Enter", gap=0.15)
    expect(console.alert).to_contain_text("“ah” looks like a card")
    console.press_keys(*", thanks", "Enter", gap=0.06)
    expect(page.locator(".chat-line p")).to_have_text(["Good luck ah, thanks"])

    console.from_menu("Void a round")
    round = dealer.table(TABLE)["round"]
    expect(console.sheet.locator("option")).to_contain_text(round["reference"])
    page.get_by_label("Reason").fill("Misdeal")
    console.press_keys(*"3h", "Enter", gap=0.045)
    console.press_keys(*"x-9999", "Enter", gap=0.2)
    console.expect_step("Card to Banker")
    assert on_felt(dealer) == ["2H 3H", "9D", ""]
    expect(console.button("Void the round")).to_be_enabled()
    assert dealer.round(round["id"])["phase"] == "dealing"


def test_a_scanner_is_read_under_other_layouts(console, dealer):
    french_ace, french_queen = [("q", "KeyA"), "s"], [("a", "KeyQ"), "h"]
    console.press_keys(*french_ace, "Enter")
    console.press_keys("k", "s", "Enter")
    console.expect_step("Which card was that?")
    console.button("Ace of spades").click()
    console.press_keys(*french_queen, "Enter")
    console.press_keys(("ç", "Digit9"), ("δ", "KeyD"), "Enter")
    console.expect_step("Banker wins with 9")
    console.press_keys(("لا", "KeyB"), ("Dead", "BracketLeft"), ("٧", "Digit7"), "Enter")
    expect(console.page.locator(".asides")).to_contain_text("Exposed")
    assert on_felt(dealer) == ["AS QH", "KS 9D", "2C"]


def test_a_card_that_waited_out_a_break_is_dropped_after_a_take_over(visit, room, dealer):
    dealer.open_round(TABLE)

    def with_silent_socket(**options):
        page = visit(**options)
        page.route_web_socket("**/ws", lambda socket: None)
        return page

    console = open_console(with_silent_socket, room, dealer)
    console.expect_step("Betting is open")
    console.page.route("**/cards", lambda route: route.abort())
    with console.page.expect_request("**/cards"):
        console.scan("2c", "9d")
    ok(room.staff("dealer", "Nikos").put(f"tables/{TABLE}/dealer", json={"take_over": True}))
    expect(console.alert).to_contain_text("were dropped: 2 of clubs and 9 of diamonds.")
    console.page.unroute("**/cards")
    console.expect_step("Nikos is dealing")
    assert (dealer.table(TABLE)["dealer"], on_felt(dealer)) == ("Nikos", ["", "", ""])
