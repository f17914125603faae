"""A still of the felt is kept with a dealer's round, for a time and within a space."""

import asyncio
import socket

import pytest

from puntobanco.service import pruning
from puntobanco.store.stills import STILLS
from tests.server.office.pages import Office
from tests.support.cards import PLAYER_WINS
from tests.support.clients import ok, refusal
from tests.support.clocks import RunningClock
from tests.support.pictures import noise, send_still
from tests.support.rooms import table

TABLES = table("real", "dealer", betting_seconds=100) + table("solo", "solo")


def play(room, dealer, *players):
    dealer.open_round("real")
    for player in players:
        player.bet("real", banker="10")
    room.sources.now.skip(100)
    return dealer.deal_cards("real", PLAYER_WINS)


def kept(room):
    with room.database.reading() as connection:
        return {still.round_id for still in STILLS.where(connection)}


@pytest.mark.databases
def test_the_first_still_stays_for_staff_and_for_those_who_bet(serve):
    room = serve(TABLES, clock=RunningClock())
    dealer, camera = room.staff("dealer", "Dee"), room.staff("dealer", "Cam")
    player, watcher = room.guest(), room.guest()
    round, picture = play(room, dealer, player), noise(1280, 480)
    path, listed = f"rounds/{round['id']}/still", {"round": [round["id"], "another"]}

    first = ok(send_still(camera, round, picture))
    assert (first["width"], first["height"], dealer.table("real")["dealer"]) == (1280, 480, "Dee")
    room.sources.now.skip(200)
    ok(room.staff("supervisor").post(f"rounds/{round['id']}/void", json={"reason": "Torn"}))
    assert ok(send_still(dealer, round, noise())) == first
    for viewer in dealer, player:
        answer = viewer.get(path)
        assert (answer.headers["content-type"], answer.content) == ("image/jpeg", picture)
        assert ok(viewer.get("stills", params=listed)) == {"stills": [first]}
    assert refusal(watcher.get(path))["code"] == "not_found"
    assert ok(watcher.get("stills", params=listed)) == {"stills": []}
    assert "Sent by Cam" in Office(room).read(f"/rounds/{round['id']}")


def test_what_is_no_timely_jpeg_of_a_dealers_paid_round_is_refused(serve):
    room = serve(TABLES, clock=RunningClock())
    dealer, guest = room.staff("dealer"), room.guest()
    paid = play(room, dealer)
    for picture, words in (
        (b"", "not a whole JPEG"),
        (noise(format="PNG"), "not a whole JPEG"),
        (noise()[:-200], "not a whole JPEG"),
        (noise(8, 1281), "1280 pixels"),
        (noise(1280, 1280), "524288 bytes"),
    ):
        assert words in refusal(send_still(dealer, paid, picture))["detail"]
    rounds = {"id": "nothing"}, guest.play("solo", banker="10"), dealer.open_round("real"), paid
    room.sources.now.skip(121)
    codes = [refusal(send_still(dealer, round, noise()))["code"] for round in rounds]
    assert codes == ["not_found", "wrong_mode", "round_in_progress", "still_too_late"]
    assert kept(room) == set()

    with socket.create_connection(("127.0.0.1", room.port), timeout=10) as connection:
        headers = f"Host: room\r\nAuthorization: Bearer {guest.token}\r\nContent-Length: 500000"
        request = f"PUT /api/v1/rounds/{paid['id']}/still HTTP/1.1\r\n{headers}\r\n\r\n"
        connection.sendall(request.encode())
        assert connection.recv(12) == b"HTTP/1.1 403", "a player's picture was waited for"


@pytest.mark.databases
def test_the_oldest_go_first_and_all_go_when_stills_are_turned_off(serve):
    room = serve(f"[stills]\ndays = 1\nmegabytes = 1\n{TABLES}", clock=RunningClock())
    rounds = []
    for _ in range(3):
        room.sources.now.skip(3600)
        dealer = room.staff("dealer")
        rounds.append(play(room, dealer))
        ok(send_still(dealer, rounds[-1], noise(1000, 700)))
    _, older, newest = (round["id"] for round in rounds)
    assert kept(room) == {older, newest}

    room.sources.now.skip(23.5 * 3600)
    dealer = room.staff("dealer")
    assert refusal(dealer.get(f"rounds/{older}/still"))["code"] == "not_found"
    asyncio.run(pruning.prune(room.room))
    assert kept(room) == {newest}

    room.stop()
    room.settings = room.settings.replace("days = 1", "days = 0")
    room.start()
    assert refusal(send_still(dealer, play(room, dealer), noise()))["code"] == "no_stills"
    asyncio.run(pruning.prune(room.room))
    assert kept(room) == set()
