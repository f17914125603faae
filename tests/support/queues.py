"""Commands that reach a room's queue at the same moment, and one that always fails."""

import asyncio
from dataclasses import dataclass

from puntobanco.game.transfers import CAGE
from puntobanco.service.engine.command import Command


@dataclass(frozen=True, kw_only=True)
class Raise(Command):
    def apply(self, batch, received_at):
        batch.books.balance(CAGE)


def submit(pit, table, command, quota):
    return pit.room.queue.submit(pit.room.game_key(table, command.user_id), command, quota)


def submit_together(pit, sent, quota):
    """The answers to pairs of a table and a command."""

    async def submit_all():
        return await asyncio.gather(*(submit(pit, *each, quota) for each in sent))

    return asyncio.run(submit_all())
