"""Cancelling a read whose client has disconnected, so that it leaves its queue."""

import asyncio

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Nobody receives this status. It keeps such a request apart from a fault in the metrics.
_CLIENT_LEFT = 499


class DropAbandonedReads:
    """Only a GET is stopped. A write runs to its end, since its commit must be announced."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET":
            return await self._app(scope, receive, send)
        # With no deadline of its own, this is a scope that another task can cancel.
        handling = asyncio.timeout(None)

        async def watch() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            handling.reschedule(0)

        async def send_unwatched(message: Message) -> None:
            # From here on a download watches for itself, and the end of the answer is no hang-up.
            watcher.cancel()
            await send(message)

        watcher = asyncio.create_task(watch())
        try:
            async with handling:
                await self._app(scope, receive, send_unwatched)
        except TimeoutError:
            if not handling.expired():
                raise
            await Response(status_code=_CLIENT_LEFT)(scope, receive, send)
        finally:
            watcher.cancel()
