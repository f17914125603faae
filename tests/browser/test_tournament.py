"""A tournament on a phone, on the TV and at the console."""

import re

from playwright.sync_api import expect

from tests.browser.console import TABLE, dealer_room, open_console, signed_in
from tests.browser.support import PHONE, axe_findings, misfits
from tests.browser.table import TablePage, close_betting, open_room, sit
from tests.support.cards import BANKER_WINS, PLAYER_WINS, TIE_ON_7
from tests.support.clients import ok
from tests.support.clocks import RunningClock

PLAN = {"name": "Cup", "stack": "1000", "rounds": 2, "cuts": [{"after": 1, "keep": 2}]}


def create(admin, table, *guests, **plan):
    path = f"tournaments/{ok(admin.post('tournaments', json=PLAN | plan | {'table': table}))['id']}"
    for guest in guests:
        ok(guest.post(f"{path}/entry"))
    return path


def next_round(room, watcher):
    watcher.wait_for("live", "settled")
    room.sources.now.skip(100)
    return watcher.wait_for("live", "betting")


def test_a_player_enters_from_the_lobby_and_wins(serve, visit):
    room = open_room(serve, stack=[TIE_ON_7, BANKER_WINS, PLAYER_WINS])
    admin, ada, bob, cy = room.staff("admin"), *map(room.guest, ["Ada", "Bob", "Cy"])
    path = create(admin, "live", bob, cy, buy_in="50", prizes=["500"])
    seat = TablePage(signed_in(visit, room, ada, "/", size=PHONE))
    page, strip = seat.page, seat.page.locator(".strip")
    expect(page.locator(".tournament-card")).to_contain_text("2 entered")
    assert axe_findings(page) == []
    seat.button("Enter for $50").dblclick()
    expect(strip).to_contain_text("You have entered")
    seat.place("tie", 5)

    ok(admin.post(f"{path}/start"))
    close_betting(room, "live")
    next_round(room, ada)
    expect(page.locator(".balance-bar")).to_contain_text("Tournament stack")
    expect(page.locator(".table-subtitle")).to_have_text("Round 1")
    expect(seat.button("Rebet")).to_be_disabled()
    expect(page.get_by_role("radio").first).to_have_accessible_name("1")
    seat.place("banker", 100)
    expect(seat.balance).to_have_text("900")
    expect(page.locator(".split")).to_contain_text("Bets are hidden")
    cy.bet("live", player="10")
    close_betting(room, "live")
    expect(seat.outcome).to_have_text("You win 95")
    expect(strip).to_have_text("Your place 1 of 3 Rounds left 1 For first place 90.25 clear")
    expect(seat.notice).to_have_text("You made the cut.")

    next_round(room, ada)
    seat.wait_until_open()
    expect(seat.notice).to_be_empty()
    assert axe_findings(page) + misfits(page) == []
    close_betting(room, "live")
    expect(page.locator(".celebration")).to_contain_text("First placeYour prize of $500")
    expect(seat.balance).to_have_text("$5,490.00")
    next_round(room, ada)
    expect(seat.balance).to_have_text("$5,490.00")
    expect(page.locator(".play-session")).to_contain_text("+$490.00")
    strip.click()
    expect(page.locator('.podium-step[data-place="1"]')).to_contain_text("Ada")


def test_going_out_waits_for_the_cards_and_then_for_the_player(serve, visit):
    room = open_room(serve, stack=[TIE_ON_7, BANKER_WINS])
    admin, ada, *others = room.staff("admin"), *(room.guest() for _ in range(3))
    ok(admin.post(f"{create(admin, 'live', ada, *others)}/start"))
    close_betting(room, "live")
    next_round(room, ada)
    seat = sit(visit, room, "live", ada)
    strip = seat.page.locator(".strip")
    seat.open_sheet("Settings").get_by_role("switch", name="Squeeze").check()
    seat.place("player", 25)
    several = signed_in(visit, room, ada, "/multi?tables=live")
    expect(several.locator(".pane")).to_contain_text("Open this table to play its tournament")
    expect(several.locator(".pane-headline")).to_have_text("Tournament")
    expect(several.locator('[data-bet="player"]')).to_contain_text(re.compile(r"[^$]25$"))
    expect(several.locator(".balance")).to_have_text("$5,000.00")

    close_betting(room, "live")
    expect(seat.cards(facing="down")).to_have_count(4)
    ada.wait_for("live", "settled")
    expect(strip).to_have_text("Your place 1 of 3 Rounds left 2 Cut after this round Level")
    expect(seat.page.locator(".celebration")).to_contain_text("You are outPlace 3 of 3")
    expect(several.locator(".pane-outcome")).to_have_text("You lose 25")
    next_round(room, ada)
    seat.page.reload()
    expect(seat.headline).to_have_text("You are watching")
    expect(strip).to_contain_text("You are out")
    expect(seat.page.locator(".celebration")).to_have_count(0)


def test_the_console_and_the_tv_follow_it_to_the_podium(serve, visit):
    room = serve(dealer_room(), clock=RunningClock())
    admin, dealer = room.staff("admin", "Helen"), room.staff("dealer")
    ada, bob, cy = map(room.guest, ["Ada", "Bob", "Cy"])
    path = create(admin, TABLE, ada, bob, cy, prizes=["500", "300"])
    tv = visit(f"{room.url}/display/{TABLE}")
    expect(tv.locator(".tv-entrants li")).to_have_text(["Cy", "Bob", "Ada"])
    ok(admin.post(f"{path}/start"))
    dealer.open_round(TABLE)
    console = open_console(visit, room, dealer)
    progress = console.page.locator(".console-tournament")
    expect(progress).to_contain_text("Round 1 of 2 Cut to the top 2 after this round")
    cy.bet(TABLE, player="100")

    def deal():
        console.expect_step("Card to Player")
        console.scan(*BANKER_WINS.split())
        console.expect_step("Banker wins with 9")
        console.wait_out_double_tap()
        console.button("Confirm and pay").click()

    console.button("Last 3 seconds").click()
    deal()
    console.expect_step("Announce the cut")
    expect(tv.locator(".leaderboard li")).to_contain_text(["Ada", "Bob", "Cut: top 2", "CyOut"])
    assert axe_findings(tv) + axe_findings(console.page) == []
    console.wait_out_double_tap()
    console.button("Open betting").click()
    console.close_betting()
    deal()
    console.expect_step("Confirm the standings")
    console.wait_out_double_tap()
    console.button("The supervisor is here").click()
    console.vouch("Supervisor's name", "Helen", "Confirm and pay")
    console.expect_step("Open betting")
    expect(tv.locator('.podium-step[data-place="1"]')).to_contain_text("AdaBob11,009.50$400 each")
