"""Keeping a room safe: backup and restore, a database that is too new, and SIGTERM."""

import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from urllib.parse import quote

import httpx
import pytest
from sqlalchemy import URL

from puntobanco.service.sources import Sources
from puntobanco.store.sql.database import Database
from tests.support.clients import ok
from tests.support.clocks import until
from tests.support.rooms import table
from tests.support.servers import ServedRoom

TABLES = table("solo", "solo", "1-100") + table("live", "auto", betting_seconds=600)


@contextmanager
def playing(*guests):
    """Solo rounds without a pause, until the server goes. Gives each guest's answers so far."""
    answers, done = [[] for _ in guests], threading.Event()

    def play(guest, theirs):
        with suppress(httpx.TransportError):
            while not done.is_set():
                theirs.append(guest.play("solo", banker="1"))

    with ThreadPoolExecutor(len(guests)) as pool:
        results = pool.map(play, guests, answers)
        try:
            until(lambda: all(len(theirs) >= 3 for theirs in answers))
            yield answers
        finally:
            done.set()
        list(results)


def check_restored(url, guest, rounds, open_bet):
    """Closing the room audits it."""
    with closing(ServedRoom(url, TABLES, Sources()).start()) as room:
        again = room.client(guest.token)
        assert again.round(open_bet["id"])["void_code"] == "restored"
        assert [again.round(round["id"]) for round in rounds] == rounds
        assert again.play("solo", banker="1")["phase"] == "settled"


def test_a_backup_taken_during_play_restores(serve, run, tmp_path):
    guest, copy = serve(TABLES).guest(), tmp_path / "new room" / "puntobanco.db"
    copy.parent.mkdir()
    bet = guest.bet("live", banker="5")
    with playing(guest) as (answers,):
        before = list(answers)
        code, printed = run("backup", copy, "--data", tmp_path)
        count = len(answers)
        until(lambda: len(answers) > count)
    assert (code, printed.startswith("The room is copied")) == (0, True)
    assert (list(copy.parent.iterdir()), copy.stat().st_mode & 0o777) == ([copy], 0o600)
    check_restored(URL.create("sqlite", database=str(copy)), guest, before, bet)
    assert guest.round(bet["id"]) == bet


@pytest.mark.databases("postgres")
def test_a_postgres_backup_restores(serve, run, tmp_path, database_url, postgres, monkeypatch):
    monkeypatch.setenv("PATH", str(postgres._programs), prepend=os.pathsep)
    guest, copy = serve(TABLES).guest(), tmp_path / "room.dump"
    address = database_url.render_as_string(hide_password=False)
    bet = guest.bet("live", banker="5")
    with playing(guest) as (answers,):
        before = list(answers)
        assert run("backup", copy, "--database", address)[0] == 0
    with postgres.database() as url:
        postgres.restore(copy, url)
        check_restored(url, guest, before, bet)

    login, port, name = address.partition("@")[0], postgres.port, database_url.database
    for form in (
        address.replace("postgresql:", "postgres:"),
        f"{login}@/{name}?host={postgres.socket_folder}&port={port}",
        f"{login}@{quote(str(postgres.socket_folder), safe='')}:{port}/{name}",
        f"{login}@/{name}?host=127.0.0.1:{port}&host=127.0.0.1:{port}",
        f"{login}@127.0.0.1:{port},127.0.0.1:{port}/{name}?target_session_attrs=read-write",
    ):
        copy.unlink()
        assert run("backup", copy, "--database", form)[0] == 0, form
    with postgres.database() as url:
        empty = url.render_as_string(hide_password=False)
        assert "it is empty" in run("backup", tmp_path / "x", "--database", empty)[1]

    wrong = address.replace(database_url.password, "not-this-one")
    code, printed = run("backup", tmp_path / "other", "--database", wrong)
    assert (code, "authentication failed" in printed, "not-this-one" in printed) == (2, True, False)
    monkeypatch.setattr(shutil, "which", lambda _: None)
    assert (
        "pg_dump, which is not on the PATH"
        in run("backup", tmp_path / "x", "--database", address)[1]
    )
    assert list(tmp_path.iterdir()) == [copy]


def test_a_backup_that_cannot_be_made_leaves_nothing(run, tmp_path, database_url):
    room, copy = tmp_path / "puntobanco.db", tmp_path / "copy.db"

    def refused(file):
        code, printed = run("backup", file, "--data", tmp_path)
        assert (code, printed.count("\n")) == (2, 1)
        return printed

    assert "there is no room" in refused(copy)
    room.write_text("not a database at all")
    assert "not a database" in refused(copy)
    room.write_text("")
    assert "it is empty" in refused(copy)
    Database.open(database_url).close()
    assert "exists already" in refused(room)
    assert "No such file or directory" in refused(tmp_path / "missing" / "copy.db")
    # Under this limit Python would cache half of a module, and every later start would fail.
    command = [sys.executable, "-B", "-m", "puntobanco", "backup", copy, "--data", tmp_path]
    full_disk = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (20_000, 20_000))
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=full_disk)
    assert done.stderr.startswith(f"puntobanco: cannot write {copy}: ")
    assert list(tmp_path.iterdir()) == [room]


@pytest.mark.parametrize("journal", ["wal", "delete"])
def test_a_newer_database_is_refused_untouched(run, tmp_path, database_url, journal, monkeypatch):
    monkeypatch.setattr("puntobanco.server.logs.configure", lambda level: None)
    Database.open(database_url).close()
    with closing(sqlite3.connect(database_url.database, isolation_level=None)) as newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
        newer.execute(f"PRAGMA journal_mode = {journal}")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for command in (["serve", "--port", "0"], ["audit"]):
        code, printed = run(*command, "--data", tmp_path)
        assert (code, "newer than this program" in printed) == (2, True)
        assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_sigterm_loses_nothing(serve_process, tmp_path):
    room = serve_process(TABLES)
    guests, waiting = [room.guest() for _ in range(3)], room.guest()
    bet = waiting.bet("live", banker="25")
    with playing(*guests) as answers, waiting.socket("live"):
        room.stop()
    room.start()
    for guest, theirs in zip(guests, answers, strict=True):
        # Just what was answered: nothing is lost, and nothing was played without an answer.
        assert ok(guest.get("rounds", params={"limit": 200}))["rounds"] == theirs[::-1][:200]
    assert waiting.table("live")["round"]["bets"] == bet["bets"]
    assert waiting.balance == "4975.00"
