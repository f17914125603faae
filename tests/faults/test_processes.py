"""Faults in real processes, while people bet. Every room is audited when its test ends.

PUNTOBANCO_FAULTS=20 goes through each fault twenty times, with more players. It needs Linux.
"""

import json
import os
import random
import resource
import signal
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from pathlib import Path

import httpx
import psycopg
import pytest
from websockets.sync.client import connect

from puntobanco.store.sql.database import Database
from tests.faults.gamblers import TABLE, Gamblers, settled, wait_until_current
from tests.support.clients import ok
from tests.support.clocks import until
from tests.support.rooms import table

TIMES = int(os.environ.get("PUNTOBANCO_FAULTS", "1"))
PLAYERS = 4 if TIMES == 1 else 24
LIMITS = {"min": "1", "max": "5000", "tie_max": "1000"}
SETTINGS = '[guests]\nper_minute = 0\nstarting_balance = "1000000"\n' + table(
    TABLE, "auto", LIMITS, betting_seconds=0.8, card_seconds=0.02, result_seconds=0.1
)

pytestmark = pytest.mark.parametrize("time_round", range(TIMES))
on_postgres = pytest.mark.databases("postgres")


@pytest.fixture
def two_servers(serve_process):
    with ThreadPoolExecutor(2) as threads:
        return list(threads.map(serve_process, [SETTINGS] * 2))


def sql(server):
    address = server.database_url.render_as_string(hide_password=False)
    return psycopg.connect(address, autocommit=True)


@contextmanager
def caught_settling(servers):
    """A server and its round. It has paid every slip, and is kept from its commit meanwhile."""
    with sql(servers[0]) as holder, sql(servers[0]) as watcher, holder.transaction():
        holder.execute("LOCK TABLE takings IN EXCLUSIVE MODE")
        waiting = (
            "SELECT application_name FROM pg_stat_activity "
            f"WHERE {holder.info.backend_pid} = ANY(pg_blocking_pids(pid))"
        )
        [name] = until(lambda: watcher.execute(waiting).fetchone())
        [server] = [each for each in servers if name.endswith(f" {each.process.pid}")]
        [round] = watcher.execute("SELECT id FROM rounds WHERE finished_at IS NULL").fetchone()
        yield server, round


def check_plays_on(client, round, since):
    """The round was paid within ten seconds, by its own record."""
    finished_at = datetime.fromisoformat(settled(client, round)["finished_at"])
    assert finished_at.timestamp() - since < 10


@on_postgres
def test_a_server_is_killed_while_it_settles_and_the_other_plays_on(two_servers, time_round):
    with Gamblers(two_servers, PLAYERS) as gamblers:
        gamblers.wait_for("taken")
        with caught_settling(two_servers) as (victim, round):
            victim.kill()
        since = time.time()
        [other] = [server for server in two_servers if server is not victim]
        check_plays_on(other.guest(), round, since)
        gamblers.wait_for("taken")


@on_postgres
def test_a_server_freezes_while_it_holds_the_table_and_the_other_plays_on(two_servers, time_round):
    token = two_servers[0].guest().token
    with Gamblers(two_servers, PLAYERS) as gamblers:
        gamblers.wait_for("taken")
        with ExitStack() as frozen:
            with caught_settling(two_servers) as (victim, round):
                victim.process.send_signal(signal.SIGSTOP)
                frozen.callback(victim.process.send_signal, signal.SIGCONT)
            since = time.time()
            [other] = [server for server in two_servers if server is not victim]
            check_plays_on(other.client(token), round, since)
            gamblers.wait_for("taken", 1)
        # It wakes in the middle of paying a round that has been paid.
        assert settled(victim.client(token), round) == other.client(token).round(round)
        gamblers.wait_for("taken")


@on_postgres
def test_bets_are_refused_while_postgres_restarts(two_servers, postgres, time_round):
    with Gamblers(two_servers, PLAYERS) as gamblers:
        watcher = two_servers[1].guest()
        with watcher.socket(TABLE) as watching:
            gamblers.wait_for("taken")
            round = watcher.table(TABLE)["round"]
            postgres.stop(signal.SIGINT if time_round % 2 else signal.SIGQUIT)
            try:
                for server in two_servers:
                    refused = server.client(watcher.token).slip(round, player="5")
                    assert (refused.status_code, refused.json()["code"]) == (503, "busy")
                    assert server.client().get(f"{server.url}/healthz").status_code == 503
                gamblers.wait_for("busy")
            finally:
                postgres.start()
            for server in two_servers:
                server.database.close()
                server.database = Database.open(server.database_url)
            gamblers.wait_for("taken")
            until(lambda: watcher.get(f"tables/{TABLE}").is_success)
            assert settled(watcher, round["id"])["bets"] == {}
            wait_until_current(watching, watcher.table(TABLE)["round"])


def test_a_lone_server_is_killed_while_it_settles_and_resumes(serve_process, time_round):
    server = serve_process(SETTINGS)
    file = sqlite3.connect(server.database_url.database, timeout=30, isolation_level=None)
    with closing(file), Gamblers([server], PLAYERS) as gamblers:
        watcher = server.guest()
        gamblers.wait_for("taken")
        # The takings are the last thing that a settlement writes, and this makes that take ages.
        rows = ", ".join(f"accounts a{n}" for n in range(12))
        file.execute(
            f"CREATE TRIGGER slow BEFORE INSERT ON takings BEGIN SELECT count(*) FROM {rows}; END"
        )

        def stuck():
            before = watcher.table(TABLE)["round"]
            if before["phase"] != "dealing" or before["next"]:
                return None
            try:
                file.executescript("PRAGMA busy_timeout = 500; BEGIN IMMEDIATE; ROLLBACK")
            except sqlite3.OperationalError:
                return watcher.table(TABLE)["round"] == before and before

        round = until(stuck)
        server.kill()
        file.execute("DROP TRIGGER slow")
        server.start()
        resumed = settled(watcher, round["id"])
        assert (resumed["player"], resumed["banker"]) == (round["player"], round["banker"])
        gamblers.wait_for("taken")

        time.sleep(random.Random(time_round).random())  # Any moment will do.
        server.kill()
        server.start()
        gamblers.wait_for("taken")


@contextmanager
def limited(server, kind, most):
    before = resource.prlimit(server.process.pid, kind)
    resource.prlimit(server.process.pid, kind, (most, before[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, kind, before)


@contextmanager
def full_disk(server):
    if not server.database.is_shared:
        # The log has room for a few more commits, and the last of them is torn.
        log = Path(f"{server.database_url.database}-wal").stat()
        with limited(server, resource.RLIMIT_FSIZE, min(log.st_size + 100_000, 3_000_000)):
            yield
        return
    # The error of a table that cannot grow. A log that cannot grow is a crash, tested above.
    with sql(server) as connection:
        function = "CREATE OR REPLACE FUNCTION grow() RETURNS trigger LANGUAGE plpgsql AS"
        connection.execute(f"{function} $$ BEGIN RAISE disk_full; END $$")
        connection.execute("CREATE TRIGGER grow AFTER INSERT ON transfers EXECUTE FUNCTION grow()")
        yield
        connection.execute(f"{function} $$ BEGIN RETURN NULL; END $$")


@pytest.mark.databases
def test_bets_are_refused_while_the_disk_is_full(serve_process, time_round):
    server = serve_process(SETTINGS + table("solo", "solo"))
    player = server.guest()
    round = player.table("solo")["round"]
    with Gamblers([server], PLAYERS) as gamblers:
        gamblers.wait_for("taken")
        with full_disk(server):
            stakes, taken = iter(range(5, 500)), "1000000.00"
            while (answer := player.slip(round, player=str(next(stakes)))).is_success:
                taken = player.balance
            assert (answer.status_code, answer.json()["code"]) == (503, "busy")
            assert player.balance == taken
        assert player.play("solo", player="5")["phase"] == "settled"
        gamblers.wait_for("taken")


def test_a_server_that_runs_out_of_files_recovers(serve_process, time_round):
    server = serve_process(SETTINGS)

    def turned_away():
        try:
            return not server.client().get("room", timeout=1).is_success
        except httpx.TransportError:
            return True

    with Gamblers([server], PLAYERS) as gamblers:
        gamblers.wait_for("taken")
        with limited(server, resource.RLIMIT_NOFILE, 100), ExitStack() as crowd:
            for _ in range(100):
                crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            until(turned_away)
            gamblers.wait_for("taken")
        until(lambda: not turned_away())


def test_a_client_that_never_reads_holds_up_nobody_and_skips_ahead(serve_process, time_round):
    server = serve_process(SETTINGS)
    listener = server.guest()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    address, token = f"ws://127.0.0.1:{server.port}/api/v1/ws", server.guest().token
    options = {"additional_headers": {"Authorization": f"Bearer {token}"}, "ping_interval": None}
    lines = [f"{n:03}" + "🂡" * 197 for n in range(50)]
    with (
        connect(address, sock=narrow, max_queue=1, close_timeout=0, **options) as deaf,
        listener.socket(TABLE) as listening,
        Gamblers([server], PLAYERS) as gamblers,
    ):
        deaf.send(json.dumps({"type": "follow", "table": TABLE}))
        for line in lines:
            ok(server.guest().post(f"tables/{TABLE}/chat", json={"text": line}))
            listening.next("chat", lambda message, line=line: line in str(message))
        gamblers.wait_for("taken")

        heard = []
        while not heard or heard[-1]["chat"][-1]["text"] != lines[-1]:
            message = json.loads(deaf.recv(timeout=30))
            heard += [message] if message.get("chat") else []
        assert len(heard) < len(lines) - 10
