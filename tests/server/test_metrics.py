"""Metrics and logs."""

import json
import logging
import re
import sys

import pytest
from prometheus_client.parser import text_string_to_metric_families

from puntobanco import shuffle
from puntobanco.rules.cards import format_cards
from puntobanco.server.logs import JsonLines
from puntobanco.service.sources import Sources
from tests.server.office.pages import Office
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock, until
from tests.support.rooms import PASSWORD, password_hash, table

TABLES = table("solo", "solo") + table("live", "auto")


def new_token(office):
    return re.search(r'only once.<input readonly value="(.+?)"', office.post("/room/metrics").text)[
        1
    ]


def scrape(client):
    response = client.get(f"{client.url}/metrics")
    assert response.status_code == 200
    return {
        (sample.name.removeprefix("puntobanco_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(response.text)
        for sample in family.samples
    }


@pytest.mark.databases
def test_metrics_tell_what_happened(serve):
    room = serve(TABLES, stack=[BANKER_WINS], clock=StillClock())
    admin, guest = room.staff("admin"), room.guest()
    guest.play("solo", banker="10", tie="1")
    for id in ("one", "two"):
        guest.get(f"rounds/{id}")
        guest.get(id)
    guest.request("PURGE", "me")
    with guest.socket("live"):
        figures = until(lambda: (all := scrape(admin))["players", "live"] == 1 and all)
    assert (figures["sockets",], figures["clock_late_seconds",]) == (1, 0)
    money = ("settled_bets", "turnover_credits", "returned_credits")
    assert [figures[name, "solo"] for name in money] == [2, 11, 19.5]
    counts = {key[1:]: n for key, n in figures.items() if key[0] == "request_seconds_count"}
    assert counts["PUT", "/tables/{table}/slip", "200"] == 1
    assert counts["GET", "/rounds/{id}", "404"] == counts["GET", "other", "404"] == 2
    assert "PURGE" not in {method for method, *_ in counts}


def test_the_metrics_token_reads_metrics_and_nothing_else(serve):
    room = serve(TABLES)
    office = Office(room)
    old, scraper = room.client(new_token(office)), room.client(new_token(office))
    assert ("sockets",) in scrape(scraper)
    assert refusal(scraper.get("me"))["code"] == "unauthenticated"
    assert refusal(old.get(f"{room.url}/metrics"))["code"] == "unauthenticated"
    assert scraper.token not in office.markup("/room") + office.markup("/log.csv")
    office.do("/room/metrics", off="yes")
    assert refusal(scraper.get(f"{room.url}/metrics"))["code"] == "unauthenticated"


def test_a_servers_log_is_json_lines_with_no_secret(serve_process, capfd):
    room = serve_process(TABLES, "--log-level", "debug")
    admin, guest = room.staff("admin"), room.guest()
    guest.play("solo", banker="10")
    guest.get("rounds/%0A%7B%22level%22:%22forged%22%7D", params={"code": "velvet"})
    refusal(guest.post("sessions", json={"name": "typed in haste", "password": "a wrong one"}))
    with guest.socket("live") as socket:
        socket.next("round")
    ok(admin.get("me"))
    room.stop()

    log = capfd.readouterr().err
    lines = [json.loads(line) for line in log.splitlines()]
    assert [line["message"] for line in lines if line["level"] == "info"] == [
        *("Started", "Password accepted", "Password refused", "Stopped")
    ]
    refused = next(line for line in lines if line["message"] == "Password refused")
    assert refused["logger"] == "puntobanco.server.routes.accounts", "operators filter by this"
    deal = next(line for line in lines if line.get("route") == "/tables/{table}/deal")
    assert (deal["method"], deal["status"], deal["address"]) == ("POST", 200, "127.0.0.1")
    secrets = admin.token, guest.token, PASSWORD, "a wrong one", "haste", "velvet", "forged"
    assert [secret for secret in secrets if secret in log] == []


def logged(message):
    try:
        raise ValueError(message)
    except ValueError:
        record = logging.LogRecord("x", logging.ERROR, "", 0, "%s", (message,), sys.exc_info())
    record.fields = {"cause": message}
    return JsonLines().format(record)


def test_nobodys_text_can_forge_a_line():
    text = 'one\n{"level": "error"}\r\u2028\x85\x1b[2J\ud800'
    line = logged(text)
    assert line.isprintable()
    assert json.loads(line)["message"] == text


def test_a_secret_that_an_error_quotes_is_hidden():
    for around, secret in [
        ("postgresql://punto:{}@db/room", "hunter2"),
        ("host=db password={} user=punto", "hunter2"),
        ("Authorization: Bearer {}", Sources(random_bytes=bytes).new_token()),
        ("hash {}", password_hash()),
        ("server_seed={}", "5e" * 32),
        ("cards: {}", format_cards(shuffle(bytes(32), ""))[:80]),
        ("DETAIL: Failing row contains {}", "(1, velvet)"),
    ]:
        line = logged(around.format(secret))
        assert secret not in line
        assert around[:5] in line
