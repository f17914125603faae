"""One game's followers. Each public message is sent to them only when it has changed."""

from puntobanco.game.game import GameKey
from puntobanco.model.snapshot import TableSnapshot
from puntobanco.model.user import Role
from puntobanco.server.realtime.chat_feed import ChatFeed
from puntobanco.server.realtime.game_reader import Update
from puntobanco.server.realtime.outbox import Outbox
from puntobanco.server.realtime.pacing import Broadcast, SlowBroadcast

_TOTALS_SECONDS = 1.0


class Channel:
    def __init__(self, key: GameKey) -> None:
        self.key = key
        self.last: Update | None = None
        self.reported: tuple[int, int] = -1, 0
        """The count of players that the game was last told, and when."""
        self._followers: dict[Outbox, str | None] = {}
        """Every follower, with the totals that it was sent last."""
        self._by_user: dict[str, set[Outbox]] = {}
        """The followers who asked for more than a glance."""
        self._sent: dict[str, str] = {}
        self._broadcast = Broadcast()
        self._totals = SlowBroadcast(self._followers, self._send_totals, _TOTALS_SECONDS)
        self._chat = ChatFeed(key.table_id)
        self.players = 0

    @property
    def snapshot(self) -> TableSnapshot | None:
        return self.last and self.last.snapshot

    @property
    def is_followed(self) -> bool:
        return bool(self._followers)

    def join(self, outbox: Outbox, glance: bool) -> None:
        self._followers[outbox] = None
        for kind, text in self._sent.items():
            outbox.offer(self.key.table_id, kind, text)
        self._send_totals(outbox)
        if not glance:
            user = outbox.session.user
            self.players += user.role is Role.PLAYER and user.id not in self._by_user
            self._by_user.setdefault(user.id, set()).add(outbox)
            self._chat.join(outbox)

    def leave(self, outbox: Outbox) -> None:
        del self._followers[outbox]
        self._chat.leave(outbox)
        outbox.drop(self.key.table_id)
        user = outbox.session.user
        if (theirs := self._by_user.get(user.id)) and outbox in theirs:
            theirs.remove(outbox)
            if not theirs:
                del self._by_user[user.id]
                self.players -= user.role is Role.PLAYER

    def publish(self, update: Update) -> None:
        old, self.last = self.last, update
        changed = {k: text for k, text in update.messages.items() if self._sent.get(k) != text}
        self._sent |= changed
        for kind, text in changed.items():
            for outbox in self._followers:
                outbox.put(self.key.table_id, kind, text)
        if changed:
            self._broadcast.wake(self._followers)
        if "correction" not in update.messages:
            self._sent.pop("correction", None)
        for kind in "ended", "ended_roads":
            self._sent.pop(kind, None)
        if update.totals != (old and old.totals):
            self._totals.mark_changed()
        if update.chat is not None:
            # In a crowd a line takes seconds to reach everyone, so its author is sent it first.
            for author in self._chat.update(update.chat):
                for outbox in self._by_user.get(author, ()):
                    self._chat.send(outbox)

    def continue_sending(self) -> None:
        self._totals.step()
        self._chat.broadcast.step()

    def _send_totals(self, outbox: Outbox) -> None:
        totals = self.last and self.last.totals
        if totals and totals != self._followers[outbox]:
            self._followers[outbox] = totals
            outbox.offer(self.key.table_id, "totals", totals)
