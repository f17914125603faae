"""A room saved by a release opens, whole, in every later one. Never edit the files in `saved/`."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.clients import ok
from tests.support.clocks import NEW_YEAR, StillClock, until
from tests.support.rooms import PASSWORD

SAVED = Path(__file__).with_name("saved")
GUEST_TOKEN = "IZyV6p3MEd5FlQbE8SmyY17S2yh2iw3DV9MRzEgeahI"


@pytest.mark.databases("sqlite")
def test_a_room_from_1_0(database_url, serve):
    with closing(sqlite3.connect(database_url.database)) as file:
        file.executescript((SAVED / "1.0.sql").read_text("utf-8"))
    clock = StillClock(NEW_YEAR)
    clock.skip(60)
    room = serve((SAVED / "1.0.toml").read_text("utf-8"), clock=clock)
    assert room.audit() == []

    def sign_in(name):
        session = room.client().post("sessions", json={"name": name, "password": PASSWORD})
        return room.client(ok(session)["token"])

    player, guest = sign_in("Παίκτης"), room.client(GUEST_TOKEN)
    assert sign_in("Supervisor").me["role"] == "supervisor"
    assert (player.balance, guest.balance) == ("29995.05", "25072.05")
    assert ok(player.get("me/care"))["limits"]["week"]["amount"] == "400.00"

    award, void, *settled = ok(player.get("rounds"))["rounds"]
    assert (award["bets"]["jackpot"]["returned"], award["exposed"], award["taken_back"]) == (
        "25000.05",
        ["5H"],
        ["KD"],
    )
    assert (void["void_reason"], [round["phase"] for round in settled]) == (
        "Misdeal",
        ["settled"] * 2,
    )
    shoe = ok(player.get(f"shoes/{void['shoe']}"))
    assert (shoe["client_seed"], len(shoe["server_seed"]), len(shoe["rounds"])) == ("τύχη", 64, 3)
    assert player.table("solo")["terms"]["pays"]["tie"][0]["times"] == "9"
    jackpot = ok(guest.get("jackpot"))
    assert (jackpot["meter"], jackpot["wins"][0]["winners"]) == ("50000.00", 2)
    with guest.socket("real") as socket:
        assert socket.next("chat")["chat"][0]["text"] == "مبروك"

    # The bets that were open when it was saved are played to their end.
    assert ok(guest.act(guest.table("solo")["round"], "deal"))["bets"]["banker"]["stake"] == "7.00"
    live = guest.table("live")["round"]
    assert live["bets"]["player"]["confirmed"] == "20.00"
    clock.skip(3600 - 60)
    guest.wait_for("live", "dealing")
    until(lambda: clock.skip(1) or guest.round(live["id"])["bets"]["player"]["returned"])
