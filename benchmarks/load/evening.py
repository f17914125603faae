"""A crowd at an automatic table, doing all that pages do."""

import asyncio
import json
import random
import re
import time
from collections import defaultdict
from datetime import datetime
from itertools import count, cycle

from benchmarks.load import floors
from benchmarks.load.crowd import bet_three_times, gathered
from benchmarks.load.dealer import Dealer
from benchmarks.load.figures import ms, refused, show, wait
from benchmarks.load.stage import LIMITS, bare, ours, second_server
from benchmarks.load.visits import files_of_visit, visit
from tests.support.rooms import table

WINDOW, CARD_PAUSE = 15, 1.2
CHAT_A_SECOND, ARRIVALS_A_SECOND, VISITOR_STAYS = 2, 3, 20
WITH_HISTORY_OPEN = 0.02
RUSH_SECONDS = 10
_PAID_WITHIN = 120

# The cut card lies so early that a shoe ends every few rounds, and seeds are offered again.
_MAIN = {"betting_seconds": WINDOW, "card_seconds": CARD_PAUSE, "decks": 1, "behind_cut": 36}


class Round:
    """What the crowd does in one round, and when it hears what."""

    def __init__(self):
        self.plays, self.bettors, self.paid = [], set(), set()
        self.heard = defaultdict(list)
        """The times at which pages heard of each version of the round."""
        self.opened, self.closed = asyncio.Event(), asyncio.Event()
        self.id = self.last_card_at = self.settled_at = self.paid_at = self.paid_slip = None

    def open(self, id):
        self.id = id
        self.paid_slip = re.compile(
            rf'"round":"{id}","round_version":\d+,"phase":"settled"'.encode()
        )
        self.opened.set()

    async def until_paid(self):
        owed = {page for page in self.bettors if page.stakes}
        deadline = time.perf_counter() + _PAID_WITHIN
        while not (owed <= self.paid and self.settled_at):
            assert time.perf_counter() < deadline, f"{len(owed - self.paid)} pages were not paid"
            await asyncio.sleep(0.2)

    async def answers(self):
        await self.closed.wait()
        return [answer for play in await asyncio.gather(*self.plays) for answer in play]


class Evening:
    """Pages bet on the rounds that open after `next_round` was called, and only on those."""

    def __init__(self, crowd, bettors):
        self._crowd, self._bettors = crowd, set(bettors)
        self._with_history = set(bettors[: int(len(bettors) * WITH_HISTORY_OPEN)])
        self._round, self._past = Round(), {page.round["id"] for page in bettors}
        crowd.on_round, crowd.on_me = self._on_round, self._on_me

    async def next_round(self, bettors=None):
        self._round, self._now_betting = Round(), set(bettors or self._bettors)
        await self._round.opened.wait()
        return self._round

    async def chat(self, lines_a_second):
        talkers = random.Random(3).sample(sorted(self._bettors, key=id), 100)
        line = json.dumps({"text": "Banker again? I am staying with the streak, good luck all"})
        for page in cycle(talkers):
            self._crowd.sent["lines of chat"] += 1
            self._crowd.start(page.request("POST", f"tables/{page.table}/chat", line))
            await asyncio.sleep(1 / lines_a_second)

    async def arrivals(self, files, a_second, total=None):
        """The seconds that each visit took."""
        crowd, visits, start = self._crowd, [], time.perf_counter()

        async def leave(page):
            crowd.unseat(page)

        async def stay():
            page, seconds = await visit(crowd, "main", files)
            crowd.sent["first visits"] += 1
            crowd.later(VISITOR_STAYS, leave, page)
            return seconds

        for number in range(total) if total else count():
            await asyncio.sleep(start + number / a_second - time.perf_counter())
            visits.append(crowd.start(stay()))
        return await asyncio.gather(*visits)

    def _on_round(self, page):
        heard, round, now = page.round, self._round, time.perf_counter()
        if heard["id"] not in self._past and not round.id and heard["phase"] == "betting":
            round.open(heard["id"])
        self._past.add(heard["id"])
        if heard["id"] != round.id or page not in self._bettors:
            return
        round.heard[heard["version"]].append(now)
        if heard["phase"] == "betting":
            if page in self._now_betting and page not in round.bettors:
                round.bettors.add(page)
                left = datetime.fromisoformat(heard["closes_at"]).timestamp() - time.time()
                round.plays.append(
                    self._crowd.start(bet_three_times(page, round.id, now + left - 0.5))
                )
            return
        round.closed.set()
        if not heard["next"]:
            round.last_card_at = round.last_card_at or now
        if heard["phase"] == "settled":
            round.settled_at = round.settled_at or now
            if page in self._with_history:
                self._crowd.sent["reads of history"] += 1
                self._crowd.later(1, page.insist, "GET", "rounds?limit=21")

    def _on_me(self, page, message):
        round = self._round
        if round.id and page not in round.paid and round.paid_slip.search(message):
            round.paid.add(page)
            round.paid_at = time.perf_counter()


async def rounds(postgres, options):
    """Everyone at one table bets three times a round, among pings, seeds, chat and arrivals."""
    tables = table("main", "auto", LIMITS, **_MAIN) + table(
        "side", "dealer", LIMITS, betting_seconds=900
    )
    players, played, bets, beside, amiss = options.players, [], [], [], 0
    visitors = players // 10
    with ours(postgres, tables, players + 10) as stage:
        files = await asyncio.to_thread(files_of_visit, stage.room, "main")
        dealer = await Dealer.at(stage, "side")
        async with (
            gathered(stage, stage.tokens[players:], ["side"]) as others,
            gathered(stage, stage.tokens[:players], ["main"]) as crowd,
        ):
            evening = Evening(crowd, list(crowd.pages))
            crowd.start(evening.chat(CHAT_A_SECOND))
            crowd.start(evening.arrivals(files, ARRIVALS_A_SECOND))
            for number in range(options.rounds + 1):
                round = await evening.next_round()
                if not number:
                    crowd.sent.clear()
                    crowd.bytes_heard, cpu, started = 0, stage.cpu_seconds(), time.perf_counter()
                    betting_beside = others.start(_bet_beside(others, dealer, beside))
                elif number == options.rounds:
                    betting_beside.cancel()
                    busy = (stage.cpu_seconds() - cpu) / (time.perf_counter() - started)
                    sent, heard = crowd.sent.copy(), crowd.bytes_heard
                    peak = stage.megabytes(peak=True)
                    await asyncio.sleep(2)
                    rush = crowd.start(evening.arrivals(files, visitors / RUSH_SECONDS, visitors))
                bets.append(await round.answers())
                await round.until_paid()
                played.append(round)
                amiss += await asyncio.to_thread(crowd.slips_amiss, round.id)
            visits = sorted(await rush)
            failed = crowd.requests.total() - crowd.requests[None] - crowd.requests["seeds_full"]

    with bare(players) as stage:
        async with gathered(stage, stage.tokens, ["main"]) as crowd:
            until = time.perf_counter() + WINDOW - 0.5
            plays = await asyncio.gather(*(bet_three_times(p, "round", until) for p in crowd.pages))
            bare_bets, bare_peak = [a for play in plays for a in play], stage.megabytes(peak=True)

    *played, _ = played
    in_rush, bets = bets[-1], [answer for each in bets[:-1] for answer in each]
    show(f"{len(bets):,} bets in {options.rounds} rounds: refused", refused(bets))
    show("slips that differ from their answers", f"{amiss}")
    floor = f"bare uvicorn {wait(bare_bets, 0.5, 0.99, 1)}"
    show("their answer: median; p99; slowest", wait(bets, 0.5, 0.99, 1), floor)
    for what, number in sorted(sent.items()):
        show(f"{what} a round", f"{number / options.rounds:,.0f}")
    show("requests of these that failed", f"{failed}")
    show(
        "sent to sockets a round; cores in use",
        f"{heard / options.rounds / 1e6:.0f} MB; {busy:.2f}",
    )
    spreads = sorted(max(times) - min(times) for each in played for times in each.heard.values())
    show("a card, from first page to last: median", ms(spreads[len(spreads) // 2]))
    floor = f"bare database {ms(floors.seconds_to_book(postgres, 3 * players))}"
    settling = max(each.settled_at - each.last_card_at for each in played) - CARD_PAUSE
    show("from the last card's pause to the result, slowest", ms(settling), floor)
    paying = max(each.paid_at - each.last_card_at for each in played)
    with_pause = f"{ms(paying)} with that pause"
    show("until all have their new balance, slowest", ms(paying - CARD_PAUSE), with_pause)
    show(f"{len(beside):,} bets at another table: refused", refused(beside))
    show("their p99; slowest", wait(beside, 0.99, 1))
    show("memory at its peak", f"{peak:.0f} MB", f"bare uvicorn {bare_peak:.0f} MB")
    show(f"with {visitors:,} first visits in {RUSH_SECONDS} s: bets refused", refused(in_rush))
    show("their answer: median; p99; slowest", wait(in_rush, 0.5, 0.99, 1))
    took = f"{visits[len(visits) // 2]:.1f} s; {visits[-1]:.1f} s"
    show(f"a visit of {len(files)} files: median; slowest", took)


async def _bet_beside(crowd, dealer, answers):
    for number, page in enumerate(cycle(crowd.pages)):
        if number % 100 == 0:
            await dealer.stay()
        answers.append(await page.bet(page.round["id"]))
        await asyncio.sleep(0.1)


async def memory(postgres, options):
    """Everyone follows 60 quick rounds, a tenth of them bet on each, and visitors come and go."""
    quick = table("main", "auto", LIMITS, betting_seconds=2.5, card_seconds=0, result_seconds=0.5)
    with ours(postgres, quick, options.players) as stage:
        async with gathered(stage, stage.tokens, ["main"]) as crowd:
            pages, answers = list(crowd.pages), []
            evening = Evening(crowd, pages)
            crowd.start(evening.chat(CHAT_A_SECOND))
            crowd.start(evening.arrivals([], ARRIVALS_A_SECOND))
            for number in range(1, 61):
                answers += await (await evening.next_round(pages[number % 10 :: 10])).answers()
                if number % 10 == 0:
                    show(f"memory after {number} rounds", f"{stage.megabytes():.0f} MB")
            show(f"{len(answers):,} bets: refused", refused(answers))


async def failover(postgres, options):
    """Two servers share a table. One is killed while bets come in, and its pages move over."""
    if not postgres:
        return print("  Only PostgreSQL takes two servers.")
    with (
        ours(postgres, table("main", "auto", LIMITS, **_MAIN), options.players) as stage,
        second_server(stage) as second,
    ):
        async with gathered(stage, stage.tokens, ["main"]) as crowd:
            evening = Evening(crowd, list(crowd.pages))
            for title in "both servers", "one killed 5 s into betting", "the round after":
                round = await evening.next_round()
                if "killed" in title:
                    await asyncio.sleep(5)
                    await asyncio.to_thread(second.kill)
                    stage.ports.remove(second.port)
                    killed = time.perf_counter()
                    await asyncio.sleep(0.2)
                    await asyncio.gather(*(page.seated.wait() for page in crowd.pages))
                    show("until every page is back", f"{time.perf_counter() - killed:.1f} s")
                bets = await round.answers()
                await round.until_paid()
                show(f"{title}: {len(bets):,} bets, refused", refused(bets))
                show("their answer: median; p99; slowest", wait(bets, 0.5, 0.99, 1))
                show(
                    "from the last card until all are paid", ms(round.paid_at - round.last_card_at)
                )
                amiss = await asyncio.to_thread(crowd.slips_amiss, round.id)
                show("slips that differ from their answers", f"{amiss}")
    return None
