"""Frames go to the reader's own process, which can be busy, stuck or dead without harm."""

import asyncio
import os
import signal
import sys

import pytest

from puntobanco import camera
from puntobanco.game.refusals import Code
from puntobanco.server.http.problems import Refused
from puntobanco.server.reading import process
from tests.browser.console import TABLE, dealer_room
from tests.support.clients import ok
from tests.support.felt import felt, jpeg
from tests.support.pictures import noise

# This reader answers a frame with its own process id, as an x, once a file exists.
SLOW_READER = """
import json, os, pathlib, sys, time
for length in sys.stdin.buffer:
    gate = pathlib.Path(sys.stdin.buffer.read(int(length)).decode())
    while not gate.exists():
        time.sleep(0.01)
    seen = {"card": "AS", "guesses": [], "sure": True, "x": os.getpid(), "y": 0, "radius": 1}
    print(json.dumps({"cards": [seen]}), flush=True)
"""


def send(client, frame, table=TABLE):
    headers = {"Content-Type": "image/jpeg"}
    return client.post(f"tables/{table}/frames", content=frame, headers=headers)


def test_a_frame_is_read_and_a_bad_one_is_refused_with_its_cause(serve):
    room = serve(dealer_room(more='[[tables]]\nid = "solo"\nmode = "solo"\nlimits = "1-100"'))
    dealer, frame = room.staff("dealer"), jpeg(felt(("QH", 300, 280, 15)))
    for body, status, cause in [
        (b"", 422, "not a whole JPEG"),
        (frame[:4000], 422, "not a whole JPEG"),
        (noise(format="PNG"), 422, "not a whole JPEG"),
        (jpeg(felt().resize((1921, 1080))), 422, "2,073,600 pixels"),
        (bytes(512 * 1024 + 1), 413, "524288 bytes"),
    ]:
        answer = send(dealer, body)
        assert (answer.status_code, cause in answer.json()["detail"]) == (status, True)
    assert send(dealer, frame, "solo").json()["code"] == "wrong_mode"
    assert send(room.guest(), frame).status_code == 403

    (seen,) = ok(send(dealer, frame))["cards"]
    assert (seen["card"], seen["guesses"][0], seen["sure"]) == ("QH", "QH", True)
    assert (seen["x"], seen["y"]) == pytest.approx((300, 280), abs=12)


def test_a_server_without_the_extra_says_how_to_get_it(serve, monkeypatch):
    monkeypatch.setattr(camera, "is_installed", lambda: False)
    dealer = serve(dealer_room()).staff("dealer")
    assert ok(dealer.get("reader")) == {"installed": False, "install": "pip install '.[camera]'"}
    refusal = send(dealer, noise()).json()
    assert (refusal["code"], refusal["install"]) == ("no_reader", "pip install '.[camera]'")


def test_frames_are_dropped_while_it_is_busy_and_it_restarts_if_it_dies(monkeypatch, tmp_path):
    monkeypatch.setattr(process, "COMMAND", (sys.executable, "-c", SLOW_READER))
    monkeypatch.setattr(process, "RESTART_SECONDS", 0)
    gate = tmp_path / "gate"

    async def expect_busy(reading):
        with pytest.raises(Refused) as refused:
            await reading
        assert refused.value.refusal.code == Code.BUSY

    async def play(reader):
        first = asyncio.create_task(reader.read(bytes(gate)))
        await asyncio.sleep(0)
        await expect_busy(reader.read(bytes(gate)))
        gate.touch()
        killed = (await first).cards[0].x
        os.kill(killed, signal.SIGKILL)
        await expect_busy(reader.read(bytes(gate)))
        stuck = (await reader.read(bytes(gate))).cards[0].x
        assert stuck not in (killed, os.getpid())

        monkeypatch.setattr(process, "ANSWER_SECONDS", 0.05)
        await expect_busy(reader.read(bytes(tmp_path / "never")))
        with pytest.raises(ProcessLookupError):
            os.kill(stuck, 0)

    asyncio.run(play(process.ReaderProcess()))
