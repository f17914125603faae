"""Runs MediaMTX for as long as standard input stays open: `python watchdog.py PROGRAM`.

The server holds the other end of that pipe, and the system closes it however the server ends.
So not even a killed server leaves MediaMTX behind. The first line of input is its settings.
"""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

_GRACE_SECONDS = 3


def run(program: str) -> int:
    with tempfile.TemporaryDirectory(prefix="puntobanco-video-") as folder:
        settings = Path(folder, "mediamtx.yml")
        settings.write_bytes(sys.stdin.buffer.readline())
        child = subprocess.Popen([program, str(settings)], stdin=subprocess.DEVNULL, cwd=folder)
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda *_: child.kill())
        threading.Thread(target=_stop_when_orphaned, args=[child], daemon=True).start()
        return child.wait()


def _stop_when_orphaned(child: "subprocess.Popen[bytes]") -> None:
    # This avoids sys.stdin, whose lock this thread would still hold when Python exits.
    os.read(sys.stdin.fileno(), 1)
    child.terminate()
    try:
        child.wait(_GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        child.kill()


if __name__ == "__main__":
    sys.exit(run(sys.argv[1]))
