"""`puntobanco serve`."""

import shlex
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

import typer

from puntobanco.cli.shared import room_file
from puntobanco.cli.shared.room import DatabaseOption, DataOption, database_url, open_url
from puntobanco.cli.shared.signals import interrupted_by_signals
from puntobanco.rules.errors import BadInput
from puntobanco.server import logs
from puntobanco.server.run import Certificate, Server, check_certificate, lan_address, listening
from puntobanco.service.accounts import first_admin
from puntobanco.service.room import Room
from puntobanco.settings import Settings, load_settings
from puntobanco.store.audit import UNREADABLE, unreadable
from puntobanco.store.sql.database import Database, safe_address

app = typer.Typer()

_EVERYWHERE = ("0.0.0.0", "::")


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: DataOption = None,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="The settings file.")] = None,
    database: DatabaseOption = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    cert: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Serve HTTPS with this PEM certificate.")
    ] = None,
    key: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The certificate's private key.")
    ] = None,
    log_level: Annotated[
        logs.Level, typer.Option(help="How much to log, as JSON lines on standard error.")
    ] = "warning",
) -> None:
    settings = load_settings(config) if config else Settings()
    if key and not cert:
        raise BadInput("--key needs --cert")
    certificate = Certificate(cert, key) if cert else None
    if certificate:
        check_certificate(certificate)
    if lan and host == "127.0.0.1":
        host = _EVERYWHERE[0]
    logs.configure(log_level)

    with suppress(KeyboardInterrupt), interrupted_by_signals(), ExitStack() as stack:
        listeners = stack.enter_context(listening(host, port))
        address = database_url(data, database, create=True)
        stack.enter_context(room_file.only_server(address))
        opened = stack.enter_context(open_url(address))
        room = _open_room(opened, settings)
        stack.enter_context(room_file.in_service(opened))

        def url(name: str) -> str:
            name = f"[{name}]" if ":" in name else name
            return f"{'https' if cert else 'http'}://{name}:{listeners[0].getsockname()[1]}"

        own_url = url("localhost" if host in _EVERYWHERE else host)
        on_network = lan_address() if host in _EVERYWHERE else host if lan else None
        lan_url = url(on_network) if on_network else None

        def welcome() -> None:
            print(f"Punto Banco is open at {own_url}")
            if lan:
                _invite(lan_url)
            _advise(room, (settings.room.public_url or own_url).rstrip("/"), data, database)
            print("Press Ctrl-C to stop.", flush=True)

        # uvicorn shuts down cleanly first, and then raises the signal again.
        with suppress(KeyboardInterrupt):
            Server(room, welcome, lan_url, certificate).run(listeners)


def _open_room(opened: Database, settings: Settings) -> Room:
    try:
        room_file.notice_older_copy(opened)
        return Room(opened, settings)
    except BadInput:
        raise
    except UNREADABLE as error:
        raise BadInput(f"the database {opened.name} is damaged: {unreadable(error)}") from None


def _invite(lan_url: str | None) -> None:
    if lan_url is None:
        print("This machine seems to be on no network, so no other device can join yet.")
        return
    import segno

    print(f"On this network, join at {lan_url} or scan:")
    has_blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make(lan_url, micro=False).terminal(compact=has_blocks, border=2)


def _advise(room: Room, url: str, data: Path | None, database: str | None) -> None:
    opened = room.database
    safe_url = safe_address(opened.url)
    print(f"The room is kept in {safe_url if database else opened.url.database}")
    with opened.writing() as connection:
        token = first_admin.new_token(connection, room.sources)
    if token:
        where = ["--database", safe_url] if database else ["--data", str(data)] if data else []
        print("There is no admin yet. Open this link to become one. It works once:")
        print(f"  {url}/office/first-admin?token={token}")
        print(
            "Or run:", shlex.join(["puntobanco", "staff", "add", "NAME", "--role", "admin", *where])
        )
