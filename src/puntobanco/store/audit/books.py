"""Auditing the books as a whole: the ledger, the stakes on the felt, and the daily takings."""

from collections import Counter
from collections.abc import Callable, Iterator

from sqlalchemy import Connection, exists, func, select

from puntobanco.game.round import Phase
from puntobanco.game.times import DAY, format_time
from puntobanco.game.transfers import CAGE, METER, Kind, felt, may_overdraw
from puntobanco.rules.money import format_amount as amount
from puntobanco.store import schema
from puntobanco.store.takings import DAY_FILED

Progress = Callable[[int], None]
"""It is called with the number of rows that have just been checked."""

_OUTSIDE_ROUNDS = {
    (Kind.WELCOME, CAGE, "wallet"),
    (Kind.REFILL, CAGE, "wallet"),
    (Kind.ADJUSTMENT, CAGE, "wallet"),
    (Kind.ADJUSTMENT, "wallet", CAGE),
    (Kind.REPAYMENT, "wallet", "debt"),
    (Kind.METER_SEED, CAGE, METER),
    (Kind.STARTING_STACK, "house", "stack"),
    (Kind.BUY_IN, "wallet", CAGE),
    (Kind.BUY_IN_RETURNED, CAGE, "wallet"),
    (Kind.PRIZE, CAGE, "wallet"),
    (Kind.FRESH_START, CAGE, "wallet"),
    (Kind.FRESH_START, "wallet", CAGE),
    (Kind.FRESH_START, CAGE, "debt"),
    (Kind.TRANSFER_IN, "partner", "wallet"),
    (Kind.TRANSFER_OUT, "wallet", "partner"),
}
_transfer, _slip, _round = schema.transfers.c, schema.slips.c, schema.rounds.c


def replay(connection: Connection, progress: Progress) -> Iterator[str]:
    """Replay every transfer, and compare the running and the final balances."""
    balances: Counter[str] = Counter()
    query = select(
        _transfer.key,
        _transfer.kind,
        _transfer.round_id,
        _transfer.amount,
        _transfer.source,
        _transfer.source_balance,
        _transfer.target,
        _transfer.target_balance,
    ).order_by(_transfer.id)
    for page in connection.execute(query.execution_options(yield_per=5000)).partitions():
        for key, kind, round_id, cents, source, source_balance, target, target_balance in page:
            if round_id is None and (kind, _prefix(source), _prefix(target)) not in _OUTSIDE_ROUNDS:
                yield f"transfer {key} is of a kind that only a round can make"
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
    named = select(_transfer.round_id).where(_transfer.round_id.is_not(None)).distinct().subquery()
    for id in connection.scalars(
        select(named).where(~exists().where(_round.id == named.c.round_id))
    ):
        yield f"round {id} has transfers, but does not exist"


def stranded(connection: Connection) -> Iterator[str]:
    game, account = schema.games.c, schema.accounts.c
    unfinished = _round.finished_at.is_(None)
    whose = func.coalesce(_round.tournament_id, _round.game_id)
    stakes = select(whose, func.sum(_slip.staked)).join_from(schema.rounds, schema.slips)
    sums = connection.execute(stakes.where(unfinished).group_by(whose))
    at_stake = {felt(id): int(cents) for id, cents in sums}
    held = select(account.id, account.balance).where(
        account.id.startswith(felt("")), account.balance != 0
    )
    on_felt = {id: cents for id, cents in connection.execute(held)}  # noqa: C416
    for id in sorted(at_stake.keys() | on_felt.keys()):
        if (cents := on_felt.get(id, 0)) != (staked := at_stake.get(id, 0)):
            yield f"{id} holds {amount(cents)}, but its open stakes come to {amount(staked)}"
    open_rounds = select(_round.id, whose, game.round_id, game.due_at).join(schema.games)
    for id, felt_of, present, due_at in connection.execute(open_rounds.where(unfinished)):
        if id != present or (due_at is None and at_stake.get(felt(felt_of))):
            yield f"round {id} is stranded: nothing will finish it"


def takings(connection: Connection) -> Iterator[str]:
    taking = schema.takings.c
    paid = select(_round.table_id, DAY_FILED, _slip.staked, _slip.returned).join(schema.slips)
    paid = paid.where(_round.phase == Phase.SETTLED, _round.tournament_id.is_(None))
    reported = select(taking.table_id, taking.day, taking.turnover, taking.returned)
    off: Counter[tuple[str, int, str]] = Counter()
    for query, sign in (paid, 1), (reported, -1):
        # The sums are made here, since the database would first sort every slip.
        for table, day, staked, returned in connection.execute(
            query.execution_options(yield_per=5000)
        ):
            off[table, day, "turnover"] += sign * staked
            off[table, day, "returns"] += sign * returned
    for (table, day, what), cents in sorted(off.items()):
        if cents:
            date = format_time(day * DAY)[:10]
            yield f"the takings of {table} on {date} miss the slips' {what} by {amount(cents)}"


def _prefix(account: str) -> str:
    return account.partition(":")[0]
