"""The floor: uvicorn with next to nothing on top. It prints its port, and serves until ended."""

import gc
import re
import socket

import uvicorn

_SEATED = (
    '{"type":"round","round":{"id":"round","phase":"betting"}}',
    '{"id":"user","type":"me","slips":[]}',
)
_SLIP = re.compile(r'{"type":"slip","id":(\d+)')


async def app(scope, receive, send):
    """Answers any request with its own body, and any slip with an answer that says yes."""
    message = await receive()
    if scope["type"] == "websocket":
        await send({"type": "websocket.accept"})
        for text in _SEATED:
            await send({"type": "websocket.send", "text": text})
        while (message := await receive())["type"] == "websocket.receive":
            slip = _SLIP.match(message["text"])
            reply = f'{{"type":"answer","id":{slip[1]},"ok":true}}' if slip else '{"type":"pong"}'
            await send({"type": "websocket.send", "text": reply})
        return
    headers = [(b"content-length", b"%d" % len(message["body"]))]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": message["body"]})


if __name__ == "__main__":
    # A pause of the collector would only flatter us.
    gc.disable()
    listener = socket.create_server(("127.0.0.1", 0), backlog=4096)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(listener.getsockname()[1], flush=True)
    config = uvicorn.Config(
        app, lifespan="off", log_level="error", ws_per_message_deflate=False, timeout_keep_alive=75
    )
    uvicorn.Server(config).run([listener])
