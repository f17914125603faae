"""The floor: uvicorn with next to nothing on top. It prints its port, and serves until ended."""

import gc
import socket

import uvicorn

sockets = set()


async def app(scope, receive, send):
    """Answers any request with its own body, which a POST also sends to every socket."""
    message = await receive()
    if scope["type"] == "websocket":
        await send({"type": "websocket.accept"})
        sockets.add(send)
        while (await receive())["type"] == "websocket.receive":
            await send({"type": "websocket.send", "text": '{"type":"table"}'})
        sockets.remove(send)
        return
    body = message["body"]
    if scope["method"] == "POST":
        news = {"type": "websocket.send", "text": body.decode()}
        for each in list(sockets):
            await each(news)
    headers = [(b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": body})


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
