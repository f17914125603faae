"""Auditing tournaments: each is played again from its rounds, and compared with its record."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import Connection, select

from puntobanco.game.round import Phase, Round
from puntobanco.game.tournament import Entrant, Tournament, judge, with_prizes
from puntobanco.game.transfers import Kind, stack
from puntobanco.rules.bets import HAND_BETS
from puntobanco.rules.money import format_amount as amount
from puntobanco.store import rounds, schema, slips
from puntobanco.store.ledger import ACCOUNTS
from puntobanco.store.tournaments import ENTRANTS, TOURNAMENTS

_SIGNS = {Kind.BUY_IN: -1, Kind.BUY_IN_RETURNED: 1, Kind.PRIZE: 1}


def check(connection: Connection) -> Iterator[str]:
    credits: dict[str, Counter[str]] = defaultdict(Counter)
    transfer = schema.transfers.c
    query = select(*transfer["key", "kind", "user_id", "amount"]).where(transfer.kind.in_(_SIGNS))
    for key, kind, user_id, cents in connection.execute(query):
        credits[key.partition(":")[0]][user_id] += _SIGNS[kind] * cents
    for tournament in TOURNAMENTS.where(connection):
        entrants = ENTRANTS.some(connection, [tournament.id])
        problems = [
            *_credits(tournament, entrants, credits.pop(tournament.id, Counter())),
            *_play(connection, tournament, entrants),
        ]
        yield from (f"tournament {tournament.id}: {problem}" for problem in problems)
    yield from (f"tournament {id} has transfers, but does not exist" for id in credits)


def _credits(
    tournament: Tournament, entrants: list[Entrant], booked: Counter[str]
) -> Iterator[str]:
    buy_in = 0 if tournament.status == "cancelled" else tournament.buy_in
    due = Counter({each.user_id: each.prize - buy_in for each in entrants})
    for user in sorted(due.keys() | booked.keys()):
        if booked[user] != due[user]:
            got, owed = amount(booked[user]), amount(due[user])
            yield f"the ledger gives {user} {got} in prizes less buy-ins, where {owed} is due"


def _play(connection: Connection, stored: Tournament, recorded: list[Entrant]) -> Iterator[str]:
    query = rounds.QUERY.where(schema.rounds.c.tournament_id == stored.id)
    every_round = rounds.fetch(connection, query.order_by(schema.rounds.c.tournament_round))
    settled = [round for round in every_round if round.phase is Phase.SETTLED]
    if [round.tournament_round for round in settled] != list(range(1, stored.played + 1)):
        yield f"its settled rounds are not the {stored.played} that it has counted"
        return
    entrants = [
        Entrant(stored.id, each.user_id, each.entered_at, stored.stack) for each in recorded
    ]
    stacks = Counter({each.user_id: stored.stack for each in recorded})
    for played, round in enumerate(settled):
        before = replace(stored, played=played, minimum=round.terms.limits.min)
        before, entrants = judge(before, entrants, stacks)
        if before.decided:
            yield f"round {round.id} was played after its end"
        yield from _add_round(connection, round, entrants, stacks)
    # The minimum is first recorded at the start.
    if stored.minimum:
        judged, entrants = judge(stored, entrants, stacks)
        if judged.decided != stored.decided or (stored.status == "finished" and not judged.decided):
            yield "it did not end when its rounds say"
        yield from _stacks(connection, stored, stacks, every_round)
    if stored.status == "finished":
        entrants = with_prizes(stored, entrants)
    for each in sorted(set(recorded) - set(entrants), key=lambda each: each.user_id):
        yield f"the stack, place or prize of {each.user_id} does not follow from its rounds"


def _add_round(
    connection: Connection, round: Round, entrants: list[Entrant], stacks: Counter[str]
) -> Iterator[str]:
    placed = [slip for slip in slips.of_rounds(connection, [round.id]) if slip.spots]
    hands = {slip.user_id: sum(hand in slip.spots for hand in HAND_BETS) for slip in placed}
    if hands != {each.user_id: 1 for each in entrants if each.is_in}:
        yield f"round {round.id} does not have one hand from each entrant still in, and no others"
    for slip in placed:
        stacks[slip.user_id] += slip.returned - slip.staked


def _stacks(
    connection: Connection, stored: Tournament, stacks: Counter[str], every_round: list[Round]
) -> Iterator[str]:
    due = {stack(stored.id, user): cents for user, cents in stacks.items()}
    for slip in slips.of_rounds(
        connection, [round.id for round in every_round if not round.finished]
    ):
        account = stack(stored.id, slip.user_id)
        due[account] = due.get(account, 0) - slip.staked
    held = {account.id: account.balance for account in ACCOUNTS.some(connection, due)}
    for account, cents in sorted(due.items()):
        if (balance := held.get(account, 0)) != cents:
            yield f"{account} holds {amount(balance)}, but its rounds leave {amount(cents)}"
