"""The CPU time and peak memory of one `puntobanco` command. It reads /proc."""

import re
import subprocess
import sys
from typing import NamedTuple

# Linux starts a child's ru_maxrss at its parent's, so the child reports its own peak.
_REPORTING = """
import atexit, pathlib, sys, time, puntobanco.cli
status = pathlib.Path("/proc/self/status")
atexit.register(lambda: print("CPU:", time.process_time(), status.read_text(), file=sys.stderr))
puntobanco.cli.main()
"""


class Measured(NamedTuple):
    output: str
    cpu_seconds: float
    megabytes: float


def measure(*words):
    command = [sys.executable, "-c", _REPORTING, *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    seconds, kilobytes = re.search(r"(?s)CPU: (\S+).*VmHWM:\s*(\d+)", done.stderr).groups()
    return Measured(done.stdout, float(seconds), int(kilobytes) / 1024)
