"""`puntobanco backup`."""

import os
import shutil
import sqlite3
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from puntobanco.cli.shared.room import (
    DatabaseOption,
    DataOption,
    database_url,
    name_of,
    read_only,
    scratch_folder,
)
from puntobanco.cli.shared.signals import interrupted_by_signals
from puntobanco.rules.errors import BadInput
from puntobanco.store.maintenance import restores
from puntobanco.store.sql import drivers, files, formats

app = typer.Typer()

# The room is open already and is only read, so these can only be about the copy.
_WRITE_FAILURES = (
    "SQLITE_FULL",
    "SQLITE_CANTOPEN",
    "SQLITE_READONLY",
    "SQLITE_IOERR_WRITE",
    "SQLITE_IOERR_FSYNC",
    "SQLITE_IOERR_SHMSIZE",
    "SQLITE_IOERR_TRUNCATE",
)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The copy to write. It must not exist yet.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Copy a room as it stands at one moment, while play goes on.

    A SQLite room becomes a SQLite file, and a PostgreSQL room an archive for pg_restore. The room
    is never upgraded. Keep the copy secret: it holds the cards still to come.
    """
    url, file = database_url(data, database, create=False), file.expanduser()
    copy = _dump_postgres if drivers.is_shared(url) else _copy_sqlite
    try:
        if os.path.lexists(file):
            raise BadInput(f"{file} exists already; name a new file for the copy")
        # The name is given only to a whole copy, so a failure leaves nothing that looks like one.
        with interrupted_by_signals(), scratch_folder(file.parent) as folder:
            partial = folder / "room"
            partial.touch(0o600)
            copy(url, partial)
            with partial.open("rb+") as written:
                os.fsync(written.fileno())
            partial.rename(file)
    except OSError as error:
        raise BadInput(f"cannot write {file}: {error.strerror}") from None
    print(f"The room is copied to {file} ({file.stat().st_size / 1e6:,.1f} MB).")


def _copy_sqlite(url: URL, file: Path) -> None:
    with read_only(url) as room:
        formats.room_format(room, name_of(url))
        try:
            files.copy(room, file)
            with drivers.lone_connection(files.url_of(file), writing=True) as copy, copy.begin():
                files.check_whole(copy, name_of(url))
                restores.mark_restored(copy)
            files.empty_log(files.url_of(file))
        except (sqlite3.Error, DBAPIError) as error:
            cause = getattr(error, "orig", error)
            if getattr(cause, "sqlite_errorname", None) in _WRITE_FAILURES:
                raise OSError(None, str(cause)) from None
            raise


def _dump_postgres(url: URL, file: Path) -> None:
    program = shutil.which("pg_dump")
    if program is None:
        raise BadInput("a PostgreSQL room is copied with pg_dump, which is not on the PATH")
    # A machine that only takes backups may have pg_dump without our driver.
    has_origin = find_spec("psycopg") is not None and _ensure_origin(url)
    parameters = drivers.libpq_parameters(url)
    # The password goes through the environment, since anyone can list a command's arguments.
    password = parameters.pop("password", None)
    environment = os.environ | ({"PGPASSWORD": password} if password else {})
    address = " ".join(f"{name}={_quoted(value)}" for name, value in parameters.items())
    command = [program, "--format=custom", "--no-password", f"--file={file}", f"--dbname={address}"]
    # With Python's signals, a limit on the file's size is an error and not a silent kill.
    done = subprocess.run(
        command, env=environment, capture_output=True, check=False, restore_signals=False
    )
    if done.returncode:
        raise BadInput(done.stderr.decode(errors="replace").strip() or "pg_dump failed")
    if not has_origin:
        print("If you restore this copy, run `puntobanco restored` on it.", file=sys.stderr)


def _ensure_origin(url: URL) -> bool:
    """A room that only an older release has served does not yet record where it lives."""
    with read_only(url) as room:
        formats.room_format(room, name_of(url))
        if restores.has_origin(room):
            return True
    try:
        with drivers.lone_connection(url, writing=True) as room, room.begin():
            restores.record_origin(room)
    except DBAPIError:
        return False
    return True


def _quoted(value: str) -> str:
    return "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'"
