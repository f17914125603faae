"""HTTP and WebSocket clients cut to the bone, since they share their cores with the server."""

import asyncio
import json

HOST = "127.0.0.1"
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A


async def _connect(protocol, port):
    await asyncio.get_running_loop().create_connection(lambda: protocol, HOST, port)
    return protocol


class Http(asyncio.Protocol):
    """One connection that is kept alive, with one request at a time."""

    def __init__(self, token):
        self._head = f" HTTP/1.1\r\nHost: {HOST}\r\nAccept-Encoding: gzip\r\n"
        self._head += f"Authorization: Bearer {token}\r\n" if token else ""
        self._head += "Content-Type: application/json\r\nContent-Length: "
        self._buffer, self._answer = b"", None

    @staticmethod
    def connect(port, token=None):
        return _connect(Http(token), port)

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionError("the server hung up"))

    def request(self, method, path, body=""):
        """A future of the status and the body. A path is under the API unless it starts with /."""
        if self.transport.is_closing():
            raise ConnectionError("the server hung up")
        self._answer = asyncio.get_running_loop().create_future()
        path = path if path.startswith("/") else f"/api/v1/{path}"
        text = f"{method} {path}{self._head}{len(body)}\r\n\r\n{body}"
        self.transport.write(text.encode())
        return self._answer

    async def ask(self, method, path, **body):
        status, answer = await self.request(method, path, json.dumps(body))
        assert status == 200, answer
        return json.loads(answer)

    def data_received(self, data):
        self._buffer += data
        head, ended, body = self._buffer.partition(b"\r\n\r\n")
        length = head.partition(b"content-length:")[2].partition(b"\r")[0]
        if ended and len(body) >= int(length or 0):
            self._buffer = b""
            if not self._answer.done():
                self._answer.set_result((int(head[9:12]), body))


class Socket(asyncio.Protocol):
    """Calls `listener.opened()`, then `listener.heard(message)` for each, then `closed()`."""

    def __init__(self, token, listener):
        self._token, self._listener = token, listener
        self._buffer, self.is_open = b"", False

    @staticmethod
    def connect(port, token, listener):
        return _connect(Socket(token, listener), port)

    def connection_made(self, transport):
        self.transport = transport
        transport.write(
            f"GET /api/v1/ws HTTP/1.1\r\nHost: {HOST}\r\nAuthorization: Bearer {self._token}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )

    def connection_lost(self, error):
        self.is_open = False
        self._listener.closed()

    def send(self, payload, kind=_TEXT):
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        if not self.transport.is_closing():
            # A mask of zeros leaves the payload as it is.
            self.transport.write(bytes([kind]) + length + bytes(4) + payload)

    def data_received(self, data):
        data, at = self._buffer + data, 0
        if not self.is_open and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            if not head.startswith(b"HTTP/1.1 101"):
                self.transport.abort()
                return
            self.is_open = True
            self._listener.opened(self)
        while self.is_open and len(data) >= at + 2:
            size = data[at + 1]
            start = at + (2 if size < 126 else 4 if size == 126 else 10)
            end = start + (size if size < 126 else int.from_bytes(data[at + 2 : start]))
            if len(data) < end:
                break
            if data[at] == _TEXT:
                self._listener.heard(data[start:end])
            elif data[at] == _PING:
                self.send(data[start:end], _PONG)
            else:
                self.transport.abort()
            at = end
        self._buffer = data[at:]
