"""A table's chat, as each follower needs it: whole, or only the lines that are new to it."""

from puntobanco.server.realtime.outbox import Outbox
from puntobanco.server.realtime.pacing import SlowBroadcast
from puntobanco.store.chat import SHOWN
from puntobanco.wire.messages import ChatAdded, ChatLine, ChatMessage

_REST_SECONDS = 0.2


class ChatFeed:
    def __init__(self, table: str) -> None:
        self._table = table
        self._lines: list[ChatLine] = []
        self._version = 0
        """This is 0 until the chat has been read."""
        self._whole = ""
        self._added: dict[int, str] = {}
        """For each earlier version that lacks only new lines, the message that adds them."""
        self._earlier: dict[int, list[ChatLine]] = {}
        """The lines of those versions."""
        self._told: dict[Outbox, int] = {}
        self.broadcast = SlowBroadcast(self._told, self.send, _REST_SECONDS)

    def join(self, outbox: Outbox) -> None:
        self._told[outbox] = 0
        self.send(outbox)

    def leave(self, outbox: Outbox) -> None:
        self._told.pop(outbox, None)

    def update(self, lines: list[ChatLine]) -> set[str]:
        """Gives the authors of the new lines."""
        if self._version and lines == self._lines:
            return set()
        authors = {line.user for line in _after(self._lines, lines)}
        earlier = {**self._earlier, self._version: self._lines} if self._version else {}
        # After a mute or a rename, an old line has gone or changed, and only the whole will do.
        self._earlier = {n: old for n, old in earlier.items() if _only_grew(old, lines)}
        self._added = {
            n: ChatAdded(table=self._table, chat=_after(old, lines)).model_dump_json()
            for n, old in self._earlier.items()
        }
        self._whole = ChatMessage(table=self._table, chat=lines).model_dump_json()
        self._lines, self._version = lines, self._version + 1
        self.broadcast.mark_changed()
        return authors

    def send(self, outbox: Outbox) -> None:
        told = self._told.get(outbox, self._version)
        if told == self._version:
            return
        # A message that is still in the outbox is about to be replaced, and its lines with it.
        takes_part = outbox.lean and not outbox.has_unsent(self._table, "chat")
        added = self._added.get(told) if takes_part else None
        outbox.offer(self._table, "chat", added or self._whole)
        self._told[outbox] = self._version


def _after(old: list[ChatLine], lines: list[ChatLine]) -> list[ChatLine]:
    return [line for line in lines if not old or line.id > old[-1].id]


def _only_grew(old: list[ChatLine], lines: list[ChatLine]) -> bool:
    new = _after(old, lines)
    return 0 < len(new) < SHOWN and (old + new)[-SHOWN:] == lines
