"""Collecting garbage at chosen times, since a collection stops every thread.

Left to itself, Python would walk the objects of ten thousand sockets while bets wait.
"""

import asyncio
import gc
import sys
import time

_EVERY_SECONDS = 1.0
# A full collection is due when memory has grown by the first factor, and overdue at the second.
_DUE, _OVERDUE = 1.3, 2.0
_MAX_RECENT_OBJECTS = 50_000
_QUIET_CPU_SECONDS = _EVERY_SECONDS / 2


async def keep_collecting() -> None:
    """Recent objects are collected often, and all seldom. Both wait a while for a quiet moment.

    This is for a process that does nothing but serve. Start it once the application is built.
    """
    gc.collect()
    gc.freeze()
    gc.disable()
    blocks = sys.getallocatedblocks()
    try:
        while True:
            cpu_seconds = time.process_time()
            await asyncio.sleep(_EVERY_SECONDS)
            is_quiet = time.process_time() - cpu_seconds < _QUIET_CPU_SECONDS
            if sys.getallocatedblocks() > blocks * (_DUE if is_quiet else _OVERDUE):
                gc.collect()
                blocks = sys.getallocatedblocks()
            elif is_quiet or gc.get_count()[0] > _MAX_RECENT_OBJECTS:
                gc.collect(generation=1)
    finally:
        gc.enable()
