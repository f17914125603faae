"""Starting a room from a backup. Its undealt cards may have been shown since, so its shoes end."""

import logging

from puntobanco.service.commands.lifecycle import Reseed
from puntobanco.service.engine.runner import Received, run_batches
from puntobanco.service.sources import Sources
from puntobanco.store import dialects, games
from puntobanco.store.maintenance import restores
from puntobanco.store.sql.database import Database

log = logging.getLogger(__name__)


def reseed_if_restored(database: Database, sources: Sources) -> None:
    """Call this before any game moves. It is one transaction, so it happens wholly and once."""
    with database.writing() as connection:
        dialects.lock_schema(connection)
        keys = games.keys(connection) if restores.is_restored(connection) else []
        # The command is dated before every deadline, so no overdue card is turned or paid first.
        reseed = [Received(Reseed(), 0)]
        for key in keys:
            answers = run_batches(connection, sources, {key: reseed}).answers[key]
            assert answers == [None], f"the game {key.game_id} could not be given new seeds"
        restores.mark_original(connection)
    if keys:
        log.warning("The room was restored: its shoes were ended and its open rounds voided")
