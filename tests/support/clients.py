"""A client of the API, as a bot would write it."""

import json
import ssl
from contextlib import contextmanager
from itertools import count
from urllib.parse import quote
from uuid import uuid4

import httpx
from websockets.sync.client import connect

from tests.support.clocks import until

# Loading the system's certificates for each client would take longer than most tests.
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refusal(response):
    """The problem in a response, which must be a proper one."""
    assert 400 <= response.status_code < 500, response.text
    assert response.headers["content-type"] == "application/problem+json"
    assert response.json()["status"] == response.status_code
    return response.json()


class Client(httpx.Client):
    """Paths are relative to /api/v1. It keeps no cookies."""

    def __init__(self, url, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        super().__init__(
            base_url=f"{url}/api/v1",
            headers=headers,
            timeout=30,
            trust_env=False,
            verify=_NO_CERTIFICATES,
        )
        self.event_hooks["response"] = [lambda _: self.cookies.clear()]
        self.url, self.token = url, token

    @property
    def me(self):
        return ok(self.get("me"))

    @property
    def balance(self):
        return self.me["balance"]

    def table(self, table):
        return ok(self.get(f"tables/{table}"))

    def round(self, id):
        return ok(self.get(f"rounds/{id}"))

    def wait_for(self, table, phase):
        """The table's round, once it is in this phase."""
        return until(lambda: (r := self.table(table)["round"]) and r["phase"] == phase and r)

    def slip(self, round, *, confirm=False, revision=None, **stakes):
        """The raw response to putting a slip on a round."""
        body = {"round": round["id"], "stakes": stakes, "confirm": confirm, "revision": revision}
        return self.put(f"tables/{round['table']}/slip", json=body)

    def bet(self, table, **stakes):
        return ok(self.slip(self.wait_for(table, "betting"), confirm=True, **stakes))

    def play(self, table, **stakes):
        """A whole solo round."""
        return ok(self.act(self.bet(table, **stakes), "deal"))

    def act(self, round, action, **more):
        """The raw response to `deal`, `cards`, `take-back`, `cut` or `result`."""
        return self.post(f"tables/{round['table']}/{action}", json={"round": round["id"], **more})

    def open_round(self, table):
        """As a dealer: open betting, on a new shoe if one is needed."""
        shoe = self.table(table)["shoe"]
        if shoe is None or shoe["ended_at"]:
            ok(self.post(f"tables/{table}/shoe", json={"ends": None, "burn_card": "AD"}))
        return ok(self.post(f"tables/{table}/open"))

    def deal_cards(self, table, cards):
        """As a dealer: wait for the close, enter the cards, and confirm the result."""
        round = self.wait_for(table, "dealing")
        for card in cards.split():
            ok(self.act(round, "cards", card=card))
        return ok(self.act(round, "result"))

    @contextmanager
    def socket(self, *follow, **options):
        address = f"{self.url.replace('http', 'ws', 1)}/api/v1/ws"
        options.setdefault("additional_headers", {"Authorization": f"Bearer {self.token}"})
        with connect(address, proxy=None, max_queue=None, **options) as connection:
            socket = Socket(connection)
            for table in follow:
                socket.send(type="follow", table=table)
            yield socket


class PartnerClient(Client):
    """A partner's server."""

    def __init__(self, room, id, key):
        super().__init__(room.url, key)
        self.room, self.id = room, id

    def launch(self, player, **more):
        return ok(self.post("partner/launches", json={"player": player, **more}))

    def player(self, player, coins="0", **more):
        """A member's own client, signed in."""
        body = {"launch": self.launch(player, **more)["code"]}
        if coins != "0":
            ok(self.transfer(player, "in", coins))
        return self.room.client(ok(self.post("sessions", json=body))["token"])

    def transfer(self, player, direction, amount, id=None):
        """The raw response."""
        body = {"id": id or str(uuid4()), "direction": direction, "amount": amount}
        return self.post(f"partner/players/{quote(player, safe='')}/transfers", json=body)

    def funds(self, player):
        return ok(self.get(f"partner/players/{quote(player, safe='')}"))

    def results(self, after=None):
        return ok(self.get("partner/results", params={"after": after} if after else None))


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard, self.bundles = [], 0
        self._unread, self._ids = [], count(1)

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def send_slip(self, round, *, confirm=False, revision=None, **stakes):
        """Gives the slip's id, and does not wait for its answer."""
        id, place = next(self._ids), {"table": round["table"], "round": round["id"]}
        self.send(type="slip", id=id, **place, stakes=stakes, confirm=confirm, revision=revision)
        return id

    def slip(self, round, **slip):
        """The answer to putting a slip on a round."""
        id = self.send_slip(round, **slip)
        return self.next("answer", lambda message: message["id"] == id)

    def next(self, kind, where=lambda message: True):
        """The next message of this type, or of one of these, that meets a condition."""
        kinds = (kind,) if isinstance(kind, str) else kind
        while True:
            if not self._unread:
                message = json.loads(self.connection.recv(timeout=30))
                self.bundles += message["type"] == "several"
                self._unread = message.get("messages", [message])
            self.heard.append(message := self._unread.pop(0))
            if message["type"] in kinds and where(message):
                return message
