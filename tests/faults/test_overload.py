"""Past its capacity a room refuses at once, and only where the crowd is. Then it recovers."""

import asyncio
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from puntobanco.game.times import SECOND
from puntobanco.rules.shuffle import commitment
from puntobanco.server.http import spreadsheets
from puntobanco.server.realtime import table_views
from puntobanco.service.commands.betting import OfferSeed, PutSlip
from puntobanco.service.commands.chat import SendChat
from puntobanco.service.engine.command import Tick
from puntobanco.service.engine.quotas import ALWAYS_ADMITTED, MAX_BEHIND, MAX_WAITING, Quota
from puntobanco.store import games, slips
from puntobanco.store.sql import workers
from puntobanco.store.sql.workers import Overloaded, Workers
from tests.support.clients import ok
from tests.support.clocks import until
from tests.support.rooms import accepted, code, table


@pytest.fixture
def released():
    event = threading.Event()
    yield event
    event.set()


@pytest.mark.parametrize(
    ("mode", "crowd", "waited"),
    [
        ("auto", ALWAYS_ADMITTED, MAX_BEHIND + 1),
        ("auto", MAX_WAITING, 0),
        ("solo", ALWAYS_ADMITTED, MAX_BEHIND + 1),
    ],
)
def test_a_swamped_table_refuses_bets_and_recovers(open_pit, released, mode, crowd, waited):
    pit = open_pit(table("full", mode) + table("quiet", "auto"))
    queue, first, late = pit.room.queue, pit.guest(), pit.guest()
    rounds = {(id, u): pit.visit(id, u).round.id for id in ("full", "quiet") for u in (first, late)}

    async def bet(id, user):
        slip = PutSlip(user_id=user, round_id=rounds[id, user], stakes={"player": 5_00})
        return await queue.submit(pit.room.game_key(id, user), slip, Quota.BETS)

    async def swamp():
        stall = pit.database.write(lambda _: released.wait(60))
        waiting = asyncio.gather(stall, *(bet("full", first) for _ in range(crowd)))
        await asyncio.sleep(0)
        pit.clock.skip(waited / SECOND)
        try:
            assert code(await asyncio.wait_for(bet("full", late), 10)) == "busy"
            let_in = [asyncio.create_task(bet("quiet", late))]
            if mode == "auto":
                let_in.append(asyncio.create_task(queue.submit(pit.room.game_key("full"), Tick())))
            await asyncio.sleep(0)
        finally:
            released.set()
        for answer in *await waiting, *await asyncio.gather(*let_in), await bet("full", late):
            accepted(answer)

    asyncio.run(swamp())
    assert (pit.balance(first), pit.balance(late), queue.waiting) == (4995_00, 4990_00, 0)


def test_chat_and_seeds_are_bounded_and_take_no_room_from_bets(open_pit):
    pit = open_pit(table("live", "auto"))
    queue, key, user, snapshot = (
        pit.room.queue,
        pit.room.game_key("live"),
        pit.guest(),
        pit.snapshot("live"),
    )
    offer = OfferSeed(user_id=user, commitment=commitment(snapshot.game.next_seed), client_seed="x")
    extras = [offer, SendChat(user_id=user, text="Hello")] * ALWAYS_ADMITTED
    bet = PutSlip(user_id=user, round_id=snapshot.round.id, stakes={"player": 5_00})

    async def flood():
        with queue.reserve(key) as first:
            waiting = asyncio.gather(*(queue.submit(key, each, Quota.EXTRAS) for each in extras))
            await asyncio.sleep(0)
            pit.clock.skip(MAX_BEHIND / SECOND + 1)
            late = asyncio.create_task(queue.submit(key, bet, Quota.BETS))
            await asyncio.sleep(0)
            assert queue.waiting == ALWAYS_ADMITTED + 2
            await first(Tick())
        accepted(await late)
        return await waiting

    answers = asyncio.run(flood())
    assert answers[:ALWAYS_ADMITTED] == [None] * ALWAYS_ADMITTED
    assert set(map(code, answers[ALWAYS_ADMITTED:])) == {"busy"}


def test_the_routes_for_chat_and_seeds_are_under_that_bound(serve, monkeypatch):
    guest = serve(table("live", "auto", betting_seconds=600)).guest()
    seed = {"commitment": guest.table("live")["shoe"]["next_commitment"], "client_seed": "x"}
    monkeypatch.setattr(Quota, "is_full", lambda quota, *_: quota is Quota.EXTRAS)
    assert guest.put("tables/live/seed", json=seed).status_code == 503
    assert guest.post("tables/live/chat", json={"text": "Hello"}).status_code == 503
    assert guest.bet("live", banker="5")["bets"]["banker"]["confirmed"] == "5.00"


def test_play_goes_on_while_every_history_is_stuck_and_abandoned_ones_never_run(
    serve, released, monkeypatch
):
    room, started = serve(table("live", "auto", betting_seconds=600)), []
    guest = room.guest()

    def shoes_of(connection, game, limit, before):
        started.append(limit)
        released.wait(60)
        return []

    def ask(limit):
        connection = socket.create_connection(("127.0.0.1", room.port))
        head = f"GET /api/v1/tables/live/shoes?limit={limit} HTTP/1.1\r\nHost: room\r\n"
        connection.sendall(f"{head}Authorization: Bearer {guest.token}\r\n\r\n".encode())
        return connection

    monkeypatch.setattr(games, "shoes_of", shoes_of)
    waiting = room.database._histories._ordinary
    with ask(1):
        until(lambda: started)
        impatient = [ask(2) for _ in range(8)]
        until(lambda: len(waiting) == 8)
        assert room.guest().bet("live", banker="5")["bets"]["banker"]["confirmed"] == "5.00"
        for connection in impatient:
            connection.close()
        until(lambda: not waiting)
        released.set()
        ok(guest.get("tables/live/shoes?limit=3"))
    assert started == [1, 3]


@pytest.mark.databases
def test_a_crowd_shares_its_reads_of_a_table_and_each_sees_their_own(serve, released, monkeypatch):
    room, crowds = serve(table("live", "auto", betting_seconds=600)), []
    guests = {f"{stake}.00": room.guest() for stake in range(5, 11)}
    for stake, guest in guests.items():
        guest.bet("live", banker=stake)

    def read_views(connection, snapshot, roads, user_ids, now, read=table_views.read_views):
        crowds.append(len(user_ids))
        released.wait(60)
        return read(connection, snapshot, roads, user_ids, now)

    monkeypatch.setattr(table_views, "read_views", read_views)
    queues = room.app.state.shared.tables._reads._queues
    with ThreadPoolExecutor(len(guests)) as threads:
        views = threads.map(lambda guest: guest.table("live"), guests.values())
        until(lambda: crowds and crowds[0] + sum(map(len, queues.values())) == len(guests))
        released.set()
        assert [view["round"]["bets"]["banker"]["stake"] for view in views] == list(guests)
    assert len(crowds) <= 2


def test_a_history_waits_for_the_event_loop_to_come_round(open_pit, monkeypatch):
    monkeypatch.setattr(workers, "_MAX_TURN_SECONDS", 60)
    database, started = open_pit(table("live", "auto")).database, threading.Event()

    async def keep_the_loop_busy():
        history = asyncio.create_task(database.read_history(lambda _: started.set()))
        await asyncio.sleep(0)
        assert not started.wait(0.2)
        await history

    asyncio.run(keep_the_loop_busy())
    assert started.is_set()


def test_a_download_of_history_is_refused_or_whole(serve, monkeypatch):
    guest, history = serve(table("solo", "solo")).guest(), slips.history
    for _ in range(2):
        guest.play("solo", banker="5")
    whole, queue_is_full = guest.get("rounds.csv").text, [True, False, True, False, False]

    def one_at_a_time(connection, user_id, _, before):
        if queue_is_full.pop(0):
            raise Overloaded("history")
        return history(connection, user_id, 1, before)

    monkeypatch.setattr(slips, "history", one_at_a_time)
    monkeypatch.setattr(spreadsheets, "RETRY_SECONDS", 0)
    assert guest.get("rounds.csv").status_code == 503
    assert (guest.get("rounds.csv").text, queue_is_full) == (whole, [])


def test_a_full_queue_refuses_and_urgent_work_goes_first(released, closing, monkeypatch):
    queue, done = closing(Workers("test", threads=1, max_waiting=2)), []

    def start(run, name):
        return asyncio.create_task(run(lambda: done.append(name)))

    async def crowd():
        stuck = asyncio.create_task(queue.run_first(lambda: released.wait(60)))
        jobs = [stuck, start(queue.run, "patient")]
        await asyncio.sleep(0)
        monkeypatch.setattr(workers, "MAX_WAIT_SECONDS", 0.01)
        expired, refused = start(queue.run, "expired"), start(queue.run, "refused")
        jobs.append(start(queue.run_first, "urgent"))
        await asyncio.sleep(0)
        assert (expired.done(), refused.done()) == (False, True)
        for job in expired, refused:
            with pytest.raises(Overloaded):
                await job
        released.set()
        await asyncio.gather(*jobs)

    asyncio.run(crowd())
    assert done == ["urgent", "patient"]
