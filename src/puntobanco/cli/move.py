"""`puntobanco move`."""

import shlex
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from puntobanco.cli.shared.addresses import parse_address
from puntobanco.cli.shared.room import (
    DataOption,
    database_url,
    explaining_failures,
    open_url,
    require_room,
    whole_room,
)
from puntobanco.cli.shared.signals import interrupted_by_signals
from puntobanco.rules.errors import BadInput
from puntobanco.store.maintenance import move as moving
from puntobanco.store.sql import drivers, files

app = typer.Typer()


@app.command()
def move(
    database: Annotated[
        str,
        typer.Option(
            metavar="URL", envvar="PUNTOBANCO_DATABASE", help="The empty PostgreSQL database."
        ),
    ],
    data: DataOption = None,
) -> None:
    """Move the room in a data folder into PostgreSQL: people, sessions, ledger and open rounds.

    Stop its server first. The copy is audited, and kept only if it is whole and the books
    balance. The SQLite file is left as it is.
    """
    target_url = parse_address(database)
    if not drivers.is_shared(target_url):
        raise BadInput("--database needs a postgresql:// address to move the room to")
    url, console = database_url(data, None, create=False), Console(stderr=True)
    require_room(url)
    with (
        interrupted_by_signals(),
        explaining_failures(url),
        files.exclusive(url) as stored,
        whole_room(stored, url) as source,
        open_url(target_url) as new,
        new.writing() as target,
        Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        size = moving.size(source)
        task = bar.add_task("Moving", total=size)
        moving.move(source, target, lambda rows: bar.advance(task, rows))
    print(f"{size:,} rows were moved, and the books balance. From now on, start the room with:")
    print(" ", shlex.join(["puntobanco", "serve", "--database", str(new.name)]))
