"""Shared tables, automatic and with a dealer, from the players' side."""

from playwright.sync_api import expect

from tests.browser.table import SLOW, close_betting, open_room, sit
from tests.support.cards import BANKER_WINS, PLAYER_WINS, SIX_CARDS
from tests.support.clients import ok
from tests.support.clocks import until


def test_two_players_share_a_round(serve, visit):
    room = open_room(serve, stack=[BANKER_WINS])
    ann, bob = sit(visit, room, "live"), sit(visit, room, "live")
    bob.open_sheet("Settings").get_by_role("switch", name="Auto-confirm").uncheck()
    expect(ann.button("Confirm")).to_be_hidden()

    ann.place("banker", 100)
    ann.place("player", 1)
    bob.place("banker", 25)
    bob.button("Confirm").click()
    expect(bob.detail).to_have_text("Your bets are confirmed.")
    bob.place("banker", 5)
    bob.spot("banker").click(button="right")
    bob.spot("banker").click(button="right")
    expect(bob.notice).to_have_text("Confirmed chips cannot be taken back: $25 on Banker.")
    bob.place("tie", 5)
    assert bob.notice.inner_text() == ""
    bob.place("banker", 5)
    bob.expect_stakes(banker=30, tie=5)
    expect(ann.page.locator(".split li bdi")).to_have_text(["$1", "$5", "$130"])
    expect(ann.page.locator(".split li b")).to_have_text(["1%", "3%", "96%"])
    expect(ann.page.locator(".crowd-size")).to_contain_text("2 players")
    expect(ann.timer).to_be_visible()

    close_betting(room, "live")
    expect(ann.notice).to_have_text(
        "Under the minimum, so returned: $1 on Player. In play this round: $100 on Banker."
    )
    expect(bob.notice).to_have_text(
        "Not confirmed in time, so returned: $5 on Banker and $5 on Tie."
        " In play this round: $25 on Banker."
    )
    for seat, balance in ((ann, "$5,095.00"), (bob, "$5,023.75")):
        expect(seat.headline).to_have_text("Banker wins, 9 to 5")
        expect(seat.balance).to_have_text(balance)
        expect(seat.beads).to_have_count(1)

    room.sources.now.skip(SLOW["result_seconds"])
    ann.button("Rebet").click()
    ann.expect_stakes(banker=100)
    expect(ann.cards()).to_have_count(0)


def test_without_multiple_bets_a_confirmation_closes_the_slip(serve, visit):
    seat = sit(visit, open_room(serve, auto_confirm=False, multiple_bets=False), "live")
    seat.place("player", 5)
    expect(seat.spot("player")).to_have_attribute("data-unconfirmed", "")
    seat.button("Confirm").click()
    expect(seat.spot("player")).not_to_have_attribute("data-unconfirmed", "")

    expect(seat.headline).to_have_text("Waiting for the cards")
    seat.spot("tie").click(force=True)
    expect(seat.notice).to_have_text("Your bets are confirmed and cannot be changed.")
    seat.expect_stakes(player=5)


def test_the_timer_ignores_the_devices_clock(serve, visit):
    room = open_room(serve)
    room.sources.now.skip(3 * 3600)
    seat = sit(visit, room, "live").wait_until_open()
    assert 0 < int(seat.timer.inner_text()) <= SLOW["betting_seconds"]


def test_a_squeeze_ends_with_the_round(serve, visit):
    room = open_room(serve, stack=[SIX_CARDS])
    seat = sit(visit, room, "live")
    seat.open_sheet("Settings").get_by_role("switch", name="Squeeze").check()
    seat.place("banker", 100)
    close_betting(room, "live")

    expect(seat.cards(facing="down").first).to_be_visible()
    expect(seat.outcome).to_have_text("You win $95.00")
    expect(seat.cards()).to_have_count(6)


def test_the_cut_card_brings_a_new_shoe_with_the_players_seed(serve, visit):
    room = open_room(serve, stack=[SIX_CARDS, PLAYER_WINS], behind_cut=405)
    player = room.guest()
    seat = sit(visit, room, "live", player)
    [seed] = until(lambda: player.table("live")["offers"]).values()
    close_betting(room, "live")
    player.wait_for("live", "settled")
    room.sources.now.skip(SLOW["result_seconds"])
    close_betting(room, "live")
    expect(seat.headline).to_have_text("Player wins, 9 to 5")
    expect(seat.page.get_by_text("The shoe is ending")).to_be_visible()

    room.sources.now.skip(SLOW["result_seconds"])
    expect(seat.headline).to_have_text("Shuffling")
    room.sources.now.skip(SLOW["result_seconds"])
    expect(seat.headline).to_have_text("Place your bets")
    expect(seat.beads).to_have_count(0)
    assert player.table("live")["shoe"]["client_seed"] == seed


def test_the_cut_card_is_announced_at_once_and_gives_way_to_the_result(serve, visit):
    room = open_room(serve, "dealer")
    dealer = room.staff("dealer")
    round = dealer.open_round("live")
    seat = sit(visit, room, "live").wait_until_open()
    close_betting(room, "live")
    ok(dealer.act(round, "cut"))
    expect(seat.notice).to_have_text("The cut card is out. The cards will be changed.")
    dealer.deal_cards("live", PLAYER_WINS)
    expect(seat.headline).to_have_text("Player wins, 9 to 5")
    assert seat.notice.inner_text() == ""


def test_a_dealers_round_is_corrected_paid_and_voided(serve, visit):
    room = open_room(serve, "dealer")
    dealer = room.staff("supervisor", "Supervisor One")
    seat = sit(visit, room, "live")
    expect(seat.headline).to_have_text("No dealer")

    round = dealer.open_round("live")
    seat.place("player", 25)
    expect(seat.page.locator(".table-subtitle")).to_contain_text("Dealer: Supervisor One")
    ok(dealer.act(round, "cards", card="QH"))
    expect(seat.notice).to_have_text("The Queen of hearts was exposed, and is burned.")

    close_betting(room, "live")
    dealer.wait_for("live", "dealing")
    ok(dealer.act(round, "cards", card="4C"))
    expect(seat.cards("player")).to_have_count(1)
    ok(dealer.act(round, "take-back"))
    expect(seat.notice).to_have_text("Correction: the dealer took back the 4 of clubs.")
    expect(seat.cards()).to_have_count(0)

    for card in PLAYER_WINS.split():
        ok(dealer.act(round, "cards", card=card))
    expect(seat.headline).to_have_text("The dealer is confirming")
    latecomer = sit(visit, room, "live")
    expect(latecomer.cards()).to_have_count(4)
    expect(latecomer.page.locator("[data-current]")).to_be_attached()
    latecomer.spot("banker").click(force=True)
    expect(latecomer.notice).to_have_text("Betting is closed for this round.")

    ok(dealer.act(round, "result"))
    expect(seat.balance).to_have_text("$5,025.00")
    expect(latecomer.headline).to_have_text("Player wins, 9 to 5")
    assert latecomer.notice.inner_text() == ""

    ok(dealer.post(f"rounds/{round['id']}/void", json={"reason": "<b>Misdeal</b>"}))
    expect(seat.headline).to_have_text("Round void")
    expect(seat.detail).to_have_text("<b>Misdeal</b>")
    expect(seat.outcome).to_have_text("$25.00 win undone")
    expect(seat.balance).to_have_text("$5,000.00")
    expect(seat.beads).to_have_count(0)

    ok(dealer.post("tables/live/chat", json={"text": "A short break"}))
    expect(seat.button("Chat")).to_have_attribute("data-unread", "")
    ok(dealer.put("tables/live/pause", json={"paused": True}))
    expect(seat.headline).to_have_text("Paused")


def test_a_result_is_shown_though_the_next_round_opens_at_once(serve, visit):
    room = open_room(serve, "dealer")
    dealer = room.staff("supervisor")
    round = dealer.open_round("live")
    seat = sit(visit, room, "live")
    seat.place("banker", 100)
    close_betting(room, "live")
    dealer.wait_for("live", "dealing")
    for card in BANKER_WINS.split():
        ok(dealer.act(round, "cards", card=card))
    ok(dealer.act(round, "result", open_next=True))

    expect(seat.page.get_by_role("log")).to_contain_text("Banker wins, 9 to 5. You win $95.00")
    seat.place("player", 5)
    seat.expect_stakes(player=5)

    ok(dealer.post(f"rounds/{round['id']}/void", json={"reason": "Misdeal"}))
    expect(seat.notice).to_have_text(
        "Round 1 was voided and your result of +$95.00 undone: Misdeal"
    )
    expect(seat.balance).to_have_text("$4,995.00")
