"""The test of a dealer's table: could honest cards have given these results?

The normal curve would raise a false alarm at one rare win. So each check uses a bound on the chance
that holds for any number of rounds, and the checks share one threshold between them.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.rules.coup import Winner
from puntobanco.server.office import returns, wording
from puntobanco.store import tables
from puntobanco.store.office import reports
from puntobanco.store.office.reports import Scope, Taking

FALSE_ALARMS = 1e-4
LATEST_ROUNDS = 1000


class Check(NamedTuple):
    finding: str
    chance: float
    """At least the chance that honest cards stray this far, to either side."""


class Verdict(NamedTuple):
    table_id: str
    rounds: int
    findings: list[str]


def check(connection: Connection, scope: Scope) -> list[Verdict]:
    """A verdict on each dealer's table in the scope."""
    verdicts = []
    for table in tables.listed(connection, retired_too=True):
        if table.setup.kind.real_cards and scope.table_id in (None, table.id):
            own = Scope(scope.first_day, scope.last_day, table.id)
            winners = reports.winners(connection, own, LATEST_ROUNDS)
            findings = judge(winners, reports.takings(connection, own, "bet"), table.setup.decks)
            verdicts.append(Verdict(table.id, winners.total(), findings))
    return verdicts


def judge(winners: Counter[Winner], takings: Iterable[Taking], decks: int) -> list[str]:
    checks = [*_winners(winners, decks), *_payouts(takings)]
    return [each.finding for each in checks if each.chance * len(checks) < FALSE_ALARMS]


def _winners(winners: Counter[Winner], decks: int) -> Iterator[Check]:
    """Chernoff's bound on how often each result came."""
    rounds = winners.total()
    if not rounds:
        return
    from puntobanco.analysis import odds

    chances = odds(decks=decks)
    for winner in Winner:
        seen, due = winners[winner] / rounds, chances[winner].win
        divergence = sum(a * math.log(a / b) for a, b in ((seen, due), (1 - seen, 1 - due)) if a)
        finding = (
            f"{winner.title()} came in {winners[winner]:,} of the latest {rounds:,} rounds, "
            f"where {due * rounds:,.1f} would be usual."
        )
        yield Check(finding, 2 * math.exp(-rounds * divergence))


def _payouts(takings: Iterable[Taking]) -> Iterator[Check]:
    """Hoeffding's bound on what each bet returned. It sees wins that favour the big stakes."""
    for bet, group in returns.grouped(takings).items():
        spread = sum(
            (returns.theory(each.bet, each.pays, each.decks).most or math.inf) ** 2
            * each.turnover_squares
            for each in group
        )
        if 0 < spread < math.inf:
            paid = returns.Return.of(group)
            name = wording.bet_name(str(bet), group[0].pays)
            finding = (
                f"{name} returned {paid.actual:,.1%} of its turnover over "
                f"{paid.stakes:,} bets, where {paid.theoretical:.1%} is due."
            )
            yield Check(finding, 2 * math.exp(-2 * (paid.returned - paid.expected) ** 2 / spread))
