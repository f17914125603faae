"""Players, staff, private rooms and the standings."""

import html
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs, urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from puntobanco.game.references import round_reference
from tests.server.office.pages import Office, alert, registered, value_of
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock, until
from tests.support.rooms import PASSWORD, table

SOLO = table("solo", "solo")


def sign_in(room, name, password):
    return room.client().post("sessions", json={"name": name, "password": password})


@pytest.mark.databases
def test_a_player_is_found_and_the_statement_adds_up(serve):
    room = serve(SOLO, stack=[BANKER_WINS])
    office, zoe, guest = Office(room), registered(room, "Ζωή_1"), room.guest().me
    registered(room, "Ζωήx1")

    def found(name):
        return sorted(row[0] for row in office.rows("Players", "/players", name=name))

    assert found("ΖΩ") == ["Ζωή_1", "Ζωήx1"]
    assert (found("ή_"), found("%"), found("admin")) == (["Ζωή_1"], [], [])
    number = guest["name"][-4:]
    in_arabic = "\u2068ضيف " + "".join(chr(ord("٠") + int(digit)) for digit in number)
    for typed in "guest", guest["id"], number, f"#{number}", f"GUEST{number}", in_arabic:
        assert found(typed) == [guest["name"]]

    round, page = zoe.play("solo", banker="100")["id"], f"/players/{zoe.me['id']}"
    office.do(f"{page}/credits", direction="take", amount="5090", reason="A mistake", once="1")
    office.do(f"/rounds/{round}/void", reason="Misdeal")
    named = f"{round_reference(round)} Baccarat $5–$500"
    assert [row[1:] for row in office.rows("Statement", page)] == [
        ["Debt", "−$90.00", "owed", named],
        ["Void", "−$5.00", "$0.00", named],
        ["Adjustment", "−$5,090.00", "$5.00", "A mistake"],
        ["Payout", "+$195.00", "$5,095.00", named],
        ["Stake", "−$100.00", "$4,900.00", named],
        ["Welcome", "+$5,000.00", "$5,000.00", ""],
    ]
    assert "Balance $0.00 Owed $90.00" in office.read(page)
    sheet = office.sheet(f"{page}/statement.csv")
    assert sum(float(row["change"]) for row in sheet) == -90
    assert f"{sheet[0]['reference']} {sheet[0]['table_name']}" == named


@pytest.mark.databases
def test_credits_are_booked_once_however_often_the_form_is_sent(serve):
    room = serve(SOLO)
    office, guest = Office(room), room.guest()
    page = f"/players/{guest.me['id']}"

    def form(**fields):
        once = value_of(office.markup(page), "once")
        return {"direction": "grant", "amount": "250", "reason": "A prize", "once": once} | fields

    grant = form()
    with guest.socket() as socket, ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: office.do(f"{page}/credits", **grant), range(4)))
        socket.next("me", lambda me: me["balance"] == "5250.00")
    assert "another amount" in alert(office.post(f"{page}/credits", **grant | {"amount": "7"}))
    too_much = office.post(f"{page}/credits", **form(direction="take", amount="5250.01"))
    assert alert(too_much) == "The balance is only 5250.00."
    assert len(office.rows("Staff log", page)) == 1
    assert office.last_logged() == ["grant_credits", "5000.00", "5250.00", "A prize"]
    office.do(f"{page}/credits", **form())
    assert guest.balance == "5500.00"


def test_a_suspension_returns_chips_and_can_be_lifted(serve):
    room = serve(SOLO)
    office, guest = Office(room, "supervisor"), room.guest()
    page = f"/players/{guest.me['id']}"
    ok(guest.slip(guest.table("solo")["round"], banker="50"))
    office.do(f"{page}/suspension", suspended="yes", reason="Abuse")
    assert refusal(guest.get("me"))["code"] == "suspended"
    assert office.last_logged() == ["suspend", "active", "suspended", "Abuse"]
    office.do(f"{page}/suspension", reason="An apology")
    office.do(f"{page}/mute", muted="yes")
    assert (guest.balance, guest.me["muted"]) == ("5000.00", True)

    admin = Office(room)
    attempt = office.post(f"/players/{admin.id}/suspension", suspended="yes", reason="A coup")
    assert (attempt.status_code, admin.get().status_code) == (404, 200)


def test_a_reset_password_ends_sessions_and_is_not_logged(serve):
    room = serve(SOLO)
    office, ada = Office(room), registered(room, "Ada", "the old password")
    office.do(f"/users/{ada.me['id']}/password", password=" the new one ", reason="Forgotten")
    assert refusal(ada.get("me"))["code"] == "unauthenticated"
    assert refusal(sign_in(room, "Ada", "the old password"))["code"] == "wrong_password"
    ok(sign_in(room, "Ada", " the new one "))
    assert office.last_logged() == ["reset_password", "", "", "Forgotten"]


def test_changing_staff_ends_their_sessions_at_once(serve):
    room = serve(SOLO)
    office = Office(room)
    office.do("/staff", name="Dee", role="dealer", password=PASSWORD)
    assert "taken" in alert(office.post("/staff", name="DEE", role="admin", password=PASSWORD))
    dee = room.client(ok(sign_in(room, "Dee", PASSWORD))["token"])
    page = f"/staff/{dee.me['id']}"

    office.do(page, role="supervisor", reason="Promoted")
    assert refusal(dee.get("me"))["code"] == "unauthenticated"
    dee = room.client(ok(sign_in(room, "Dee", PASSWORD))["token"])
    assert dee.me["role"] == "supervisor"
    with dee.socket() as socket:
        socket.next("me")
        office.do(page, role="supervisor", disabled="on", reason="Left")
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.next("never")
    assert refusal(sign_in(room, "Dee", PASSWORD))["code"] == "suspended"
    assert office.last_logged() == ["change_staff", "supervisor", "supervisor, disabled", "Left"]
    office.do(page, role="supervisor", reason="Back")
    assert refusal(dee.get("me"))["code"] == "unauthenticated"

    player = room.guest().me["id"]
    assert office.post(f"/staff/{player}", role="admin", reason="Why not").status_code == 404


@pytest.mark.databases
def test_the_last_admin_is_never_locked_out(serve):
    room = serve(SOLO)
    one = Office(room)
    for change in {"role": "supervisor"}, {"role": "admin", "disabled": "on"}:
        assert "last admin" in alert(one.post(f"/staff/{one.id}", reason="Oops", **change))
    other = Office(room)

    def disable(by, whom):
        return by.post(f"/staff/{whom.id}", role="admin", disabled="on", reason="A quarrel")

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(disable, (one, other), (other, one)))
    assert sorted(office.get("/staff").status_code for office in (one, other)) == [200, 401]


@pytest.mark.databases
def test_a_private_room_takes_its_code_or_an_invitation(serve):
    clock = StillClock()
    settings = '[room]\npublic_url = "https://club.example/"\n[staff]\nidle_minutes = 9999\n'
    room = serve(settings + SOLO, clock=clock)
    office, early = Office(room), room.guest()

    def admitted(code):
        return room.client().post("guests", json={"code": code}).status_code == 200

    def codes():
        links = re.findall(r'value="(https://club.example/\?[^"]+)"', office.markup("/door"))
        return [parse_qs(urlsplit(html.unescape(link)).query)["code"][0] for link in links]

    def invite(places):
        clock.skip(1)
        office.do("/room/invitations", label="Friends", places=places, days="1")
        return codes()[1]

    office.do("/room/code", code="Red & Black")
    assert codes() == ["Red & Black"]
    assert [admitted(code) for code in (None, "", "red", " red & black")] == [0, 0, 0, 1]
    assert early.balance == "5000.00"

    for_two = invite("2")
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(admitted, [for_two] * 4)) == 2
    revoked = invite("5")
    office.do(re.search(r"/room/invitations/\w+/revoke", office.markup("/door"))[0])
    lapsing = invite("5")
    assert (admitted(revoked), admitted(lapsing)) == (False, True)
    clock.skip(24 * 3600)
    assert not admitted(lapsing)

    log = office.markup("/log.csv")
    assert [code for code in ("Red & Black", for_two, revoked, lapsing) if code in log] == []
    office.do("/room/code", open="yes")
    assert admitted(None)


@pytest.mark.databases
def test_standings_count_from_the_chosen_time(serve):
    clock = StillClock()
    room = serve(SOLO, clock=clock, stack=[BANKER_WINS, "2S 9H 3D KC"])
    office, screen = Office(room), room.guest()
    ada, bob, cy = (registered(room, name) for name in ("Ada", "Bob", "Cy"))

    def standings():
        return [(each["name"], each["net"]) for each in ok(screen.get("standings"))["players"]]

    ada.play("solo", banker="500")
    assert (ok(screen.get("standings"))["since"], standings()) == (None, [])
    clock.skip(60)
    office.do("/room/standings", now="yes")
    ada.play("solo", player="10")
    won = bob.play("solo", banker="20")
    cy.play("solo", banker="10")
    assert standings() == [("Bob", "19.00"), ("Cy", "9.50"), ("Ada", "-10.00")]

    office.do("/room/standings", since="2027-01-01T00:00")
    assert ok(screen.get("standings"))["since"] == "2027-01-01T00:00:00.000000Z"
    assert standings()[0] == ("Ada", "465.00")
    office.do(f"/rounds/{won['id']}/void", reason="Misdeal")
    ok(cy.post("me/absence", json={"absence": "self_exclusion", "hours": 24 * 365}))
    until(lambda: standings() == [("Ada", "465.00"), ("Bob", "0.00")])
    office.do("/room/standings", off="yes")
    assert (ok(screen.get("standings"))["since"], standings()) == (None, [])
