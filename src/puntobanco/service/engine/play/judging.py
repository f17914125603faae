"""Moving a tournament on: its start, the judging after each round, and its end."""

from dataclasses import replace

from puntobanco.game.round import Phase, Round
from puntobanco.game.tournament import Tournament, judge, with_prizes
from puntobanco.game.transfers import CAGE, Kind, Transfer, felt, house, stack, wallet
from puntobanco.model.partner import Result
from puntobanco.service.engine.batch import Batch


def start(batch: Batch, tournament: Tournament) -> None:
    id = tournament.id
    stacks = {e.user_id: stack(id, e.user_id) for e in batch.tournaments.every_entrant(id)}
    batch.open_accounts(felt(id), house(id), *stacks.values())
    batch.post(
        Transfer(account, Kind.STARTING_STACK, house(id), account, tournament.stack, user_id=user)
        for user, account in stacks.items()
    )
    batch.game.tournament_id = id
    batch.tournaments.tell_entrants(id)
    _judge(batch, replace(tournament, status="running"))


def count_round(batch: Batch, round: Round) -> None:
    """Call this once a round has been paid, corrected or voided."""
    if (running := batch.tournaments.running) and round.tournament_round:
        played = round.tournament_round - (round.phase is Phase.VOID)
        _judge(batch, replace(running, played=played))


def follow_minimum(batch: Batch) -> None:
    """Who can afford the next round depends on the table's minimum, which staff may change."""
    running, round = batch.tournaments.running, batch.unfinished_round
    in_play = round and round.tournament_id
    if running and not in_play and running.minimum != batch.table.setup.terms.limits.min:
        _judge(batch, running)


def finish(batch: Batch, tournament: Tournament) -> None:
    entrants = with_prizes(tournament, batch.tournaments.every_entrant(tournament.id))
    for each in entrants:
        pay_from_cage(batch, tournament, each.user_id, Kind.PRIZE, each.prize)
    batch.tournaments.put_entrants(entrants)
    _end(batch, replace(tournament, status="finished"))


def cancel(batch: Batch, tournament: Tournament) -> None:
    """Return the buy-ins. The caller voids a round of the tournament that is still in play."""
    for each in batch.tournaments.every_entrant(tournament.id):
        pay_from_cage(batch, tournament, each.user_id, Kind.BUY_IN_RETURNED, tournament.buy_in)
    _end(batch, replace(tournament, status="cancelled"))


def pay_from_cage(batch: Batch, tournament: Tournament, user: str, kind: Kind, cents: int) -> None:
    """A player may enter and leave many times, so the key holds the wallet's revision."""
    key = f"{tournament.id}:{user}:{kind}:{batch.books.funds(user).revision}"
    batch.post([Transfer(key, kind, CAGE, wallet(user), cents, None, user, tournament.name)])
    if cents:
        batch.add_result(Result(user, "tournament", cents, tournament_id=tournament.id))


def _judge(batch: Batch, tournament: Tournament) -> None:
    entrants = batch.tournaments.every_entrant(tournament.id)
    stacks = {e.user_id: batch.books.balance(stack(tournament.id, e.user_id)) for e in entrants}
    tournament = replace(tournament, minimum=batch.table.setup.terms.limits.min)
    tournament, entrants = judge(tournament, entrants, stacks)
    batch.tournaments.put_entrants(entrants)
    tournament = batch.tournaments.put(tournament, batch.now)
    if tournament.decided and batch.game.kind.automatic:
        finish(batch, tournament)


def _end(batch: Batch, tournament: Tournament) -> None:
    if batch.game.tournament_id == tournament.id:
        batch.game.tournament_id = None
    batch.tournaments.tell_entrants(tournament.id)
    batch.tournaments.put(replace(tournament, ended_at=batch.now), batch.now)
