"""A guest takes a name, moves to another device, and signs out."""

import re

from playwright.sync_api import expect

from tests.browser.sheets import arrive, assert_sound, press, submit, unfold
from tests.browser.support import PHONE
from tests.support.cards import BANKER_WINS
from tests.support.clients import refusal
from tests.support.rooms import PASSWORD, table

SOLO = table("solo", "solo")


def test_a_guest_registers_and_plays_on_from_another_device(serve, visit):
    room = serve(SOLO, stack=[BANKER_WINS])
    guest = room.guest()
    guest.play("solo", banker="100")
    desk = arrive(visit, room, "/account", guest)
    expect(submit(desk, "Register", Name="<b>", Password=PASSWORD)).to_contain_text("A name has 2")
    expect(submit(desk, "Register", Name="Ελένη", Password="short")).to_contain_text("8 to 200")
    assert_sound(desk)
    submit(desk, "Register", Password=PASSWORD)
    expect(desk.locator(".wallet")).to_contain_text("Ελένη")
    expect(desk.get_by_text("Your account now has a name")).to_be_focused()

    phone = arrive(visit, room, "/table/solo#account", size=PHONE)
    expect(unfold(phone, "I have an account")).to_contain_text("behind for good")
    expect(submit(phone, "Sign in", Name="ελένη", Password="")).to_contain_text("is wrong")
    assert_sound(phone)
    submit(phone, "Sign in", Password=PASSWORD)
    expect(phone.locator(".balance")).to_have_text("$5,095.00")

    ended = phone.context.cookies()[0]["value"]
    unfold(desk, "Change your password")
    wrong = submit(desk, "Change it", Present="a guess", New="battery staple")
    expect(wrong).to_have_text("That is not your present password.")
    expect(submit(desk, "Change it", Present=PASSWORD)).to_contain_text("is changed")
    expect(phone.get_by_text("no longer signed in as Ελένη")).to_be_visible()
    phone.goto(f"{room.url}/table/solo")
    expect(phone.get_by_text("no longer signed in as Ελένη")).to_be_visible()
    assert phone.context.cookies()[0]["value"] == ended
    assert_sound(phone)
    submit(phone, "Sign in", Password="battery staple")
    expect(phone.locator(".table .balance")).to_have_text("$5,095.00")

    press(desk, "Sign out")
    expect(desk.get_by_role("heading", name="You are signed out")).to_be_visible()
    expect(desk.get_by_label("Name")).to_be_empty()
    press(desk, "Play as a guest")
    expect(desk.locator(".tiles")).to_contain_text(re.compile(r"Guest \d{4}"))


def test_a_guest_is_warned_before_signing_out(serve, visit):
    room = serve(SOLO, stack=[BANKER_WINS])
    guest = room.guest()
    guest.play("solo", banker="100")
    page = arrive(visit, room, "/account", guest, size=PHONE)
    press(page, "Sign out")
    expect(page.get_by_text("lost for good")).to_be_visible()
    page.keyboard.press("Enter")
    press(page, "Stay")
    assert guest.balance == "5095.00"
    press(page, "Sign out")
    press(page, "Sign out and lose them")
    expect(page.locator(".balance")).to_have_text("$5,000.00")
    assert refusal(guest.get("me"))["code"] == "unauthenticated"
