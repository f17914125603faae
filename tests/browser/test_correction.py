"""A misread round is corrected at the console, beside its still, and everyone is told."""

from playwright.sync_api import expect

from tests.browser.console import TABLE, dealer_room, open_console
from tests.browser.sheets import assert_sound
from tests.browser.support import TALL_PHONE, axe_findings
from tests.browser.table import close_betting, sit
from tests.support.cards import PLAYER_WINS, SIX_CARDS, TIE_ON_7
from tests.support.clients import ok
from tests.support.clocks import RunningClock
from tests.support.pictures import noise, send_still


def test_a_round_is_corrected_at_the_console_and_everyone_is_told(serve, visit):
    room = serve(dealer_room(more="[staff]\nidle_minutes = 60"), clock=RunningClock())
    dealer, boss, ann = room.staff("dealer"), room.staff("supervisor", "Sue"), room.guest("Ann")

    def play(cards, **stakes):
        dealer.open_round(TABLE)
        if stakes:
            ann.bet(TABLE, **stakes)
        close_betting(room, TABLE)
        round = dealer.deal_cards(TABLE, cards)
        ok(send_still(dealer, round, noise(1280, 360)))
        return round

    old = play(PLAYER_WINS, player="20")
    play(TIE_ON_7)
    play("2C 3S 2D 5H", banker="10", big="10")
    seat = sit(visit, room, TABLE, ann, size=TALL_PHONE)
    expect(seat.headline).to_have_text("Banker wins, 8 to 4")
    tv = visit(f"{room.url}/display/{TABLE}")
    expect(tv.locator(".tv-call h2")).to_have_text("Banker wins, 8 to 4")

    console = open_console(visit, room, dealer)
    console.from_menu("Correct a round")
    sheet = console.sheet
    expect(sheet.locator(".still img")).to_have_js_property("naturalWidth", 1280)
    sheet.get_by_role("button", name="5 of hearts").click()
    console.scan("3h")
    for needed, card in enumerate([("6", "clubs"), ("A", "clubs")], start=1):
        expect(sheet.locator(".editable-hands button")).to_have_count(4 + needed)
        for key in card:
            sheet.get_by_role("button", name=key, exact=True).click()
    expect(sheet.get_by_role("heading", level=3)).to_have_text("Banker wins, 7 to 0")
    expect(sheet.get_by_role("row", name="Ann")).to_contain_text("+$15.40")
    assert_sound(console.page)
    sheet.get_by_label("Reason").fill("<i>Misread</i>")
    console.vouch("Supervisor's name", "Sue", "Correct and pay again")

    what = "Round 3 was corrected: Banker wins, 7 to 0 (it was: Banker wins, 8 to 4)."
    expect(seat.notice).to_have_text(f"{what} You get $15.40 more. Reason: <i>Misread</i>")
    expect(seat.cards()).to_have_count(len(SIX_CARDS.split()))
    expect(tv.locator(".tv-void")).to_have_text(f"{what} Reason: <i>Misread</i>")
    expect(console.alert).to_contain_text(what)

    # The socket's own `round` and `me` messages no longer hold this round.
    body = {"cards": TIE_ON_7.split(), "reason": "Seen on video"}
    ok(boss.post(f"rounds/{old['id']}/correction", json=body))
    expect(tv.locator(".tv-void")).to_contain_text("Round 1 was corrected: Tie on 7")
    expect(console.alert).to_contain_text("Round 1 was corrected: Tie on 7")
    expect(seat.page.locator(".toast")).to_contain_text("You give $20.00 back.")
    past = seat.open_sheet("History").locator(".past-round").last
    expect(past.get_by_role("heading")).to_have_text("Tie on 7")
    expect(past).to_contain_text("Player wins, 9 to 5. Your return went from $40.00 to $20.00.")
    assert_sound(seat.page)
    past.get_by_role("button", name="Enlarge").click()
    large = seat.page.locator("dialog img")
    expect(large).to_have_js_property("naturalWidth", 1280)
    assert axe_findings(seat.page) == []
    seat.page.keyboard.press("Escape")
    expect(large).to_have_count(0)
    expect(past).to_be_visible()
