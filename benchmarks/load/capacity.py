"""How many bets and solo rounds a server can take, and what it does when it is offered more."""

import asyncio
import json
import time
from contextlib import asynccontextmanager

from benchmarks.load import floors
from benchmarks.load.crowd import gathered
from benchmarks.load.dealer import Dealer
from benchmarks.load.figures import refused, show, taken, wait
from benchmarks.load.pages import Answer, HttpPage, Page
from benchmarks.load.stage import LIMITS, bare, ours
from tests.support.rooms import table

AT_ONCE = 1000
SOLO_EVERY = 4


@asynccontextmanager
async def _open_tables(postgres, players, tables=1, past=0, kind=Page):
    """A crowd at dealers' tables where betting stays open."""
    ids = [f"table-{n}" for n in range(tables)]
    settings = "".join(table(id, "dealer", LIMITS, betting_seconds=900) for id in ids)
    with ours(postgres, settings, players, past) as stage:
        dealers = [await Dealer.at(stage, id) for id in ids]

        async def stay():
            while True:
                await asyncio.sleep(20)
                await asyncio.gather(*(dealer.stay() for dealer in dealers))

        async with gathered(stage, stage.tokens, ids, kind) as crowd:
            await asyncio.gather(*(dealer.stay() for dealer in dealers))
            crowd.start(stay())
            yield crowd
            amiss = crowd.slips_amiss(*{page.round["id"] for page in crowd.pages})
            assert not amiss, f"{amiss} slips differ from their answers"


async def _measure(crowd, betting):
    """The answers, the bets taken a second, and the CPU time that each took."""
    started, cpu = time.perf_counter(), crowd.stage.cpu_seconds()
    answers = await betting
    number, took = len(taken(answers)), max(answer.at for answer in answers) - started
    return answers, number / took, (crowd.stage.cpu_seconds() - cpu) / number


async def saturation(postgres, options):
    """As many bets as the server can take, then three times that, then the first load again."""
    seconds = options.seconds
    async with _open_tables(postgres, options.players) as crowd:
        answers, rate, cpu = await _measure(crowd, crowd.bet_flat_out(AT_ONCE, seconds))
        floods = {
            who: await _measure(crowd, crowd.bet_at_rate(3 * rate, seconds, blindly=blindly))
            for who, blindly in (("pages", False), ("programs that never wait", True))
        }
        after, rate_after, _ = await _measure(crowd, crowd.bet_flat_out(AT_ONCE, seconds / 2))
    async with _open_tables(postgres, 2 * AT_ONCE, kind=HttpPage) as crowd:
        _, http_rate, http_cpu = await _measure(crowd, crowd.bet_flat_out(AT_ONCE, seconds / 2))
    with bare(options.players) as stage:
        async with gathered(stage, stage.tokens, ["main"]) as crowd:
            _, bare_rate, bare_cpu = await _measure(crowd, crowd.bet_flat_out(AT_ONCE, 3))

    sqlite = floors.bets_a_second()
    floor = f"bare SQLite {sqlite:,.0f}, ratio {rate / sqlite:.2f}; bare uvicorn {bare_rate:,.0f}"
    if postgres:
        floor += f"; bare PostgreSQL {floors.bets_a_second(postgres):,.0f}"
    show(f"durable bets a second, {AT_ONCE:,} in flight", f"{rate:,.0f}", floor)
    show("CPU time a bet", f"{cpu * 1e6:.0f} µs", f"bare uvicorn {bare_cpu * 1e6:.0f} µs")
    show("refused; p99 answer", f"{refused(answers)}; {wait(answers, 0.99)}")
    show("with PUT slip: bets a second; CPU time", f"{http_rate:,.0f}; {http_cpu * 1e6:.0f} µs")
    for who, (flood, flood_rate, _) in floods.items():
        print(f"  Three times as many are offered by {who}:")
        share = f"{flood_rate / rate:.0%} of capacity"
        show("sent; taken a second", f"{len(flood) / seconds:,.0f}; {flood_rate:,.0f}", share)
        show("their answer: p99; slowest", wait(taken(flood), 0.99, 1))
        show("refused", refused(flood))
        show("their answer: p99; slowest", wait([each for each in flood if each.refusal], 0.99, 1))
    show("straight afterwards: bets a second; refused", f"{rate_after:,.0f}; {refused(after)}")


async def growth(postgres, options):
    """The CPU time of one bet: at one table, over ten, and with a long past."""
    base, players = None, options.players
    for tables, past in (1, 0), (10, 0), (1, 20):
        async with _open_tables(postgres, players, tables, past) as crowd:
            _, rate, flat_out = await _measure(crowd, crowd.bet_flat_out(AT_ONCE, options.seconds))
            answers, _, paced = await _measure(
                crowd, crowd.bet_at_rate(players / 5, options.seconds)
            )
        base = base or (flat_out, paced)
        print(f"  {tables} table{'s' * (tables > 1)}, {players * past:,} old slips")
        show(
            f"flat out, {rate:,.0f} a second", f"{flat_out * 1e6:.0f} µs", _times(flat_out, base[0])
        )
        what = f"at {players / 5:,.0f} a second; refused {refused(answers)}"
        show(what, f"{paced * 1e6:.0f} µs", _times(paced, base[1]))


def _times(figure, base):
    return f"{figure / base:.2f} of the first"


async def solo(postgres, options):
    """A tenth of the players each place a chip and deal every 4 s, at any point of a shoe."""
    players = options.players // 10
    with ours(postgres, table("solo", "solo", LIMITS), players, solo_table="solo") as stage:
        async with gathered(stage, stage.tokens, ["solo"]) as crowd:
            slips, deals, shown, waiting = [], [], [], {}
            crowd.on_round = lambda page: page in waiting and waiting[page].set()
            await asyncio.sleep(3)
            cpu, start = stage.cpu_seconds(), time.perf_counter()

            async def play(page):
                round, first = page.round["id"], start + page.chance.uniform(0, SOLO_EVERY)
                for number in range(int(4 * options.seconds / SOLO_EVERY)):
                    at = first + number * SOLO_EVERY
                    await asyncio.sleep(at - time.perf_counter())
                    slips.append(await page.bet(round, at, confirm=False))
                    await asyncio.sleep(at + 1 - time.perf_counter())
                    body = json.dumps({"round": round, "revision": page.bets})
                    refusal, _ = await page.request("POST", "tables/solo/deal", body)
                    deals.append(Answer.since(at + 1, refusal))
                    while not refusal and page.round["id"] == round:
                        waiting[page] = asyncio.Event()
                        await waiting[page].wait()
                    round = page.round["id"]
                    shown.append(Answer.since(at + 1, refusal))

            await asyncio.gather(*map(play, crowd.pages))
            cpu, peak = stage.cpu_seconds() - cpu, stage.megabytes(peak=True)

    times = sorted(deal.at for deal in taken(deals))
    show("rounds a second", f"{len(times) / (times[-1] - times[0]):.0f}")
    show(f"{len(slips):,} chips and deals: refused", f"{refused(slips)}; {refused(deals)}")
    show("a chip's answer: median; p99", wait(slips, 0.5, 0.99))
    show("a deal's answer: median; p99", wait(deals, 0.5, 0.99))
    show("until the next round is on the socket: median; p99", wait(shown, 0.5, 0.99))
    show("CPU time a round; memory", f"{cpu / len(times) * 1e3:.1f} ms; {peak:.0f} MB")
