"""Players, each with an account, a connection and a socket, and the dealer who deals to them."""

import asyncio
import random
import time
from collections import Counter, deque
from contextlib import asynccontextmanager
from typing import NamedTuple

from sqlalchemy import func, select

from benchmarks.load.clients import Audience, Http, Socket
from puntobanco import shuffle
from puntobanco.store.schema import slips

_SPOTS = [(hand, "tie", f"{hand}_pair") for hand in ("player", "banker")]


class Answer(NamedTuple):
    status: int
    at: float
    seconds: float


class Player:
    def __init__(self, http, table, chance):
        self.http, self.table, self.spots = http, table, chance.choice(_SPOTS)
        self.chip = chance.randrange(1, 100)
        self.round, self.stakes, self.bets = None, {}, 0

    async def bet(self, round, since=None):
        """Confirm one more chip, on each of three spots in turn."""
        since = since or time.perf_counter()
        if round != self.round:
            self.round, self.stakes, self.bets = round, {}, 0
        spot = self.spots[self.bets % 3]
        stakes = self.stakes | {spot: self.stakes.get(spot, 0) + self.chip}
        listed = ",".join(f'"{spot}":"{stake}"' for spot, stake in stakes.items())
        body = f'{{"round":"{round}","stakes":{{{listed}}},"confirm":true,"revision":{self.bets}}}'
        status, _ = await self.http.request("PUT", f"tables/{self.table}/slip", body)
        if status == 200:
            self.stakes, self.bets = stakes, self.bets + 1
        now = time.perf_counter()
        return Answer(status, now, now - since)


class Crowd:
    def __init__(self, stage, players, audience):
        self.stage, self.players, self.audience = stage, players, audience

    async def bet_within(self, round, seconds):
        """Three bets each, at random times. A wait counts from when the bet should have gone."""
        chance, start = random.Random(1), time.perf_counter()

        async def play(player, times):
            answers = []
            for at in sorted(times):
                await asyncio.sleep(at - time.perf_counter())
                answers.append(await player.bet(round, at))
            return answers

        plays = [
            play(player, [start + chance.uniform(0.1, seconds) for _ in range(3)])
            for player in self.players
        ]
        return [answer for answers in await asyncio.gather(*plays) for answer in answers]

    async def bet_flat_out(self, rounds, at_once, seconds):
        """So many bets in flight at all times, from each player in turn."""
        idle, answers, end = deque(self.players), [], time.perf_counter() + seconds

        async def keep_betting():
            while time.perf_counter() < end:
                player = idle.popleft()
                answers.append(await player.bet(rounds[player.table]))
                if answers[-1].status != 200:
                    await asyncio.sleep(1)  # As Retry-After asks.
                idle.append(player)

        await asyncio.gather(*(keep_betting() for _ in range(at_once)))
        return answers

    def slips_amiss(self, round):
        """How many players' stored stakes are not what they were told."""
        query = select(slips.c.staked, func.count()).where(slips.c.round_id == round)
        with self.stage.room.database.reading() as connection:
            stored = Counter(dict(connection.execute(query.group_by(slips.c.staked)).all()))
        told = Counter(100 * sum(p.stakes.values()) for p in self.players if p.round == round)
        del told[0]
        return max((told - stored).total(), (stored - told).total())


@asynccontextmanager
async def gathered(stage, tokens, tables, *, follow=True):
    """Players who are dealt out among some tables."""
    audience, chance, transports = Audience(len(tokens)), random.Random(0), []
    slots = asyncio.Semaphore(200)

    async def join(token, table):
        async with slots:
            http = await Http.connect(stage.port, token)
            transports.append(http.transport)
            # The server soon closes a connection that has never asked for anything.
            await http.request("GET", "me")
            if follow:
                socket = await Socket.connect(stage.port, token, table, audience)
                transports.append(socket.transport)
                await socket.opened
        return Player(http, table, chance)

    try:
        seated = audience.expect('{"type":"table"') if follow else asyncio.sleep(0)
        joins = (join(token, tables[n % len(tables)]) for n, token in enumerate(tokens))
        players = await asyncio.gather(*joins)
        await seated
        yield Crowd(stage, players, audience)
    finally:
        for transport in transports:
            transport.abort()


class Dealer:
    def __init__(self, http, table):
        self._http, self._table, self._chance = http, table, random.Random(2)
        self._shoe = self._cards = self.round = None

    @staticmethod
    async def at(stage, table):
        token = stage.room.staff("dealer").token
        return Dealer(await Http.connect(stage.port, token), table)

    async def open(self):
        if self.round is None or self.round["number"] >= 60:
            self._cards = map(str, shuffle(self._chance.randbytes(32), ""))
            table = await self._ask("shoe", ends=self._shoe, burn_card=next(self._cards))
            self._shoe = table["shoe"]["id"]
        self.round = await self._ask("open")
        return self.round["id"]

    async def stay(self):
        await self._http.ask("PUT", f"tables/{self._table}/dealer", present=True)

    async def wait_for_close(self):
        while self.round["phase"] == "betting":
            await asyncio.sleep(0.1)
            self.round = await self._http.ask("GET", f"rounds/{self.round['id']}")

    async def turn_card(self):
        self.round = await self._ask("cards", round=self.round["id"], card=next(self._cards))

    async def pay(self):
        self.round = await self._ask("result", round=self.round["id"])

    def _ask(self, action, **body):
        return self._http.ask("POST", f"tables/{self._table}/{action}", **body)
