"""While its reports are held up, the office says so, and play goes on."""

import threading
from concurrent.futures import ThreadPoolExecutor

from puntobanco.server.http import problems, spreadsheets
from puntobanco.store.office import log, reports
from puntobanco.store.sql import workers
from puntobanco.store.sql.workers import Overloaded
from tests.server.office.pages import Office, text_of
from tests.support.clocks import until
from tests.support.rooms import table

TABLES = table("live", "auto", betting_seconds=600) + table("solo", "solo")


def test_play_goes_on_beside_four_slow_reports(serve, monkeypatch):
    room, released, started = serve(TABLES), threading.Event(), []
    office = Office(room)

    def takings(*_):
        started.append(None)
        released.wait(60)
        return []

    monkeypatch.setattr(reports, "takings", takings)
    monkeypatch.setattr(workers, "MAX_WAIT_SECONDS", 60)
    with ThreadPoolExecutor(4) as threads:
        slow = [threads.submit(office.get, "/reports.csv") for _ in range(4)]
        try:
            until(lambda: (len(started), len(room.database._reports._ordinary)) == (2, 2))
            guest = room.guest()
            assert guest.play("solo", banker="5")["phase"] == "settled"
            assert guest.bet("live", banker="5")["bets"]["banker"]["confirmed"] == "5.00"
            office.do("/tables/solo/pause", paused="yes")
            assert guest.table("solo")["status"] == "paused"
        finally:
            released.set()
    assert [each.result().status_code for each in slow] == [200] * 4


def test_every_page_and_export_is_refused_with_one_line_in_the_log(serve, monkeypatch, caplog):
    room = serve(TABLES)
    office, guest = Office(room), room.guest()
    player, round = f"/players/{guest.me['id']}", guest.table("live")["round"]["id"]
    monkeypatch.setattr(problems, "_logged_at", {})
    monkeypatch.setattr(room.database._reports, "_max_waiting", 0)
    pages = "", "/live", "/tables/live", "/rounds", f"/rounds/{round}", "/players", player
    pages += "/reports", "/log", "/staff", "/room"
    exports = "/log.csv", "/reports.csv", f"{player}/statement.csv"
    for response in *map(office.get, pages + exports), office.post("/room/metrics"):
        assert (response.status_code, response.headers["retry-after"]) == (503, "1")
        assert "The server is too busy to do this." in text_of(response.text)
    assert caplog.messages == [
        "Requests are being refused as busy: too much work is waiting in the report queue"
    ]
    with room.database.reading() as connection:
        assert log.search(connection, log.Search(action="set_metrics_token"), None, 1) == []


def test_an_export_that_has_started_waits_for_its_turn(serve, monkeypatch):
    room = serve(TABLES)
    office, search, refusals = Office(room), log.search, [Overloaded("report")] * 2
    office.do("/tables/solo/pause", paused="yes")
    whole = office.sheet("/log.csv")

    def one_at_a_time(connection, wanted, before, _):
        if before and refusals:
            raise refusals.pop()
        return search(connection, wanted, before, 1)

    monkeypatch.setattr(log, "search", one_at_a_time)
    monkeypatch.setattr(spreadsheets, "RETRY_SECONDS", 0)
    assert (office.sheet("/log.csv"), len(whole), refusals) == (whole, 2, [])
