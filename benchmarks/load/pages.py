"""Table pages that lose their server and come back, each as a browser would."""

import asyncio
import json
import random
import re
import time
from collections import Counter
from contextlib import closing, suppress

from benchmarks.load.clients import Http, Socket

_KIND = re.compile(rb'"type":"(\w+)"')
_TIMEOUT = 8
_PING_EVERY, _PONG_WITHIN = 5, 6
_QUICK_RETRIES = 0.25, 0.75, 2


class Page:
    """Asks for nothing but its socket, and backs off with jitter, as our pages do."""

    words = b"{"

    def __init__(self, port, token, table, statuses: Counter):
        self._port, self._token, self._table, self._statuses = port, token, table, statuses
        self._chance, self._idle = random.Random(token), []
        self._heard, self._news = {}, asyncio.Event()
        self.seated, self.reads = asyncio.Event(), []

    def heard(self, socket, message):
        self._heard[_KIND.search(message)[1].decode()] = message
        self._news.set()

    async def stay(self):
        """Hold a socket for ever, and catch up whenever it has been made anew."""
        failures = 0
        while True:
            with suppress(OSError, TimeoutError):
                await self._connect()
            failures = 0 if "pong" in self._heard or self.seated.is_set() else failures + 1
            self._heard.clear()
            self.seated.clear()
            await self._back_off(failures)

    async def bet(self):
        """The time at which a chip was accepted."""
        while True:
            await self.seated.wait()
            round = json.loads(self._heard["round"])["round"]["id"]
            slip = json.dumps({"round": round, "stakes": {"banker": "5"}, "revision": 0})
            if await self._ask("PUT", f"tables/{self._table}/slip", slip):
                return time.perf_counter()

    async def _connect(self):
        socket = await Socket.connect(self._port, self._token, self._table, self)
        with closing(socket.transport):
            await asyncio.wait_for(socket.opened, _PONG_WITHIN)
            await self._ping(socket)
            catching_up = asyncio.create_task(self._catch_up())
            try:
                while not (await asyncio.wait([socket.closed], timeout=_PING_EVERY))[0]:
                    await self._ping(socket)
            finally:
                catching_up.cancel()

    async def _ping(self, socket):
        self._heard.pop("pong", None)
        socket.send(type="ping")
        await asyncio.wait_for(self._hear("pong"), _PONG_WITHIN)

    async def _hear(self, *kinds):
        while not self._heard.keys() >= set(kinds):
            self._news.clear()
            await self._news.wait()

    async def _catch_up(self):
        await self._hear("table", "round", "me")
        self.seated.set()

    async def _back_off(self, failures):
        await asyncio.sleep(min(4, 0.25 * 2**failures) * self._chance.uniform(0.5, 1))

    async def _ask(self, method, path, body=""):
        """Whether it was answered, in one of four tries."""
        for pause in *_QUICK_RETRIES, 0:
            status = await self._request(method, path, body)
            self._statuses[status] += 1
            if status == 200:
                return True
            await asyncio.sleep(pause)
        return False

    async def _request(self, method, path, body):
        self._idle = [http for http in self._idle if not http.transport.is_closing()]
        try:
            http = self._idle.pop() if self._idle else await Http.connect(self._port, self._token)
            waiting = http.request(method, path, body)
        except OSError:
            return "failed"
        try:
            status, _ = await asyncio.wait_for(waiting, _TIMEOUT)
        except (OSError, TimeoutError):
            http.transport.abort()
            return "failed"
        self._idle.append(http)
        return status


class GreedyPage(Page):
    """Also asks for its table, results and history at once, and needs the table before it bets.

    The pages of version 1.0 do so, and they stay open through an upgrade.
    """

    async def _catch_up(self):
        if all(read.done() for read in self.reads):
            paths = "me/results", "rounds?limit=50"
            self.reads = [asyncio.create_task(self._insist(path, 5)) for path in paths]
        await self._insist(f"tables/{self._table}", 2)
        await super()._catch_up()

    async def _insist(self, path, pause):
        while not await self._ask("GET", path):
            await asyncio.sleep(pause)
