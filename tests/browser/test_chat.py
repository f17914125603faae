"""Chat between players and the dealer."""

from playwright.sync_api import expect

from tests.browser.console import TABLE, dealer_room, open_console
from tests.browser.support import PHONE, axe_findings
from tests.browser.table import sit
from tests.support.clients import ok

MARKUP = "<img src=x onerror=alert(1)> <b>hi</b>"


def say(page, text):
    page.get_by_label("Message").fill(text)
    page.get_by_role("button", name="Send").click()


def test_chat_is_plain_text_that_a_player_can_hide_and_staff_can_mute(visit, serve):
    room = serve(dealer_room())
    player, pest = room.guest(), room.guest()
    name, pests_name = player.me["name"], pest.me["name"]
    console = open_console(visit, room, room.staff("dealer"))
    seat = sit(visit, room, TABLE, player, size=PHONE)
    seat.button("Chat").click()
    page = seat.page
    mine, dealers = (each.locator(".chat-line p") for each in (page, console.page))

    say(page, MARKUP)
    expect(dealers).to_have_text([MARKUP])
    say(console.page, "Welcome")
    expect(mine).to_have_text([MARKUP, "Welcome"])
    ok(pest.post(f"tables/{TABLE}/chat", json={"text": "Boo"}))
    expect(mine).to_have_text([MARKUP, "Welcome", "Boo"])
    assert axe_findings(page) == []

    seat.button(f"Hide {pests_name}").click()
    page.reload()
    seat.button("Chat").click()
    expect(mine).to_have_text([MARKUP, "Welcome"])
    expect(dealers).to_have_count(3)
    seat.button(f"Show {pests_name}").click()
    page.get_by_role("switch", name="Show the chat").uncheck()
    expect(mine).to_have_count(0)
    page.get_by_role("switch", name="Show the chat").check()

    console.button(f"Mute {name} for everyone").click()
    expect(mine).to_have_text(["Welcome", "Boo"])
    expect(page.get_by_label("Message")).to_be_disabled()
    open_console(visit, room, room.staff("dealer")).button(f"Unmute {name}").click()
    expect(console.button(f"Unmute {name}")).to_have_count(0)
    expect(mine).to_have_text([MARKUP, "Welcome", "Boo"])

    say(page, "left\u202eright")
    expect(page.locator(".chat").get_by_role("alert")).to_contain_text("U+202E is not allowed")
    expect(page.get_by_label("Message")).to_have_value("left\u202eright")
