"""A room in the first stored format is backed up, audited, moved, restored and upgraded."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, text

from puntobanco.cli.shared.room import read_only
from puntobanco.service.sources import Sources
from puntobanco.store import dialects
from puntobanco.store.sql import drivers, files, formats
from tests.support.clients import ok, refusal
from tests.support.clocks import NEW_YEAR, StillClock
from tests.support.rooms import PASSWORD
from tests.support.servers import ServedRoom

SAVED = Path(__file__).parents[1] / "store" / "saved"
# Version 1.0 told this name from the saved player's, "Παίκτης".
NAMESAKE = """
INSERT INTO users SELECT 'twin', 'ΠΑΙΚΤΗΣ', created_at, role, registered, auto_confirm, suspended,
    muted, care FROM users WHERE name = 'Παίκτης';
INSERT INTO logins SELECT 'twin', 'παικτησ', password_hash, 0, 0 FROM logins LIMIT 1;
INSERT INTO accounts VALUES ('wallet:twin', 0, 0, 0), ('debt:twin', 0, 0, 1);
INSERT INTO users SELECT 'guest', name, created_at, role, registered, auto_confirm, suspended,
    muted, care FROM users WHERE name = 'Guest 8248';
INSERT INTO accounts VALUES ('wallet:guest', 0, 0, 0), ('debt:guest', 0, 0, 1);
"""


def address(url):
    return url.render_as_string(hide_password=False)


def format_of(url):
    with read_only(url) as connection:
        return formats.stored_format(connection, "")


@pytest.fixture
def saved(tmp_path):
    file = tmp_path / "saved" / "puntobanco.db"
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as room:
        room.executescript((SAVED / "1.0.sql").read_text("utf-8") + NAMESAKE)
    return files.url_of(file)


def assert_whole(url):
    settings = (SAVED / "1.0.toml").read_text("utf-8")
    with closing(ServedRoom(url, settings, Sources(StillClock(NEW_YEAR + 60_000_000)))) as room:
        room.start()

        def sign_in(name):
            session = room.client().post("sessions", json={"name": name, "password": PASSWORD})
            return room.client(ok(session)["token"])

        player, twin = sign_in("παίκτης"), sign_in("παικτης")
        assert [player.me[key] for key in ("name", "named", "show_wins")] == ["Παίκτης", True, True]
        assert ok(twin.patch("me", json={"name": "Παικτης"}))["id"] == "twin"
        assert refusal(twin.patch("me", json={"name": "Παίκτης"}))["code"] == "name_taken"
        assert refusal(room.guest().patch("me", json={"name": "ΠΑΊΚΤΗΣ"}))["code"] == "name_taken"
        with room.database.reading() as connection:
            guests = connection.scalars(text("SELECT named FROM users WHERE name = 'Guest 8248'"))
            assert list(guests) == [False, False]


def back_up(run, url, file):
    assert run("audit", "--database", address(url))[0] == 0
    assert run("backup", file, "--database", address(url))[0] == 0
    assert format_of(url) == "0001"
    return file


def test_in_sqlite(run, saved, tmp_path):
    assert_whole(files.url_of(back_up(run, saved, tmp_path / "backup")))


def test_moved_to_postgresql(run, saved, postgres):
    with postgres.database() as url:
        assert (
            run("move", "--data", files.path_of(saved).parent, "--database", address(url))[0] == 0
        )
        assert format_of(saved) == "0001"
        assert_whole(url)


def test_in_postgresql(run, saved, postgres, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(postgres._programs), prepend=os.pathsep)
    with postgres.database() as old, postgres.database() as restored:
        with read_only(saved) as source, drivers.lone_connection(old, writing=True) as target:
            formats.upgrade(target, "0001")
            tables = MetaData()
            tables.reflect(target, only=lambda name, _: name != "alembic_version")
            with dialects.bulk_loading(target, tables.sorted_tables):
                formats._copy_rows(source, target)
            target.commit()
        postgres.restore(back_up(run, old, tmp_path / "backup"), restored)
        assert_whole(restored)
