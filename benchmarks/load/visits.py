"""A first visit to a table: every file that Chromium asks for, a new guest, and a socket."""

import asyncio
import json
import time
from collections import deque
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from benchmarks.load.clients import Http
from tests.browser.conftest import launch_chromium

_CONNECTIONS = 6


def files_of_visit(room, table):
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        page, paths = browser.new_page(), []
        page.on("request", lambda request: paths.append(urlsplit(request.url).path))
        page.goto(f"{room.url}/table/{table}")
        page.wait_for_selector(".play-session")
        page.wait_for_load_state("networkidle")
    return [path for path in paths if path.startswith("/static/")]


async def visit(crowd, table, files):
    """The seated page, and the seconds that it took."""
    started, left, port = time.perf_counter(), deque(files), crowd.stage.port

    async def fetch(http):
        while left:
            status, _ = await http.request("GET", left.popleft())
            assert status == 200

    first = await Http.connect(port)
    await first.request("GET", f"/table/{table}")
    connections = [first, *[await Http.connect(port) for _ in range(_CONNECTIONS - 1)]]
    try:
        await asyncio.gather(*map(fetch, connections))
        await asyncio.gather(first.request("GET", "room"), connections[1].request("GET", "me"))
        status, guest = await first.request("POST", "guests")
        assert status in (200, 201), guest
        token = json.loads(guest)["token"]
        connections.append(own := await Http.connect(port, token))
        await own.ask("GET", "me")
        await own.ask("GET", f"tables/{table}")
    finally:
        # A browser would keep them for a while, but a process may hold only so many files.
        for http in connections:
            http.transport.close()
    page = await crowd.seat(token, table)
    return page, time.perf_counter() - started
