"""Several servers on one PostgreSQL."""

import asyncio
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from puntobanco.game.times import HOUR, SECOND
from puntobanco.service.commands.betting import PutSlip
from puntobanco.service.engine.changes import ChangeNotice
from puntobanco.service.engine.command import Tick
from puntobanco.service.engine.runner import Received, run_batches
from puntobanco.service.room import Room
from puntobanco.service.sources import DatabaseClock, Sources, wall_clock
from puntobanco.settings import parse_settings
from puntobanco.store import servers
from puntobanco.store.games import GAMES
from tests.support.clients import ok
from tests.support.clocks import StillClock, until
from tests.support.rooms import accepted, code, table

pytestmark = pytest.mark.databases("postgres")

LIVE = table("live", "auto", betting_seconds=10)


def bet(round, user):
    return PutSlip(user_id=user, round_id=round.id, stakes={"player": 5_00}, confirm=True)


@pytest.fixture
def pit(open_pit):
    """Time is just up at a table that servers A and B both serve."""
    pit = open_pit(LIVE)
    pit.clock.skip(10)
    for server in "AB":
        pit.write(servers.report, server, pit.clock())
    return pit


def handle(pit, server, *line):
    line = [each if isinstance(each, Received) else Received(each, pit.clock()) for each in line]
    key = pit.room.game_key("live")
    return pit.write(run_batches, pit.sources, {key: line}, server).answers[key]


def test_a_close_waits_for_the_bets_that_another_server_received_in_time(pit):
    round, (first, second, late) = pit.snapshot("live").round, (pit.guest() for _ in range(3))
    in_time = round.closes_at - 1
    [answer] = handle(pit, "A", Received(bet(round, first), in_time), Tick(), bet(round, late))
    accepted(answer)
    accepted(*handle(pit, "B", Received(bet(round, second), in_time)))
    assert handle(pit, "A", Tick()) == []
    assert pit.round(round.id).phase == "betting"

    assert handle(pit, "B", Tick()) == [None]
    assert pit.round(round.id).phase == "dealing"
    assert code(*handle(pit, "A", bet(round, late))) == "betting_closed"
    assert [pit.balance(user) for user in (first, second, late)] == [4995_00, 4995_00, 5000_00]


def test_an_agreement_holds_for_one_close(pit):
    handle(pit, "A", Tick())
    handle(pit, "B", Tick())
    round = pit.wait_for("live", "betting")
    pit.clock.time = round.closes_at
    pit.write(servers.report, "A", pit.clock())
    assert handle(pit, "B", Tick()) == []


@pytest.mark.parametrize("other", ["dies", "lags", "leaves"])
def test_a_close_does_not_wait_for_ever(pit, other):
    assert handle(pit, "A", Tick()) == []
    if other == "leaves":
        pit.write(servers.leave, "B")
    else:
        pit.clock.skip(servers.SILENCE_TIMEOUT / SECOND)
    if other == "lags":
        pit.write(servers.report, "B", pit.clock())
    assert handle(pit, "A", Tick()) == [None]
    assert pit.snapshot("live").round.phase == "dealing"


def test_a_server_that_joins_a_busy_room_reopens_no_betting(pit):
    pit.clock.skip(30)
    pit.write(servers.report, "A", pit.clock())
    pit.restart()
    assert pit.snapshot("live").round.phase == "dealing"


def test_a_due_game_that_is_held_is_skipped(pit):
    pit.write(servers.leave, "B")
    with pit.database.writing() as connection:
        GAMES.get(connection, pit.room.game_key("live").game_id, lock=True)
        assert handle(pit, "A", Tick()) == []
    assert handle(pit, "A", Tick()) == [None]


def test_a_bet_whose_sender_is_still_being_looked_up_holds_the_other_servers_close(open_pit):
    pit = open_pit(LIVE)
    here, there = pit.room, Room(pit.database, pit.room.settings, pit.sources)
    key, round, user = here.game_key("live"), pit.snapshot("live").round, pit.guest()

    async def race():
        async with here.running(), there.running():
            pit.clock.time = round.closes_at - 1
            for room in here, there:
                pit.write(servers.report, room.server_id, pit.clock())
            with here.queue.reserve(key) as submit:
                pit.clock.skip(1)
                close = asyncio.create_task(there.queue.submit(key, Tick()))
                assert not (await asyncio.wait([close], timeout=0.3))[0]
                accepted(await submit(bet(round, user)))
            await close

    asyncio.run(race())
    assert (pit.round(round.id).phase, pit.balance(user)) == ("dealing", 4995_00)


def test_a_server_with_a_wrong_clock_goes_by_the_databases(open_pit):
    pit = open_pit()
    for error in HOUR, -HOUR:
        clock = DatabaseClock(lambda error=error: wall_clock() + error)
        before = wall_clock()
        now, after = pit.read(Sources(clock).read_clock), wall_clock()
        assert abs(now - after) <= after - before
    assert pit.read(pit.sources.read_clock) == StillClock()()


def test_games_that_share_players_and_the_meter_never_deadlock(open_pit):
    ids = ["a", "b", "c", "d"]
    pit = open_pit("".join(table(id, "auto", variant="progressive") for id in ids))
    users = [pit.guest() for _ in range(30)]
    stakes = {"player": 5_00, "jackpot": 1_00}

    def step(id):
        round = pit.snapshot(id).round
        order = random.Random(id + round.id).sample(users, len(users))
        pit.batch(
            pit.room.game_key(id),
            *(PutSlip(user_id=u, round_id=round.id, stakes=stakes) for u in order),
        )

    with ThreadPoolExecutor(len(ids)) as threads:
        for _ in range(30):
            list(threads.map(step, ids))
            pit.clock.skip(4)
    assert all(pit.snapshot(id).round.number > 1 for id in ids)


def test_news_of_any_size_reaches_the_other_server(open_pit):
    pit = open_pit(table("solo", "solo"))
    here, there = pit.room, Room(pit.database, pit.room.settings, pit.sources)
    users, heard = frozenset(f"{n:016}" for n in range(3000)), set()
    there.listeners.append(lambda news: heard.update(news.users))

    async def tell():
        async with here.running(), there.running(), asyncio.timeout(30):
            # News from before the other has begun to listen is lost, and left to its polls.
            while not heard:
                here.announce(ChangeNotice(users=frozenset(["hello"])))
                await asyncio.sleep(0.05)
            here.announce(ChangeNotice(users=users))
            while not users <= heard:
                await asyncio.sleep(0.05)

    asyncio.run(tell())
    assert heard == users | {"hello"}


def test_a_running_server_follows_the_tables_that_another_starts_with(serve):
    old = serve(table("kept", "auto") + table("dropped", "solo"))
    player = old.guest()
    settings = table("kept", "solo") + table("added", "solo")
    Room(old.database, parse_settings(settings))
    until(lambda: player.get("tables/added").is_success)
    assert player.get("tables/dropped").status_code == 404
    assert player.play("kept", player="5")["phase"] == "settled"


def test_a_player_may_use_any_server_for_any_request(serve):
    settings = table("live", "auto", betting_seconds=600)
    one, other = serve(settings), serve(settings)
    player = one.guest()
    with other.client(player.token).socket("live") as socket:
        socket.next("round")
        round = player.bet("live", banker="10")
        assert socket.next("me", lambda me: me["slips"])["balance"] == "4990.00"
        socket.next("totals", lambda message: message["totals"]["bets"]["banker"]["players"])
    again = other.client(player.token).slip(round, confirm=True, banker="10")
    assert ok(again)["slip_revision"] == 1
