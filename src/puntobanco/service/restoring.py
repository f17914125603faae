"""Starting a room from a backup. Its cards to come may have been dealt since, so none is used."""

import logging
from dataclasses import dataclass

from puntobanco.rules.shuffle import SEED_BYTES
from puntobanco.service import flow
from puntobanco.service.batch import Answer, Batch, Command
from puntobanco.service.play import Received, play
from puntobanco.service.sources import Sources
from puntobanco.store import dialects, games
from puntobanco.store.maintenance import restores
from puntobanco.store.sql.database import Database

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Reseed(Command):
    """Void the unfinished round, end a shoe that the server shuffled, and draw new seeds."""

    finishes_round = True

    def apply(self, batch: Batch, received_at: int) -> Answer:
        game, round = batch.game, batch.round
        if game.mode != "dealer":
            game.next_seed, game.next_offers = batch.sources.random_bytes(SEED_BYTES), {}
            flow.end_shoe(batch)
        if round and not round.finished:
            begun = game.mode != "solo" or any(slip.spots for slip in batch.every_slip(round))
            if begun or batch.is_closed:
                flow.abandon(batch, round, "restored")
            else:
                flow.start_shoe(batch)
                flow.reopen(batch, round)
        flow.carry_on(batch)
        return None


def reseed_if_restored(database: Database, sources: Sources) -> None:
    """Call before any game moves. It is one transaction, so it happens wholly and only once."""
    with database.writing() as connection:
        dialects.lock_schema(connection)
        keys = games.keys(connection) if restores.is_restored(connection) else []
        # A command dated before every deadline lets no overdue card be turned or paid first.
        line = [Received(Reseed(), 0)]
        for key in keys:
            answers = play(connection, sources, key, line).answers
            assert answers == [None], f"the game {key.game_id} could not be given new seeds"
        restores.mark_original(connection)
    if keys:
        log.warning("The room was restored: its shoes were ended and its open rounds voided")
