"""The audit. It reads one snapshot, a page at a time, and trusts no stored result."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from sqlalchemy import Connection, func, select

from puntobanco.game import meter, settlement
from puntobanco.game.meter import MeterMove
from puntobanco.game.round import Phase, Round
from puntobanco.game.shoe import Shoe, Shuffle
from puntobanco.game.slip import Slip
from puntobanco.game.transfers import METER, Kind, debt, felt, may_overdraw, wallet
from puntobanco.rules.money import format_amount as amount
from puntobanco.rules.shuffle import shuffle as provable_shuffle
from puntobanco.store import rounds, schema, slips
from puntobanco.store.games import SHOES
from puntobanco.store.meter import MOVES

Progress = Callable[[int], None]
"""Told how many more rows have been checked, out of `size`."""

_PAGE = 300
_SLIPS_AT_ONCE = 5000
_transfer, _slip, _round = schema.transfers.c, schema.slips.c, schema.rounds.c


def size(connection: Connection) -> int:
    counted = schema.transfers, schema.rounds, schema.slips, schema.shoes
    return sum(connection.scalar(select(func.count()).select_from(t)) or 0 for t in counted)


def audit(
    connection: Connection, progress: Progress = lambda _: None, shuffle: Shuffle = provable_shuffle
) -> Iterator[str]:
    """Everything that is off, a sentence each."""
    yield from _ledger(connection, progress)
    yield from _stranded(connection)
    yield from _shoes(connection, progress, shuffle)
    for page in _round_pages(connection):
        yield from _rounds(connection, page, progress)
    yield from _takings(connection)


def _ledger(connection: Connection, progress: Progress) -> Iterator[str]:
    """Replay every transfer, and compare the running and the final balances."""
    balances: Counter[str] = Counter()
    query = select(
        _transfer.key,
        _transfer.amount,
        _transfer.source,
        _transfer.source_balance,
        _transfer.target,
        _transfer.target_balance,
    ).order_by(_transfer.id)
    for page in connection.execute(query.execution_options(yield_per=5000)).partitions():
        for key, cents, source, source_balance, target, target_balance in page:
            for account, moved, stated in (
                (source, -cents, source_balance),
                (target, cents, target_balance),
            ):
                if balances[account] + moved != stated:
                    yield f"transfer {key}: the balance of {account} does not follow from the last"
                if stated < 0 and not may_overdraw(account):
                    yield f"transfer {key} overdraws {account}"
                balances[account] = stated
        progress(len(page))
    total = 0
    for account, balance in connection.execute(select(*schema.accounts.c["id", "balance"])):
        total += balance
        if balance != (booked := balances.pop(account, 0)):
            yield f"{account} holds {amount(balance)}, but its entries come to {amount(booked)}"
    yield from (f"{account} has entries, but does not exist" for account in balances)
    if total:
        yield f"the accounts come to {amount(total)}, and not to zero"


def _stranded(connection: Connection) -> Iterator[str]:
    game, account = schema.games.c, schema.accounts.c
    unfinished = _round.finished_at.is_(None)
    stakes = select(_round.game_id, func.sum(_slip.staked)).join(schema.slips).where(unfinished)
    at_stake = {
        felt(id): int(cents) for id, cents in connection.execute(stakes.group_by(_round.game_id))
    }
    held = select(account.id, account.balance).where(
        account.id.startswith(felt("")), account.balance != 0
    )
    on_felt = {id: cents for id, cents in connection.execute(held)}  # noqa: C416
    for id in sorted(at_stake.keys() | on_felt.keys()):
        if (cents := on_felt.get(id, 0)) != (staked := at_stake.get(id, 0)):
            yield f"{id} holds {amount(cents)}, but its open stakes come to {amount(staked)}"
    open_rounds = select(_round.id, game.id, game.round_id, game.due_at).join(schema.games)
    for id, game_id, present, due_at in connection.execute(open_rounds.where(unfinished)):
        if id != present or (due_at is None and at_stake.get(felt(game_id))):
            yield f"round {id} is stranded: nothing will finish it"


def _shoes(connection: Connection, progress: Progress, shuffle: Shuffle) -> Iterator[str]:
    id, last = schema.shoes.c.id, ""
    while page := SHOES.fetch(connection, SHOES.query.where(id > last).order_by(id).limit(_PAGE)):
        for shoe in page:
            seed, client_seed = shoe.server_seed or b"", shoe.client_seed or ""
            if shoe.cards and shoe.cards != tuple(shuffle(seed, client_seed, shoe.rules.decks)):
                yield f"shoe {shoe.id}: its order does not follow from its seeds"
        progress(len(page))
        last = page[-1].id


def _round_pages(connection: Connection) -> Iterator[list[Round]]:
    """Rounds in lists whose slips fit in memory together."""
    last = ""
    while page := rounds.fetch(
        connection, rounds.QUERY.where(_round.id > last).order_by(_round.id).limit(_PAGE)
    ):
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
        last = page[-1].id


def _rounds(connection: Connection, page: list[Round], progress: Progress) -> Iterator[str]:
    ids = [round.id for round in page]
    shoes = {
        s.id: s for s in SHOES.where(connection, schema.shoes.c.id.in_({r.shoe_id for r in page}))
    }
    moves = {m.round_id: m for m in MOVES.where(connection, schema.meter_moves.c.round_id.in_(ids))}
    slips_of = defaultdict(list)
    for slip in slips.of_rounds(connection, ids):
        slips_of[slip.round_id].append(slip)
    gains: dict[str, Counter[str]] = defaultdict(Counter)
    pots = {}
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
    for round in page:
        theirs, gained = slips_of[round.id], gains[round.id]
        problems = list(_cards(round, shoes[round.shoe_id])) or [
            *_meter(
                round, theirs, moves.get(round.id), gained.pop(METER, 0), pots.get(round.id, 0)
            ),
            *(problem for slip in theirs for problem in _pay(round, slip, gained)),
            *(f"{a} took part without a slip" for a in gained if a.startswith(wallet(""))),
        ]
        yield from (f"round {round.id}: {problem}" for problem in problems)
        progress(1 + len(theirs))


def _cards(round: Round, shoe: Shoe) -> Iterator[str]:
    if round.phase is Phase.SETTLED and round.coup.next_side:
        yield "it is settled, but its hands are not finished"
    in_shoe = shoe.cards[round.offset : round.offset + len(round.entries)]
    if shoe.server_seed and not round.shown == round.coup.cards == in_shoe:
        yield "its cards are not those of its shoe"


def _meter(
    round: Round, theirs: list[Slip], move: MeterMove | None, gained: int, pot: int
) -> Iterator[str]:
    bet = round.terms.meter_bet and round.terms.meter_bet[0]
    stakes = [slip.spots[bet].stake for slip in theirs if bet and bet in slip.spots]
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
    if (slip.finished_at is None) == round.finished:
        yield f"the slip of {user} is stranded"
    for bet, spot in slip.spots.items():
        due = spot.stake if round.phase is Phase.VOID else None
        if bet not in round.terms.open_bets or spot.stake > round.terms.limits.range(bet).max:
            yield f"{user} has a stake on {bet} that its terms do not allow"
        elif round.phase is Phase.SETTLED:
            due = settlement.returned(round, bet, spot.stake)
            if spot.confirmed != spot.stake or slip.lacks(bet, round.terms):
                yield f"{user} played {bet} unconfirmed or under its minimum"
        if spot.returned != due:
            paid, owed = amount(spot.returned or 0), amount(due or 0)
            yield f"{user} got {paid} on {bet}, where the cards say {owed}"
    booked, net = gained.pop(wallet(user), 0) + gained[debt(user)], slip.returned - slip.staked
    if booked != net:
        yield f"the ledger gives {user} {amount(booked)}, but the slip says {amount(net)}"


def _takings(connection: Connection) -> Iterator[str]:
    taking = schema.takings.c
    reported = select(func.sum(taking.turnover), func.sum(taking.returned))
    paid = select(func.sum(_slip.staked), func.sum(_slip.returned)).join(schema.rounds)
    sums = [
        [int(cents or 0) for cents in connection.execute(query).one()]
        for query in (reported, paid.where(_round.phase == Phase.SETTLED))
    ]
    if sums[0] != sums[1]:
        yield "the daily takings do not come to what the settled slips say"
