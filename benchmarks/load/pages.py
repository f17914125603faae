"""What a table page sends and waits for. It follows `web/lib/net/` and `web/table/state/`."""

import asyncio
import json
import random
import re
import time
from functools import lru_cache
from typing import NamedTuple

from benchmarks.load.clients import Http, Socket

_SPOTS = [(hand, "tie", f"{hand}_pair") for hand in ("player", "banker")]
_PING = b'{"type":"ping"}'
_SEVERAL = b'{"type":"several"'
_BETWEEN = re.compile(rb'},(?={"type":"|{"id":"\w+","name":"[^"]*","balance")')
_ANSWER = re.compile(rb'"id":(\d+),"ok":(t|f)')
_HTTP_SECONDS = 8

# Everyone at a table is sent the same text, and the generator must leave its core to the server.
_public = lru_cache(64)(json.loads)


@lru_cache(16)
def _parts(several):
    """The messages are cut apart and not parsed, which is ten times as quick."""
    return [each + b"}" for each in _BETWEEN.split(several[several.index(b"[") + 1 : -3])]


class Answer(NamedTuple):
    refusal: str | None
    at: float
    seconds: float

    @staticmethod
    def since(started, refusal):
        now = time.perf_counter()
        return Answer(refusal, now, now - started)


class Page:
    lean, pings_after_silence, pings_every = True, 5, 30

    def __init__(self, crowd, token, table):
        self.crowd, self.token, self.table = crowd, token, table
        self.chance = random.Random(token)
        self.spots, self.chip = self.chance.choice(_SPOTS), self.chance.randrange(1, 100)
        self.round, self.staked_on, self.stakes, self.bets = None, None, {}, 0
        self.seated = asyncio.Event()
        self._unanswered, self._slips_sent = {}, 0
        self._socket = self._commitment = self._totals = None
        self._idle, self._failures, self._left, self._has_me = [], 0, False, False

    async def connect(self):
        try:
            if not self._left:
                await Socket.connect(self.chance.choice(self.crowd.stage.ports), self.token, self)
        except OSError:
            self.closed()

    def leave(self):
        self._left = True
        for each in filter(None, [self._socket, *self._idle]):
            each.transport.abort()

    def opened(self, socket):
        self._socket, self._pongs, self._has_me, self.round = socket, 0, False, None
        self._heard_at = time.perf_counter()
        if self.lean:
            socket.send(b'{"type":"lean"}')
        self._ping()
        socket.send(json.dumps({"type": "follow", "table": self.table}).encode())

    def closed(self):
        self._socket, self._has_me = None, False
        self.seated.clear()
        self._failures += 1
        if not self._left:
            self.crowd.later(self.pause(self._failures), self.connect)

    def check(self, now):
        """The crowd calls this once a second."""
        if self._socket and not self._awaits_pong:
            every = self.pings_every if self._pongs > 1 else self.pings_after_silence
            silence = now - max(self._heard_at, self._pinged_at)
            if silence > self.pings_after_silence or now - self._pinged_at > every:
                self._ping()

    def heard(self, message):
        self._heard_at = time.perf_counter()
        self.crowd.bytes_heard += len(message)
        for each in _parts(message) if message.startswith(_SEVERAL) else [message]:
            self._take(each)
        if self._has_me and self.round and not self.seated.is_set():
            self.seated.set()

    def _take(self, message):
        if message.startswith(b'{"type":"round"'):
            self.round = _public(message)["round"]
            self.crowd.on_round(self)
        elif message.startswith(b'{"type":"totals"'):
            self._totals = message
        elif message.startswith(b'{"type":"table"'):
            self._consider_seed(message)
        elif message.startswith(b'{"type":"pong"'):
            self._pongs, self._awaits_pong = self._pongs + 1, False
            self._failures = 0 if self._pongs > 1 else self._failures
        elif message.startswith(b'{"id"'):
            self._take_me(message)
        elif answer := _ANSWER.search(message):
            _, answered = self._unanswered.pop(int(answer[1]))
            if not answered.cancelled():
                answered.set_result(None if answer[2] == b"t" else json.loads(message)["code"])

    async def bet(self, round, since=None, confirm=True):
        """One more chip, on each of three spots in turn. A wait counts from `since`."""
        since = since or time.perf_counter()
        if round != self.staked_on:
            self.staked_on, self.stakes, self.bets = round, {}, 0
        spot = self.spots[self.bets % 3]
        stakes = self.stakes | {spot: self.stakes.get(spot, 0) + self.chip}
        listed = ",".join(f'"{spot}":"{stake}"' for spot, stake in stakes.items())
        fields = f'"round":"{round}","stakes":{{{listed}}},"revision":{self.bets},"confirm":'
        refusal = await self.send_slip(fields + ("true" if confirm else "false"))
        if not refusal:
            self.stakes, self.bets = stakes, self.bets + 1
        return Answer.since(since, refusal)

    async def bet_blindly(self, round):
        """The same without a revision, from a program that need not wait for its last answer."""
        since, spot = time.perf_counter(), self.spots[0]
        stakes = self.stakes | {spot: 10_000 + self._slips_sent}
        listed = json.dumps({spot: str(stake) for spot, stake in stakes.items()})
        refusal = await self.send_slip(f'"round":"{round}","stakes":{listed}')
        if not refusal:
            self.stakes, self.bets = stakes, self.bets + 1
        return Answer.since(since, refusal)

    def send_slip(self, fields):
        self._slips_sent += 1
        slip = f'{{"type":"slip","id":{self._slips_sent},"table":"{self.table}",{fields}}}'.encode()
        self._unanswered[self._slips_sent] = slip, (answered := asyncio.Future())
        if self._has_me:
            self._socket.send(slip)
        return answered

    async def request(self, method, path, body=""):
        """The refusal's code, or None, and the body."""
        self._idle = [http for http in self._idle if not http.transport.is_closing()]
        http, port = None, self.chance.choice(self.crowd.stage.ports)
        try:
            http = self._idle.pop() if self._idle else await Http.connect(port, self.token)
            async with asyncio.timeout(_HTTP_SECONDS):
                status, answer = await http.request(method, path, body)
        except OSError:
            if http:
                http.transport.abort()
            self.crowd.requests["offline"] += 1
            return "offline", b""
        self._idle.append(http)
        refusal = json.loads(answer)["code"] if status >= 400 else None
        self.crowd.requests[refusal] += 1
        return refusal, answer

    async def insist(self, method, path, body=""):
        """The same, repeated until the server answers it."""
        failures = 0
        while (answer := await self.request(method, path, body))[0] in ("offline", "busy"):
            failures += 1
            await asyncio.sleep(self.pause(failures))
        return answer

    def _ping(self):
        self._pinged_at, self._awaits_pong = time.perf_counter(), True
        self.crowd.sent["pings"] += 1
        self._socket.send(_PING)

    def pause(self, failures):
        return min(4, 0.25 * 2 ** (failures - 1)) * self.chance.uniform(0.5, 1)

    def _take_me(self, message):
        if not self._has_me:
            for slip, _ in self._unanswered.values():
                self._socket.send(slip)
        self._has_me = True
        self.crowd.on_me(self, message)

    def _consider_seed(self, message):
        if b'"mode":"dealer"' in message[:200]:
            return
        table = _public(message)["table"]
        shoe, solo = table["shoe"], table["mode"] == "solo"
        unshuffled = shoe["commitment"] if shoe["client_seed"] is None else None
        commitment = unshuffled if solo else shoe["next_commitment"]
        if commitment and commitment != self._commitment:
            self._commitment = commitment
            players = self.crowd.seated_at(self.table)
            pause = 0 if solo else self.chance.uniform(0, max(10, 0.05 * players))
            self.crowd.later(pause, self._offer_seed, commitment)

    async def _offer_seed(self, commitment):
        is_full = self._totals and commitment.encode() in self._totals
        if commitment == self._commitment and not is_full and not self._left:
            self.crowd.sent["seed offers"] += 1
            seed = {"commitment": commitment, "client_seed": self.chance.randbytes(16).hex()}
            await self.insist("PUT", f"tables/{self.table}/seed", json.dumps(seed))


class HttpPage(Page):
    """Bets with `PUT slip`."""

    async def send_slip(self, fields):
        return (await self.request("PUT", f"tables/{self.table}/slip", f"{{{fields}}}"))[0]


class OldPage(Page):
    """A page of version 1.0, which stays open through an upgrade.

    On each connection it asks for its table, results and history, and needs the table to bet.
    """

    lean, pings_every = False, 5
    _table_read, reads = None, ()

    def opened(self, socket):
        super().opened(socket)
        self._table_read = self.crowd.start(self.insist("GET", f"tables/{self.table}"))
        if all(read.done() for read in self.reads):
            paths = "me/results", "rounds?limit=50"
            self.reads = [self.crowd.start(self.insist("GET", path)) for path in paths]

    async def send_slip(self, fields):
        await self._table_read
        return (await self.insist("PUT", f"tables/{self.table}/slip", f"{{{fields}}}"))[0]
