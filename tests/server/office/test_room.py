"""The first admin, and the room's name, look, credits and time zone."""

import io
import re

import pytest
from PIL import Image

from tests.server.office.pages import Office, alert, value_of
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock, until
from tests.support.rooms import PASSWORD, table

SOLO = table("solo", "solo")


def picture(format, size=(1000, 1000), mode="RGB", **options):
    saved = io.BytesIO()
    Image.new(mode, size).save(saved, format, **options)
    return saved.getvalue()


def upload(office, content):
    form, files = {"csrf": office.csrf}, {"logo": ("logo.png", content, "image/png")}
    return office.api.post(f"{office.url}/room/logo", data=form, files=files)


def test_the_printed_link_makes_one_admin(serve_process):
    room = serve_process(SOLO)
    replaced = re.search(r"\S+/first-admin\S+", room.printed)[0]
    room.stop()
    link, visitor = re.search(r"\S+/first-admin\S+", room.start().printed)[0], room.client()
    assert visitor.get(replaced).status_code == 404
    form = {key: value_of(visitor.get(link).text, key) for key in ("csrf", "token")}

    def send(name, password, cookie=form["csrf"]):
        fields, headers = (
            {"name": name, "password": password},
            {"Cookie": f"puntobanco_form={cookie}"},
        )
        return visitor.post(link.partition("?")[0], data=form | fields, headers=headers)

    assert send("Helen", PASSWORD, cookie="another").status_code == 403
    short = send("Helen", "short")
    assert ('data-field="password"' in short.text, value_of(short.text, "name")) == (True, "Helen")
    assert send("Helen", PASSWORD).headers["location"] == "/office/setup"
    assert send("Eve", PASSWORD).status_code == 404
    session = ok(visitor.post("sessions", json={"name": "Helen", "password": PASSWORD}))
    assert session["account"]["role"] == "admin"
    room.stop()
    assert "first-admin" not in room.start().printed


def test_prizes_turn_the_edge_guard_on_and_refills_off(serve):
    room = serve(SOLO + table("live", "auto"))
    office = Office(room)
    office.do("/setup/prizes", prizes="yes")
    assert "Edge guard at 2 of 2 tables" in office.read("/setup")
    assert ok(room.client().get("room"))["refill"] is None
    office.do("/room/profile", starting_balance="0")
    assert refusal(room.guest().post("me/refill"))["code"] == "no_refill"


@pytest.mark.databases
def test_the_profile_outlasts_a_restart_until_the_file_changes_the_same_key(serve):
    room = serve('[room]\nname = "Old"\n' + SOLO)
    Office(room).do(
        "/room/profile", name="Harbour", symbol="€", felt="blue", starting_balance="2,000"
    )
    room.stop()
    room.start()
    shown = ok(room.client().get("room"))
    assert [shown[key] for key in ("name", "symbol", "felt")] == ["Harbour", "€", "blue"]
    assert room.guest().balance == "2000.00"
    room.stop()
    room.settings = room.settings.replace("Old", "New")
    shown = ok(room.start().client().get("room"))
    assert [shown["name"], shown["symbol"]] == ["New", "€"]


@pytest.mark.parametrize(
    ("field", "typed"),
    [("time_zone", "Atlantis"), ("felt", "pink"), ("symbol", "credits"), ("refill", "-1")],
)
def test_a_bad_value_is_refused_at_its_field(serve, field, typed):
    office = Office(serve(SOLO))
    assert (
        f'data-field="{field}"' in office.post("/room/profile", name="New", **{field: typed}).text
    )
    assert ok(office.api.get("room"))["name"] is None


@pytest.mark.databases
def test_times_and_report_days_follow_the_zone(serve):
    room = serve(SOLO, clock=StillClock(), stack=[BANKER_WINS])
    office = Office(room)
    room.guest().play("solo", player="10")

    def days():
        return [row["day"] for row in office.sheet("/reports.csv", by="day")]

    assert days() == ["2027-01-01"]
    office.do("/room/profile", time_zone="los angeles")
    until(lambda: days() == ["2026-12-31"])
    assert "2026-12-31 16:00" in office.read("/rounds")


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF"])
def test_a_logo_is_drawn_again_as_a_small_png(serve, format):
    room = serve(SOLO)
    office = Office(room)
    assert upload(office, picture(format) + b"<script>").status_code == 303
    served = room.client().get(room.url + ok(office.api.get("room"))["logo"])
    redrawn = Image.open(io.BytesIO(served.content))
    assert (redrawn.format, redrawn.size) == ("PNG", (240, 240))
    assert b"<script>" not in served.content


def test_what_is_no_picture_or_too_large_is_refused(serve):
    office = Office(serve(SOLO))
    for content, cause in [
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a whole PNG"),
        (picture("PNG")[:200], "not a whole PNG"),
        (picture("PNG", (4001, 4000), "1"), "16,000,000 pixels"),
    ]:
        assert cause in alert(upload(office, content))
    assert ok(office.api.get("room"))["logo"] is None
