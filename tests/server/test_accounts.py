"""Names, passwords and staff sessions."""

import pytest

from tests.support.cards import BANKER_WINS, PLAYER_WINS
from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock
from tests.support.rooms import PASSWORD, table

SOLO = table("solo", "solo")


def sign_in(room, name, password=PASSWORD):
    return room.client().post("sessions", json={"name": name, "password": password})


def register(guest, name, password=PASSWORD):
    return guest.post("me/registration", json={"name": name, "password": password})


def test_a_guest_takes_a_name_and_keeps_everything_on_another_device(serve):
    room = serve(SOLO, stack=[PLAYER_WINS])
    guest = room.guest()
    round = guest.play("solo", player="10")
    assert ok(register(guest, "Ελένη  Κ."))["name"] == "Ελένη Κ."
    phone = room.client(ok(sign_in(room, "ΕΛΈΝΗ κ."))["token"])
    assert (phone.me, ok(phone.get("rounds"))["rounds"]) == (guest.me, [round])
    assert refusal(register(guest, "Second"))["code"] == "already_registered"
    assert refusal(register(room.guest(), "ελένη κ."))["code"] == "name_taken"

    ok(phone.put("me/password", json={"password": PASSWORD, "new_password": "another one"}))
    assert refusal(guest.get("me"))["code"] == "unauthenticated"
    assert refusal(sign_in(room, "Ελένη Κ."))["code"] == "wrong_password"
    assert phone.balance == "5010.00"


def test_bad_names_and_passwords_are_refused_by_field(serve):
    guest = serve(SOLO).guest()
    for name in "x", "x" * 25, "Guest 1234", "a\tb", "a\u200bb":
        assert refusal(register(guest, name))["field"] == "name"
    assert refusal(register(guest, "سارة", "short"))["field"] == "password"
    assert not guest.me["registered"]


def test_retries_are_slowed_more_and_more(serve):
    clock = StillClock()
    room = serve(SOLO, clock=clock)
    name = room.add_staff("dealer")
    assert refusal(sign_in(room, "Nobody"))["code"] == "wrong_password"
    for _ in range(4):
        assert refusal(sign_in(room, name, "wrong"))["code"] == "wrong_password"
    for seconds in 1, 2, 4:
        assert refusal(sign_in(room, name, "wrong"))["code"] == "wrong_password"
        assert refusal(sign_in(room, name))["retry_after"] == seconds
        clock.skip(seconds)
    ok(sign_in(room, name))
    assert refusal(sign_in(room, name, "wrong"))["code"] == "wrong_password"
    ok(sign_in(room, name))


def test_a_staff_session_expires_when_idle_and_a_players_does_not(serve):
    clock = StillClock()
    room = serve("[staff]\nidle_minutes = 10\n" + SOLO, clock=clock)
    busy, idle, guest = room.staff("admin"), room.staff("admin"), room.guest()
    for _ in range(2):
        clock.skip(9 * 60)
        assert busy.me["role"] == "admin"
    assert (refusal(idle.get("me"))["code"], guest.me["role"]) == ("unauthenticated", "player")


@pytest.mark.parametrize(("refill", "balance"), [("250", "250.00"), ("0", "0.00")])
def test_the_operator_sets_the_refill_or_turns_it_off(serve, refill, balance):
    guest = serve(
        f'[guests]\nstarting_balance = 5\nrefill = "{refill}"\n' + SOLO, stack=[BANKER_WINS]
    ).guest()
    guest.play("solo", player="5")
    guest.post("me/refill")
    assert refusal(guest.post("me/refill"))["code"] == "no_refill"
    assert guest.balance == balance
