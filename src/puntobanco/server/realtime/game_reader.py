"""Turning one game's state into its public messages. Each is encoded once, for all followers."""

from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.game.game import Game, GameKey
from puntobanco.game.round import Round
from puntobanco.game.shoe import Shoe
from puntobanco.model.snapshot import TableSnapshot
from puntobanco.store import chat, rounds, tournaments, winners
from puntobanco.wire.messages import (
    ChatLine,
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


class Update(NamedTuple):
    snapshot: TableSnapshot
    messages: dict[str, str]
    totals: str | None
    roads: RoadsView | None
    chat: list[ChatLine] | None
    """None if it has not changed."""


def read_update(
    connection: Connection, key: GameKey, last: Update | None, snapshot: TableSnapshot, now: int
) -> Update:
    """Roads and lists are read only if they have moved since the `last` update."""
    old, table = last and last.snapshot, key.table_id
    totals, roads, lines = None, last and last.roads, None
    views = {} if old and _looks_same(old, snapshot) else _table_views(connection, old, snapshot)
    if game := snapshot.game:
        if not (old and roads and old.shoe == snapshot.shoe):
            added = old and _only_round_added(old.shoe, snapshot)
            roads = roads.after(added) if roads and added else read_roads(connection, snapshot.shoe)
            views["roads"] = RoadsMessage(table=table, roads=roads)
        if id := game.corrected_round_id:
            corrected = RoundView.of(rounds.by_id(connection, [id])[id])
            views["correction"] = CorrectionMessage(table=table, round=corrected)
        totals = TotalsMessage(table=table, totals=TotalsView.of(game, now)).model_dump_json()
        if game.kind.shared and not (old and _same(old.game, game, "chat_version")):
            lines = [ChatLine.of(line) for line in chat.latest(connection, game.id)]
        same_standings = old and _same(old.game, game, "tournaments_version", "winners_version")
        if game.tournaments_version and not same_standings:
            views["tournaments"] = _read_tournaments(connection, game)
    if key.kind.shared and not (old and _same_winners(old, snapshot)):
        settled = snapshot.latest_settled
        found = winners.of_round(connection, settled.id, now) if settled else winners.Winners()
        views["winners"] = WinnersMessage(table=table, winners=WinnersView.of(found))
    messages = {kind: view.model_dump_json() for kind, view in views.items()}
    return Update(snapshot, messages, totals, roads, lines)


def _table_views(
    connection: Connection, old: TableSnapshot | None, snapshot: TableSnapshot
) -> dict[str, View]:
    state = TableState.of(snapshot)
    views: dict[str, View] = {"table": TableMessage(table=state)}
    # A round can end and the next open in one commit. Its end must still be sent.
    ended, before = state.last_round, old and old.round
    if ended and old and before and before.id == ended.id and not before.finished:
        views["ended"] = RoundMessage(round=ended)
        # A solo shoe is replaced in that commit too, so its last roads are sent only here.
        if snapshot.shoe and snapshot.shoe.id != ended.shoe:
            last_roads = read_roads(connection, old.shoe)
            views["ended_roads"] = RoadsMessage(table=state.id, roads=last_roads)
    if snapshot.round:
        views["round"] = RoundMessage(round=RoundView.of(snapshot.round))
    return views


def _looks_same(old: TableSnapshot, new: TableSnapshot) -> bool:
    """Whether no more has changed than a chip changes, which leaves table and round as they are."""
    if old.game is None or new.game is None or old.terms is not new.terms:
        return False
    by_chip = {name: getattr(new.game, name) for name in ("version", "totals", "step_at")}
    return replace(old, game=replace(old.game, **by_chip)) == new


def read_roads(connection: Connection, shoe: Shoe | None) -> RoadsView:
    if shoe is None:
        return RoadsView.of(None, [])
    return RoadsView.of(shoe.id, rounds.finished_in(connection, shoe.id))


def _only_round_added(old: Shoe | None, snapshot: TableSnapshot) -> Round | None:
    """The round that has just finished, if that is the one change to the shoe.

    A void or a correction of an earlier round gives the shoe a version of its own.
    """
    new, round = snapshot.shoe, snapshot.latest_finished
    if old is None or new is None or round is None:
        return None
    expected = old.id, old.version + 1, old.rounds + 1
    return round if (new.id, new.version, new.rounds) == expected else None


def _same(old: Game | None, new: Game, *versions: str) -> bool:
    return old is not None and bool(attrgetter(*versions)(old) == attrgetter(*versions)(new))


def _same_winners(old: TableSnapshot, new: TableSnapshot) -> bool:
    before, after = (each.game and each.game.winners_version for each in (old, new))
    return before == after and old.latest_settled == new.latest_settled


def _read_tournaments(connection: Connection, game: Game) -> TournamentsMessage:
    shown = tournaments.on_show(connection, game.id)
    views = [TournamentState.of(each, tournaments.standings(connection, each.id)) for each in shown]
    return TournamentsMessage(table=game.table_id, tournaments=views)
