"""How long a crowd takes to bet again after its server restarts."""

import asyncio
import time
from collections import Counter

from benchmarks.load.aims import show
from benchmarks.load.pages import GreedyPage, Page
from benchmarks.load.stage import ours

_GIVE_UP_SECONDS = 120


async def restart(postgres, options):
    """The server restarts under a seated crowd. Times count from the new process's launch."""
    for kind, players, past in (Page, 2000, 16), (GreedyPage, 2000, 16), (GreedyPage, 1000, 32):
        with ours(postgres, "", players, past) as stage:
            print(f"  {players:,} of {kind.__name__}, with {past} past rounds each", flush=True)
            await _measure(stage, kind)


async def _measure(stage, kind):
    statuses, slots = Counter(), asyncio.Semaphore(20)
    pages = [kind(stage.port, token, "past", statuses) for token in stage.tokens]
    others = asyncio.all_tasks()

    async def seat(page):
        async with slots:
            page.staying = asyncio.create_task(page.stay())
            await page.seated.wait()
            await asyncio.gather(*page.reads)

    await asyncio.gather(*map(seat, pages))
    await asyncio.to_thread(stage.room.stop)
    launched = time.perf_counter()
    await asyncio.to_thread(stage.room.start)
    ready = time.perf_counter() - launched
    statuses.clear()

    bets = [asyncio.create_task(page.bet()) for page in pages]
    done, late = await asyncio.wait(bets, timeout=_GIVE_UP_SECONDS)
    times = sorted(bet.result() - launched for bet in done)
    show("the server is ready", f"{ready:.1f} s")
    if late:
        show(f"without a bet after {_GIVE_UP_SECONDS} s", f"{len(late):,}")
    else:
        show("half have bet; all have", f"{times[len(times) // 2]:.1f}; {times[-1]:.1f} s")
        if reads := [read for page in pages for read in page.reads]:
            await asyncio.gather(*reads)
            show("all have their history too", f"{time.perf_counter() - launched:.1f} s")
    show(
        "requests: answered; refused or given up", f"{statuses.pop(200, 0):,}; {statuses.total():,}"
    )
    for task in asyncio.all_tasks() - others:
        task.cancel()
    await asyncio.sleep(0.5)
