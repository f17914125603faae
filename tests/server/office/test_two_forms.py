"""A form that was opened before someone else saved theirs."""

import pytest

from tests.server.office.pages import Office, alert, value_of
from tests.support.rooms import table

FIGURES = {"min": "5", "max": "500", "tie_min": "5", "tie_beside_min": "5", "tie_max": "500"}
FIGURES |= {"side_min": "5", "side_max": "500"}


@pytest.mark.databases
def test_a_tables_forms_save_only_what_was_edited(serve):
    room = serve(table("real", "dealer", {"min": 5, "max": 500}, side_bets=["big", "small"]))
    office, page = Office(room), "/tables/real"
    settings, side_bets = f"{page}/settings", f"{page}/side-bets"
    form = FIGURES | {"limits": "own", "betting_seconds": "15", "auto_confirm": "on"}
    form |= {"multiple_bets": "on", "shown": office.shown(page, settings)}
    ticks = office.shown(page, side_bets)

    office.do(settings, **form | {"name": "Salon", "max": "600", "auto_confirm": ""})
    office.do(settings, **form | {"tie_max": "50", "max": "600.00"})
    office.do(side_bets, shown=ticks, open=["tie", "small"])
    office.do(side_bets, shown=ticks, open=["tie", "big"])

    def stored():
        now = office.api.table("real")
        highest = [now["limits"][bet]["max"] for bet in ("banker", "tie")]
        return now["name"], *highest, now["terms"]["auto_confirm"], now["open_bets"]

    merged = "Salon", "600.00", "50.00", False, ["player", "banker", "tie"]
    assert stored() == merged
    form |= {"name": "Terrace", "max": "700"}
    conflict = office.post(settings, **form)
    assert "“Name” is now Salon . “Player, Banker: max” is now $600 ." in alert(conflict)
    assert (conflict.status_code, stored()) == (409, merged)
    office.do(settings, **form | {"shown": value_of(conflict.text, "shown")})
    assert stored() == ("Terrace", "700.00", *merged[2:])


def test_a_change_of_role_does_not_let_a_disabled_member_back_in(serve):
    room = serve(table("solo", "solo"))
    office, action = Office(room), f"/staff/{room.staff('dealer').me['id']}"
    form = {"shown": office.shown("/staff", action), "reason": "A review"}
    office.do(action, role="dealer", disabled="on", **form)
    office.do(action, role="supervisor", **form)
    assert office.last_logged()[1:3] == ["dealer, disabled", "supervisor, disabled"]
    assert "“Role” is now supervisor" in alert(office.post(action, role="admin", **form))


@pytest.mark.databases
def test_the_rooms_values_are_not_replaced_unseen(serve):
    office = Office(serve(table("solo", "solo")))
    pages = {"/room/code": "/door", "/room/standings": "/evening", "/room/metrics": "/room"}
    for action, theirs, mine, cause in [
        ("/room/code", {"code": "velvet"}, {"code": "satin"}, "“Room code” is now velvet"),
        ("/room/code", {"open": "yes"}, {"code": "linen"}, "so the room is open"),
        ("/room/standings", {"since": "2027-01-01T20:00"}, {"now": "yes"}, "2027-01-01 20:00"),
        ("/room/metrics", {}, {}, "“Metrics token” is now a new one"),
    ]:
        shown = office.shown(pages[action], action)
        assert not office.post(action, shown=shown, **theirs).is_error
        logged, conflict = office.sheet("/log.csv"), office.post(action, shown=shown, **mine)
        assert cause in alert(conflict)
        assert office.sheet("/log.csv") == logged
        assert not office.post(action, shown=value_of(conflict.text, "shown"), **mine).is_error
        assert len(office.sheet("/log.csv")) == len(logged) + 1
