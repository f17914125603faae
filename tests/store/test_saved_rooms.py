"""A room saved by a release opens, whole, in every later one. Never edit the files in `saved/`."""

import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import URL

from puntobanco.service.sources import Sources
from tests.server.office.pages import Office
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok
from tests.support.clocks import NEW_YEAR, StillClock
from tests.support.rooms import PASSWORD
from tests.support.servers import ServedRoom

SAVED = Path(__file__).with_name("saved")
RELEASES = sorted(folder.name for folder in SAVED.iterdir() if folder.is_dir())
GUEST_TOKEN = "IZyV6p3MEd5FlQbE8SmyY17S2yh2iw3DV9MRzEgeahI"

KILLED_WHILE_MIGRATING = """
import os, signal, sys
from sqlalchemy import Engine, event
from puntobanco.cli import main

@event.listens_for(Engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if "CREATE TABLE partner_results" in statement:
        os.kill(os.getpid(), signal.SIGKILL)

main(["serve", "--port", "0", "--database", sys.argv[1]])
"""


class InSQLite:
    def __init__(self, file):
        self.url = URL.create("sqlite", database=str(file))

    def load(self, script):
        with closing(sqlite3.connect(self.url.database)) as file:
            file.executescript(script)

    def dump(self):
        with closing(sqlite3.connect(self.url.database)) as file:
            return list(file.iterdump())


class InPostgres:
    def __init__(self, server, url):
        self.server, self.url = server, url

    def load(self, script):
        with psycopg.connect(self.url.render_as_string(hide_password=False)) as connection:
            connection.execute(script)

    def dump(self):
        return self.server.dump(self.url)


@pytest.fixture(params=["sqlite", "postgres"])
def saved(request, release, tmp_path):
    """The release's room, in a database of the kind that it was saved from."""

    def loaded(database):
        stem = SAVED / release / request.param
        database.load(stem.with_suffix(".sql").read_text("utf-8"))
        database.seen = json.loads(stem.with_suffix(".json").read_text("utf-8"))
        database.settings = stem.with_name("settings.toml").read_text("utf-8")
        if release == "1.0.0":
            # That version answered wrongly: it left a voided round's undone win in the balance.
            database.seen["people"]["bob"]["answers"]["rounds"]["rounds"][-1]["balance"] = "2000.00"
        return database

    if request.param == "sqlite":
        yield loaded(InSQLite(tmp_path / "puntobanco.db"))
    else:
        server = request.getfixturevalue("postgres")
        with server.database() as url:
            yield loaded(InPostgres(server, url))


def without_additions(now, then):
    """An answer without the fields that it has gained since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in now.keys() & then.keys()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


def assert_plays_on(saved):
    clock = StillClock(saved.seen["time"])
    with closing(ServedRoom(saved.url, saved.settings, Sources(clock)).start()) as room:
        assert room.audit() == []
        people = {name: room.client(each["token"]) for name, each in saved.seen["people"].items()}
        for name, client in people.items():
            for path, then in saved.seen["people"][name]["answers"].items():
                assert without_additions(ok(client.get(path)), then) == then, path
        ada, bob, admin = people["ada"], people["bob"], people["admin"]
        assert ok(ada.post("sessions", json={"name": "Άννα", "password": PASSWORD}))["token"]
        finish_the_open_rounds(room, ada, admin)
        feed_the_meter(room, ada)
        repay_the_debt(Office(room), bob)
        for tournament in ok(ada.get("tournaments"))["tournaments"]:
            finish_the_tournament(clock, admin, tournament)


def finish_the_open_rounds(room, ada, admin):
    live, before = ada.table("main")["round"], Decimal(ada.balance)
    solo = ok(ada.act(ada.table("practice")["round"], "deal"))["bets"]["banker"]
    admin.deal_cards("salon", " ".join(BANKER_WINS.split()[2:]))
    back = room.run_until(lambda: ada.round(live["id"])["bets"]["player"]["returned"])
    assert (solo["stake"], live["bets"]["player"]["confirmed"]) == ("7.00", "20.00")
    assert Decimal(ada.balance) == before + Decimal(solo["returned"]) + 195 + Decimal(back)


def feed_the_meter(room, ada):
    def bet():
        round = ada.table("progressive")["round"]
        return ada.slip(round, confirm=True, player="5", jackpot="1").is_success

    assert ok(ada.get("jackpot"))["meter"] == "25000.05"
    room.run_until(bet)
    room.run_until(lambda: ok(ada.get("jackpot"))["meter"] != "25000.05")


def repay_the_debt(office, bob):
    assert (bob.me["balance"], bob.me["owed"]) == ("0.00", "1500.00")
    gift = {"direction": "grant", "amount": "1600", "reason": "A gift", "once": "1"}
    office.do(f"/players/{bob.me['id']}/credits", **gift)
    bob.bet("practice", player="1")
    assert (bob.me["balance"], bob.me["owed"]) == ("99.00", "0.00")


def finish_the_tournament(clock, admin, tournament):
    admin.open_round("cup")
    clock.skip(60)
    admin.deal_cards("cup", BANKER_WINS)
    first, _ = ok(admin.post(f"tournaments/{tournament['id']}/confirm"))["standings"]
    assert (first["name"], first["prize"]) == ("Άννα", "40.00")


@pytest.mark.parametrize("release", RELEASES)
def test_a_saved_room_gives_the_same_answers_and_plays_on(saved):
    assert_plays_on(saved)


@pytest.mark.parametrize("release", ["1.0.0"])
def test_a_migration_that_is_cut_off_leaves_the_old_room_whole(saved):
    before, address = saved.dump(), saved.url.render_as_string(hide_password=False)
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_MIGRATING, address], timeout=120)
    assert killed.returncode == -signal.SIGKILL
    assert saved.dump() == before


@pytest.mark.databases("sqlite")
def test_a_room_from_1_0_with_a_win_of_the_meter(database_url, serve):
    InSQLite(database_url.database).load((SAVED / "1.0.sql").read_text("utf-8"))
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
    room.run_until(lambda: guest.round(live["id"])["bets"]["player"]["returned"])
