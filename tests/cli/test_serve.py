"""`serve`, `staff` and `audit` as real processes, one of them killed."""

import random
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from decimal import Decimal

import httpx
import pytest

from puntobanco import deal_shoe, parse_amount, parse_cards, pay_table, play
from puntobanco.store.games import SHOES
from tests.support.clients import ok
from tests.support.clocks import until
from tests.support.rooms import table


def run(*words, stdin="", **options):
    command = [sys.executable, "-m", "puntobanco", *map(str, words)]
    return subprocess.run(
        command, input=stdin, capture_output=True, text=True, timeout=60, **options
    )


def complaint(result):
    assert result.returncode != 0
    (line,) = result.stderr.splitlines()
    return line


def test_a_busy_port_gets_one_line_and_no_data(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in complaint(
            run("serve", "--port", port, "--data", tmp_path / "new")
        )
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("serve --port 0 --data file/room", "cannot write to the data folder"),
        ("serve --port 0 --data . --config file", "file: tabels: unknown key"),
        ("serve --port 0 --data . --cert file", "cannot use the certificate file"),
        ("serve --port 0 --database sqlite:///file", "not a database"),
        ("audit --data empty", "there is no room at"),
        ("staff add Ana --role dealer --data .", "--password-stdin"),
        ("staff add Ana --role dealer --data . --password-stdin", "8 to 200 characters"),
        ("staff add Ana --role player --data .", "player"),
    ],
)
def test_bad_input_gets_one_line(tmp_path, words, cause):
    (tmp_path / "file").write_text("tabels = []\n" + "#" * 200)
    assert cause in complaint(run(*words.split(), cwd=tmp_path))
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_a_room_has_one_server_and_a_stop_leaves_it_whole_in_its_file(serve_process, tmp_path):
    room = serve_process(table("solo", "solo"))
    file, link = tmp_path / "puntobanco.db", tmp_path / "elsewhere" / "link.db"
    link.parent.mkdir()
    link.symlink_to(file)
    for where in ["--data", tmp_path], ["--database", f"sqlite:///{link}"]:
        assert "is already in use" in complaint(run("serve", "--port", 0, *where))
    for number in signal.SIGTERM, signal.SIGHUP:
        process, guest = room.process or room.start().process, room.guest()
        round = guest.play("solo", banker="5")
        room.stop(number)
        assert process.returncode == 0
        # Another process makes the copy, since closing the file here would drop SQLite's locks.
        copy = link.with_name(f"{number.name}.db")
        subprocess.run(["cp", file, copy], check=True)
        with closing(sqlite3.connect(copy)) as alone:
            query = "SELECT phase FROM rounds WHERE id = ?"
            assert alone.execute(query, [round["id"]]).fetchall() == [("settled",)]


def test_the_first_admin_is_added_as_serve_advises(serve_process, tmp_path):
    room = serve_process(table("solo", "solo"))
    assert "puntobanco staff add NAME --role admin" in room.printed
    add = "staff", "add", "Ana", "--role", "admin", "--password-stdin", "--data", tmp_path
    assert run(*add, stdin="open sesame\r\n").returncode == 0
    assert "taken" in complaint(run(*add, stdin="another one"))
    session = ok(room.client().post("sessions", json={"name": "ana", "password": "open sesame"}))
    assert session["account"]["role"] == "admin"
    room.stop()
    # An address of our own choosing keeps the test on loopback.
    printed = room.start("--lan", "--host", "127.0.0.2").printed
    assert "staff add" not in printed
    assert f"join at http://127.0.0.2:{room.port}" in printed
    assert printed.count("█") > 100


def test_after_kill_9_rounds_keep_their_cards_and_every_bet_is_paid_once(serve_process, tmp_path):
    live = table("live", "auto", betting_seconds=0.4, card_seconds=0.03, result_seconds=0.03)
    room = serve_process(live + table("solo", "solo"))
    players = [(room.guest(), id) for id in ("live", "live", "solo")]
    stop, acknowledged, promised = threading.Event(), {}, {}

    def note_shoes():
        """Each shoe's rounds, as the shoe first lay. None may change after a kill."""
        with room.database.reading() as connection:
            for shoe in SHOES.where(connection):
                if shoe.cards:
                    coups = list(deal_shoe(shoe.cards))
                    assert promised.setdefault(shoe.id, coups) == coups

    def again_and_again(request):
        while True:
            try:
                return request()
            except httpx.TransportError:
                time.sleep(0.05)

    def keep_betting(guest, id):
        while not stop.is_set():
            round = again_and_again(lambda: guest.table(id))["round"]
            if round["phase"] != "betting" or round["bets"]:
                time.sleep(0.02)
            elif again_and_again(
                lambda r=round: guest.slip(r, banker="7.77", tie="1", confirm=True, revision=0)
            ).is_success:
                acknowledged[round["id"], guest.token] = guest
                if id == "solo":
                    ok(again_and_again(lambda r=round: guest.act(r, "deal", revision=1)))

    def live_bets():
        return sum(guest is players[0][0] for guest in list(acknowledged.values()))

    chance = random.Random(9)
    with ThreadPoolExecutor(len(players)) as threads:
        betting = [threads.submit(keep_betting, *player) for player in players]
        try:
            for _ in range(4):
                until(lambda before=live_bets(): live_bets() > before)  # noqa: B008
                time.sleep(chance.uniform(0, 0.7))
                room.kill()
                note_shoes()
                room.start()
        finally:
            stop.set()
        for each in betting:
            each.result()

    note_shoes()
    net = dict.fromkeys((guest for guest, _ in players), 0)
    for (id, _), guest in acknowledged.items():
        round = until(lambda i=id, g=guest: (r := g.round(i))["phase"] == "settled" and r)
        hands = [parse_cards(" ".join(round[side]["cards"])) for side in ("player", "banker")]
        coup = play(
            [hands[0][0], hands[1][0], hands[0][1], hands[1][1], *hands[0][2:], *hands[1][2:]]
        )
        assert coup == promised[round["shoe"]][round["number"] - 1]
        for bet, stake in ("banker", 7_77), ("tie", 1_00):
            due = pay_table().returned(bet, stake, coup)
            assert parse_amount(round["bets"][bet]["returned"]) == due
            net[guest] += due - stake
    assert [Decimal(guest.balance) * 100 - 5000_00 for guest in net] == list(net.values())
    audit = run("audit", "--data", tmp_path)
    assert (audit.returncode, "The books balance" in audit.stdout) == (0, True)
