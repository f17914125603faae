"""What others program against: commands, settings, routes and their fields, and refusal codes.

A line of `public-surface.txt` may never go. Run this file to add the lines of something new.
"""

from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from sqlalchemy import URL

from puntobanco.cli import COMMANDS
from puntobanco.game.refusals import Code
from puntobanco.server.app import create_app
from puntobanco.service.room import Room
from puntobanco.settings import Settings
from puntobanco.store.sql.database import Database
from puntobanco.wire import messages

RECORD = Path(__file__).with_name("public-surface.txt")


def options(name, command):
    for inner, each in getattr(command, "commands", {}).items():
        yield from options(f"{name} {inner}", each)
    for parameter in command.params:
        yield from (f"command {name} {o}" for o in parameter.opts if not o.endswith("-completion"))


def fields(schemas):
    return (f"field {name}.{key}" for name, s in schemas.items() for key in s.get("properties", ()))


def surface(database_url):
    database = Database.open(database_url)
    try:
        api = create_app(Room(database, Settings())).openapi()
    finally:
        database.close()
    lines = {f"refusal {code} {code.status}" for code in Code}
    for name in COMMANDS:
        lines.update(
            options(name, typer.main.get_command(import_module(f"puntobanco.cli.{name}").app))
        )
    lines.update(
        f"route {verb.upper()} {path}" for path, verbs in api["paths"].items() for verb in verbs
    )
    lines.update(fields(api["components"]["schemas"]))
    settings = Settings.model_json_schema()
    lines.update(fields({"Settings": settings} | settings["$defs"]))
    for name, kind in vars(messages).items():
        if getattr(kind, "__module__", None) == messages.__name__:
            lines.update(fields({name: {"properties": kind.model_fields}}))
    return lines


def test_nothing_public_is_dropped_or_added_unnoticed(database_url):
    recorded, found = set(RECORD.read_text("utf-8").splitlines()), surface(database_url)
    assert recorded - found == set(), "a released program may rely on these"
    assert found - recorded == set(), "if these are meant to stay for good, record them"


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        found = surface(URL.create("sqlite", database=f"{folder}/room.db"))
    RECORD.write_text(
        "".join(
            f"{line}\n" for line in sorted(found.union(RECORD.read_text("utf-8").splitlines()))
        ),
        "utf-8",
    )
