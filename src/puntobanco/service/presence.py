"""Commands that move no money: time passing, people looking on, and people talking."""

from dataclasses import dataclass

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.times import SECOND
from puntobanco.model.snapshot import TableSnapshot
from puntobanco.service import flow
from puntobanco.service.batch import Answer, Batch, Command
from puntobanco.service.terms import is_outdated

REPORT_EVERY = 15 * SECOND
"""How often a server says who is watching. Its count lapses after three missed reports."""


def needs_visit(snapshot: TableSnapshot, now: int) -> bool:
    game, round = snapshot.game, snapshot.round
    if game is None:
        return True
    if game.mode == "solo":
        setup = snapshot.table.setup
        gone = snapshot.table.retired or setup.mode != "solo"
        return not gone and (round is None or round.finished or is_outdated(game, round, setup))
    return game.mode == "auto" and now - game.watched_at >= REPORT_EVERY


@dataclass(frozen=True, kw_only=True)
class Tick(Command):
    """Asks nothing: a game is brought up to each command's time before the command is applied."""

    def apply(self, batch: Batch, received_at: int) -> Answer:
        return None


@dataclass(frozen=True, kw_only=True)
class Visit(Command):
    """Someone is looking at the game, which starts it or wakes it."""

    audience: tuple[str, int] | None = None
    """A server's id, and how many players it has at this game."""

    starts_game = True

    def apply(self, batch: Batch, received_at: int) -> Answer:
        game, now = batch.game, batch.now
        game.watched_at = now
        if self.audience:
            server, players = self.audience
            counts = {**game.audience, server: (players, now + 3 * REPORT_EVERY)}
            game.audience = {
                id: (n, until) for id, (n, until) in counts.items() if n and now < until
            }
        flow.carry_on(batch)
        return None


@dataclass(frozen=True, kw_only=True)
class Review(Command):
    """The game's table has changed: it may be new, resumed, quicker or closed."""

    starts_game = True
    finishes_round = True

    def apply(self, batch: Batch, received_at: int) -> Answer:
        round = batch.round
        # An automatic round finishes by itself; no one will come back to any other.
        if batch.is_closed and round and not round.finished and batch.game.mode != "auto":
            flow.abandon(batch, round, "table_closed")
        flow.shorten_pause(batch)
        flow.carry_on(batch)
        return None


@dataclass(frozen=True, kw_only=True)
class Say(Command):
    user_id: str
    text: str

    def apply(self, batch: Batch, received_at: int) -> Answer:
        user = batch.users[self.user_id]
        if batch.game.mode == "solo":
            return Refusal(Code.WRONG_MODE, mode="solo")
        if user.muted or user.suspended:
            return Refusal(Code.MUTED)
        batch.chat.append((user.id, self.text))
        batch.game.chat_version += 1
        return None


@dataclass(frozen=True, kw_only=True)
class RefreshChat(Command):
    """Lines have been hidden or removed."""

    def apply(self, batch: Batch, received_at: int) -> Answer:
        batch.game.chat_version += 1
        return None
