"""Whole rounds are dealt under a camera, and the dealer only confirms."""

from playwright.sync_api import expect

from puntobanco import camera
from tests.browser.camera import FilmedTable
from tests.browser.console import TABLE, dealer_room, on_felt, open_console
from tests.browser.support import axe_findings
from tests.support.clients import ok
from tests.support.clocks import RunningClock

SETTINGS = dealer_room(more="[staff]\nidle_minutes = 60")


def test_the_camera_enters_two_rounds_and_a_still_is_kept(serve, visit):
    room = serve(SETTINGS, clock=RunningClock())
    dealer, ann = room.staff("dealer"), room.guest()
    first = dealer.open_round(TABLE)
    ann.bet(TABLE, player="10")
    table = FilmedTable(visit, room, dealer)
    console = table.console
    console.button("Turn camera on").click()
    console.button("Read cards").click()
    table.drag_area(0.02, 0.48)
    table.drag_area(0.3, 0.98)
    expect(table.status).to_contain_text("must not overlap")
    table.drag_area(0.98, 0.52)
    expect(table.status).to_contain_text("Reading.")
    console.close_betting()

    table.cards = [("back", 600, 300, 5), ("cut", 850, 120, 70)]
    table.lay("7H", 250, angle=4)
    console.expect_step("Card to Banker")
    table.cards.pop(0)
    table.lay("KS", 600, angle=183)
    console.expect_step("Card to Player")
    table.pass_hand_over(250, 420, 600, frames=3)
    table.lay("7H", 390, angle=-3)
    console.expect_step("Card to Banker")
    table.lay("6C", 740)
    console.expect_step("Third card to Player")
    table.lay("4D", 105, y=380, angle=90)
    console.expect_step("Player wins with 8")
    assert on_felt(dealer) == ["7H 7H 4D", "KS 6C", ""]
    assert (table.chimes(), dealer.table(TABLE)["round"]["phase"]) == (5, "dealing")
    with table.page.expect_response(lambda response: response.url.endswith("/still")):
        console.button("Confirm and open next").click()
    (still,) = ok(ann.get(f"stills?round={first['id']}"))["stills"]
    assert (still["width"], still["height"]) == (960, 540)

    # Two of the last round's cards are left lying, and a hand hides them for a while.
    table.cards = table.cards[1:3]
    table.film()
    console.close_betting()
    table.pass_hand_over(250, 600, frames=3)
    table.wait(7)
    assert on_felt(dealer) == ["", "", ""]
    expect(table.question).to_be_hidden()

    table.cards = []
    table.lay("9S", 740)
    table.expect_question("This is in Banker's area, but Player is next")
    assert axe_findings(table.page) == []
    table.question.get_by_role("button", name="9 of spades").dblclick()
    console.expect_step("Card to Banker")
    console.button("Drawn in error").click()
    table.lay("5H", 580)
    expect(table.page.locator(".pad")).not_to_have_attribute("data-in-error", "")
    table.cards.pop()
    console.scan("2d")
    table.lay("2D", 580)
    table.lay("QC", 250)
    expect(table.page.locator(".felt [data-card]")).to_have_count(3)
    console.button("Take back").click()
    table.expect_question("This card was taken back. Which is it?")
    console.scan("qs")
    table.lay("AH", 880, y=200)
    console.expect_step("Player wins with 9")
    assert on_felt(dealer) == ["9S QS", "2D AH", "5H"]
    expect(table.question).to_be_hidden()

    table.page.reload()
    table.film()
    expect(table.status).to_contain_text("Reading.")
    expect(table.page.locator(".reader-tag")).to_have_count(4)


def test_without_the_extra_the_console_says_how_to_get_it(serve, visit, monkeypatch):
    monkeypatch.setattr(camera, "is_installed", lambda: False)
    room = serve(SETTINGS)
    console = open_console(visit, room, room.staff("dealer"))
    console.button("Read cards").click()
    expect(console.page.locator(".reader-controls code")).to_have_text("pip install '.[camera]'")
