"""Committing a group of batches, so that a failure harms only the command that caused it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy.exc import OperationalError

from puntobanco.game.game import GameKey
from puntobanco.game.refusals import Code, Refusal
from puntobanco.service.engine.changes import ChangeNotice
from puntobanco.service.engine.command import Answer
from puntobanco.service.engine.outages import Outages
from puntobanco.service.engine.runner import Answers, Group, Received, run_batches
from puntobanco.service.sources import Sources
from puntobanco.store.dialects import is_lock_timeout
from puntobanco.store.sql.database import Database, cause_of
from puntobanco.store.sql.workers import Overloaded

log = logging.getLogger(__name__)


class Committer:
    def __init__(
        self,
        database: Database,
        sources: Sources,
        on_commit: Callable[[ChangeNotice, int | None], None],
        outages: Outages,
        server: str | None = None,
    ) -> None:
        self._database, self._sources, self._on_commit = database, sources, on_commit
        self._outages, self._server = outages, server

    async def run(self, group: Group) -> Answers:
        """If the games fail together, none has answers, and so each is run again by itself."""
        if len(group) == 1:
            return {key: await self._run_alone(key, received) for key, received in group.items()}
        try:
            return await self._commit(group)
        except Exception:
            log.exception("A commit of %d games failed", len(group))
            return {key: [] for key in group}

    async def _run_alone(self, key: GameKey, received: Sequence[Received]) -> list[Answer]:
        """A batch that fails is split in two, until only the command at fault is refused."""
        # If it is the clock's step that fails, a void must get through without that step.
        for timed_step in True, False:
            try:
                return (await self._commit({key: received}, timed_step))[key]
            except Exception:
                if timed_step:
                    log.exception("A batch of %d for %s failed", len(received), key.game_id)
        if not (half := len(received) // 2):
            return [Refusal(Code.INTERNAL_ERROR)]
        first = await self._run_alone(key, received[:half])
        return first if len(first) < half else first + await self._run_alone(key, received[half:])

    async def _commit(self, group: Group, timed_step: bool = True) -> Answers:
        first = next(iter(group))
        write = self._database.write_first if first.kind.shared else self._database.write
        self._outages.check_for_sleep()
        run = partial(run_batches, down_until=self._outages.down_until, timed_step=timed_step)
        try:
            outcome = await write(run, self._sources, group, self._server)
        except OperationalError as error:
            if len(group) > 1 and is_lock_timeout(error):
                return {key: [] for key in group}
            if not isinstance(error, Overloaded):
                self._outages.note()
                log.error("A batch for %s was not committed: %s", first.game_id, cause_of(error))
            return {key: [Refusal(Code.BUSY)] * len(received) for key, received in group.items()}
        # This runs later, so that an error in a listener is not taken for a failed batch.
        asyncio.get_running_loop().call_soon(self._on_commit, outcome.notice, outcome.due_at)
        return outcome.answers
