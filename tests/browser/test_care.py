"""Care for players: what is always in view, the notes, and the limits that they set."""

from playwright.sync_api import expect

from tests.browser.network import Network
from tests.browser.sheets import arrive, assert_sound, press, unfold
from tests.browser.support import PHONE, SIZES
from tests.browser.table import close_betting, sit
from tests.support.cards import BANKER_WINS, PLAYER_WINS
from tests.support.clients import ok, refusal
from tests.support.clocks import RunningClock, until
from tests.support.rooms import table

SOLO = table("solo", "solo")
READ_AMOUNTS = """async (typed) => {
  const { readAmount } = await import("/static/sheets/care/amounts.js");
  return typed.map((text) => { try { return readAmount(text); } catch (e) { return e.code; } });
}"""
COVERS_HANDS = """(toast) => {
  const a = toast.getBoundingClientRect();
  const b = document.querySelector(".hands").getBoundingClientRect();
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}"""


def note(page, name):
    return page.locator(f'[data-toast="{name}"]')


def skip_minutes(room, page, minutes):
    room.sources.now.skip(60 * minutes)
    # Coming online makes the page ask for the time at once.
    page.evaluate("dispatchEvent(new Event('online'))")


def test_a_sitting_is_timed_across_pages_with_a_reminder_and_ends_after_a_break(serve, visit):
    room = serve(SOLO, stack=[PLAYER_WINS], clock=RunningClock())
    seat = sit(visit, room, "solo", size=PHONE)
    page, sitting = seat.page, seat.page.locator(".play-session")
    sitting.click()
    page.get_by_label("Remind me every").select_option(label="15 minutes")
    press(page, "Save the reminder")
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert_sound(page)
    press(page, "Close")
    seat.place("banker", 25)
    press(page, "Deal")
    expect(sitting).to_have_text("Played 0 minutes Net −$25.00")

    skip_minutes(room, page, 16)
    expect(note(page, "reminder")).to_contain_text("You have played for 16 minutes")
    expect(note(page, "reminder")).to_contain_text("−$25.00")
    page.goto(room.url)
    expect(sitting).to_have_text("Played 16 minutes Net −$25.00")
    expect(page.locator(".toast")).to_have_count(0)
    page.goto("about:blank")
    room.sources.now.skip(31 * 60)
    page.goto(room.url)
    expect(sitting).to_have_text("Played 0 minutes Net $0.00")


def test_loss_limits_and_a_time_out(serve, visit):
    room = serve(SOLO, stack=[PLAYER_WINS])
    player = room.guest()
    player.play("solo", banker="25")
    page = arrive(visit, room, "/account", player)
    day, state = page.get_by_label("In any 24 hours"), page.locator('[data-period="day"]')
    for typed, words in [
        ("1,000", "$25.00 of $1,000.00 used."),
        ("40", "$25.00 of $40.00 used."),
        ("60.5", "of $40.00 used. It rises to $60.50 on"),
        ("", "of $40.00 used. It is lifted on"),
    ]:
        expect(page.locator("#care [aria-disabled]")).to_have_count(0)
        day.fill(typed)
        press(page, "Save the limits")
        expect(state).to_contain_text(words)
    day.fill("1.005")
    press(page, "Save the limits")
    expect(page.get_by_text("Use at most two decimals.")).to_be_visible()
    round = player.wait_for("solo", "betting")
    assert refusal(player.slip(round, banker="20"))["code"] == "loss_limit"

    press(unfold(page, "Self-exclusion"), "Exclude myself")
    expect(page.get_by_text("nobody can end it early")).to_be_visible()
    press(page, "Cancel")
    assert player.me["away_until"] is None
    press(unfold(page, "Time-out"), "Take a time-out")
    press(page, "Yes, stop my betting")
    expect(page.get_by_text("You are on a time-out until")).to_be_visible()
    assert refusal(player.slip(round, banker="5"))["code"] == "timed_out"
    press(page, "Exclude myself")
    press(page, "Yes, stop my betting")
    expect(page.get_by_text("You have excluded yourself until")).to_be_visible()


def test_amounts_are_read_as_each_language_writes_them(serve, visit):
    room, bad = serve(SOLO), "invalid_amount"
    for locale, cases in {
        "en-US": {
            "1,000.5": "1000.5",
            "1.000": bad,
            "0,500": bad,
            " ": None,
            "-5": bad,
            "1e3": bad,
        },
        "el-GR": {"1.000,50": "1000.50", "1.000": "1000", "12,5": "12.5", "1,000": bad},
        "ar-EG": {"١٬٢٥٠٫٥": "1250.5", "۷۵": "75", "12.5": "12.5"},
    }.items():
        page = visit(f"{room.url}/healthz", locale=locale)
        assert page.evaluate(READ_AMOUNTS, list(cases)) == list(cases.values())


def test_a_refill_is_offered_only_once_nothing_is_left(serve, visit):
    settings = '[guests]\nstarting_balance = "5.00"\nrefill = "200.00"\n' + SOLO
    seat = sit(visit, serve(settings, stack=[PLAYER_WINS, BANKER_WINS]), "solo", size=PHONE)
    page = seat.page
    seat.place("banker", 5)
    expect(page.locator(".play-session")).to_be_visible()
    expect(note(page, "refill")).to_be_hidden()
    press(page, "Deal")
    press(note(page, "refill"), "Take a refill of $200")
    expect(seat.balance).to_have_text("$200.00")
    expect(page.locator(".play-session .net")).to_have_text("−$5.00")

    seat.place("player", 100, 100)
    press(page, "Deal")
    press(note(page, "refill"), "Dismiss")
    press(seat.open_sheet("Account"), "Take a refill of $200")
    expect(seat.balance).to_have_text("$200.00")


def test_a_chip_left_at_another_table_is_pointed_out_in_place_of_a_refill(serve, visit):
    guests = '[guests]\nstarting_balance = "5.00"\nrefill = "200.00"\n'
    room = serve(guests + SOLO + table("corner", "solo", name="Corner"))
    player = room.guest()
    ok(player.slip(player.wait_for("corner", "betting"), banker="5"))
    page = arrive(visit, room, "/account", player, size=PHONE)
    where = page.locator("#account").get_by_text("You have $5.00 in chips on a table")
    expect(where.get_by_role("link")).to_contain_text("Corner")

    seat = sit(visit, room, "solo", player, size=PHONE)
    refill = note(seat.page, "refill")
    expect(refill).to_contain_text("You have $5.00 in chips on a table")
    assert_sound(seat.page)
    refill.get_by_role("link", name="Corner").click()
    seat.expect_stakes(banker=5)
    expect(refill).to_be_hidden()
    press(seat.page, "Deal")
    expect(where).to_be_hidden()


def test_a_player_who_comes_back_is_told_how_the_bets_ended(serve, visit):
    timing = {"betting_seconds": 100, "card_seconds": 0.01, "result_seconds": 100}
    room = serve(table("live", "auto", **timing), stack=[BANKER_WINS], clock=RunningClock())
    player = room.guest()
    seat = sit(visit, room, "live", player, size=PHONE)
    page, missed = seat.page, note(seat.page, "missed")
    seat.place("banker", 100)
    until(lambda: page.evaluate("localStorage.getItem('puntobanco.endings')"))
    page.goto("about:blank")
    close_betting(room, "live")
    paid = player.wait_for("live", "settled")

    page.goto(f"{room.url}/table/live")
    expect(missed).to_contain_text(
        "Round 1: Banker wins, 9 to 5. You staked $100.00 and got $195.00"
    )
    assert_sound(page)
    expect(seat.cards()).to_have_count(4)
    for size in SIZES:
        page.set_viewport_size(size)
        assert not missed.evaluate(COVERS_HANDS), size
    page.goto(room.url)
    expect(page.locator(".play-session .net")).to_have_text("+$95.00")
    expect(missed).to_be_hidden()

    ok(room.staff("supervisor").post(f"rounds/{paid['id']}/void", json={"reason": "Wrong shoe"}))
    expect(missed).to_contain_text("your result of +$95.00 undone. Reason: Wrong shoe")
    expect(missed).to_contain_text(paid["reference"])
    expect(page.locator(".play-session .net")).to_have_text("$0.00")


def test_a_bet_that_ends_while_the_line_is_down_is_told_until_the_next_chip(serve, visit):
    room = serve(SOLO, stack=[PLAYER_WINS])
    player, network = room.guest(), Network()
    page = sit(visit, room, "solo", player, prepare=network.attach).wait_until_open().page
    until(lambda: page.evaluate("localStorage.getItem('puntobanco.endings')"))
    network.go_silent()
    player.play("solo", player="10")
    network.recover()
    expect(note(page, "missed")).to_contain_text("You staked $10.00 and got $20.00 back.")
    expect(page.locator(".play-session .net")).to_have_text("+$10.00")
    page.locator('.table[data-open] [data-bet="banker"]').click()
    expect(note(page, "missed")).to_be_hidden()
