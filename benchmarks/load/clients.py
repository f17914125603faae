"""HTTP and WebSocket clients cut to the bone, since they share their cores with the server."""

import asyncio
import json
import time

HOST = "127.0.0.1"
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A


async def _connect(protocol, port):
    await asyncio.get_running_loop().create_connection(lambda: protocol, HOST, port)
    return protocol


class Http(asyncio.Protocol):
    """One connection that is kept alive, with one request at a time."""

    def __init__(self, token):
        self._head = (
            f" HTTP/1.1\r\nHost: {HOST}\r\nAuthorization: Bearer {token}\r\n"
            "Content-Type: application/json\r\nContent-Length: "
        )
        self._buffer, self._answer = b"", None

    @staticmethod
    def connect(port, token):
        return _connect(Http(token), port)

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionError("the server hung up"))

    def request(self, method, path, body=""):
        """A future of the status and the body."""
        if self.transport.is_closing():
            raise ConnectionError("the server hung up")
        self._answer = asyncio.get_running_loop().create_future()
        text = f"{method} /api/v1/{path}{self._head}{len(body)}\r\n\r\n{body}"
        self.transport.write(text.encode())
        return self._answer

    async def ask(self, method, path, **body):
        status, answer = await self.request(method, path, json.dumps(body))
        assert status == 200, answer
        return json.loads(answer)

    def data_received(self, data):
        self._buffer += data
        head, ended, body = self._buffer.partition(b"\r\n\r\n")
        if ended and len(body) >= int(head.partition(b"content-length:")[2].partition(b"\r")[0]):
            self._buffer = b""
            if not self._answer.done():
                self._answer.set_result((int(head[9:12]), body))


class Socket(asyncio.Protocol):
    """Follows a table, and tells its audience when it hears what they are waiting for."""

    def __init__(self, token, table, audience):
        self._token, self._table, self._audience = token, table, audience
        self._buffer, self._open = b"", False
        loop = asyncio.get_running_loop()
        self.opened, self.closed = loop.create_future(), loop.create_future()

    @staticmethod
    def connect(port, token, table, audience):
        return _connect(Socket(token, table, audience), port)

    def connection_made(self, transport):
        self.transport = transport
        transport.write(
            f"GET /api/v1/ws HTTP/1.1\r\nHost: {HOST}\r\nAuthorization: Bearer {self._token}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )

    def connection_lost(self, error):
        self.closed.set_result(None)

    def send(self, **message):
        if not self.transport.is_closing():
            self._send(_TEXT, json.dumps(message).encode())

    def data_received(self, data):
        if self.opened.cancelled():
            return
        data = self._buffer + data
        if not self._open and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            if not head.startswith(b"HTTP/1.1 101"):
                self.opened.set_exception(ConnectionError(head))
                return
            self._open = True
            self.opened.set_result(None)
            self.send(type="follow", table=self._table)
        while self._open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] == _PING:
                self._send(_PONG, data[start:end])
            elif self._audience.words and self._audience.words in data[start:end]:
                self._audience.heard(self, data[start:end])
            data = data[end:]
        self._buffer = data

    def _send(self, kind, payload):
        # A mask of zeros leaves the payload as it is.
        self.transport.write(bytes([kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload)


class Audience:
    """Sockets that wait together for one message."""

    def __init__(self, size):
        self.size, self.words, self.message = size, None, b""

    def expect(self, words):
        """A future of the time when the last socket has had a message with these words in it."""
        self.words, self._heard = words.encode(), set()
        self._all_heard = asyncio.get_running_loop().create_future()
        return asyncio.wait_for(self._all_heard, 120)

    def heard(self, socket, message):
        self._heard.add(socket)
        if len(self._heard) == self.size:
            self.words, self.message = None, message
            self._all_heard.set_result(time.perf_counter())
