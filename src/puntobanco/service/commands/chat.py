"""Chat at a shared table."""

from dataclasses import dataclass

from puntobanco.game.refusals import Code, Refusal
from puntobanco.service.engine.batch import Batch
from puntobanco.service.engine.command import Answer, Command


@dataclass(frozen=True, kw_only=True)
class SendChat(Command):
    user_id: str
    text: str

    modes = ("auto", "dealer")

    def apply(self, batch: Batch, received_at: int) -> Answer:
        user = batch.users[self.user_id]
        if user.muted or user.suspended:
            return Refusal(Code.MUTED)
        batch.add_chat(user.id, self.text)
        batch.game.chat_version += 1
        return None
