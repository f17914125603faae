"""`puntobanco restored`."""

import typer

from puntobanco.cli.shared.room import (
    DatabaseOption,
    DataOption,
    database_url,
    open_url,
    require_room,
)
from puntobanco.cli.shared.room_file import only_server
from puntobanco.store.maintenance import restores

app = typer.Typer()


@app.command()
def restored(data: DataOption = None, database: DatabaseOption = None) -> None:
    """Say that a stopped room was restored from a copy that `puntobanco backup` did not make.

    Its next start ends every shuffled shoe, draws new seeds and voids the unfinished rounds,
    since their cards may have been seen.
    """
    url = database_url(data, database, create=False)
    with only_server(url):
        require_room(url)
        with open_url(url) as opened, opened.writing() as connection:
            restores.mark_restored(connection)
    print("At its next start, the room will change its shoes and void its unfinished rounds.")
