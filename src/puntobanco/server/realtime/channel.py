"""One game's public messages. Each is encoded once, and sent only when it has changed."""

import time
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.game.game import Game, GameKey
from puntobanco.game.shoe import Shoe
from puntobanco.model.snapshot import TableSnapshot
from puntobanco.model.user import Role
from puntobanco.server.realtime.outbox import Outbox
from puntobanco.store import chat, rounds, snapshots, tournaments, winners
from puntobanco.wire.messages import (
    ChatLine,
    ChatMessage,
    CorrectionMessage,
    RoadsMessage,
    RoundMessage,
    TableMessage,
    TotalsMessage,
    TournamentsMessage,
    WinnersMessage,
    WinnersView,
)
from puntobanco.wire.roads import RoadsView
from puntobanco.wire.rounds import RoundView
from puntobanco.wire.tables import TableState, TotalsView
from puntobanco.wire.tournaments import TournamentState
from puntobanco.wire.values import View

TOTALS_SECONDS = 1.0
TOTALS_AT_ONCE = 250
"""Totals go to this many sockets at a time, since bets would wait during a send to all."""


class Update(NamedTuple):
    snapshot: TableSnapshot
    messages: dict[str, str]


class Channel:
    def __init__(self, key: GameKey) -> None:
        self.key = key
        self.snapshot: TableSnapshot | None = None
        self.outboxes: dict[Outbox, bool] = {}
        """Each outbox, and whether it only glances."""
        self.reported: tuple[int, int] = -1, 0
        """The count of players that the game was last told, and when."""
        self._roads: tuple[Shoe | None, RoadsView] | None = None
        self._sent: dict[str, str] = {}
        self._totals: str | None = None
        self._awaiting_totals: list[Outbox] = []
        self._totals_at = 0.0

    @property
    def players(self) -> int:
        seated = (outbox.session.user for outbox, glance in self.outboxes.items() if not glance)
        return len({user.id for user in seated if user.role is Role.PLAYER})

    def join(self, outbox: Outbox, glance: bool) -> None:
        self.outboxes[outbox] = glance
        self._send(outbox, self._sent)

    def roads(self, snapshot: TableSnapshot) -> RoadsView | None:
        """The roads that were drawn last, unless the shoe has moved on since."""
        drawn = self._roads
        return drawn[1] if drawn and drawn[0] == snapshot.shoe else None

    def read(self, connection: Connection, now: int) -> Update:
        """Runs off the event loop. Roads and lists are read only when they have moved."""
        old, snapshot, table = self.snapshot, snapshots.get(connection, self.key), self.key.table_id
        views: dict[str, View] = {"table": TableMessage(table=TableState.of(snapshot))}
        # A round can end and the next open in one commit. Its end must still be sent.
        ended = snapshot.last_round
        if ended and old and old.round and old.round.id == ended.id and not old.round.finished:
            views["ended"] = RoundMessage(round=RoundView.of(ended))
            # A solo shoe is replaced in that commit too, so its last roads are sent only here.
            if snapshot.shoe and snapshot.shoe.id != ended.shoe_id:
                last_roads = read_roads(connection, old.shoe)
                views["ended_roads"] = RoadsMessage(table=table, roads=last_roads)
        if snapshot.round:
            views["round"] = RoundMessage(round=RoundView.of(snapshot.round))
        if game := snapshot.game:
            if not (old and old.game and old.shoe == snapshot.shoe):
                self._roads = snapshot.shoe, read_roads(connection, snapshot.shoe)
                views["roads"] = RoadsMessage(table=table, roads=self._roads[1])
            if id := game.corrected_round_id:
                corrected = RoundView.of(rounds.by_id(connection, [id])[id])
                views["correction"] = CorrectionMessage(table=table, round=corrected)
            views["totals"] = TotalsMessage(table=table, totals=TotalsView.of(game, now))
            same_chat = old and old.game and old.game.chat_version == game.chat_version
            if game.kind.shared and not same_chat:
                lines = [ChatLine.of(line) for line in chat.latest(connection, game.id)]
                views["chat"] = ChatMessage(table=table, chat=lines)
            if game.tournaments_version and not (old and _same_tournaments(old.game, game)):
                views["tournaments"] = _read_tournaments(connection, game)
        if self.key.kind.shared and not (old and _same_winners(old, snapshot)):
            settled = snapshot.latest_settled
            found = winners.of_round(connection, settled.id, now) if settled else winners.Winners()
            views["winners"] = WinnersMessage(table=table, winners=WinnersView.of(found))
        return Update(snapshot, {kind: view.model_dump_json() for kind, view in views.items()})

    def publish(self, update: Update) -> None:
        self.snapshot = update.snapshot
        changed = {k: text for k, text in update.messages.items() if self._sent.get(k) != text}
        changed.pop("totals", None)
        self._totals = update.messages.get("totals")
        self._sent |= changed
        if "correction" not in update.messages:
            self._sent.pop("correction", None)
        if changed:
            # Each socket gets all its messages in turn, while it is still in the CPU's cache.
            for outbox in self.outboxes:
                self._send(outbox, changed)
        for kind in "ended", "ended_roads":
            self._sent.pop(kind, None)
        if not self._awaiting_totals:
            self.release_totals()

    def release_totals(self) -> None:
        """Send the totals to the next few sockets. None gets them twice in a second."""
        if self._totals is None:
            return
        if not self._awaiting_totals:
            rested = time.monotonic() - self._totals_at >= TOTALS_SECONDS
            if not rested or self._sent.get("totals") == self._totals:
                return
            self._sent["totals"], self._awaiting_totals = self._totals, list(self.outboxes)
        for outbox in self._awaiting_totals[:TOTALS_AT_ONCE]:
            if outbox in self.outboxes:
                outbox.offer(self.key.table_id, "totals", self._sent["totals"])
        del self._awaiting_totals[:TOTALS_AT_ONCE]
        self._totals_at = time.monotonic()

    def _send(self, outbox: Outbox, messages: dict[str, str]) -> None:
        for kind, text in messages.items():
            if kind != "chat" or not self.outboxes[outbox]:
                outbox.offer(self.key.table_id, kind, text)


def _same_winners(old: TableSnapshot, new: TableSnapshot) -> bool:
    before, after = (each.game and each.game.winners_version for each in (old, new))
    return before == after and old.latest_settled == new.latest_settled


def _same_tournaments(old: Game | None, new: Game) -> bool:
    versions = attrgetter("tournaments_version", "winners_version")
    return old is not None and versions(old) == versions(new)


def _read_tournaments(connection: Connection, game: Game) -> TournamentsMessage:
    shown = tournaments.on_show(connection, game.id)
    views = [TournamentState.of(each, tournaments.standings(connection, each.id)) for each in shown]
    return TournamentsMessage(table=game.table_id, tournaments=views)


def read_roads(connection: Connection, shoe: Shoe | None) -> RoadsView:
    if shoe is None:
        return RoadsView.of(None, [])
    return RoadsView.of(shoe.id, rounds.finished_in(connection, shoe.id))
