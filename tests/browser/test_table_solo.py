"""The solo table: placing chips, dealing, and what the page holds back."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE
from tests.browser.table import sit
from tests.support.cards import BANKER_WINS, METER_WIN, PLAYER_WINS, SIX_CARDS, TIE_ON_7
from tests.support.clients import ok
from tests.support.rooms import table

SOLO = table("solo", "solo")

# Notes what the page shows each time that any of it changes.
RECORD = """() => {
  window.seen = [];
  const count = (selector) => document.querySelectorAll(selector).length;
  new MutationObserver(() => seen.push({
    cards: count('[data-card="up"]'),
    balance: document.querySelector(".balance").textContent,
    marks: count(".road-bead .road-mark") + count("[data-won]") + count("[data-outcome]"),
  })).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""


def test_a_round_is_bet_dealt_explained_and_paid(serve, visit):
    seat = sit(visit, serve(SOLO, stack=[SIX_CARDS]), "solo", reduced_motion="no-preference")
    seat.place("banker", 5, 5)
    seat.place("player_pair", 1)
    expect(seat.balance).to_have_text("$4,989.00")

    seat.page.evaluate(RECORD)
    seat.button("Deal").click()

    expect(seat.headline).to_have_text("Banker wins, 7 to 0")
    expect(seat.detail).to_have_text("Banker draws on 6 against a third card of 6.")
    expect(seat.outcome).to_have_text("You win $20.50")
    expect(seat.balance).to_have_text("$5,020.50")
    expect(seat.beads).to_have_count(1)
    expect(seat.page.locator(".asides")).to_have_text("New shoe: 1 card burned")
    before_the_last_card = [seen for seen in seat.page.evaluate("seen") if seen["cards"] < 6]
    assert any(seen["cards"] for seen in before_the_last_card)
    assert {(seen["balance"], seen["marks"]) for seen in before_the_last_card} == {("$4,989.00", 0)}

    seat.button("New Game").click()
    expect(seat.cards()).to_have_count(0)
    seat.expect_stakes()


def test_chips_are_moved_by_the_buttons_and_come_back_when_refused(serve, visit):
    seat = sit(visit, serve(SOLO, stack=[PLAYER_WINS]), "solo")
    seat.wait_until_open().button("Deal").click()
    expect(seat.notice).to_have_text("Place a chip first.")

    seat.place("player", 1)
    expect(seat.spot("player")).to_contain_text("Add $4")
    seat.button("Deal").click()
    expect(seat.notice).to_have_text("The minimum on Player is $5.")

    seat.place("player", 25)
    seat.place("tie", 5, 100)
    expect(seat.notice).to_have_text("The maximum on Tie is $60.")
    seat.expect_stakes(player=26, tie=5)

    seat.button("Double").click()
    seat.expect_stakes(player=52, tie=10)
    seat.button("Undo").click()
    seat.expect_stakes(player=26, tie=5)
    seat.spot("tie").click(button="right")
    seat.expect_stakes(player=26)
    seat.button("Clear").click()
    seat.expect_stakes()
    seat.button("Undo").click()
    seat.button("Deal").click()
    expect(seat.outcome).to_have_text("You win $26.00")

    seat.button("Last Bet").click()
    expect(seat.cards()).to_have_count(0)
    seat.expect_stakes(player=26)
    expect(seat.balance).to_have_text("$5,000.00")


def test_no_press_is_met_with_silence_and_the_lid_shows_the_whole_win(serve, visit):
    seat = sit(visit, serve(SOLO, stack=[TIE_ON_7]), "solo").wait_until_open()
    lid = seat.page.locator(".tray-button")
    for name, answer in (
        ("Undo", "There is nothing to undo."),
        ("Clear", "There are no chips to take back."),
        ("Last Bet", "You have no earlier bet at this table."),
        ("Double", "Place a chip first."),
    ):
        seat.button(name).click(force=True)
        expect(seat.notice).to_have_text(answer)
    lid.press("Delete")
    expect(seat.notice).to_have_text("There are no chips to take back.")

    lid.click()
    seat.place("egalite_1", 5)
    seat.place("egalite_2", 5)
    lid.click(button="right")
    seat.expect_stakes()

    seat.place("egalite_2", 5)
    seat.place("egalite_7", 1)
    seat.button("Deal").click()
    expect(seat.outcome).to_have_text("You win $40.00")
    expect(lid.locator(".chip-stack")).to_have_text(["1", "45"])


def test_a_chip_never_shows_more_than_is_there(serve, visit):
    page = sit(visit, serve(SOLO), "solo").page
    figures = page.evaluate("""async () => {
      const { chipStack } = await import("/static/art/chips.js");
      return [475, 999_900, 1_299_900, 12_199_900].map((cents) => chipStack(cents).textContent);
    }""")
    assert figures == ["4.75", "9999", "12.9K", "121K"]


def test_a_tap_places_and_a_long_press_takes_back(serve, visit):
    seat = sit(visit, serve(SOLO), "solo", size=PHONE, has_touch=True, is_mobile=True)
    seat.wait_until_open()
    for _ in range(3):
        seat.spot("banker").tap()
    seat.expect_stakes(banker=15)

    box, touch = seat.spot("banker").bounding_box(), seat.page.context.new_cdp_session(seat.page)
    finger = [{"x": box["x"] + 20, "y": box["y"] + 20}]
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    seat.expect_stakes()
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    seat.spot("player").tap()
    seat.expect_stakes(player=5)


def test_the_keyboard_plays_a_round_and_it_is_read_out(serve, visit):
    seat = sit(visit, serve(SOLO, stack=[TIE_ON_7]), "solo").wait_until_open()
    keys = seat.page.keyboard

    def tab_to(control):
        for _ in range(60):
            keys.press("Tab")
            if control.evaluate("(element) => element === document.activeElement"):
                return
        pytest.fail("the keyboard cannot reach it")

    tab_to(seat.spot("player"))
    keys.press("Enter")
    seat.expect_stakes(player=5)
    keys.press("Delete")
    tab_to(seat.page.locator(".tray-button"))
    keys.press("Enter")
    tab_to(seat.page.get_by_role("radio", name="$5", exact=True))
    keys.press("ArrowLeft")
    tab_to(seat.spot("egalite_7"))
    keys.press("Space")
    seat.expect_stakes(egalite_7=1)
    tab_to(seat.button("Deal"))
    keys.press("Enter")

    voice = seat.page.get_by_role("log")
    expect(voice).to_contain_text("Banker: 5 of spades")
    expect(voice).to_contain_text("Tie on 7. You win $45.00")
    expect(seat.page.locator(".tray-button")).to_have_attribute("data-won", "")


def test_squeezed_cards_tell_nothing_until_they_are_turned(serve, visit):
    seat = sit(visit, serve(SOLO, stack=[SIX_CARDS]), "solo")
    seat.open_sheet("Settings").get_by_role("switch", name="Squeeze").check()
    seat.place("banker", 100)
    seat.button("Deal").click()
    expect(seat.cards(facing="down")).to_have_count(4)

    def drag(share):
        box, mouse = seat.cards(facing="down").first.bounding_box(), seat.page.mouse
        mouse.move(box["x"] + 20, box["y"] + box["height"] - 2)
        mouse.down()
        mouse.move(box["x"] + 20, box["y"] + box["height"] * (1 - share), steps=3)
        expect(seat.page.locator("[data-bent] .card-face")).to_be_visible()
        mouse.up()

    drag(0.3)
    drag(1)
    expect(seat.cards()).to_have_count(1)
    for turned in (4, 5):
        seat.button("Turn the cards").click()
        expect(seat.cards()).to_have_count(turned)
        expect(seat.cards(facing="down")).to_have_count(1)
    expect(seat.balance).to_have_text("$4,900.00")
    expect(seat.beads).to_have_count(0)

    seat.cards(facing="down").click()
    expect(seat.balance).to_have_text("$5,095.00")


def test_each_shoe_gets_a_random_seed_unless_the_player_has_offered_one(serve, visit):
    room = serve(SOLO)
    player = room.guest()
    first = player.table("solo")["shoe"]
    own = {"commitment": first["next_commitment"], "client_seed": "my own"}
    seat = sit(visit, room, "solo", player).wait_until_open()
    ok(player.put("tables/solo/seed", json=own))

    seeds = []
    for _ in range(2):
        seat.place("player", 5)
        seat.button("Deal").click()
        seat.button("New Game").click()
        shoe = player.table("solo")["shoe"]
        seeds.append(shoe["client_seed"])
        ok(player.post("tables/solo/shoe", json={"ends": shoe["id"]}))
        expect(seat.page.locator(".table-subtitle")).to_contain_text("Round 1 ·")

    assert len(bytes.fromhex(seeds[0])) == 16
    assert seeds[1] == "my own"


def test_spots_and_their_pays_follow_the_terms(serve, visit):
    sides = ["lucky_6", "player_bonus", "big"]
    own = {"side_bets": sides, "closed_bets": ["big"], "pays": {"tie": 9}}
    room = serve('[room]\nsymbol = "€"\n' + table("solo", "solo", variant="no-commission", **own))
    seat = sit(visit, room, "solo").wait_until_open()

    expect(seat.page.locator(".spot")).to_have_count(6)
    expect(seat.spot("tie")).to_contain_text("9:1")
    expect(seat.spot("banker")).to_contain_text("Win with 6")
    expect(seat.spot("lucky_6")).to_contain_text("12–20:1")
    expect(seat.spot("player_bonus")).to_contain_text("1–30:1")
    expect(seat.balance).to_have_text("€5,000.00")

    expect(seat.spot("big")).to_contain_text("Closed")
    seat.spot("big").click(force=True)
    expect(seat.notice).to_have_text("Big is closed this round: the house has switched it off.")
    seat.expect_stakes()


def test_the_jackpot_takes_its_fixed_stake_and_is_celebrated(serve, visit):
    room = serve(table("solo", "solo", variant="progressive"), stack=[BANKER_WINS, METER_WIN])
    seat = sit(visit, room, "solo")
    seat.place("jackpot", 25)
    seat.expect_stakes(jackpot=1)
    seat.button("Deal").click()
    expect(seat.spot("jackpot")).to_contain_text("$50,000.05")

    seat.button("Last Bet").click()
    seat.button("Deal").click()
    expect(seat.page.locator(".celebration")).to_contain_text("$50,000.10")
    expect(seat.spot("jackpot")).to_contain_text("$50,000.00")


def test_last_bet_leaves_out_a_closed_bet_and_a_pause_stops_new_chips(serve, visit):
    room = serve(table("solo", "solo", close_side_bets_after=1))
    player = room.guest()
    player.play("solo", player="5", big="1")
    seat = sit(visit, room, "solo", player)

    seat.button("Last Bet").click()
    expect(seat.notice).to_have_text("Left out, as closed this round: Big.")
    seat.expect_stakes(player=5)

    ok(room.staff("supervisor").put("tables/solo/pause", json={"paused": True}))
    seat.button("Clear").click()
    expect(seat.headline).to_have_text("Paused")
    expect(seat.spot("player")).to_be_disabled()


def test_the_change_of_shoe_is_told(serve, visit):
    room = serve(table("solo", "solo", behind_cut=405), stack=[SIX_CARDS, PLAYER_WINS])
    player = room.guest()
    player.play("solo", banker="5")
    seat = sit(visit, room, "solo", player)
    seat.place("player", 5)
    seat.button("Deal").click()
    expect(seat.page.get_by_text("The shoe is ending")).to_be_visible()
    expect(seat.beads).to_have_count(2)
    seat.button("New Game").click()
    expect(seat.beads).to_have_count(0)
    expect(seat.detail).to_have_text("Shuffling. The next round uses a new shoe.")
