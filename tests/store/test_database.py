"""Opening a database, and what its transactions promise."""

import asyncio
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import URL, select, text
from sqlalchemy.exc import OperationalError

from puntobanco.cli.shared.room import open_database
from puntobanco.model.user import User
from puntobanco.rules.errors import BadInput
from puntobanco.service.room import Room
from puntobanco.settings import Settings
from puntobanco.store import schema
from puntobanco.store.accounts.users import USERS
from puntobanco.store.room_values import room_value, set_room_value
from puntobanco.store.sql.database import Database

only_postgres = pytest.mark.databases("postgres")


def test_a_read_sees_one_snapshot(open_pit):
    pit = open_pit()
    pit.write(set_room_value, "n", 1)
    with pit.database.reading() as connection:
        assert room_value(connection, "n") == 1
        pit.write(set_room_value, "n", 2)
        assert room_value(connection, "n") == 1
    assert pit.read(room_value, "n") == 2


def test_any_text_and_any_number_of_rows_come_back_as_they_went_in(open_pit):
    pit = open_pit()
    names = ["", "007", "null", "[1]", '"; --', "%s :x ?", "\\u0041\\", "a\tb\n", "Ζωή", "🂡"]
    saved = [
        User(f"{name}/{n}", name, 2**63 - 1, muted=n % 2 == 1)
        for name in names
        for n in range(1100)
    ]
    pit.write(USERS.save, saved)
    found = pit.read(USERS.some, [user.id for user in saved] + ["nobody"])
    assert {user.id: user for user in found} == {user.id: user for user in saved}
    assert {type(user.muted) for user in found} == {bool}


@pytest.mark.databases("sqlite")
def test_work_that_many_wait_for_passes_the_queue(open_pit):
    database, order, queued = open_pit().database, [], threading.Event()

    async def write():
        jobs = [database.write(lambda _: queued.wait(30))]
        jobs += [database.write(lambda _, n=n: order.append(n)) for n in range(3)]
        jobs += [database.write_first(lambda _: order.append("table"))]
        all_done = asyncio.gather(*jobs)
        asyncio.get_running_loop().call_soon(queued.set)
        await all_done

    asyncio.run(write())
    assert order == ["table", 0, 1, 2]


def test_a_newer_format_is_left_alone(database_url):
    database = Database.open(database_url)
    with database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    database.close()
    with pytest.raises(BadInput, match="newer than this program"):
        Database.open(database_url)


def test_servers_that_start_together_open_one_room(postgres):
    together = threading.Barrier(4)

    def start(url):
        together.wait()
        database = Database.open(url)
        try:
            together.wait(60)
            room = Room(database, Settings())
            with database.reading() as connection:
                return room.id, tuple(connection.scalars(select(schema.transfers.c.key)))
        finally:
            database.close()

    with postgres.database() as url, ThreadPoolExecutor(4) as threads:
        [(_, transfers)] = set(threads.map(start, [url] * 4))
    assert transfers == ("meter",)


@only_postgres
def test_a_writer_that_goes_silent_is_an_outage_and_the_next_one_reconnects(open_pit):
    pit = open_pit()

    def go_silent(connection):
        set_room_value(connection, "n", 1)
        connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 1"))
        while True:
            threading.Event().wait(0.02)
            room_value(connection, "n")

    with pytest.raises(OperationalError):
        pit.write(go_silent)
    assert pit.write(room_value, "n") is None


@only_postgres
def test_a_database_that_takes_no_writes_is_an_outage(open_pit):
    def write(connection):
        connection.execute(text("SET TRANSACTION READ ONLY"))
        set_room_value(connection, "n", 1)

    with pytest.raises(OperationalError, match="read-only"):
        open_pit().write(write)


@only_postgres
def test_commits_are_durable_whatever_the_default(database_url, closing):
    url = database_url.update_query_dict({"options": "-c synchronous_commit=off"})
    with closing(Database.open(url)).writing() as connection:
        assert connection.scalar(text("SHOW synchronous_commit")) == "on"


@pytest.mark.databases("sqlite")
def test_sqlite_commits_reach_the_disk_on_macos_too(open_pit):
    with open_pit().database.writing() as connection:
        names = "journal_mode", "synchronous", "fullfsync"
        assert [connection.scalar(text(f"PRAGMA {name}")) for name in names] == ["wal", 2, 1]


def refusal(address):
    if isinstance(address, URL):
        address = address.render_as_string(hide_password=False)
    with pytest.raises(BadInput) as refused, open_database(None, address, create=False):
        pass
    assert "hunter2" not in str(refused.value)
    assert "\n" not in str(refused.value)
    return str(refused.value)


def test_what_is_wrong_is_named_and_the_password_is_not(postgres):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{deaf.getsockname()[1]}/room"
        assert "Connection refused" in refusal(f"postgres://me:hunter2@{place}")
        assert "Connection refused" in refusal(f"postgresql://me@{place}?password=hunter2")
        assert "%40" in refusal(f"postgresql://me:a@hunter2@{place}")
        assert "not supported" in refusal(f"mysql://me:hunter2@{place}")
    assert "authentication failed" in refusal(postgres.url("postgres").set(password="hunter2"))
    assert "does not exist" in refusal(postgres.url("nowhere"))
    with postgres.database("ENCODING LATIN1 TEMPLATE template0") as url:
        assert "LATIN1" in refusal(url)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "pip install '.[postgres]'" in refusal("postgresql://me:hunter2@127.0.0.1/room")
