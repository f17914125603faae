"""A member plays through the example site, and the room is killed in the midst of each transfer."""

import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import suppress
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.frames import assert_cookies_blocked
from tests.browser.table import TablePage
from tests.support.clocks import until
from tests.support.ports import free_port
from tests.support.rooms import table

EXAMPLE = Path(__file__).parents[2] / "examples" / "partner_site.py"


class Relay(ThreadingHTTPServer):
    """Passes the site's calls on to the room. `fault` is given the next transfer instead."""

    def __init__(self, room):
        super().__init__(("127.0.0.1", 0), _Forward)
        self.room, self.client, self.fault = room, room.client(), None
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def kill_before_commit(self, send):
        with self.room.database.writing():
            with suppress(httpx.ReadTimeout):
                send(timeout=0.5)
            self.room.kill()

    def kill_before_answer(self, send):
        send()
        self.room.kill()

    def close(self):
        self.shutdown()
        self.server_close()


class _Forward(BaseHTTPRequestHandler):
    def do_POST(self):
        relay, body = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {
            "Authorization": self.headers["Authorization"],
            "Content-Type": "application/json",
        }

        def send(**options):
            url = relay.room.url + self.path
            return relay.client.request(self.command, url, content=body, headers=headers, **options)

        if relay.fault and self.path.endswith("/transfers"):
            fault, relay.fault = relay.fault, None
            fault(send)
            return
        with suppress(httpx.TransportError):
            answer = send()
            self.send_response(answer.status_code)
            self.end_headers()
            self.wfile.write(answer.content)

    do_GET = do_POST

    def log_message(self, *_):
        pass


@pytest.fixture
def start_site(tmp_path):
    """`start_site(room, relay)`: the example's address, and a client with its key."""
    processes = []

    def start(room, relay):
        port = free_port()
        partner = room.partner(origin := f"http://club.test:{port}")
        options = ["--room", f"http://127.0.0.1:{relay.server_port}", "--port", str(port)]
        environment = os.environ | {"PUNTOBANCO_KEY": partner.token, "NO_PROXY": "*"}
        command = [sys.executable, EXAMPLE, *options]
        processes.append(subprocess.Popen(command, cwd=tmp_path, env=environment))

        def listens():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        until(listens)
        return origin, partner

    yield start
    for process in processes:
        process.kill()
        process.wait()


def test_no_coin_is_lost_or_doubled_from_sign_in_to_exit(
    serve_process, closing, start_site, visit, tmp_path
):
    room = serve_process("[guests]\nenabled = false\n" + table("solo-5", "solo"))
    relay = closing(Relay(room))
    origin, partner = start_site(room, relay)
    # A member whom the room has lost must not hold up anyone else's cash-out.
    with closing(sqlite3.connect(tmp_path / "partner_site.db")) as site:
        site.execute("INSERT INTO members (id, place) VALUES ('0', 'leaving')")
    page = visit(origin)
    coins, moving = page.locator("#coins"), page.get_by_text("Moving coins")

    def restart_after_kill():
        until(lambda: room.process is None)
        expect(moving).to_be_visible()
        room.start()

    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Password").fill("a fine password")
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("button", name="Play baccarat").click()
    felt = TablePage(page.frame_locator("iframe")).wait_until_open()
    assert_cookies_blocked(page.frames[1], room)

    relay.fault = relay.kill_before_commit
    page.get_by_role("button", name="Bring 100.00").click()
    restart_after_kill()
    expect(felt.balance).to_contain_text("100.00")
    expect(coins).to_have_text("900.00")

    page.reload()
    felt = TablePage(until(lambda: page.locator("iframe").element_handle().content_frame()))
    felt.place("banker", 25)
    felt.button("Deal").click()
    (result,) = until(lambda: partner.results()["results"])
    left = 100 + Decimal(result["net"])
    expect(felt.balance).to_contain_text(str(left))
    felt.place("player", 5)

    relay.fault = relay.kill_before_answer
    felt.button("Exit").click()
    expect(page.get_by_role("heading", name="Hello, Ada")).to_be_visible()
    until(lambda: room.process is None)
    expect(coins).to_have_text("900.00")
    restart_after_kill()
    expect(moving).to_be_hidden()
    expect(coins).to_have_text(str(900 + left))
    expect(page.locator("#result")).to_have_text(result["net"])
    assert set(partner.funds(result["player"]).values()) == {"0.00"}
