"""What the table says to someone who owes credits, or who cannot bet."""

from playwright.sync_api import expect

from tests.browser.table import sit
from tests.support.cards import BANKER_WINS, PLAYER_WINS
from tests.support.clients import ok
from tests.support.clocks import RunningClock
from tests.support.rooms import table

SOLO = table("solo", "solo")


def test_a_debt_is_shown_before_it_is_collected_and_told_when_it_is(serve, visit):
    settings = '[guests]\nstarting_balance = "100.00"\n' + SOLO
    room = serve(settings, stack=[PLAYER_WINS, BANKER_WINS])
    player, supervisor = room.guest(), room.staff("supervisor")
    won, lost = player.play("solo", player="100"), player.play("solo", player="200")
    seat = sit(visit, room, "solo", player)
    expect(seat.headline).to_have_text("Not enough to bet")
    expect(seat.detail).to_have_text("The lowest bet here is $1.")

    for round in (won, lost):
        ok(supervisor.post(f"rounds/{round['id']}/void", json={"reason": "Misdeal"}))
    expect(seat.balance).to_have_text("$200.00")
    expect(seat.page.locator(".owed")).to_have_text("$100.00")
    expect(seat.detail).to_have_text(
        "You owe $100.00 from a win that was undone. It is taken with your next bet."
    )

    seat.place("player", 5)
    expect(seat.notice).to_contain_text(
        "The $100.00 that you owed from an undone win was taken from your balance."
    )
    expect(seat.balance).to_have_text("$95.00")
    expect(seat.page.locator(".owed")).to_be_hidden()


def test_a_time_out_and_a_loss_limit_are_told_for_as_long_as_they_last(serve, visit):
    room = serve(SOLO, stack=[BANKER_WINS], clock=RunningClock())
    player = room.guest()
    ok(player.patch("me/care", json={"limits": {"day": "5"}}))
    lost = player.play("solo", player="5")
    seat = sit(visit, room, "solo", player)
    seat.place("player", 5)
    expect(seat.headline).to_have_text("Loss limit reached")
    ok(room.staff("supervisor").post(f"rounds/{lost['id']}/void", json={"reason": "Misdeal"}))
    expect(seat.headline).to_have_text("Place your bets")

    ok(player.post("me/absence", json={"absence": "time_out", "hours": 24}))
    expect(seat.headline).to_have_text("You are watching")
    expect(seat.detail).to_contain_text("You are taking a break from play until")
    expect(seat.spot("player")).to_be_disabled()

    room.sources.now.skip(24 * 3600)
    # A page that comes back into view asks for the server's time at once.
    seat.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    seat.place("player", 5)
    seat.expect_stakes(player=5)


def test_staff_are_told_that_they_cannot_play(serve, visit):
    room = serve(table("live", "auto", betting_seconds=100))
    seat = sit(visit, room, "live", room.staff("dealer"))
    expect(seat.headline).to_have_text("You are watching")
    expect(seat.detail).to_have_text("Staff accounts cannot play.")
