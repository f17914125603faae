"""Many pages at once, and the ways in which they bet together."""

import asyncio
import time
from collections import Counter, deque
from contextlib import asynccontextmanager

from sqlalchemy import func, select

from benchmarks.load.pages import Page
from puntobanco.store.schema import slips

_ARRIVING_AT_ONCE = 100


class Crowd:
    def __init__(self, stage):
        self.stage, self.pages = stage, []
        self.sent, self.requests, self.bytes_heard = Counter(), Counter(), 0
        self.on_round = lambda page: None
        self.on_me = lambda page, message: None
        self._at_table, self._tasks, self._gone = Counter(), set(), False
        self.start(self._keep_checking())

    def start(self, job):
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def later(self, seconds, job, *arguments):
        loop = asyncio.get_running_loop()
        loop.call_later(seconds, lambda: self._gone or self.start(job(*arguments)))

    def seated_at(self, table):
        return self._at_table[table]

    async def seat(self, token, table, kind=Page):
        page = kind(self, token, table)
        self.pages.append(page)
        self._at_table[table] += 1
        await page.connect()
        await page.seated.wait()
        return page

    def unseat(self, page):
        page.leave()
        self.pages.remove(page)
        self._at_table[page.table] -= 1

    def leave(self):
        self._gone = True
        for page in self.pages:
            page.leave()
        for task in self._tasks:
            task.cancel()

    async def bet_flat_out(self, at_once, seconds):
        """So many bets in flight at all times, from each page in turn."""
        idle, answers, end = deque(self.pages), [], time.perf_counter() + seconds

        async def keep_betting():
            while time.perf_counter() < end:
                page = idle.popleft()
                answers.append(await page.bet(page.round["id"]))
                idle.append(page)

        await asyncio.gather(*(keep_betting() for _ in range(at_once)))
        return answers

    async def bet_at_rate(self, rate, seconds, *, blindly=False):
        """So many taps a second. A page sends one slip at a time, and backs off if refused."""
        idle, answers, bets, start, due = deque(self.pages), [], set(), time.perf_counter(), 0

        async def bet(page):
            round, failures = page.round["id"], 0
            answers.append(await (page.bet_blindly(round) if blindly else page.bet(round)))
            while not blindly and answers[-1].refusal == "busy":
                await asyncio.sleep(page.pause(failures := failures + 1))
                answers.append(await page.bet(round))
            bets.remove(asyncio.current_task())
            if not blindly:
                idle.append(page)

        while (elapsed := time.perf_counter() - start) < seconds:
            # A tap that finds no idle page would join another's next slip, and so is not sent.
            earlier, due = due, int(rate * elapsed)
            for _ in range(min(due - earlier, len(idle))):
                bets.add(asyncio.create_task(bet(page := idle.popleft())))
                if blindly:
                    idle.append(page)
            await asyncio.sleep(0.005)
        await asyncio.gather(*bets)
        return answers

    def slips_amiss(self, *rounds):
        """How many players' stored stakes are not what they were told."""
        query = select(slips.c.staked, func.count()).where(slips.c.round_id.in_(rounds))
        with self.stage.room.database.reading() as connection:
            stored = Counter(dict(connection.execute(query.group_by(slips.c.staked)).all()))
        told = Counter(100 * sum(p.stakes.values()) for p in self.pages if p.staked_on in rounds)
        del told[0]
        return max((told - stored).total(), (stored - told).total())

    async def _keep_checking(self):
        while True:
            for tenth in range(10):
                await asyncio.sleep(0.1)
                now = time.perf_counter()
                for page in self.pages[tenth::10]:
                    page.check(now)


@asynccontextmanager
async def gathered(stage, tokens, tables, kind=Page):
    """Pages that are dealt out among some tables."""
    crowd, slots = Crowd(stage), asyncio.Semaphore(_ARRIVING_AT_ONCE)

    async def seat(number, token):
        async with slots:
            await crowd.seat(token, tables[number % len(tables)], kind)

    try:
        await asyncio.gather(*(seat(*each) for each in enumerate(tokens)))
        yield crowd
    finally:
        crowd.leave()


async def bet_three_times(page, round, until):
    """At random times. A wait counts from when the bet should have gone."""
    now, answers = time.perf_counter(), []
    for at in sorted(page.chance.uniform(now, until) for _ in range(3)):
        await asyncio.sleep(at - time.perf_counter())
        answers.append(await page.bet(round, at))
    return answers
