"""Running one batch: lock the game, apply its commands in memory, and write in bulk."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.game import schedule
from puntobanco.game.game import Game, GameKey
from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.round import Round
from puntobanco.game.transfers import felt, house
from puntobanco.service.engine import steps
from puntobanco.service.engine.batch import Batch, ChangeNotice
from puntobanco.service.engine.command import Answer, Command, Tick
from puntobanco.service.sources import Sources
from puntobanco.store import ledger, rounds, servers
from puntobanco.store.games import GAMES


class Received(NamedTuple):
    command: Command
    at: int


class BatchResult(NamedTuple):
    answers: list[Answer]
    """In the order of the commands. Those past its end must wait for another server, and retry."""
    notice: ChangeNotice = ChangeNotice()
    due_at: int | None = None


def run_batch(
    connection: Connection,
    sources: Sources,
    key: GameKey,
    received: Sequence[Received],
    server: str | None = None,
    *,
    down_until: int = 0,
    timed_step: bool = True,
) -> BatchResult:
    """Apply commands in order of arrival. The answers are true only once the caller has committed.

    `server` is the caller's id, if other servers may be taking bets on this game too.
    `down_until` is when the room's last outage ended. Without `timed_step`, nothing falls due.
    """
    commands = [each.command for each in received]
    if server and all(isinstance(command, Tick) for command in commands):
        # Every server finds the game due. One takes the step, and the others do not wait for it.
        if (game := GAMES.try_lock(connection, key.game_id)) is None:
            return BatchResult([])
    else:
        game = GAMES.get(connection, key.game_id, lock=True)
    if game is None and any(command.starts_game for command in commands):
        game = _start_game(connection, key, sources.now())
    if game is None:
        return BatchResult([Refusal(Code.NOT_FOUND)] * len(commands))

    named = rounds.by_id(connection, [game.round_id, *(c.round_id for c in commands)])
    own_rounds = {id: round for id, round in named.items() if round.game_id == game.id}
    round = own_rounds.get(game.round_id or "")
    if server:
        received = _hold_back_after_close(connection, game, round, received, server, sources.now())
        if not received:
            return BatchResult([])
    senders = {command.user_id for command, _ in received if command.user_id}
    batch = Batch(
        connection,
        sources,
        game,
        own_rounds,
        senders=senders,
        with_every_slip=_need_every_slip(game, round, received),
        tournament_ids={command.tournament_id for command, _ in received if command.tournament_id},
    )
    return _apply_and_save(batch, received, down_until, timed_step)


def _apply_and_save(
    batch: Batch, received: Sequence[Received], down_until: int, timed_step: bool
) -> BatchResult:
    game, answers = batch.game, list[Answer]()
    for command, received_at in received:
        # The game advances only to the command's own time, so a bet in time precedes the close.
        steps.advance(batch, received_at if timed_step else 0, down_until)
        if game.mode in command.modes:
            answers.append(command.apply(batch, received_at))
        else:
            answers.append(Refusal(Code.WRONG_MODE, mode=game.mode))
    return BatchResult(answers, batch.save(), game.due_at if timed_step else None)


def _need_every_slip(
    game: Game, round: Round | None, received: Sequence[Received]
) -> set[str | None]:
    """The rounds that the batch may close, pay or void. A bet needs only its sender's slip."""
    ids = {c.round_id or game.round_id for c, _ in received if c.needs_every_slip}
    due = schedule.due_by(game, round, max(each.at for each in received))
    if due and due.needs_every_slip:
        ids.add(game.round_id)
    return ids


def _hold_back_after_close(
    connection: Connection,
    game: Game,
    round: Round | None,
    received: Sequence[Received],
    server: str,
    now: int,
) -> Sequence[Received]:
    """Commands from after the close of betting wait until every server has booked its bets."""
    due, closes_at = schedule.due_by(game, round, max(each.at for each in received)), game.step_at
    if not (due and closes_at and due.step is schedule.Step.CLOSE_BETTING):
        return received
    if servers.agree_to_close(connection, server, game.id, closes_at, now):
        return received
    return list(takewhile(lambda each: each.at < closes_at, received))


def _start_game(connection: Connection, key: GameKey, now: int) -> Game | None:
    GAMES.save(connection, [Game(key.game_id, *key, watched_at=now)], overwrite=False)
    ledger.open_accounts(connection, felt(key.game_id), house(key.game_id))
    return GAMES.get(connection, key.game_id, lock=True)
