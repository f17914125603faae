"""Where a room's data lives: what the commands for a room share."""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from puntobanco.cli.shared.addresses import parse_address
from puntobanco.rules.errors import BadInput
from puntobanco.store import dialects, schema
from puntobanco.store.sql import drivers, files, formats
from puntobanco.store.sql.database import Database, cause_of, safe_address

DATABASE_FILE = "puntobanco.db"

DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        envvar="PUNTOBANCO_DATA",
        help="The room's folder. By default, puntobanco among your user's application data.",
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="PUNTOBANCO_DATABASE",
        help="A postgresql:// or sqlite:/// address, instead of the file in the room's folder.",
    ),
]


def database_url(data: Path | None, database: str | None, *, create: bool) -> URL:
    if database is None:
        folder = (data or Path(typer.get_app_dir("puntobanco"))).expanduser().absolute()
        url = files.url_of(folder / DATABASE_FILE)
    else:
        url = parse_address(database)
    if not drivers.is_shared(url):
        file = Path(url.database or "")
        if create:
            _prepare_folder(file.parent)
        elif not file.is_file():
            raise BadInput(f"there is no room at {file}; name its folder with --data")
        if file.exists() and not os.access(file, os.R_OK):
            raise BadInput(f"cannot read the database {file}: Permission denied")
    return url


def name_of(url: URL) -> str:
    return safe_address(url) if drivers.is_shared(url) else str(url.database)


@contextmanager
def explaining_failures(url: URL) -> Iterator[None]:
    """A database that is away, damaged, full or read-only gets one line, and no traceback."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = cause_of(error) if isinstance(error, DBAPIError) else error
        raise BadInput(f"cannot use the database {name_of(url)}: {cause}") from None


@contextmanager
def open_url(url: URL) -> Iterator[Database]:
    """For a command that writes. An older format is upgraded."""
    with explaining_failures(url), closing(Database.open(url)) as opened:
        yield opened


@contextmanager
def open_database(data: Path | None, database: str | None, *, create: bool) -> Iterator[Database]:
    with open_url(database_url(data, database, create=create)) as opened:
        yield opened


@contextmanager
def read_only(url: URL) -> Iterator[Connection]:
    """One snapshot of the database as it is stored, which nothing can change."""
    shared = drivers.is_shared(url)
    opening = drivers.lone_connection(url, writing=False) if shared else files.read_only(url)
    with explaining_failures(url), opening as connection:
        dialects.lift_time_limits(connection)
        yield connection


def require_room(url: URL) -> None:
    """Call it before a write or a lock, either of which would fill an empty file."""
    with read_only(url) as connection:
        formats.room_format(connection, name_of(url))


@contextmanager
def whole_room(stored: Connection, url: URL) -> Iterator[Connection]:
    """The room in today's format, unless the database is damaged or empty."""
    name = name_of(url)
    if not drivers.is_shared(url):
        files.check_whole(stored, name)
    with formats.up_to_date(stored, name) as room:
        tables = schema.metadata.sorted_tables
        if not any(room.scalar(table.select().exists().select()) for table in tables):
            raise formats.no_room(name)
        yield room


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """On Windows, `tempfile` would try two billion names in a folder that it may not write to."""
    folder = parent / f".puntobanco-{secrets.token_hex(8)}"
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder)


def _prepare_folder(folder: Path) -> None:
    try:
        # Only its owner may read the folder, since the order of the cards to come is stored there.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with scratch_folder(folder):
            pass
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise BadInput(f"cannot write to the data folder {folder}: {cause}") from None
