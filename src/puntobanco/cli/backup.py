"""`puntobanco backup`."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import URL

from puntobanco.cli.room import DatabaseOption, DataOption, database_url
from puntobanco.rules.errors import BadInput, quote

app = typer.Typer()


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The copy to write. It must not exist yet.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Copy a room as it stands at one moment, while play goes on.

    A SQLite room becomes a SQLite file, and a PostgreSQL room an archive for pg_restore. The room
    is only read, and never upgraded. Keep the copy secret: it holds the cards still to come.
    """
    url, file = database_url(data, database, create=False), file.expanduser()
    copy = {"sqlite": _copy_sqlite, "postgresql": _dump_postgres}.get(url.get_backend_name())
    if copy is None:
        raise BadInput(f"the database {quote(url.get_backend_name())} is not supported")
    try:
        if os.path.lexists(file):
            raise BadInput(f"{file} exists already; name a new file for the copy")
        # The name is given only to a whole copy, so a failure leaves nothing that looks like one.
        with tempfile.TemporaryDirectory(prefix=".backup-", dir=file.parent) as folder:
            partial = Path(folder, "room")
            partial.touch(0o600)
            copy(url, partial)
            with partial.open("rb+") as written:
                os.fsync(written.fileno())
            partial.rename(file)
    except OSError as error:
        raise BadInput(f"cannot write {file}: {error.strerror}") from None
    print(f"The room is copied to {file} ({file.stat().st_size / 1e6:,.1f} MB).")


def _copy_sqlite(url: URL, file: Path) -> None:
    try:
        with (
            closing(sqlite3.connect(url.database or "")) as room,
            closing(sqlite3.connect(file)) as copy,
        ):
            room.execute("SELECT 1 FROM alembic_version").fetchall()
            # In one step it reads one snapshot. In several, each bet would make it start again.
            room.backup(copy, pages=-1)
            (verdict,) = copy.execute("PRAGMA quick_check").fetchone()
    except sqlite3.Error as error:
        raise BadInput(f"cannot copy {url.database}: {error}") from None
    if verdict != "ok":
        raise BadInput(f"{url.database} is damaged, so no copy was kept: {verdict}")


def _dump_postgres(url: URL, file: Path) -> None:
    program = shutil.which("pg_dump")
    if program is None:
        raise BadInput("a PostgreSQL room is copied with pg_dump, which is not on the PATH")
    # The password goes through the environment, since anyone can list a command's arguments.
    password = url.password or url.query.get("password")
    secret = {"PGPASSWORD": str(password)} if password else {}
    query = {key: value for key, value in url.query.items() if key != "password"}
    plain = URL.create("postgresql", url.username, None, url.host, url.port, url.database, query)
    # libpq reads a plus sign as itself.
    address = plain.render_as_string().replace("+", "%20")
    command = [program, "--format=custom", "--no-password", f"--file={file}", f"--dbname={address}"]
    done = subprocess.run(command, env=os.environ | secret, capture_output=True, check=False)
    if done.returncode:
        raise BadInput(done.stderr.decode(errors="replace").strip() or "pg_dump failed")
