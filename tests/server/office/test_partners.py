"""Partners in the office: their origins and keys, and the report by partner and day."""

import re

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.office.pages import Office, alert
from tests.support.cards import BANKER_WINS
from tests.support.clients import PartnerClient, ok, refusal
from tests.support.clocks import NEW_YEAR, StillClock
from tests.support.rooms import table

SOLO = table("solo", "solo")


def key_in(response):
    return re.search(r'readonly value="(.*?)"', response.text)[1]


def test_an_admin_adds_a_partner_and_replaces_and_revokes_its_key(serve, closing):
    room = serve(SOLO)
    office = Office(room)
    for typed in "club.example", "https://club.example/games", "https://*.example", "":
        assert alert(office.post("/partners", name="Club", origins=typed)).startswith("Origins: ")
    form = {"name": "<Club>", "origins": "HTTPS://Club.Example:443/\r\nhttp://λέσχη.example:81"}
    key = key_in(office.post("/partners", **form))
    assert alert(office.post("/partners", **form | {"name": "<club>"})) == "That name is taken."
    markup = office.markup("/partners")
    assert key not in markup
    assert "<Club>" not in markup
    id = re.search(r'id="partner-(\w+)"', markup)[1]
    site, here = closing(PartnerClient(room, id, key)), f"/partners/{id}"
    origins = ["https://club.example", "http://xn--ixauk7au.example:81"]
    assert ok(site.get(f"partners/{id}")) == {"id": id, "name": "<Club>", "origins": origins}
    office.do(f"{here}/origins", origins="https://new.example")
    assert office.last_logged()[:3] == ["set_origins", " ".join(origins), "https://new.example"]

    ann, shown = site.player("ann", "30"), office.shown("/partners", f"{here}/key")
    renewed = closing(PartnerClient(room, id, key_in(office.post(f"{here}/key", shown=shown))))
    assert office.post(f"{here}/key", shown=shown).status_code == 409
    assert refusal(site.get("partner/results"))["code"] == "key_needed"
    page = office.read(f"/players/{ann.me['id']}")
    assert "Partner <Club> Id there ann" in page
    assert "Book the credits" not in page

    unused = renewed.launch("ann")["code"]
    with ann.socket() as socket:
        office.do(f"{here}/revocation")
        with pytest.raises(ConnectionClosed):
            socket.next("nothing")
    refused = (
        renewed.get("partner/results"),
        ann.get("me"),
        ann.post("sessions", json={"launch": unused}),
    )
    assert {refusal(each)["status"] for each in refused} == {401}
    policy = ann.get(f"{room.url}/?partner={id}").headers["content-security-policy"]
    assert policy.endswith("frame-ancestors 'none'")
    assert office.sheet("/log.csv", subject="club")[0]["subject_name"] == "<Club>"
    again = closing(PartnerClient(room, id, key_in(office.post(f"{here}/key"))))
    assert again.funds("ann")["balance"] == "30.00"


@pytest.mark.databases
def test_the_report_follows_the_rooms_days(serve):
    # It is 23:59 on the last day of the year in Kathmandu.
    clock = StillClock(NEW_YEAR)
    clock.skip(-346 * 60)
    room = serve(SOLO, stack=[BANKER_WINS], clock=clock)
    office, site, _ = Office(room), room.partner(name="=Club"), room.partner(name="Idle")
    office.do("/room/profile", time_zone="Asia/Kathmandu")
    ann = site.player("ann", "100")
    clock.skip(60)
    ann.play("solo", banker="20")
    ann.bet("solo", player="5")
    ok(site.transfer("ann", "out", "40"))

    assert office.rows("Partners", "/partners") == [
        ["=Club", "1", "$60.00", "+$19.00", "$74.00", "$5.00", "$0.00", "Agree"],
        ["Idle", "0", *["$0.00"] * 5, "Agree"],
    ]
    assert office.rows("By day", "/partners") == [
        ["2027-01-01", "=Club", "$0.00", "$40.00", "+$19.00", "$79.00"],
        ["2026-12-31", "=Club", "$100.00", "$0.00", "$0.00", "$100.00"],
    ]
    (row,) = office.sheet("/partners.csv", **{"from": "2027-01-01"})
    assert list(row.values()) == ["2027-01-01", "'=Club", "0.00", "40.00", "19.00", "79.00"]

    for change, verdict in ("+ 1", "Do not agree"), ("- 1", "Agree"):
        with room.database.writing() as connection:
            connection.exec_driver_sql(f"UPDATE partner_results SET net = net {change}")
        assert office.rows("Partners", "/partners")[0][-1] == verdict
