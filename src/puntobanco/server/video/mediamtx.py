"""Our own MediaMTX: WebRTC alone, with its signalling on loopback behind a password."""

import asyncio
import json
import logging
import os
import secrets
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from puntobanco.settings import VideoSettings

log = logging.getLogger(__name__)

LOOPBACK = "127.0.0.1"
_USER = "room"
_WATCHDOG = Path(__file__).with_name("watchdog.py")
_POLL_SECONDS = 0.1
_PORT_WAIT_SECONDS = 2
_MAX_PAUSE_SECONDS = 30


class MediaMTX:
    def __init__(self, program: str, settings: VideoSettings) -> None:
        self._program, self._settings = program, settings
        self._interface = LOOPBACK if set(settings.hosts) == {LOOPBACK} else ""
        self.url: str | None = None
        """Where it takes offers, while it is running."""

    async def run(self) -> None:
        """Keeps it running until cancelled."""
        pause = 0.25
        while True:
            began = time.monotonic()
            try:
                cause = f"exit status {await self._run_once()}"
            except OSError as error:
                cause = str(error)
            lasted = time.monotonic() - began > _MAX_PAUSE_SECONDS
            pause = 0.5 if lasted else min(2 * pause, _MAX_PAUSE_SECONDS)
            log.warning("MediaMTX stopped (%s), and starts again in %g s.", cause, pause)
            await asyncio.sleep(pause)

    async def _run_once(self) -> int:
        media, signalling = await self._media_port(), _free_port(LOOPBACK)
        password = secrets.token_hex()
        # asyncio's own subprocesses do not work with every event loop on Windows.
        watchdog = subprocess.Popen(
            [sys.executable, "-I", "-S", str(_WATCHDOG), Path(self._program).absolute()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=_environment(),
            # Ctrl-C is for the server, which then stops this in good order.
            start_new_session=True,
        )
        assert watchdog.stdin
        threading.Thread(target=_log_lines, args=[watchdog.stdout], daemon=True).start()
        try:
            # JSON is YAML too.
            watchdog.stdin.write(
                f"{json.dumps(self._config(signalling, media, password))}\n".encode()
            )
            watchdog.stdin.flush()
            while watchdog.poll() is None:
                if self.url is None and await _is_listening(signalling):
                    self.url = f"http://{_USER}:{password}@{LOOPBACK}:{signalling}"
                await asyncio.sleep(_POLL_SECONDS)
            return watchdog.returncode
        finally:
            self.url = None
            with suppress(OSError):
                watchdog.stdin.close()
            await asyncio.to_thread(watchdog.wait)

    async def _media_port(self) -> int:
        """The port of the settings, which the last run may be about to give up, or else any."""
        wanted, deadline = self._settings.port, time.monotonic() + _PORT_WAIT_SECONDS
        while wanted and time.monotonic() < deadline:
            with suppress(OSError):
                return _try_port(self._interface, wanted)
            await asyncio.sleep(_POLL_SECONDS)
        port = _free_port(self._interface)
        if wanted:
            log.warning("video.port %d cannot be used, so video takes port %d.", wanted, port)
        return port

    def _config(self, signalling: int, media: int, password: str) -> dict[str, object]:
        others = "rtsp", "rtmp", "hls", "srt", "api", "metrics", "pprof", "playback"
        rights = [{"action": "publish"}, {"action": "read"}]
        return dict.fromkeys(others, False) | {
            "logLevel": "error",
            "authInternalUsers": [{"user": _USER, "pass": password, "permissions": rights}],
            "webrtcAddress": f"{LOOPBACK}:{signalling}",
            "webrtcLocalUDPAddress": f"{self._interface}:{media}",
            "webrtcLocalTCPAddress": f"{self._interface}:{media}",
            "webrtcIPsFromInterfaces": not self._settings.hosts,
            "webrtcAdditionalHosts": list(dict.fromkeys([*self._settings.hosts, LOOPBACK])),
            "webrtcICEServers2": [],
            "paths": {"all_others": {}},
        }


def _environment() -> dict[str, str]:
    """Without MediaMTX's own variables, which would override our settings."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("MTX_")}
    # Later releases also speak Media over QUIC. Earlier ones would refuse that key in a file.
    return kept | {"MTX_MOQ": "no"}


def _try_port(interface: str, port: int) -> int:
    """Raises OSError unless the port is free for both TCP and UDP."""
    with (
        socket.create_server((interface, port)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(tcp.getsockname())
        return int(tcp.getsockname()[1])


def _free_port(interface: str) -> int:
    for _ in range(10):
        with suppress(OSError):
            return _try_port(interface, 0)
    return _try_port(interface, 0)


async def _is_listening(port: int) -> bool:
    try:
        _, writer = await asyncio.open_connection(LOOPBACK, port)
    except OSError:
        return False
    writer.close()
    return True


def _log_lines(output: IO[bytes]) -> None:
    with output:
        for line in output:
            log.warning("MediaMTX: %s", line.decode(errors="replace").rstrip())
