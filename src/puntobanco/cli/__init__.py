"""The command line. Each command is a module with an `app`, imported only when it is called."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, NoReturn

import typer
from typer.core import TyperCommand, TyperGroup

from puntobanco.rules.errors import BadInput

COMMANDS = {
    "serve": "Host the tables, the API and the back office.",
    "deal": "Play one round from given cards, and explain each draw.",
    "roads": "Draw the roads of a run of results.",
    "odds": "Work out exact odds, for a full shoe or what is left of one.",
    "simulate": "Deal many shoes, to measure bets or try a betting system.",
    "replay": "Check and summarise recorded rounds.",
    "verify": "Check that a finished shoe was dealt as its seeds say.",
    "read": "Name the cards in photographs.",
    "staff": "Manage dealers, supervisors and admins.",
    "partner": "Manage the sites that may embed the room.",
    "audit": "Check that a room's books balance.",
    "backup": "Copy a room's database while play goes on.",
    "restored": "Say that a room was restored from some other kind of copy.",
    "move": "Move a SQLite room into PostgreSQL.",
}

# As a shell reports a process that SIGINT or SIGPIPE ended.
INTERRUPTED, _PIPE_CLOSED = 130, 141
_BAD_INPUT = 2


def main(args: Sequence[str] | None = None) -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(list(sys.argv[1:] if args is None else args) or ["--help"])
        sys.stdout.flush()
    except (KeyboardInterrupt, typer.Abort):
        status = INTERRUPTED
    except BrokenPipeError:
        status = _PIPE_CLOSED
    except OSError as error:
        print("puntobanco:", error, file=sys.stderr)
        status = 1
    _flush_output()
    sys.exit(status)


def _flush_output() -> None:
    """Drop what cannot be written, or Python would complain of it as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(args: list[str]) -> int:
    try:
        status = _group(args).main(args, prog_name="puntobanco", standalone_mode=False)
    except (BadInput, typer.TyperException) as error:
        message = str(error) if isinstance(error, BadInput) else error.format_message()
        print("puntobanco:", " ".join(message.splitlines()), file=sys.stderr)
        return _BAD_INPUT
    return status if isinstance(status, int) else 0


def _group(args: Sequence[str]) -> TyperGroup:
    """The command that `args` call, beside empty ones that only lend their names to the help."""
    root = typer.Typer(add_completion=False, rich_markup_mode=None)
    root.callback(context_settings={"help_option_names": ["-h", "--help"]})(_options)
    group = typer.main.get_group(root)
    called = next((word for word in args if not word.startswith("-")), None)
    for name, summary in COMMANDS.items():
        command = _load(name) if name == called else TyperCommand(name)
        command.help, command.short_help = command.help or summary, summary
        group.add_command(command, name)
    return group


def _load(name: str) -> TyperCommand | TyperGroup:
    # Imports create many objects and free few, so collecting garbage only slows the start.
    gc.disable()
    try:
        app: typer.Typer = import_module(f"{__name__}.{name}").app
    finally:
        gc.freeze()
        gc.enable()
    app.rich_markup_mode = None
    command = typer.main.get_command(app)
    assert isinstance(command, TyperCommand | TyperGroup)
    # Shell completion is for a whole program, but Typer adds its options to every app.
    command.params = [p for p in command.params if not str(p.name).endswith("_completion")]
    return command


def _show_version(asked: bool) -> None:
    if asked:
        # Imported here because it is slow, and `--help` should not be.
        from importlib.metadata import version

        print("puntobanco", version("puntobanco"))
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Baccarat that anyone can host, with exact odds and a simulator. Play credits only."""
