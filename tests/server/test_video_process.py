"""The real MediaMTX under `serve`: what it listens on, and that it lives and dies with the room."""

import json
import os
import signal
import subprocess
from pathlib import Path

import httpx
import pytest
from sqlalchemy import URL

from puntobanco.service.sources import Sources
from tests.support.clients import ok, refusal
from tests.support.clocks import until
from tests.support.offers import (
    LOOPBACK_VIDEO,
    OFFER,
    mediamtx,
    offer_with,
    send_offer,
    wait_for_video,
)
from tests.support.ports import free_port
from tests.support.servers import ServedRoom

TABLE = '[[tables]]\nid = "felt"\nmode = "dealer"\nlimits = "5-500"\n'
INSTALL = Path(__file__).parents[2] / "scripts" / "install-mediamtx"


def script(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


@pytest.fixture
def launches(tmp_path, monkeypatch):
    """Gives the process id and the settings of each MediaMTX that has been started so far."""
    notes = tmp_path / "launches"
    script(
        tmp_path / "bin" / "mediamtx",
        f'echo "$$ $(cat "$1")" >>"{notes}"\nexec "{mediamtx()}" "$1"',
    )
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)

    def read():
        lines = (line.split(" ", 1) for line in notes.read_text().splitlines())
        return [(int(pid), json.loads(settings)) for pid, settings in lines]

    return read


def candidates(dealer):
    """The addresses at which the media server asks to be called."""
    wait_for_video(dealer)
    response = send_offer(dealer, "felt/whip")
    assert response.status_code == 201, response.text
    lines = [line.split() for line in response.text.splitlines() if line.startswith("a=candidate")]
    return {(line[4], int(line[5])) for line in lines}


def is_gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


def at_port(port):
    return LOOPBACK_VIDEO.replace("port = 0", f"port = {port}") + TABLE


def test_it_takes_offers_from_the_room_alone_and_stops_with_it(launches, serve):
    room = serve(LOOPBACK_VIDEO + TABLE)
    dealer = room.staff("dealer")
    assert {host for host, _ in candidates(dealer)} == {"127.0.0.1"}
    assert refusal(send_offer(room.guest(), "felt/whep"))["code"] == "no_video"
    assert refusal(send_offer(dealer, "felt/whip", "v=0\r\nnonsense"))["code"] == "invalid_request"

    ((pid, settings),) = launches()
    assert not any(settings[protocol] for protocol in ("rtsp", "rtmp", "hls", "srt", "api"))
    assert settings["webrtcAddress"].startswith("127.0.0.1:")
    with httpx.Client(headers={"Content-Type": "application/sdp"}, trust_env=False) as bypass:
        direct = bypass.post(f"http://{settings['webrtcAddress']}/felt/whip", content=OFFER)
    assert direct.status_code == 401
    room.stop()
    assert is_gone(pid)


def test_it_is_started_again_if_it_dies(launches, serve):
    dealer = serve(LOOPBACK_VIDEO + TABLE).staff("dealer")
    wait_for_video(dealer)
    os.kill(launches()[0][0], signal.SIGKILL)
    until(lambda: len(launches()) == 2)
    assert candidates(dealer)


def test_it_does_not_outlive_a_killed_server_or_block_the_next(launches, serve_process):
    port = free_port()
    room = serve_process(at_port(port))
    dealer = room.staff("dealer")
    assert candidates(dealer) == {("127.0.0.1", port)}
    room.kill()
    until(lambda: is_gone(launches()[0][0]))
    room.start()
    assert candidates(dealer) == {("127.0.0.1", port)}


def test_a_second_room_that_wants_the_same_port_takes_another(serve, closing, tmp_path):
    first = serve(LOOPBACK_VIDEO + TABLE).staff("dealer")
    ((_, port),) = candidates(first)
    database = URL.create("sqlite", database=str(tmp_path / "second.db"))
    second = closing(ServedRoom(database, at_port(port), Sources())).start().staff("dealer")
    ((_, other),) = candidates(second)
    assert other != port
    assert candidates(first) == {("127.0.0.1", port)}


def test_a_broken_one_is_reported_and_the_table_plays_on(serve, tmp_path, monkeypatch, caplog):
    script(tmp_path / "bin" / "mediamtx", "echo out of order; exit 3")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    dealer = serve(LOOPBACK_VIDEO + TABLE).staff("dealer")
    until(lambda: "out of order" in caplog.text and "exit status 3" in caplog.text)
    assert refusal(send_offer(dealer, "felt/whip"))["code"] == "no_video"
    assert dealer.open_round("felt")["phase"] == "betting"


def test_the_installer_names_what_is_missing_links_its_install_and_then_does_nothing(tmp_path):
    installer, path = tmp_path / "scripts" / INSTALL.name, tmp_path / "bin"
    script(installer, INSTALL.read_text())
    for tool in "dirname", "rm", "mkdir", "ln", "cp":
        script(path / tool, f'PATH={os.defpath} exec {tool} "$@"')

    def install():
        return subprocess.run([installer], env={"PATH": str(path)}, capture_output=True, text=True)

    lacking = install()
    assert lacking.returncode == 1
    assert "micromamba, mamba or conda" in lacking.stderr
    script(path / "conda", 'mkdir -p "$5/bin" && cp "$0" "$5/bin/mediamtx"')
    assert install().returncode == 0
    assert (tmp_path / ".tools" / "bin" / "mediamtx").read_text() == (path / "conda").read_text()
    script(path / "conda", "exit 1")
    assert install().returncode == 0


def test_the_publisher_and_the_console_are_told_of_a_codec_that_will_not_play(serve):
    room = serve(LOOPBACK_VIDEO + TABLE)
    dealer = room.staff("dealer")
    wait_for_video(dealer)

    def publish(offer):
        response = send_offer(dealer, "felt/whip", offer)
        fault = ok(dealer.get("video?table=felt")).get("fault", {})
        return response, (response.status_code, *fault.values())

    response, outcome = publish(offer_with(video="H266"))
    assert outcome == (422, "video_refused", "H266")
    assert refusal(response)["cause"] == "the video codec (H266) is not supported; use H.264"
    assert "fault" not in ok(room.guest().get("video?table=felt"))
    assert publish("v=0\r\n")[1][:2] == (422, "offer_refused")
    assert publish(offer_with())[1] == (201,)
    assert publish(offer_with(audio="MP4A-LATM"))[1] == (201, "audio_refused", "MP4A-LATM")
    response, outcome = publish(offer_with(video="H265"))
    assert outcome == (201, "video_uncommon", "H265")
    ok(dealer.delete(room.url + response.headers["location"]))
    assert "fault" not in ok(dealer.get("video?table=felt"))
