"""`puntobanco staff`."""

import sys
from typing import Annotated, Literal

import typer

from puntobanco.cli.shared.room import DatabaseOption, DataOption, open_database
from puntobanco.game.refusals import Refusal
from puntobanco.model.user import Role, User
from puntobanco.rules.errors import BadInput, quote
from puntobanco.service.accounts import logins, naming
from puntobanco.service.sources import Sources
from puntobanco.store import games
from puntobanco.store.sql.database import Database

app = typer.Typer()

_MAX_LINE = 1000


@app.callback()
def staff() -> None:
    """Manage dealers, supervisors and admins."""


@app.command()
def add(
    name: str,
    role: Annotated[
        Literal["dealer", "supervisor", "admin"],
        typer.Option(help="Each role includes those before it."),
    ],
    password_stdin: Annotated[
        bool, typer.Option("--password-stdin", help="Read the password from standard input.")
    ] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Add a member of staff. It works while the room is running."""
    name = naming.tidy_staff_name(name)
    password_hash = logins.hash_password(_password(password_stdin))
    with open_database(data, database, create=True) as opened:
        with opened.writing() as connection:
            added = logins.add_staff(connection, Sources(), name, Role(role), password_hash, None)
        if isinstance(added, Refusal):
            raise BadInput(f"the name {quote(name)} is taken")
        if guest := added.renamed_guest:
            _refresh_lists(opened, guest)
            print(f"A guest had that name, and is now {guest.name}.")
    print(f"Added {name} as {role}. Staff sign in at /dealer and /office.")


def _refresh_lists(database: Database, user: User) -> None:
    """A running server finds this when it next polls."""
    with database.reading() as connection:
        keys = games.showing_user(connection, user.id)
    for key in keys:
        with database.writing() as connection:
            games.outdate_lists(connection, key)


def _password(from_stdin: bool) -> str:
    if from_stdin:
        return sys.stdin.readline(_MAX_LINE).removeprefix("\ufeff").rstrip("\r\n")
    if not sys.stdin.isatty():
        raise BadInput("there is no terminal to ask for a password; use --password-stdin")
    password: str = typer.prompt("Password", hide_input=True, confirmation_prompt=True)
    return password
