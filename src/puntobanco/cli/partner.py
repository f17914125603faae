"""`puntobanco partner`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from puntobanco.cli.shared.options import AsJson
from puntobanco.cli.shared.room import DatabaseOption, DataOption, open_database
from puntobanco.game.refusals import Refusal
from puntobanco.model.partner import parse_origins, tidy_partner_name
from puntobanco.rules.errors import BadInput, quote
from puntobanco.service.edits import Edit
from puntobanco.service.partners import admin
from puntobanco.service.sources import Sources
from puntobanco.store.accounts.users import hash_token
from puntobanco.store.partners import sites

app = typer.Typer(help="Manage the sites that may embed the room. These work while it is running.")


@app.command()
def add(
    name: str,
    origin: Annotated[
        list[str],
        typer.Option(metavar="URL", help="Such as https://club.example. May be repeated."),
    ],
    data: DataOption = None,
    database: DatabaseOption = None,
    as_json: AsJson = False,
) -> None:
    """Add a site, and show its key once."""
    name, origins, sources = tidy_partner_name(name), parse_origins(origin), Sources()
    key = admin.new_key(sources)
    with open_database(data, database, create=True) as opened, opened.writing() as connection:
        if isinstance(admin.add(connection, sources, None, name, origins, key), Refusal):
            raise BadInput(f"there is already a partner called {quote(name)}")
    _show_key(name, key, as_json)


@app.command()
def replace_key(
    name: str, data: DataOption = None, database: DatabaseOption = None, as_json: AsJson = False
) -> None:
    """Give a site a new key, and show it once. The old one stops at once."""
    key = admin.new_key(Sources())
    _show_key(_set_key(data, database, name, hash_token(key)), key, as_json)


@app.command()
def revoke(name: str, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Stop a site's key, and sign its players out. Their coins stay."""
    name = _set_key(data, database, name, None)
    print(f"Revoked the key of {name}. To let it in again, use: puntobanco partner replace-key")


def _set_key(data: Path | None, database: str | None, typed: str, key_hash: str | None) -> str:
    """Gives the partner's name as it is stored."""
    with open_database(data, database, create=False) as opened, opened.writing() as connection:
        known = {each.name_key: each for each in sites.every(connection)}
        if (found := known.get(tidy_partner_name(typed).casefold())) is None:
            names = ", ".join(quote(each.name) for each in known.values()) or "none"
            raise BadInput(f"there is no partner called {quote(typed)}; the room has {names}")
        admin.change(connection, Sources().now(), None, found.id, Edit({}, {"key_hash": key_hash}))
    return found.name


def _show_key(name: str, key: str, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"name": name, "key": key}))
    else:
        print(f"This is the key of {name}. Copy it now, since it is shown only once:\n{key}")
