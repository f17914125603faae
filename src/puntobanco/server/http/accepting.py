"""Accepting connections on Windows.

There, asyncio's own server closes its listener for good when one client resets its connection
while it is being accepted: https://github.com/python/cpython/issues/93821
"""

import asyncio
import logging
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress

log = logging.getLogger(__name__)

_PAUSE_SECONDS = 0.01


async def accept_forever(
    listener: socket.socket,
    new_protocol: Callable[[], asyncio.Protocol],
    tls: ssl.SSLContext | None,
) -> None:
    loop = asyncio.get_running_loop()

    async def connect(client: socket.socket) -> None:
        # A client that leaves, or fails its TLS handshake, concerns nobody else.
        with suppress(OSError):
            await loop.connect_accepted_socket(new_protocol, client, ssl=tls)

    listener.setblocking(False)
    async with asyncio.TaskGroup() as connecting:
        while True:
            try:
                client, _ = await loop.sock_accept(listener)
            except OSError as error:
                log.debug("A connection could not be accepted: %r", error)
                # A failure that lasts, such as a lack of handles, must not keep the loop busy.
                await asyncio.sleep(_PAUSE_SECONDS)
            else:
                connecting.create_task(connect(client))
