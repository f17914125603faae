"""A dealer's camera, a real MediaMTX, and players on plain HTTP."""

import pytest
from playwright.sync_api import expect

from tests.browser.console import TABLE, dealer_room, open_console, signed_in
from tests.browser.support import PHONE, PHONE_SIDEWAYS, axe_findings
from tests.browser.table import TablePage
from tests.support.clocks import RunningClock
from tests.support.offers import LOOPBACK_VIDEO, offer_with, send_offer, wait_for_video

# Chromium's fake camera, made small: encoding 720p would take a whole core.
SMALL_CAMERA = """
const capture = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
if (capture) navigator.mediaDevices.getUserMedia = ({audio}) =>
  capture({audio, video: {width: 160, height: 90, frameRate: 10}});
"""
FRAMES_ARRIVE = """(video) => new Promise((done, fail) => {
  setTimeout(() => fail(new Error("no frames came")), 20000);
  const count = (left) =>
    left ? video.requestVideoFrameCallback(() => count(left - 1)) : done(video.videoWidth);
  count(3);
})"""


@pytest.fixture
def room(serve):
    room = serve(dealer_room(more=LOOPBACK_VIDEO), clock=RunningClock())
    wait_for_video(room.guest())
    return room


def lan(room):
    """An origin that is not localhost, and so has no camera."""
    return f"http://club.test:{room.port}"


def go_on_air(visit, room, dealer, button="Go on air"):
    def with_small_camera(**options):
        page = visit(**options)
        page.add_init_script(SMALL_CAMERA)
        return page

    laptop = open_console(with_small_camera, room, dealer)
    laptop.button(button).click()
    expect(laptop.button("Go off air")).to_be_visible()
    expect(laptop.lamp).to_have_text("On air")
    return laptop


def expect_frames(page):
    assert page.locator("[data-playing] video").evaluate(FRAMES_ARRIVE) == 160


def test_a_round_on_camera_is_bet_dealt_corrected_paid_and_voided(visit, room):
    dealer, supervisor = room.staff("dealer"), room.add_staff("supervisor")
    dealer.open_round(TABLE)
    console = go_on_air(visit, room, dealer)
    winner, loser = seats = [
        TablePage(signed_in(visit, room, room.guest(), f"/table/{TABLE}", lan(room), size=size))
        for size in (PHONE_SIDEWAYS, PHONE)
    ]
    for seat, bet in (winner, "banker"), (loser, "player"):
        assert not seat.page.evaluate("isSecureContext")
        expect_frames(seat.page)
        seat.place(bet, 25)

    console.close_betting()
    console.scan("2c", "9d", "7h")
    expect(loser.cards("player")).to_have_count(2)
    console.button("Take back").click()
    for seat in seats:
        expect(seat.page.locator(".asides")).to_contain_text("Taken back")
    console.scan("3h", "ks")
    console.expect_step("Banker wins with 9")
    console.button("Confirm only").click()
    expect(winner.balance).to_contain_text("$5,023.75")
    expect(loser.outcome).to_have_text("You lose $25.00")
    expect(loser.balance).to_contain_text("$4,975.00")
    expect(winner.beads).to_have_count(1)
    assert axe_findings(winner.page) == []

    console.from_menu("Void a round")
    console.page.get_by_label("Reason").fill("A card was marked")
    console.vouch("Supervisor's name", supervisor, "Void the round")
    for seat in seats:
        expect(seat.balance).to_contain_text("$5,000.00")
        expect(seat.page.locator(".call")).to_contain_text("A card was marked")
        expect_frames(seat.page)
    expect(winner.beads).to_have_count(0)
    assert room.audit() == []


def test_the_picture_is_muted_until_tapped_can_be_switched_off_and_survives_a_restart(visit, room):
    dealer = room.staff("dealer")
    tv = signed_in(visit, room, room.guest(), f"/display/{TABLE}", lan(room), size=PHONE)
    go_on_air(visit, room, dealer)
    expect_frames(tv)
    video = tv.locator(".video-stage video")
    expect(video).to_have_js_property("muted", True)
    tv.get_by_role("button", name="Turn the dealer's sound on").click()
    expect(video).to_have_js_property("muted", False)

    with tv.expect_request(lambda request: request.method == "DELETE"):
        tv.get_by_role("button", name="Turn video off").click()
    expect(video).to_have_js_property("srcObject", None)
    tv.get_by_role("button", name="Turn video on").click()
    expect_frames(tv)

    room.stop()
    expect(tv.locator("[data-playing]")).to_have_count(0)
    room.start()
    expect_frames(tv)


def test_a_tablet_on_plain_http_deals_while_a_laptop_has_the_camera(visit, room):
    dealer = room.staff("dealer")
    dealer.open_round(TABLE)
    tablet = open_console(visit, room, dealer, origin=lan(room))
    expect(tablet.advice).to_contain_text(f"http://localhost:{room.port}/dealer/{TABLE}")
    expect(tablet.button("Go on air")).to_be_hidden()
    laptop = go_on_air(visit, room, dealer)
    expect(tablet.lamp).to_have_text("On air")
    tablet.close_betting()
    tablet.tap("A", "spades")
    laptop.expect_step("Card to Banker")
    tablet.button("OBS").click()
    tablet.button("Make a new key").click()
    assert tablet.page.get_by_label("Bearer token").input_value().startswith("stream.")
    tablet.page.close()
    send_offer(dealer, f"{TABLE}/whip", offer_with(video="H266"))
    expect(laptop.advice).to_contain_text("refused for its video codec, H266")

    laptop.page.reload()
    expect(laptop.button("Go off air")).to_be_visible()
    expect(laptop.lamp).to_have_text("On air")
    go_on_air(visit, room, dealer, "Use this camera")
    expect(laptop.advice).to_have_text("Another camera has taken over.")


def test_without_mediamtx_the_console_says_what_to_install(visit, serve, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    room = serve(dealer_room(more=LOOPBACK_VIDEO))
    console = open_console(visit, room, room.staff("dealer"))
    expect(console.advice).to_contain_text("install MediaMTX")
    console.expect_step("Take the table")
    assert axe_findings(console.page) == []
