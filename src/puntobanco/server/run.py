"""Listening: the socket, the addresses to print, and uvicorn's settings."""

import asyncio
import errno
import os
import socket
import ssl
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import uvicorn

from puntobanco.rules.errors import BadInput
from puntobanco.server.api.socket import MAX_BYTES
from puntobanco.server.app import create_app, with_guards
from puntobanco.server.garbage import keep_collecting
from puntobanco.server.http.accepting import accept_forever
from puntobanco.server.http.connections import IDLE_SECONDS, LimitedConnection
from puntobanco.service.room import Room

_BACKLOG = 4096
_ON_WINDOWS = sys.platform == "win32"
_SWITCH_SECONDS = 0.002
_PING_SECONDS = 45
_MAX_FILES_ON_MACOS = 10_240
# The kernel would hold megabytes of stale messages for a client that does not read, and for ever.
_FOR_SLOW_READERS = {"TCP_NOTSENT_LOWAT": 32 * 1024, "TCP_USER_TIMEOUT": 60_000}


class Certificate(NamedTuple):
    chain: Path
    key: Path | None


def listen(host: str, port: int) -> socket.socket:
    """Bind before anything else is done, so that a busy port changes nothing."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise BadInput(f"port {port} is in use; choose another with --port") from None
        cause = os.strerror(number) if number > 0 else "no such address"
        raise BadInput(f"cannot listen on {host} port {port}: {cause}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for name, value in _FOR_SLOW_READERS.items():
        if hasattr(socket, name):
            with suppress(OSError):
                listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return listener


@contextmanager
def listening(host: str, port: int) -> Iterator[list[socket.socket]]:
    """`::` takes IPv4 too, on a socket of its own.

    One socket for both would report 127.0.0.1 as ::ffff:127.0.0.1, which is no trusted proxy.
    """
    with listen(host, port) as listener:
        address, port, *_ = listener.getsockname()
        if address == "::":
            with listen("0.0.0.0", port) as for_ipv4:
                yield [listener, for_ipv4]
        else:
            yield [listener]


def allow_many_files() -> None:
    """A player holds two connections, and the usual limit of 1,024 is only a default."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS says that there is no limit, and then refuses more than its own.
        for wanted in most, _MAX_FILES_ON_MACOS:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(wanted, allowed), most))
                return


def lan_address() -> str | None:
    """This machine's address on its network, if it has one."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # This only picks a route: nothing is sent, and the address is one kept for examples.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        address: str = probe.getsockname()[0]
        return address


def check_certificate(certificate: Certificate) -> None:
    try:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(*certificate, password=lambda: b"")
    except OSError as error:
        cause = (
            "it is not a PEM certificate with its key"
            if isinstance(error, ssl.SSLError)
            else error.strerror
        )
        raise BadInput(f"cannot use the certificate {certificate.chain}: {cause}") from None


class Server(uvicorn.Server):
    def __init__(
        self,
        room: Room,
        on_ready: Callable[[], None],
        lan_url: str | None = None,
        certificate: Certificate | None = None,
    ) -> None:
        proxies = room.settings.room.trusted_proxies
        self.app = create_app(room, lan_url)
        config = uvicorn.Config(
            with_guards(self.app),
            log_config=None,
            access_log=False,
            server_header=False,
            lifespan="on",
            backlog=_BACKLOG,
            # By default anyone on this machine could claim any address.
            proxy_headers=bool(proxies),
            forwarded_allow_ips=list(proxies),
            http=LimitedConnection,
            # This implementation runs no tasks of its own for each socket.
            ws="websockets-sansio",
            # Compression would cost each socket memory, and undo encoding a message just once.
            ws_per_message_deflate=False,
            # This is under the minute after which many proxies close an idle connection.
            ws_ping_interval=_PING_SECONDS,
            ws_max_size=MAX_BYTES,
            timeout_keep_alive=IDLE_SECONDS,
            timeout_graceful_shutdown=5,
            ssl_certfile=certificate.chain if certificate else None,
            ssl_keyfile=certificate.key if certificate else None,
        )
        super().__init__(config)
        self._on_ready = on_ready
        self._tasks: list[asyncio.Task[None]] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([] if _ON_WINDOWS else sockets)
        if self.started:
            if _ON_WINDOWS:
                self._accept(sockets or [])
            # A server that runs in a thread shares its process, and must not retune it.
            if threading.current_thread() is threading.main_thread():
                self._tune_process()
            self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await super().shutdown(sockets)

    def _tune_process(self) -> None:
        allow_many_files()
        # A thread that comes back from the database waits this long for the interpreter's lock.
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._tasks.append(asyncio.create_task(keep_collecting()))

    def _accept(self, listeners: list[socket.socket]) -> None:
        protocol = partial(LimitedConnection, self.config, self.server_state, self.lifespan.state)
        for listener in listeners:
            accepting = accept_forever(listener, protocol, self.config.ssl)
            self._tasks.append(asyncio.create_task(accepting))
