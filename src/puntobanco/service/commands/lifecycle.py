"""Commands that the server itself sends, to start a game, wake it or bring it up to date."""

from dataclasses import dataclass

from puntobanco.game.schedule import awaits_first_chip
from puntobanco.game.times import SECOND
from puntobanco.model.snapshot import TableSnapshot
from puntobanco.service.engine.batch import Batch
from puntobanco.service.engine.command import Answer, Command
from puntobanco.service.engine.play import steps
from puntobanco.service.engine.play.terms import is_outdated

REPORT_EVERY = 15 * SECOND
"""How often a server says who is watching. Its count lapses after three missed reports."""


def needs_waking(snapshot: TableSnapshot, now: int) -> bool:
    game, round = snapshot.game, snapshot.round
    if game is None:
        return True
    if game.kind.shared:
        return game.kind.automatic and now - game.watched_at >= REPORT_EVERY
    if round is None or round.finished:
        return snapshot.table.offers(game.mode)
    return is_outdated(game, round, snapshot.table)


@dataclass(frozen=True, kw_only=True)
class WakeGame(Command):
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
        steps.open_next_round(batch)
        return None


@dataclass(frozen=True, kw_only=True)
class TableChanged(Command):
    """The game's table has changed: it may be new, resumed, quicker or closed."""

    starts_game = True
    needs_every_slip = True

    def apply(self, batch: Batch, received_at: int) -> Answer:
        if batch.table_closed:
            for tournament in batch.tournaments.unfinished:
                steps.cancel_tournament(batch, tournament)
        round = batch.unfinished_round
        # An automatic round finishes by itself. Nobody can come back to finish any other.
        if round and batch.table_closed and not batch.game.kind.automatic:
            steps.abandon(batch, round, "table_closed")
        steps.shorten_pause(batch)
        steps.open_next_round(batch)
        return None


@dataclass(frozen=True, kw_only=True)
class Reseed(Command):
    """Void the unfinished round, end a shoe that the server shuffled, and draw new seeds."""

    needs_every_slip = True

    def apply(self, batch: Batch, received_at: int) -> Answer:
        if not batch.game.kind.real_cards:
            steps.draw_next_seed(batch)
            steps.end_shoe(batch)
        if round := batch.unfinished_round:
            if awaits_first_chip(batch.game, round) and not batch.table_closed:
                steps.start_shoe(batch)
                steps.reopen(batch, round)
            else:
                steps.abandon(batch, round, "restored")
        steps.open_next_round(batch)
        return None
