"""What a connection may send, and how slowly, and how connections are taken."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
import uvloop

from puntobanco.server import run
from puntobanco.server.http import connections, request_guard
from puntobanco.server.http.connections import MAX_HEADER_BYTES

START = b"GET /healthz HTTP/1.1\r\nHost: here\r\n"
WHOLE = START + b"\r\n"
POST = b"POST /api/v1/guests HTTP/1.1\r\nHost: here\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"


def exchange(room, *pieces, trickle=b""):
    """All that the server says until it closes. Each piece but the last waits for an answer."""
    heard = b""
    client = socket.create_connection(("127.0.0.1", room.port), timeout=30)
    with client, suppress(ConnectionError):
        for piece in pieces[:-1]:
            client.sendall(piece)
            heard += client.recv(65536)
        client.sendall(pieces[-1])
        client.settimeout(0.05)
        for _ in range(600):
            try:
                if not (more := client.recv(65536)):
                    return heard
                heard += more
            except TimeoutError:
                client.sendall(trickle)
        pytest.fail("the connection was never closed")
    return heard


def statuses(heard):
    return [int(answer[:3]) for answer in heard.split(b"HTTP/1.1 ")[1:]]


def padded(size):
    start = START + b"Connection: close\r\nCookie: "
    return start.ljust(size - 4, b"a") + b"\r\n\r\n"


def test_the_address_and_headers_have_a_limit(serve):
    room, much = serve(), b"a" * 2_000_000
    assert statuses(exchange(room, WHOLE, padded(MAX_HEADER_BYTES))) == [200, 200]
    assert statuses(exchange(room, WHOLE, padded(MAX_HEADER_BYTES + 1))) == [200, 431]
    for request in b"GET /" + much, START + much, START + b"a: b\r\n" * 100_000, b"\r\n" * 100_000:
        head, _, body = exchange(room, request).partition(b"\r\n\r\n")
        assert (statuses(head), json.loads(body)["most"]) == ([431], MAX_HEADER_BYTES)
    for request in CHUNKED + b"1;" + much, CHUNKED + b"0\r\nTrailer: " + much:
        assert exchange(room, request) == b""
    assert statuses(exchange(room, WHOLE * 20 + padded(100))) == [200] * 21
    assert exchange(room, WHOLE * 10_000) == b""
    assert room.client().post("guests", content=much).status_code == 413


def test_a_connection_that_never_finishes_a_request_is_closed(serve, monkeypatch):
    for name in "HEADER_SECONDS", "BODY_SECONDS", "IDLE_SECONDS":
        monkeypatch.setattr(connections, name, 2)
    monkeypatch.setattr(request_guard, "BODY_SECONDS", 0.1)
    room, too_large = serve(), POST + b"Content-Length: 20000\r\n\r\n"
    cases = [
        ([b""], b"", []),
        ([START], b"", [408]),
        ([START], b"a", [408]),
        ([WHOLE, START], b"a", [200, 408]),
        ([WHOLE + START], b"", [200, 408]),
        ([WHOLE, b""], b"\r\n", [200, 408]),
        ([POST + b"Content-Length: 9000\r\n\r\n"], b"a", [422]),
        ([CHUNKED], b"0", [422]),
        ([too_large], b"a", [413]),
        ([too_large, b"a" * 20_000], b"", [413]),
    ]
    guest = room.guest()
    with guest.socket() as lasting, ThreadPoolExecutor(len(cases)) as threads:
        heard = threads.map(lambda case: exchange(room, *case[0], trickle=case[1]), cases)
        assert [statuses(each) for each in heard] == [case[2] for case in cases]
        lasting.send(type="follow", table="live-5")
        assert lasting.next("table")


def test_every_address_includes_those_of_ipv4(monkeypatch):
    class OnLoopback(socket.socket):
        """Keeps the test off the network, and reports the address that was asked for."""

        def bind(self, address):
            self.asked = address[0]
            super().bind(({"::": "::1", "0.0.0.0": "127.0.0.1"}[self.asked], address[1]))

        def getsockname(self):
            return self.asked, super().getsockname()[1]

    with monkeypatch.context() as patch:
        patch.setattr(socket, "socket", OnLoopback)
        with run.listening("::", 0) as listeners:
            patch.undo()
            for listener, host in zip(listeners, ("::1", "127.0.0.1"), strict=True):
                with socket.create_connection((host, listeners[0].getsockname()[1])):
                    client, address = listener.accept()
                    client.close()
                    assert address[0] == host


def test_on_windows_a_failed_accept_leaves_the_room_open(serve, monkeypatch):
    failures, accept = [OSError(22, "The network name is gone")] * 3, uvloop.Loop.sock_accept

    async def fail_at_first(loop, listener):
        if failures:
            raise failures.pop()
        return await accept(loop, listener)

    monkeypatch.setattr(run, "_ON_WINDOWS", True)
    monkeypatch.setattr(uvloop.Loop, "sock_accept", fail_at_first)
    guest = serve().guest()
    with guest.socket("live-5") as watching:
        assert watching.next("table")
    assert failures == []
