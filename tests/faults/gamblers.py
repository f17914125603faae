"""Players who keep betting through a fault, and who remember what they were told."""

import random
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from operator import itemgetter

import httpx

from tests.support.clients import ok
from tests.support.clocks import until

TABLE = "live"
_MAX_SECONDS = 180


class Gambler:
    """Raises Banker and Tie together, a chip at a time, at whichever server comes to hand."""

    def __init__(self, servers, seed):
        token = servers[0].guest().token
        self.clients = [server.client(token) for server in servers]
        self.chance = random.Random(seed)
        self.asked, self.confirmed = defaultdict(set), {}
        self.answers = Counter()

    def bet(self, client, round, chips):
        self.asked[round["id"]].add(chips)
        response = client.slip(round, confirm=True, banker=str(5 * chips), tie=str(chips))
        self.answers["taken" if response.is_success else response.json()["code"]] += 1
        if response.is_success:
            self.confirmed[round["id"]] = chips
        return response

    def play(self, stop):
        end = time.monotonic() + _MAX_SECONDS
        while not stop.wait(self.chance.uniform(0, 0.1)) and time.monotonic() < end:
            client = self.chance.choice(self.clients)
            with suppress(httpx.TransportError):
                response = client.get(f"tables/{TABLE}", timeout=2)
                if not response.is_success:
                    self.answers[response.json()["code"]] += 1
                elif (round := response.json()["round"])["phase"] == "betting":
                    self.bet(client, round, 1 + max(self.asked[round["id"]], default=0))

    def check(self, client):
        """What was confirmed is there, and what went unanswered is there whole or not at all."""
        assert self.answers.keys() <= {"taken", "busy", "betting_closed"}
        for id, asked in self.asked.items():
            round = client.round(id)
            stakes = {bet: float(spot["confirmed"]) for bet, spot in round["bets"].items()}
            chips = stakes.get("tie", 0)
            assert stakes == ({"banker": 5 * chips, "tie": chips} if chips else {})
            assert chips in asked | {0}
            assert chips >= self.confirmed.get(id, 0)
            assert round["phase"] != "void"


class Gamblers:
    """They bet for as long as a `with` lasts. After it, all that they were told is checked."""

    def __init__(self, servers, count):
        self.servers = servers
        self.all = [Gambler(servers, seed) for seed in range(count)]
        self._stop, self._threads = threading.Event(), ThreadPoolExecutor(count)

    def __enter__(self):
        self._playing = [self._threads.submit(gambler.play, self._stop) for gambler in self.all]
        return self

    def __exit__(self, failure, *_):
        self._stop.set()
        self._threads.shutdown()
        for playing in self._playing:
            playing.result()
        if failure:
            return
        for number, server in enumerate(self.servers):
            if server.process:
                for gambler in self.all:
                    gambler.check(gambler.clients[number])
                check_socket(self.all[0].clients[number])

    def count(self, answer):
        return sum(gambler.answers[answer] for gambler in self.all)

    def wait_for(self, answer, more=5):
        """Until this answer has been given a few more times."""
        target = self.count(answer) + more
        until(lambda: self.count(answer) >= target, 60)


_age = itemgetter("opened_at", "version")


def check_socket(client):
    """A socket that connects now is told the true state."""
    me, round = client.me, client.table(TABLE)["round"]
    with client.socket(TABLE) as socket:
        assert socket.next("me")["revision"] >= me["revision"]
        wait_until_current(socket, round)


def wait_until_current(socket, round):
    def is_current(message):
        return _age(message["round"]) >= _age(round)

    if not any(is_current(message) for message in socket.heard if message["type"] == "round"):
        socket.next("round", is_current)


def settled(client, id):
    return until(lambda: (round := ok(client.get(f"rounds/{id}")))["phase"] == "settled" and round)
