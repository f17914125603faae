"""Servers to measure: ours, with its players and a past, and the bare one. It reads /proc."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import URL

from puntobanco.game.times import DAY
from puntobanco.service.accounts.players import add_guest
from puntobanco.service.commands.betting import Deal, PutSlip
from puntobanco.service.commands.lifecycle import WakeGame
from puntobanco.service.engine.runner import Received, run_batches
from puntobanco.service.sources import wall_clock
from puntobanco.store import snapshots
from tests.support.rooms import Pit, table
from tests.support.servers import RoomProcess

LIMITS = {"min": "1", "max": "100000", "tie_max": "100000", "side_max": "100000"}
# Requests are throttled as they are by default.
_SETTINGS = "[requests]\nper_second = 50\n" + table("past", "auto", LIMITS, betting_seconds=600)
_ROUNDS_A_SHOE = 80


class Stage:
    def __init__(self, port, pid, tokens, postgres=None, room=None):
        self.port, self.tokens, self.room = port, tokens, room
        self.ports = [port]
        """Those that a page may connect to, as a load balancer would choose."""
        self._pid, self._postgres = pid, postgres

    def cpu_seconds(self):
        """Used so far by the server and its database."""
        ticks = 0
        database = self._postgres and self._postgres.pid
        for file in Path("/proc").glob("[0-9]*/stat"):
            try:
                _, parent, *fields = file.read_text().rpartition(")")[2].split()
            except OSError:
                continue
            if int(file.parent.name) in (self._pid, database) or int(parent) == database:
                ticks += sum(map(int, fields[9:13]))
        return ticks / os.sysconf("SC_CLK_TCK")

    def megabytes(self, *, peak=False):
        status = Path(f"/proc/{self._pid}/status").read_text()
        return int(re.search(rf"Vm{'HWM' if peak else 'RSS'}:\s+(\d+)", status)[1]) * 1024 / 1e6


@contextmanager
def ours(postgres, tables, players, past_rounds=0, solo_table=None):
    """`puntobanco serve`, on a fresh database, which is audited afterwards."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = URL.create("sqlite", database=str(folder / "room.db"))
        if postgres:
            url = stack.enter_context(postgres.room())
        tokens = _populate(url, _SETTINGS + tables, players, past_rounds, solo_table)
        room = RoomProcess(url, _SETTINGS + tables, folder)
        stack.callback(room.close)
        room.start()
        yield Stage(room.port, room.process.pid, tokens, postgres, room)


@contextmanager
def second_server(stage):
    first = stage.room
    with tempfile.TemporaryDirectory() as folder:
        room = RoomProcess(first.database_url, first.settings, Path(folder)).start()
        stage.ports.append(room.port)
        try:
            yield room
        finally:
            room.close()


@contextmanager
def bare(players):
    command = [sys.executable, Path(__file__).with_name("bare.py")]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield Stage(
                int(process.stdout.readline()), process.pid, [f"{n:043}" for n in range(players)]
            )
        finally:
            process.kill()


def _populate(url, settings, players, past_rounds, solo_table):
    """Through the service, as the server would have done it, a month ago."""
    pit = Pit(url, table("first", "solo"))
    pit.clock.time = wall_clock() - 30 * DAY
    pit.restart(settings)

    def add_guests(connection, count):
        return [add_guest(connection, pit.sources, 10**9) for _ in range(count)]

    guests = [
        guest
        for start in range(0, players, 100)
        for guest in pit.write(add_guests, min(100, players - start))
    ]
    for _ in range(past_rounds):
        pit.visit("past")
        round = pit.wait_for("past", "betting")
        slip = {"round_id": round.id, "stakes": {"banker": 5_00, "tie": 1_00}, "confirm": True}
        bets = [PutSlip(user_id=guest.account.user.id, **slip) for guest in guests]
        pit.batch(pit.room.game_key("past"), *bets)
        pit.wait_for("past", "settled")
    if solo_table:
        _play_solo(pit, solo_table, [guest.account.user.id for guest in guests])
    # Long enough for that table to come to rest.
    pit.wait(600)
    pit.database.close()
    return [guest.token for guest in guests]


def _play_solo(pit, table, user_ids):
    """Each player gets to another point of a shoe, since the roads cost more as it goes on."""

    def run(commands_of):
        now = pit.clock()
        group = {key: [Received(each, now) for each in of] for key, of in commands_of.items()}
        pit.write(run_batches, pit.sources, group)

    def one_round(snapshot):
        ids = {"user_id": snapshot.game.owner_id, "round_id": snapshot.round.id}
        return [PutSlip(**ids, stakes={"banker": 5_00}), Deal(**ids)]

    keys = [pit.room.game_key(table, user_id) for user_id in user_ids]
    run({key: [WakeGame()] for key in keys})
    for played in range(_ROUNDS_A_SHOE):
        pit.clock.skip(4)
        found = pit.read(snapshots.some, keys[len(keys) * played // _ROUNDS_A_SHOE :])
        run({key: one_round(snapshot) for key, snapshot in found.items()})
