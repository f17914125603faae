"""`puntobanco audit`."""

import typer
from rich.console import Console
from rich.progress import Progress

from puntobanco.cli.shared.room import (
    DatabaseOption,
    DataOption,
    database_url,
    read_only,
    whole_room,
)
from puntobanco.cli.shared.signals import interrupted_by_signals
from puntobanco.store import audit as books

app = typer.Typer()

_MAX_SHOWN = 100


@app.command()
def audit(data: DataOption = None, database: DatabaseOption = None) -> None:
    """Check that the books balance, no stake is stranded, and each round paid what its cards say.

    It changes nothing, and works while the room is running. It exits 1 if anything is off.
    """
    console, problems = Console(stderr=True), 0
    url = database_url(data, database, create=False)
    with interrupted_by_signals(), read_only(url) as stored, whole_room(stored, url) as room:
        size = books.size(room)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Checking", total=size)
            for problem in books.audit(room, lambda rows: bar.advance(task, rows)):
                problems += 1
                if problems <= _MAX_SHOWN:
                    print(problem)
    if problems:
        print(f"The books are off: {problems:,} problem{'s' * (problems > 1)}.")
        raise typer.Exit(1)
    print(f"The books balance. {size:,} transfers, shoes, rounds and slips were checked.")
