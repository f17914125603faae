"""Auditing each round's money: it paid what its cards and its terms say, and nothing else."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from sqlalchemy import Connection, func, select, tuple_

from puntobanco.game import meter, settlement
from puntobanco.game.meter import MeterMove
from puntobanco.game.round import Phase, Round
from puntobanco.game.slip import Slip
from puntobanco.game.transfers import METER, Kind, debt
from puntobanco.rules.money import format_amount as amount
from puntobanco.store import rounds, schema
from puntobanco.store.audit import corrections
from puntobanco.store.audit.books import Progress
from puntobanco.store.meter import MOVES
from puntobanco.store.slips import SLIPS

_PAGE = 300
_SLIPS_AT_ONCE = 5000
_transfer, _slip, _round = schema.transfers.c, schema.slips.c, schema.rounds.c


def pages(connection: Connection) -> Iterator[list[Round]]:
    """Rounds, shoe by shoe, in lists whose slips fit in memory together."""
    order, last = (_round.shoe_id, _round.number), ("", 0)
    in_order = rounds.QUERY.order_by(*order).limit(_PAGE)
    while page := rounds.fetch(connection, in_order.where(tuple_(*order) > last)):
        query = select(_slip.round_id, func.count()).where(_slip.round_id.in_([r.id for r in page]))
        counts = {id: n for id, n in connection.execute(query.group_by(_slip.round_id))}  # noqa: C416
        some: list[Round] = []
        held = 0
        for round in page:
            some.append(round)
            held += counts.get(round.id, 0)
            if held >= _SLIPS_AT_ONCE or round is page[-1]:
                yield some
                some, held = [], 0
        last = page[-1].shoe_id, page[-1].number


def check(connection: Connection, page: list[Round], progress: Progress) -> Iterator[str]:
    ids = [round.id for round in page]
    moves = {m.round_id: m for m in MOVES.where(connection, schema.meter_moves.c.round_id.in_(ids))}
    slips_of = defaultdict(list)
    # Reports, limits and standings read these two sums, and never the stakes themselves.
    summed = SLIPS.query.add_columns(_slip.staked, _slip.returned)
    for *fields, staked, returned in connection.execute(summed.where(_slip.round_id.in_(ids))):
        slip = Slip(*fields)
        slips_of[slip.round_id].append(slip)
        if (staked, returned) != (slip.staked, slip.returned):
            yield f"round {slip.round_id}: the sums on the slip of {slip.user_id} are wrong"
    gains: dict[str, Counter[str]] = defaultdict(Counter)
    pots, paid_again = {}, set()
    moved = select(*_transfer["round_id", "kind", "source", "target", "amount", "source_balance"])
    for id, kind, source, target, cents, left in connection.execute(
        moved.where(_transfer.round_id.in_(ids))
    ):
        # What a void does to the meter depends on later rounds; the replay has covered it.
        if kind is not Kind.VOID or METER not in (source, target):
            gains[id][source] -= cents
            gains[id][target] += cents
        if kind is Kind.METER_PRIZE:
            pots[id] = cents + left
        if kind is Kind.CORRECTION:
            paid_again.add(id)
    for round in page:
        theirs, gained = slips_of[round.id], gains[round.id]
        own = {round.felt, round.house}
        problems = [
            *_meter(
                round, theirs, moves.get(round.id), gained.pop(METER, 0), pots.get(round.id, 0)
            ),
            *(problem for slip in theirs for problem in _pay(round, slip, gained)),
            *(f"{a} took part without a slip" for a in gained if a not in own),
            *corrections.check(connection, round, theirs, round.id in paid_again),
        ]
        yield from (f"round {round.id}: {problem}" for problem in problems)
        progress(1 + len(theirs))


def _meter(
    round: Round, theirs: list[Slip], move: MeterMove | None, gained: int, pot: int
) -> Iterator[str]:
    stakes = meter.stakes_on_meter(round, theirs)
    if move is None or not stakes:
        if move or gained or round.meter_prize or (stakes and round.phase is Phase.SETTLED):
            yield "its record of the meter does not match its stakes"
        return
    due = meter.play_meter(round, stakes, meter.MeterState(max(pot - move.added, 0), {}))
    if (due.added, due.winners, due.taken, due.restart) != (
        move.added,
        move.winners,
        move.taken,
        move.restart,
    ):
        yield "it did not add to the meter, or share it out, as its terms say"
    if gained != due.added - due.taken + due.restart:
        yield f"the ledger moved the meter by {amount(gained)}, which is not what was due"
    if round.meter_prize != meter.prize_each(round, due):
        yield "its meter prize is not the winners' share"


def _pay(round: Round, slip: Slip, gained: Counter[str]) -> Iterator[str]:
    user = slip.user_id
    if slip.tournament_id != round.tournament_id:
        yield f"the slip of {user} mistakes a stack for credits, or credits for a stack"
    if (slip.finished_at is None) == round.finished:
        yield f"the slip of {user} is stranded"
    for bet, spot in slip.spots.items():
        due = spot.stake if round.phase is Phase.VOID else None
        if bet not in round.terms.open_bets or spot.stake > round.terms.range(bet).max:
            yield f"{user} has a stake on {bet} that its terms do not allow"
        elif round.phase is Phase.SETTLED:
            due = settlement.returned(round, bet, spot.stake)
            if spot.confirmed != spot.stake or slip.lacks(bet, round.terms):
                yield f"{user} played {bet} unconfirmed or under its minimum"
        if spot.returned != due:
            paid, owed = amount(spot.returned or 0), amount(due or 0)
            yield f"{user} got {paid} on {bet}, where the cards say {owed}"
    accounts = round.account_of(user), *([] if round.tournament_id else [debt(user)])
    booked, net = sum(gained.pop(account, 0) for account in accounts), slip.returned - slip.staked
    if booked != net:
        yield f"the ledger gives {user} {amount(booked)}, but the slip says {amount(net)}"
