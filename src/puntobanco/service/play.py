"""Running one batch: lock the game, decide in memory, write in bulk."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.game.game import Game, GameKey
from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.round import Phase
from puntobanco.game.transfers import felt, house
from puntobanco.service import flow
from puntobanco.service.batch import Answer, Batch, Command, News
from puntobanco.service.presence import Tick
from puntobanco.service.sources import Sources
from puntobanco.store import ledger, rounds, servers
from puntobanco.store.games import GAMES


class Received(NamedTuple):
    command: Command
    at: int


class Outcome(NamedTuple):
    answers: list[Answer]
    """One for each command, unless the rest must wait for another server, and be sent again."""
    news: News
    due_at: int | None


def play(
    connection: Connection,
    sources: Sources,
    key: GameKey,
    line: Sequence[Received],
    server: str | None = None,
    *,
    down_until: int = 0,
    steps: bool = True,
) -> Outcome:
    """Apply commands in order of arrival. The answers hold only once the caller has committed.

    `server` is the caller's id, if other servers may be taking bets on this game too.
    `down_until` is when the room's last outage ended. Without `steps`, the clock moves nothing.
    """
    if server and all(isinstance(command, Tick) for command, _ in line):
        # Every server finds a game due. One moves it on, and the others tie up no thread.
        game = GAMES.try_lock(connection, key.game_id)
        if game is None:
            return Outcome([], News(), None)
    else:
        game = GAMES.get(connection, key.game_id, lock=True)
    if game is None and any(command.starts_game for command, _ in line):
        game = _start(connection, key, sources.now())
    if game is None:
        return Outcome([Refusal(Code.NOT_FOUND)] * len(line), News(), None)
    if server and not (line := _ready(connection, game, line, server, sources.now())):
        return Outcome([], News(), None)
    commands = [received.command for received in line]
    batch = Batch(connection, sources, game, commands, max(received.at for received in line))
    answers = []
    for command, received_at in line:
        # Only as far as the command's own time: a bet that came in time comes before the close.
        flow.advance(batch, received_at if steps else 0, down_until)
        answers.append(command.apply(batch, received_at))
    return Outcome(answers, batch.save(), game.due_at if steps else None)


def _ready(
    connection: Connection, game: Game, line: Sequence[Received], server: str, now: int
) -> Sequence[Received]:
    """What came after the close of betting waits until every server has booked what came before."""
    due_at = game.step_at
    if game.mode == "solo" or due_at is None or all(received.at < due_at for received in line):
        return line
    round = rounds.get(connection, game.round_id or "")
    closes = round is not None and round.phase is Phase.BETTING
    if not closes or servers.agree_to_close(connection, server, game.id, due_at, now):
        return line
    return list(takewhile(lambda received: received.at < due_at, line))


def _start(connection: Connection, key: GameKey, now: int) -> Game | None:
    GAMES.save(connection, [Game(key.game_id, *key, watched_at=now)], overwrite=False)
    ledger.open_accounts(connection, felt(key.game_id), house(key.game_id))
    return GAMES.get(connection, key.game_id, lock=True)
