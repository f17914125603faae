"""Names, the guest list, a closed door, and a guest whose phone has died."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.office.pages import Office, alert, passes
from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock
from tests.support.rooms import table

SOLO = "[staff]\nidle_minutes = 9999\n" + table("solo", "solo")


def redeem(room, code):
    return room.client().post("sessions/pass", json={"code": code})


def test_the_door_asks_for_a_name_and_then_closes(serve):
    room = serve(SOLO)
    office, stranger = Office(room), room.client()
    office.do("/door", name_required="on")
    assert refusal(stranger.post("guests"))["code"] == "name_needed"
    ada = room.guest("Ada")
    office.do("/door", door_closed="on")
    assert refusal(stranger.post("guests", json={"name": "Bob"}))["code"] == "door_closed"
    assert ada.balance == "5000.00"


@pytest.mark.databases
def test_a_personal_code_admits_one_guest_under_that_name(serve):
    room = serve(SOLO)
    office = Office(room)
    office.do("/door", door_closed="on")
    office.do("/door/list", names="\ufeff1. Ada\tKing\r\n\r\n• Νίκος \n- ليلى")
    codes = passes(office)
    assert codes.keys() == {"Ada King", "Νίκος", "ليلى"}
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(redeem, [room] * 4, [codes["Ada King"].lower()] * 4))
    (admitted,) = (answer.json() for answer in answers if answer.is_success)
    assert {refusal(each)["code"] for each in answers if each.is_error} == {"pass_used"}
    ada = room.client(admitted["token"])
    assert (ada.me["name"], ada.balance) == ("Ada King", "5000.00")
    assert refusal(ada.patch("me", json={"name": "Eve"}))["code"] == "name_fixed"
    assert ok(ada.post("sessions/pass", json={"code": codes["Ada King"]}))["token"] == ada.token

    office.do("/door/list/clear")
    assert refusal(redeem(room, codes["Νίκος"]))["code"] == "pass_unknown"


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("Ada\nBob\nada", "line 3, 'ada': it is on line 1 too"),
        ("Ada\n<b>Bob</b>", "line 2"),
        ("\n".join(f"Friend {n}" for n in range(501)), "1 to 500 names"),
    ],
    ids=["twice", "markup", "too many"],
)
def test_one_bad_line_refuses_the_whole_list(serve, names, cause):
    office = Office(serve(SOLO))
    assert cause in alert(office.post("/door/list", names=names))
    assert office.rows("Players", "/players") == []


def test_a_recovery_code_moves_a_guest_to_another_phone(serve):
    clock = StillClock()
    room = serve(SOLO, clock=clock)
    office, old = Office(room, "supervisor"), room.guest()
    old.play("solo", banker="100")
    me, page = old.me, f"/players/{old.me['id']}"

    def new_code():
        office.do(f"{page}/recovery")
        return re.search(r"recovery-code.*?<code.*?>(.*?)<", office.markup(page))[1]

    lapsed = new_code()
    clock.skip(15 * 60)
    assert refusal(redeem(room, lapsed))["code"] == "pass_unknown"
    new = room.client(ok(redeem(room, new_code()))["token"])
    assert (new.me["id"], new.balance) == (me["id"], me["balance"])
    assert refusal(old.get("me"))["code"] == "unauthenticated"

    office.do(f"{page}/name", name="Ada")
    assert (new.me["name"], new.me["name_fixed"]) == ("Ada", True)


def test_a_tv_is_no_player(serve):
    room = serve(SOLO)
    office = Office(room)
    office.do("/door", door_closed="on", name_required="on")
    screen = room.client(ok(room.client().post("screens"))["token"])
    assert (screen.me["role"], screen.balance) == ("screen", "0.00")
    assert office.rows("Players", "/players") == office.sheet("/evening.csv") == []
    office.do("/room/code", code="velvet")
    assert refusal(room.client().post("screens"))["code"] == "room_code_needed"
