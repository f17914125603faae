"""The desk: each game's commands wait in line here, and are handled a batch at a time."""

import asyncio
import logging
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy.exc import OperationalError

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.times import SECOND
from puntobanco.service.batch import Answer, Command
from puntobanco.service.play import Outcome, Received, play
from puntobanco.service.sources import Sources
from puntobanco.store.database import Database, cause_of
from puntobanco.store.games import Seat

log = logging.getLogger(__name__)

MOST_IN_BATCH = 500
MOST_WAITING = 10_000
MOST_BEHIND = 2 * SECOND
"""A crowd that has waited for longer than this is more than we can serve, and no more may join."""

_RETRY_SECONDS = 0.02


class Place:
    """A place in a game's line, held from the moment that a request has arrived."""

    def __init__(self, received_at: int, on_ready: Callable[[], None]) -> None:
        self.received_at = received_at
        self.command: Command | None = None
        self.given_up = False
        self.answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._on_ready = on_ready

    @property
    def refused(self) -> bool:
        """There was no room in the line."""
        return self.command is None and self.answer.done()

    async def submit(self, command: Command) -> Answer:
        """The answer comes after the commit. A caller who stops waiting undoes nothing."""
        self.command = command
        self._on_ready()
        return await self.answer


class Desk:
    def __init__(
        self,
        database: Database,
        sources: Sources,
        on_commit: Callable[[Outcome], None],
        server: str | None = None,
    ) -> None:
        self._database, self._sources, self._on_commit = database, sources, on_commit
        self._server = server
        self._lines: dict[Seat, deque[Place]] = {}
        self._serving: dict[Seat, asyncio.Task[None]] = {}
        # Who has no answer yet, at each shared game, and at all the solo games together.
        self._crowds: dict[Seat | None, OrderedDict[Place, None]] = defaultdict(OrderedDict)
        self.waiting = 0

    async def submit(self, seat: Seat, command: Command) -> Answer:
        # However many bets there are, a shared game's clock and its dealer must get through.
        with self.place(seat, always=seat.mode != "solo") as place:
            return await place.submit(command)

    @contextmanager
    def place(self, seat: Seat, *, always: bool = False) -> Iterator[Place]:
        """Join the line before the command is known.

        Finding out who sent a bet takes a moment, and the close of betting must not overtake it.
        """
        place = Place(self._sources.now(), lambda: self._serve_soon(seat))
        crowd = self._crowds[None if seat.mode == "solo" else seat]
        if not always and _is_swamped(crowd, place.received_at):
            place.answer.set_result(Refusal(Code.BUSY))
            yield place
            return
        self._lines.setdefault(seat, deque()).append(place)
        crowd[place] = None
        self.waiting += 1
        try:
            yield place
        finally:
            del crowd[place]
            self.waiting -= 1
            if place.command is None:
                place.given_up = True
                self._serve_soon(seat)

    async def drain(self) -> None:
        while self._serving:
            await asyncio.wait(self._serving.values())

    def _serve_soon(self, seat: Seat) -> None:
        if seat in self._lines and seat not in self._serving:
            self._serving[seat] = asyncio.create_task(self._serve(seat))

    async def _serve(self, seat: Seat) -> None:
        line = self._lines[seat]
        try:
            while taken := _take(line):
                if unanswered := await self._handle(seat, taken):
                    line.extendleft(reversed(unanswered))
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            del self._serving[seat]
            if not line:
                del self._lines[seat]

    async def _handle(self, seat: Seat, taken: list[Place]) -> list[Place]:
        """Gives back those that must wait for another server."""
        line = [Received(place.command, place.received_at) for place in taken if place.command]
        write = self._database.write if seat.mode == "solo" else self._database.write_first
        answers: list[Answer] = [Refusal(Code.BUSY)] * len(taken)
        try:
            outcome = await write(play, self._sources, seat, line, self._server)
        except OperationalError as error:
            log.error("A batch for %s was not committed: %s", seat.game_id, cause_of(error))
        except Exception:
            log.exception("A batch for %s failed", seat.game_id)
        else:
            answers = outcome.answers
            self._on_commit(outcome)
        for place, answer in zip(taken, answers, strict=False):
            if not place.answer.done():
                place.answer.set_result(answer)
        return taken[len(answers) :]


def _is_swamped(crowd: OrderedDict[Place, None], now: int) -> bool:
    if len(crowd) < MOST_IN_BATCH:
        return False
    return len(crowd) >= MOST_WAITING or now - next(iter(crowd)).received_at > MOST_BEHIND


def _take(line: deque[Place]) -> list[Place]:
    taken: list[Place] = []
    while line and len(taken) < MOST_IN_BATCH and (line[0].command or line[0].given_up):
        if (place := line.popleft()).command:
            taken.append(place)
    return taken
