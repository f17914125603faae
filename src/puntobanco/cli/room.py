"""Where a room's data lives: the options that the commands for a room share."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from puntobanco.rules.errors import BadInput
from puntobanco.store.database import Database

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
        url = URL.create("sqlite", database=str(folder / DATABASE_FILE))
    else:
        try:
            url = make_url(database)
        except (ArgumentError, ValueError):
            raise BadInput(
                "--database needs an address such as postgresql://user@host/name"
            ) from None
        # The rest of such a password would be read as the host, and shown in a message.
        if url.password and database.count("@") > 1:
            raise BadInput("in the address of a database, write an @ in a name or password as %40")
    if url.get_backend_name() == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise BadInput("--database needs a file: a room in memory would lose its ledger")
        file = Path(url.database or "")
        if create:
            _prepare_folder(file.parent)
        elif not file.is_file():
            raise BadInput(f"there is no room at {file}; name its folder with --data")
    return url


@contextmanager
def open_database(data: Path | None, database: str | None, *, create: bool) -> Iterator[Database]:
    opened = Database.open(database_url(data, database, create=create))
    try:
        yield opened
    finally:
        opened.close()


def _prepare_folder(folder: Path) -> None:
    try:
        # For its owner alone, since the order of the cards to come is stored there.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise BadInput(f"cannot write to the data folder {folder}: {cause}") from None
