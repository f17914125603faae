"""The standings' end, every guest's result, and starting afresh."""

import pytest

from tests.server.office.pages import Office, alert
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok
from tests.support.clocks import StillClock, until
from tests.support.rooms import table

pytestmark = pytest.mark.databases

TABLES = table("solo", "solo") + table("side", "solo") + table("real", "dealer")


@pytest.fixture
def room(serve):
    return serve(TABLES, clock=StillClock(), stack=[BANKER_WINS, "2S 9H 3D KC"])


def places(client):
    players = ok(client.get("standings"))["players"]
    return sorted((each["place"], each["name"], each["net"]) for each in players)


def test_standings_count_the_chosen_tables_until_they_end(room):
    office, skip = Office(room), room.sources.now.skip
    ada, bob, cy, _ = (room.guest(name) for name in ("Ada", "Bob", "Cy", "Di"))
    office.do("/room/standings", now="yes", tables="solo")
    for guest, stake in (ada, "20"), (bob, "20"), (cy, "10"):
        guest.play("solo", banker=stake)
    cy.play("side", banker="500")
    skip(1)
    office.do("/evening/end")
    skip(1)
    cy.play("solo", banker="500")
    assert places(cy) == [(1, "Ada", "19.00"), (1, "Bob", "19.00"), (3, "Cy", "9.50")]
    assert ok(cy.get("standings"))["own"]["place"] == 3
    assert [(row["place"], row["name"], row["net"]) for row in office.sheet("/evening.csv")] == [
        ("1", "Ada", "19.00"),
        ("1", "Bob", "19.00"),
        ("3", "Cy", "9.50"),
        ("", "Di", "0.00"),
    ]


def test_starting_afresh_resets_balances_once_and_keeps_the_history(room):
    office, skip = Office(room), room.sources.now.skip
    ada, bob = room.guest("Ada"), room.guest("Bob")
    office.do("/room/standings", now="yes")
    won = ada.play("solo", banker="100")
    bob.bet("solo", banker="40")
    skip(1)
    office.do("/evening/afresh", once="first")
    assert [ada.balance, bob.balance] == ["5000.00", "4960.00"]
    assert office.sheet("/log.csv")[0]["after_in_words"] == "2 balances of $5,000.00"
    until(lambda: places(ada) == [])
    assert [each["id"] for each in ok(ada.get("rounds"))["rounds"]] == [won["id"]]
    assert office.sheet("/evening.csv", evening="1")[0]["net"] == "95.00"
    assert "-95.00" in [
        row["change"] for row in office.sheet(f"/players/{ada.me['id']}/statement.csv")
    ]

    ada.play("solo", banker="100")
    office.do("/evening/afresh", once="first")
    assert ada.balance == "5095.00"


def test_a_tournament_must_end_before_a_fresh_start(room):
    office = Office(room)
    plan = {"name": "Cup", "table": "real", "stack": "100", "rounds": 1}
    ok(office.api.post("tournaments", json=plan))
    assert "cancel the tournament 'Cup'" in alert(office.post("/evening/afresh", once="first"))
