"""The commands on a database that is stopped, older, empty or damaged."""

import io
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from unittest.mock import ANY

import pytest

from puntobanco.cli.shared.room import read_only
from puntobanco.store.sql import files, formats
from puntobanco.store.sql.database import Database
from tests.support.rooms import Pit, table

NOWHERE = "postgresql:///room?host=/nonexistent"
NEXT_FORMAT = """
from alembic import op

revision, down_revision = "0999", {latest!r}


def upgrade():
    op.execute("CREATE TABLE later (id TEXT)")
"""


def fill(url):
    with closing(Pit(url, table("solo", "solo"))) as pit:
        for _ in range(20):
            pit.play("solo", pit.guest(), banker=5)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def test_audit_and_backup_read_a_stopped_or_crashed_room_and_change_nothing(run, tmp_path):
    folder = tmp_path / "a room? #1%"
    folder.mkdir()
    fill(files.url_of(folder / "puntobanco.db"))

    def audited():
        before = contents(folder) | {"puntobanco.db-shm": None}
        code, printed = run("audit", "--data", folder)
        assert run("backup", tmp_path / os.urandom(4).hex(), "--data", folder)[0] == 0
        assert contents(folder) | {"puntobanco.db-shm": None} == before
        return code, "the accounts come to" in printed

    assert (audited(), list(contents(folder))) == ((0, False), ["puntobanco.db"])
    crash = "import os, sqlite3; db = sqlite3.connect('puntobanco.db', isolation_level=None); "
    crash += "db.execute('UPDATE accounts SET balance = balance + 1'); os._exit(0)"
    subprocess.run([sys.executable, "-c", crash], cwd=folder, check=True)
    assert audited() == (1, True)
    (folder / "puntobanco.db-shm").unlink()
    assert (audited(), len(contents(folder))) == ((1, True), 2)


@pytest.mark.databases
def test_an_older_format_is_audited_in_a_copy(run, database_url, tmp_path, monkeypatch):
    fill(database_url)
    command = "audit", "--database", database_url.render_as_string(hide_password=False)
    as_it_was, before = run(*command), contents(tmp_path)
    with read_only(database_url) as connection:
        latest = formats.stored_format(connection, "")
    later = shutil.copytree(formats._MIGRATIONS, tmp_path / "migrations")
    (later / "versions" / "0999_later.py").write_text(NEXT_FORMAT.format(latest=latest))
    monkeypatch.setattr(formats, "_MIGRATIONS", later)
    assert run(*command) == as_it_was == (0, ANY)
    with read_only(database_url) as connection:
        assert formats.stored_format(connection, "") == latest
    assert contents(tmp_path) == before


@pytest.mark.databases
def test_an_empty_database_is_no_room(run, database_url, tmp_path):
    def refused(*words):
        code, printed = run(*words)
        return (code, "it is empty" in printed) == (2, True)

    Database.open(database_url).close()
    assert refused("audit", "--database", database_url.render_as_string(hide_password=False))
    (tmp_path / "puntobanco.db").write_bytes(b"")
    for command in ["audit"], ["restored"], ["move", "--database", NOWHERE]:
        assert refused(*command, "--data", tmp_path)
        assert contents(tmp_path) == {"puntobanco.db": b""}


def test_a_damaged_database_gets_one_line(run, database_url, tmp_path, monkeypatch):
    monkeypatch.setattr("puntobanco.server.logs.configure", lambda level: None)
    monkeypatch.setattr(sys, "stdin", io.StringIO("open sesame"))
    fill(database_url)
    with closing(sqlite3.connect(database_url.database)) as room:
        query = "SELECT rootpage FROM sqlite_master WHERE tbl_name IN ('accounts', 'users')"
        pages = [page for (page,) in room.execute(query) if page]
        (size,) = room.execute("PRAGMA page_size").fetchone()
    with files.path_of(database_url).open("r+b") as file:
        for page in pages:
            file.seek((page - 1) * size)
            file.write(b"\xff" * size)
    for command in (
        ["audit"],
        ["backup", tmp_path / "copy"],
        ["move", "--database", NOWHERE],
        ["serve", "--port", 0],
        ["staff", "add", "Ana", "--role", "admin", "--password-stdin"],
    ):
        code, printed = run(*command, "--data", tmp_path)
        assert (code, printed.count("\n")) == (2, 1)
        assert re.search(r"puntobanco\.db(: .* malformed| is damaged)", printed)
    assert list(contents(tmp_path)) == ["puntobanco.db"]
