"""Creating, copying, moving and retiring tables, and changing their rules."""

import pytest

from tests.server.office.pages import Office, alert, text_of
from tests.support.clients import ok, refusal
from tests.support.rooms import table

TABLES = table("solo", "solo") + table("real", "dealer", betting_seconds=600)
NEW = {"mode": "auto", "limits": "1-100", "variant": "bonus", "table_id": "bar"}


def listed(room):
    return [each["id"] for each in ok(room.client().get("tables"))["tables"]]


@pytest.mark.databases
def test_the_offices_lobby_outlasts_a_restart(serve):
    room = serve(TABLES)
    office = Office(room)
    office.do("/lobby", **NEW, name="The bar")
    office.do("/tables/bar/pays", tie="9")
    office.do("/lobby", copy="bar", mode="solo", table_id="bar-solo")
    office.do("/lobby/bar/place", to="0")
    office.do("/lobby/solo/retirement", retired="yes")
    assert room.guest().bet("bar", player_bonus="1")["table"] == "bar"
    room.stop()
    assert listed(room.start()) == ["bar", "real", "bar-solo"]
    terms = room.guest().table("bar-solo")["terms"]
    assert (terms["pays"]["tie"][0]["times"], "player_bonus" in terms["pays"]) == ("9", True)


def test_retiring_a_table_returns_the_stakes_on_it(serve):
    room = serve(TABLES)
    office, guest = Office(room), room.guest()
    office.api.open_round("real")
    guest.bet("real", banker="100")
    office.do("/lobby/real/retirement", retired="yes")
    assert (guest.balance, refusal(guest.get("tables/real"))["code"]) == ("5000.00", "not_found")
    assert "one table at least" in alert(office.post("/lobby/solo/retirement", retired="yes"))


@pytest.mark.parametrize("id", ["real", "REAL", "a b", "../x"])
def test_an_id_that_is_taken_or_unfit_is_refused_at_its_field(serve, id):
    room = serve(TABLES)
    assert 'data-field="table_id"' in Office(room).post("/lobby", **NEW | {"table_id": id}).text
    assert listed(room) == ["solo", "real"]


def test_a_pay_shows_its_edge_and_may_favour_players_only_on_purpose(serve):
    office = Office(serve(TABLES))
    assert "4.84%" in text_of(office.post("/tables/solo/edges", tie="9").text)
    assert "4.84%" not in office.read("/tables/solo/rules")
    generous = office.post("/tables/solo/pays", tie="10")
    assert ('data-field="tie"' in generous.text, "Lower it" in alert(generous)) == (True, True)
    office.do("/tables/solo/pays", tie="10", favour_players="on")
    assert "4.67%" in office.read("/tables/solo/rules")


def test_a_change_to_the_shoes_rules_waits_for_the_next_shoe(serve):
    room = serve(TABLES)
    guest = room.guest()
    guest.play("solo", banker="5")
    before = guest.table("solo")["shoe"]
    game = {"variant": "classic", "behind_cut": "400", "rounds_after_cut": "0"}
    Office(room).do("/tables/solo/game", **game)
    for _ in range(5):
        guest.play("solo", banker="5")
    assert guest.table("solo")["shoe"]["id"] == before["id"]
    ok(guest.post("tables/solo/shoe", json={"ends": before["id"]}))
    guest.play("solo", banker="5")
    assert guest.table("solo")["shoe"]["burn_card"] is None
