"""A move that the server has not answered never passes for a bet, and its fate is told."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.network import Network
from tests.browser.support import axe_findings
from tests.browser.table import SLOW, close_betting, open_room, sit
from tests.support.cards import BANKER_WINS
from tests.support.rooms import table

# The answer needs no event loop, so that it comes while the page's clock is being wound on.
ANSWER_BUSY = """() => {
  const { send } = WebSocket.prototype;
  window.sentAt = [];
  WebSocket.prototype.send = function (text) {
    const { type, id } = JSON.parse(text);
    if (type !== "slip") return send.call(this, text);
    sentAt.push(performance.now());
    const data = JSON.stringify({type: "answer", id, ok: false, code: "busy"});
    queueMicrotask(() => this.onmessage({data}));
  };
}"""


def test_moves_on_a_silent_line_are_marked_and_only_those_that_were_lost_are_called_so(
    serve, visit
):
    room, network = open_room(serve, stack=[BANKER_WINS, BANKER_WINS]), Network()
    player = room.guest()
    seat = sit(visit, room, "live", player, prepare=network.attach)
    seat.place("tie", 5)
    seat.place("banker", 5)

    network.go_silent()
    seat.spot("banker").click()
    seat.spot("player").click()
    seat.spot("tie").click(button="right")
    for bet in ("banker", "player", "tie"):
        expect(seat.spot(bet).locator(".spot-flag")).to_have_text("Unsaved")
    expect(seat.total_bet).to_have_text("$10.00")
    expect(seat.page.get_by_role("log")).to_contain_text(
        "$10 is not saved yet, and may not play. $5 is not taken back yet, and may still play."
    )
    assert axe_findings(seat.page) == []

    close_betting(room, "live")
    player.wait_for("live", "settled")
    network.recover()
    expect(seat.notice).to_have_text(
        "Did not arrive in time, so not placed: $5 on Banker and $5 on Player."
        " Not taken back in time: $5 on Tie. In play this round: $5 on Tie and $5 on Banker."
    )
    seat.expect_stakes(banker=5, tie=5)

    room.sources.now.skip(SLOW["result_seconds"])
    seat.wait_until_open()
    network.go_silent()
    seat.spot("banker").click()
    deliver = network.lost_request()
    deliver()
    network.wait_for(lambda: player.table("live")["round"]["bets"])
    close_betting(room, "live")
    player.wait_for("live", "settled")
    network.recover()
    expect(seat.outcome).to_have_text("You win $4.75")
    seat.wait_until_saved()
    expect(seat.page.locator(".notice", has_text="$5 on Banker.")).to_have_count(0)
    expect(seat.page.locator("[data-unsaved]")).to_have_count(0)


def test_the_socket_alone_shows_that_a_confirmation_came_too_late(serve, visit):
    room, network = open_room(serve, auto_confirm=False, card_seconds=100), Network()
    seat = sit(visit, room, "live", prepare=network.attach)
    seat.place("banker", 5)
    network.loses_requests = True
    seat.button("Confirm").click()
    close_betting(room, "live")

    expect(seat.headline).to_have_text("No More Bets")
    expect(seat.detail).to_have_text("Your confirmation is not saved yet.")
    expect(seat.notice).to_have_text(
        "Your confirmation did not arrive in time. Not confirmed in time, so returned:"
        " $5 on Banker. You have no bet this round."
    )
    network.recover()


def test_a_chip_is_marked_within_two_seconds_and_played_when_the_line_is_back(serve, visit):
    room, network = serve(table("solo", "solo"), stack=[BANKER_WINS]), Network()
    seat = sit(visit, room, "solo", prepare=network.attach)
    seat.place("banker", 100)
    seat.stop_clock()
    network.go_silent()
    seat.spot("banker").click()
    seat.button("Deal").click()
    seat.page.clock.run_for(2000)
    expect(seat.spot("banker").locator(".spot-flag")).to_have_text("Unsaved")
    expect(seat.detail).to_have_text(
        "$100 is not saved yet, and may not play. Deal has had no answer yet. Trying again…"
    )

    seat.page.clock.resume()
    network.recover()
    expect(seat.balance).to_have_text("$5,190.00")


def test_a_slow_answer_does_not_cost_a_page_its_working_connection(serve, visit):
    room, network = serve(table("solo", "solo")), Network()
    seat = sit(visit, room, "solo", prepare=network.attach).wait_until_open()
    seat.stop_clock()
    network.loses_requests = True
    seat.spot("banker").click()
    deliver = network.lost_request()
    for _ in range(3):
        heard = len(network.messages)
        seat.page.clock.run_for(7000)
        network.wait_for(lambda heard=heard: len(network.messages) > heard)
    deliver()
    seat.page.clock.resume()
    seat.wait_until_saved()
    assert len(network.slips) == 1


def test_a_slip_that_meets_a_busy_server_is_sent_again_after_ever_longer_pauses(serve, visit):
    room = serve(table("solo", "solo"))
    seat = sit(visit, room, "solo").wait_until_open()
    seat.stop_clock()
    seat.page.evaluate(ANSWER_BUSY)
    seat.spot("banker").click()
    seat.page.clock.run_for(8000)
    sent_at = seat.page.evaluate("sentAt")
    pauses = [later - earlier for earlier, later in pairwise(sent_at)][:5]
    longest = [250, 500, 1000, 2000, 4000]
    assert all(most // 2 <= pause <= most for pause, most in zip(pauses, longest, strict=True))
    assert pauses != longest
