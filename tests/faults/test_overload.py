"""Past its capacity a room refuses at once, and only where the crowd is. Then it recovers."""

import asyncio
import threading

import pytest

from puntobanco.game.times import SECOND
from puntobanco.service.betting import PutSlip
from puntobanco.service.desk import MOST_BEHIND, MOST_IN_BATCH, MOST_WAITING
from puntobanco.service.presence import Tick
from tests.support.rooms import accepted, code, table


@pytest.mark.parametrize(
    ("mode", "crowd", "waited"),
    [
        ("auto", MOST_IN_BATCH, MOST_BEHIND + 1),
        ("auto", MOST_WAITING, 0),
        ("solo", MOST_IN_BATCH, MOST_BEHIND + 1),
    ],
)
def test_a_swamped_table_refuses_bets_and_recovers(open_pit, mode, crowd, waited):
    pit = open_pit(table("full", mode) + table("quiet", "auto"))
    desk, first, late = pit.room.desk, pit.guest(), pit.guest()
    rounds = {(id, u): pit.visit(id, u).round.id for id in ("full", "quiet") for u in (first, late)}
    released = threading.Event()

    async def bet(id, user):
        with desk.place(pit.room.seat(id, user)) as place:
            slip = PutSlip(user_id=user, round_id=rounds[id, user], stakes={"player": 5_00})
            return await place.submit(slip)

    async def swamp():
        stall = pit.database.write(lambda _: released.wait(60))
        waiting = asyncio.gather(stall, *(bet("full", first) for _ in range(crowd)))
        await asyncio.sleep(0)
        pit.clock.skip(waited / SECOND)
        try:
            assert code(await asyncio.wait_for(bet("full", late), 10)) == "busy"
            let_in = [asyncio.create_task(bet("quiet", late))]
            if mode == "auto":
                let_in.append(asyncio.create_task(desk.submit(pit.room.seat("full"), Tick())))
            await asyncio.sleep(0)
        finally:
            released.set()
        for answer in *await waiting, *await asyncio.gather(*let_in), await bet("full", late):
            accepted(answer)

    asyncio.run(swamp())
    assert (pit.balance(first), pit.balance(late), desk.waiting) == (4995_00, 4990_00, 0)
