"""One transaction: lock some games, apply each one's commands in memory, and write in bulk."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.game import schedule
from puntobanco.game.game import Game, GameKey
from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.round import Round
from puntobanco.game.transfers import felt, house
from puntobanco.service.engine.batch import Batch
from puntobanco.service.engine.changes import ChangeNotice
from puntobanco.service.engine.command import Answer, Command, Tick
from puntobanco.service.engine.loading import Transaction, Wanted, load_games
from puntobanco.service.engine.play import steps
from puntobanco.service.sources import Sources
from puntobanco.store import dialects, games, ledger, rounds, servers
from puntobanco.store.games import GAMES


class Received(NamedTuple):
    command: Command
    at: int


Group = Mapping[GameKey, Sequence[Received]]
"""Games that share a commit, each with its commands in order of arrival."""
Answers = dict[GameKey, list[Answer]]
"""A game's commands past the end of its list have changed nothing, and must be run again."""


class Outcome(NamedTuple):
    answers: Answers
    notice: ChangeNotice = ChangeNotice()
    due_at: int | None = None


def run_batches(
    connection: Connection,
    sources: Sources,
    group: Group,
    server: str | None = None,
    *,
    down_until: int = 0,
    timed_step: bool = True,
) -> Outcome:
    """The answers are true only once the caller has committed.

    `server` is the caller's id, if other servers may be taking bets on these games too.
    `down_until` is when the room's last outage ended. Without `timed_step`, nothing falls due.
    """
    commands = [command for received in group.values() for command, _ in received]
    if len(group) > 1:
        dialects.wait_briefly_for_locks(connection)
    # A group skips a game that is locked. So does a tick, since every server finds the game due.
    only_ticks = server and all(isinstance(command, Tick) for command in commands)
    locked, unknown = _lock(
        connection, group, sources.now(), wait=len(group) == 1 and not only_ticks
    )
    answers: Answers = {key: [] for key in group}
    answers |= {key: [Refusal(Code.NOT_FOUND)] * len(group[key]) for key in unknown}

    ids = [game.round_id for game in locked.values()] + [each.round_id for each in commands]
    named = rounds.by_id(connection, ids)
    ready, wanted = dict[GameKey, Sequence[Received]](), list[Wanted]()
    for key, game in locked.items():
        received, round = group[key], named.get(game.round_id or "")
        if server:
            received = _before_close(connection, game, round, received, server, sources.now())
        if received:
            ready[key] = received
            wanted.append(_wanted(game, named, received))
    if not ready:
        return Outcome(answers)

    loaded = load_games(connection, wanted)
    token_hashes = {each.token_hash for each in commands if each.token_hash}
    transaction = Transaction(connection, sources, loaded, token_hashes)
    for (key, received), each in zip(ready.items(), loaded, strict=True):
        answers[key] = _apply(Batch(transaction, each), received, down_until, timed_step)
    notice = transaction.changes.save(connection, transaction.books, transaction.now)
    deadlines = (each.game.due_at for each in wanted if timed_step)
    return Outcome(answers, notice, min(filter(None, deadlines), default=None))


def _apply(
    batch: Batch, received: Sequence[Received], down_until: int, timed_step: bool
) -> list[Answer]:
    game, answers = batch.game, list[Answer]()
    for command, received_at in received:
        # The game advances only to the command's own time, so a bet in time precedes the close.
        steps.advance(batch, received_at if timed_step else 0, down_until)
        if game.mode in command.modes:
            answers.append(command.apply(batch, received_at))
        else:
            answers.append(Refusal(Code.WRONG_MODE, mode=game.mode))
    batch.finish()
    return answers


def _lock(
    connection: Connection, group: Group, now: int, *, wait: bool
) -> tuple[dict[GameKey, Game], list[GameKey]]:
    """The games that are now locked, and those that do not exist. A busy game is in neither."""
    key_of = {key.game_id: key for key in group}
    found = GAMES.some(connection, key_of, lock=True, wait=wait)
    missed = key_of.keys() - {game.id for game in found}
    absent = sorted(missed - games.versions(connection, missed).keys())
    new = [id for id in absent if any(command.starts_game for command, _ in group[key_of[id]])]
    GAMES.save(connection, [Game(id, *key_of[id], watched_at=now) for id in new], overwrite=False)
    ledger.open_accounts(connection, *map(felt, new), *map(house, new))
    found += GAMES.some(connection, new, lock=True, wait=wait)
    return {key_of[game.id]: game for game in found}, [key_of[id] for id in absent if id not in new]


def _wanted(game: Game, named: Mapping[str, Round], received: Sequence[Received]) -> Wanted:
    commands = [each.command for each in received]
    ids = {game.round_id, *(each.round_id for each in commands)}
    own = {id: named[id] for id in named.keys() & ids if named[id].game_id == game.id}
    with_every_slip = {c.round_id or game.round_id for c in commands if c.needs_every_slip}
    due = schedule.due_by(game, own.get(game.round_id or ""), max(each.at for each in received))
    if due and due.needs_every_slip:
        with_every_slip.add(game.round_id)
    senders = {each.user_id for each in commands if each.user_id}
    tournament_ids = {each.tournament_id for each in commands if each.tournament_id}
    return Wanted(game, own, senders, with_every_slip, tournament_ids)


def _before_close(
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
