"""The dealer's console: every way to enter a card, and the way out of every slip."""

import pytest
from playwright.sync_api import expect

from tests.browser.console import TABLE, Console, dealer_room, on_felt, open_console
from tests.browser.support import PHONE, axe_findings
from tests.browser.table import close_betting
from tests.support.cards import METER_WIN
from tests.support.clients import ok
from tests.support.clocks import RunningClock, until

SCANNER = '[scanner]\n"x-0412" = "9D"\n'


@pytest.fixture
def room(serve):
    return serve(dealer_room('variant = "progressive"', SCANNER), clock=RunningClock())


@pytest.fixture
def dealer(room):
    return room.staff("dealer", "Dealer One")


@pytest.fixture
def console(visit, room, dealer):
    """Betting is open on the first round of a shoe."""
    dealer.open_round(TABLE)
    console = open_console(visit, room, dealer)
    console.expect_step("Betting is open")
    return console


def test_a_shoe_from_signing_in_to_the_cut_card_and_the_next_shoe(visit, room, dealer):
    console = Console(visit(f"{room.url}/dealer"), room)
    page = console.page
    console.vouch("Name", "Dealer One", "Sign in", password="not this one")
    expect(page.get_by_role("alert")).to_have_text("The name or the password is wrong.")
    expect(page.get_by_label("Password")).to_be_focused()
    console.vouch("Name", "Dealer One", "Sign in")
    page.get_by_role("link", name="Progressive Baccarat").click()
    for step in "Take the table", "Shuffle 8 decks", "Place the cut card":
        console.expect_step(step)
        console.press_keys("Enter", "Enter", gap=0.2)
    console.expect_step("Show the first card")
    page.reload()
    console.expect_step("Show the first card")
    console.scan("kh")
    console.expect_step("Burn 10 cards")
    console.button("Wrong card").click()
    console.tap("7", "hearts")
    console.expect_step("Burn 7 cards")
    console.scan("5h", "6h")
    expect(page.locator(".asides .card-face")).to_have_count(3)
    console.button("Take back").click()
    expect(page.locator(".asides .card-face")).to_have_count(2)
    console.expect_step("Burn 7 cards")
    console.button("Burned: open betting").click()

    console.close_betting()
    console.scan("10c", "X-0412")
    console.tap("2", "hearts")
    console.expect_step("Card to Banker")
    console.tap("spades", "7")
    console.expect_step("Third card to Player")
    console.scan("2s")
    console.expect_step("Banker wins with 6")
    expect(console.lead).to_have_text("Banker stands")
    assert on_felt(dealer) == ["TC 2H 2S", "9D 7S", "5H"]
    console.button("Confirm and open next").click()

    console.close_betting()
    console.button("Cut card").click()
    expect(page.locator(".announcement")).to_contain_text("will be changed after this round")
    console.scan("3c", "2d", "4h", "5s")
    console.expect_step("Tie on 7")
    console.button("Confirm and pay").click()
    console.expect_step("Remove the old cards")
    table = dealer.table(TABLE)
    assert (table["shuffling"], table["shoe"]["burn_card"], table["shoe"]["played"]) == (
        True,
        "7H",
        2,
    )


def test_slips_are_burned_taken_back_or_asked_about(console, dealer):
    console.scan("qd")
    expect(console.page.locator(".asides")).to_contain_text("Exposed")
    console.close_betting()
    console.scan("11x")
    expect(console.alert).to_contain_text("“11x” is not a card")
    cards = console.page.locator(".felt .card-slot").first
    assert console.alert.bounding_box()["y"] > cards.bounding_box()["y"], "it hides the totals"
    console.button("Drawn in error").click()
    console.scan("jd", "9h")
    console.expect_step("Card to Banker")
    console.page.keyboard.press("Control+z")
    console.expect_step("Card to Player")

    # On a busy machine, even these could otherwise be over a second apart.
    console.page.evaluate("((now) => (performance.now = () => now))(performance.now())")
    console.scan("4c", "4c", "4c", "5s")
    console.expect_step("The same card again?")
    assert on_felt(dealer) == ["4C", "", "QD JD"]
    console.button("It was read twice").click()
    console.button("It is a second card").click()
    until(lambda: on_felt(dealer) == ["4C 5S", "4C", "QD JD"])
    assert dealer.table(TABLE)["round"]["taken_back"] == ["9H"]


def test_a_ninth_copy_asks_and_ends_the_shoe(console, dealer):
    round = dealer.table(TABLE)["round"]
    for _ in range(8):
        ok(dealer.act(round, "cards", card="9C"))
    console.close_betting()
    console.scan("9c", "2d", "kh", "3s")
    console.expect_step("One copy too many?")
    console.button("Accept it").click()
    console.expect_step("Player wins with 9")
    console.button("Confirm only").click()
    console.expect_step("Remove the old cards")


def test_quick_entries_land_once_and_in_order_when_answers_are_lost(console, dealer):
    console.close_betting()
    sent = []

    def lose_the_first_answers(route):
        sent.append(route.request.post_data_json["revision"])
        response = route.fetch()
        route.abort() if sent in ([0], [0, 0, 1, 2]) else route.fulfill(response=response)

    console.page.route("**/cards", lose_the_first_answers)
    console.scan("2c", "9d", "3h", "ks")
    console.expect_step("Banker wins with 9")
    assert sent == [0, 0, 1, 2, 2, 3]
    assert on_felt(dealer) == ["2C 3H", "9D KS", ""]


def test_entries_that_another_console_overtook_are_dropped_and_named(console, dealer):
    console.close_betting()
    held = []
    console.page.route("**/cards", lambda route: held.append(route))
    console.scan("2c", "9d")
    ok(dealer.act(dealer.table(TABLE)["round"], "cards", card="5H"))
    console.page.wait_for_selector('[data-place="player-0"][data-card]')
    held[0].continue_()
    expect(console.alert).to_contain_text("Not entered: 2 of clubs and 9 of diamonds.")
    assert on_felt(dealer) == ["5H", "", ""]


def test_a_card_seen_during_betting_is_burned_even_if_it_arrives_late(console, room, dealer):
    def arrive_after_the_close(route):
        close_betting(room, TABLE)
        dealer.wait_for(TABLE, "dealing")
        route.continue_()

    console.page.route("**/cards", arrive_after_the_close)
    console.scan("as")
    console.expect_step("Card to Player")
    assert on_felt(dealer) == ["", "", "AS"]


def test_a_reload_a_second_console_and_the_next_dealer_pick_up_mid_round(
    console, visit, room, dealer
):
    console.close_betting()
    console.scan("2c")
    console.expect_step("Card to Banker")
    console.page.reload()
    console.expect_step("Card to Banker")
    other = open_console(visit, room, room.staff("dealer", "Nikos"), size=PHONE)
    other.expect_step("Dealer One is dealing")
    other.scan("5h")
    expect(other.alert).to_contain_text("Dealer One has this table")
    other.button("Take over").click()
    other.tap("9", "diamonds")
    other.expect_step("Card to Player")
    console.expect_step("Nikos is dealing")

    console.from_menu("Change of dealer")
    with console.page.expect_event("load"):
        console.vouch("Next dealer's name", room.add_staff("dealer", "Samir"), "Take over")
    console.expect_step("Card to Player")
    other.expect_step("Samir is dealing")
    assert dealer.get("me").status_code == 401
    console.from_menu("Leave the table")
    other.expect_step("Take the table")
    assert on_felt(room.guest()) == ["2C", "9D", ""]


def test_a_supervisor_confirms_a_jackpot_and_the_dealer_stays_a_dealer(console, room):
    player, supervisor = room.guest(), room.add_staff("supervisor")
    player.bet(TABLE, jackpot="1")
    console.close_betting()
    for card in METER_WIN.split():
        ok(room.staff("dealer").act(player.table(TABLE)["round"], "cards", card=card))
    console.button("Take over").click()
    console.button("Confirm and open next").click()
    console.wait_out_double_tap()
    console.button("The supervisor is here").click()
    console.vouch("Supervisor's name", "Dealer One", "Confirm and pay")
    expect(console.sheet.get_by_role("alert")).to_contain_text("A supervisor must confirm")
    with console.page.expect_response("**/sessions/current") as ended:
        console.vouch("Supervisor's name", supervisor, "Confirm and pay")
    console.expect_step("Open betting")

    assert player.balance == "54999.05"
    assert console.page.request.get(f"{room.url}/api/v1/me").json()["name"] == "Dealer One"
    token = ended.value.request.headers["authorization"].removeprefix("Bearer ")
    assert room.client(token).get("me").status_code == 401


def test_a_supervisors_own_console_voids_a_round_in_play_and_pauses(visit, room, dealer):
    player = room.guest()
    dealer.open_round(TABLE)
    player.bet(TABLE, banker="25")
    console = open_console(visit, room, room.staff("supervisor"))
    console.from_menu("Void a round")
    console.page.get_by_label("Reason").fill("The shoe fell")
    console.button("Void the round").click()
    expect(console.alert).to_contain_text("Round 1 is void")
    assert (player.balance, player.table(TABLE)["dealer"]) == ("5000.00", "Dealer One")

    console.button("Take over").click()
    expect(console.lead).to_have_text("Void: The shoe fell")
    console.expect_step("Open betting")
    console.button("Pause").click()
    console.expect_step("The table is paused")
    assert player.table(TABLE)["status"] == "paused"
    console.button("Resume").click()
    console.expect_step("Open betting")


def test_the_heartbeat_needs_none_of_the_pages_own_timers(console):
    page = console.page
    worker = page.workers[0] if page.workers else page.wait_for_event("worker")
    page.evaluate("for (let id = setTimeout(() => {}); id; id--) clearTimeout(id)")
    with page.expect_response(f"**/tables/{TABLE}/dealer") as beat:
        worker.evaluate("postMessage('tick')")
    assert beat.value.json()["dealer"] == "Dealer One"


@pytest.mark.parametrize(
    ("language", "step"),
    [("en", "Card to Banker"), ("el", "Φύλλο στην Μπάνκα"), ("ar", "ورقة للموزّع")],
)
def test_the_console_fits_a_phone_and_passes_axe(visit, room, dealer, language, step):
    dealer.open_round(TABLE)
    close_betting(room, TABLE)
    ok(dealer.act(dealer.wait_for(TABLE, "dealing"), "cards", card="2C"))
    console = open_console(visit, room, dealer, size=PHONE, locale=language)
    console.expect_step(step)
    page = console.page
    assert page.evaluate(
        "({scrollWidth, scrollHeight} = document.documentElement, [scrollWidth, scrollHeight])"
    ) == [360, 640]
    assert axe_findings(page) == []
    page.locator(".opens-menu").click()
    page.locator(".console-menu button").nth(3).click()
    expect(console.sheet.locator("select")).to_be_visible()
    assert axe_findings(page) == []
