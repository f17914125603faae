"""`puntobanco move`."""

import shlex
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from sqlalchemy.exc import DBAPIError

from puntobanco.cli.room import DataOption, database_url, open_database
from puntobanco.rules.errors import BadInput
from puntobanco.store import dialects
from puntobanco.store import move as moving
from puntobanco.store.database import cause_of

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
    if not dialects.is_shared(database_url(None, database, create=False)):
        raise BadInput("--database needs a postgresql:// address to move the room to")
    with open_database(data, None, create=False) as old:
        source_url = old.url
    console = Console(stderr=True)
    try:
        with (
            dialects.alone_with(source_url) as source,
            open_database(None, database, create=False) as new,
            new.writing() as target,
            Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
        ):
            size = moving.size(source)
            task = bar.add_task("Moving", total=size)
            moving.move(source, target, lambda rows: bar.advance(task, rows))
    except DBAPIError as error:
        raise BadInput(f"the move failed: {cause_of(error)}") from None
    print(f"{size:,} rows were moved, and the books balance. From now on, start the room with:")
    print(" ", shlex.join(["puntobanco", "serve", "--database", str(new.name)]))
