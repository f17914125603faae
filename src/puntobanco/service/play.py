"""Running one batch: lock the game, decide in memory, write in bulk."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.game.game import Game
from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.transfers import felt, house
from puntobanco.service import flow
from puntobanco.service.batch import Answer, Batch, Command, News
from puntobanco.service.sources import Sources
from puntobanco.store import ledger
from puntobanco.store.games import GAMES, Seat


class Received(NamedTuple):
    command: Command
    at: int


class Outcome(NamedTuple):
    answers: list[Answer]
    news: News
    due_at: int | None


def play(connection: Connection, sources: Sources, seat: Seat, line: Sequence[Received]) -> Outcome:
    """Apply commands in order of arrival. The answers hold only once the caller has committed."""
    commands = [received.command for received in line]
    game = GAMES.get(connection, seat.game_id, lock=True)
    if game is None and any(command.starts_game for command in commands):
        game = _start(connection, seat, sources.now())
    if game is None:
        return Outcome([Refusal(Code.NOT_FOUND)] * len(line), News(), None)
    batch = Batch(connection, sources, game, commands, max(received.at for received in line))
    answers = []
    for command, received_at in line:
        # Only as far as the command's own time: a bet that came in time comes before the close.
        flow.advance(batch, received_at)
        answers.append(command.apply(batch, received_at))
    return Outcome(answers, batch.save(), game.due_at)


def _start(connection: Connection, seat: Seat, now: int) -> Game | None:
    GAMES.save(connection, [Game(seat.game_id, *seat, watched_at=now)], overwrite=False)
    ledger.open_accounts(connection, felt(seat.game_id), house(seat.game_id))
    return GAMES.get(connection, seat.game_id, lock=True)
