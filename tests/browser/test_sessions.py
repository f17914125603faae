"""An open page whose browser is signed out, or signed in as someone else."""

import pytest
from playwright.sync_api import expect

from tests.browser.sheets import arrive, assert_sound, press, submit, unfold
from tests.browser.support import PHONE, share_session
from tests.browser.table import TablePage, sit
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok
from tests.support.rooms import PASSWORD, table

SOLO = table("solo", "solo")


def member(room, name):
    player = room.guest()
    ok(player.post("me/registration", json={"name": name, "password": PASSWORD}))
    return player


def another_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    return tab


def expect_sign_in(page, title):
    expect(page.locator(".sign-in h1")).to_have_text(title)


def test_a_sign_in_in_one_tab_stops_the_others(serve, visit):
    room = serve(SOLO, stack=[BANKER_WINS])
    member(room, "Ada").play("solo", banker="100")
    seat = sit(visit, room, "solo", size=PHONE).wait_until_open()
    lobby = another_tab(seat.page, room.url)
    expect(lobby.locator(".balance")).to_have_text("$5,000.00")

    account = another_tab(seat.page, f"{room.url}/account")
    submit(unfold(account, "I have an account"), "Sign in", Name="Ada", Password=PASSWORD)
    expect(account.locator(".balance")).to_have_text("$5,095.00")
    for page in (seat.page, lobby):
        expect_sign_in(page, "The account has changed")
    assert_sound(seat.page)
    press(seat.page, "Continue as Ada")
    expect(seat.page.locator(".table .balance")).to_have_text("$5,095.00")

    press(account, "Sign out")
    for page in (seat.page, lobby):
        expect_sign_in(page, "You are signed out")
    assert seat.page.context.cookies() == []


@pytest.mark.parametrize("next_event", ["round", "reconnection"])
def test_a_page_that_missed_a_sign_in_never_acts_for_the_new_account(serve, visit, next_event):
    room = serve(SOLO)
    guest, other = room.guest(), member(room, "Ada")
    seat = sit(visit, room, "solo", guest).wait_until_open()
    share_session(seat.page, room, other)
    if next_event == "round":
        # The socket that is open still acts for the account on show.
        seat.place("banker", 5)
        assert guest.balance == "4995.00"
        press(seat.page, "Deal")
    else:
        room.stop()
        room.start()
    expect_sign_in(seat.page, "The account has changed")
    assert other.balance == "5000.00"


def test_a_session_that_ended_while_the_line_was_down_makes_no_new_guest(serve, visit):
    room = serve(SOLO)
    guest = room.guest()

    def relay(line):
        # The page must not hear the server's reason for closing.
        line.connect_to_server().on_close(lambda code, reason: line.close())

    def prepare(page):
        page.route_web_socket("**/ws", relay)

    page = sit(visit, room, "solo", guest, prepare=prepare).wait_until_open().page
    ok(guest.delete("sessions/current"))
    expect_sign_in(page, "You are signed out")
    assert [cookie["value"] for cookie in page.context.cookies()] == [guest.token]
    press(page, "Play as a guest")
    expect(TablePage(page).wait_until_open().balance).to_have_text("$5,000.00")


def test_a_tv_that_gets_its_own_session_does_not_sign_its_browser_s_player_in(serve, visit):
    room = serve(table("live", "auto"))
    player = member(room, "Ada")
    lobby = arrive(visit, room, "/", player)
    expect(lobby.locator(".wallet")).to_contain_text("Ada")
    tv = another_tab(lobby, f"{room.url}/display/live")
    expect(tv.locator(".tv .tv-call")).not_to_contain_text("Reconnecting")

    with tv.expect_response("**/screens"):
        ok(player.delete("sessions/current"))
    expect(tv.locator(".tv")).to_be_visible()
    lobby.goto(room.url)
    expect(lobby.get_by_text("no longer signed in as Ada")).to_be_visible()
