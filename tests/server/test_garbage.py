"""The server chooses when to collect garbage, and so must never forget to."""

import subprocess
import sys

# It runs in a process of its own, since the collector's settings are a whole process's.
PROGRAM = """
import asyncio, gc, weakref
from puntobanco.server import garbage

class Cycle:
    def __init__(self, size):
        self.itself, self.parts = self, [[] for _ in range(size)]

async def gone(reference):
    while reference():
        await asyncio.sleep(0.01)

async def main():
    garbage._EVERY_SECONDS, garbage._QUIET_CPU_SECONDS = 0.01, {quiet_cpu_seconds}
    collecting = asyncio.create_task(garbage.keep_collecting())
    await asyncio.sleep(0)
    assert not gc.isenabled()
    await gone(weakref.ref(Cycle(garbage._MAX_RECENT_OBJECTS + 1000)))

    old = Cycle(0)
    gc.collect()
    reference, old = weakref.ref(old), None
    growth = Cycle(1_000_000)
    await gone(reference)

asyncio.run(main())
assert gc.isenabled()
"""


def test_cycles_young_and_old_are_collected_even_if_no_moment_is_quiet():
    for quiet_cpu_seconds in 60, -1:
        program = PROGRAM.format(quiet_cpu_seconds=quiet_cpu_seconds)
        assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 0
