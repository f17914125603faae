"""How long a crowd takes to bet again after its server restarts."""

import asyncio
import time

from benchmarks.load.crowd import gathered
from benchmarks.load.figures import refused, show
from benchmarks.load.pages import OldPage, Page
from benchmarks.load.stage import ours


async def restart(postgres, options):
    """The server restarts under a seated crowd. Times count from the new process's launch."""
    for kind, players, past in (Page, options.players, 2), (OldPage, 2000, 16):
        with ours(postgres, "", players, past) as stage:
            print(f"  {players:,} of {kind.__name__}, with {past} past rounds each", flush=True)
            async with gathered(stage, stage.tokens, ["past"], kind) as crowd:
                await _measure(stage, crowd)


async def _measure(stage, crowd):
    def reads():
        return [read for page in crowd.pages for read in getattr(page, "reads", ())]

    async def bet(page):
        await page.seated.wait()
        return await page.bet(page.round["id"])

    await asyncio.gather(*reads())
    await asyncio.to_thread(stage.room.stop)
    launched = time.perf_counter()
    await asyncio.to_thread(stage.room.start)
    show("the server is ready", f"{time.perf_counter() - launched:.1f} s")
    crowd.requests.clear()
    answers = await asyncio.gather(*map(bet, crowd.pages))
    times = sorted(answer.at - launched for answer in answers)
    show("half have bet; all have", f"{times[len(times) // 2]:.1f}; {times[-1]:.1f} s")
    show("bets refused", refused(answers))
    if reads():
        await asyncio.gather(*reads())
        show("all have their history too", f"{time.perf_counter() - launched:.1f} s")
    show("requests refused or given up", f"{crowd.requests['busy'] + crowd.requests['offline']:,}")
