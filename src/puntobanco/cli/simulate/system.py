"""A betting system in `simulate`: its plan from the options, and the report on its sessions."""

from puntobanco.analysis.simulator.own import strategy
from puntobanco.analysis.simulator.sessions import Plan, Sessions
from puntobanco.analysis.simulator.table import Table
from puntobanco.cli.shared.output import counted, print_table, signed
from puntobanco.rules.errors import BadInput
from puntobanco.rules.money import format_amount, parse_amount

_PERCENTILES = (1, 5, 25, 50, 75, 95, 99)


def read_sessions(
    table: Table,
    bets: list[str],
    rounds: int,
    name: str,
    unit: str | None,
    bankroll: str | None,
    session: int | None,
) -> Sessions:
    if len(bets) > 1:
        raise BadInput("a strategy has one main bet, so give --bet once")
    if session and session > rounds:
        raise BadInput(f"--rounds {rounds} is too few for one session of {session}")
    bet = bets[0] if bets else "banker"
    first = table.range(bet).min if unit is None else parse_amount(unit)
    funds = 100 * first if bankroll is None else parse_amount(bankroll)
    return Sessions(Plan(table, bet, strategy(name), first, funds, session or min(200, rounds)))


def played_bets(sessions: Sessions) -> list[str]:
    return list(sessions.results.by_bet) or [sessions.plan.bet]


def title(name: str, sessions: Sessions) -> str:
    plan, bets = sessions.plan, ", ".join(played_bets(sessions))
    unit, bankroll, highest = map(format_amount, (plan.unit, plan.bankroll, plan.limits.max))
    return f"{name} on {bets}: unit {unit}, maximum {highest}, bankroll {bankroll}"


def sessions_json(name: str, sessions: Sessions) -> dict[str, object]:
    plan, results = sessions.plan, sessions.results
    return {
        "name": name,
        "bet": plan.bet,
        "unit": format_amount(plan.unit),
        "bankroll": format_amount(plan.bankroll),
        "session_rounds": plan.rounds,
        "sessions": results.sessions,
        "ruin": results.ruin,
        "ruin_stderr": results.ruin_stderr,
        "ahead": results.ahead / results.sessions,
        "staked": format_amount(results.staked),
        "net": format_amount(results.net),
        "percentiles": {p: format_amount(results.percentile(p)) for p in _PERCENTILES},
        "bets": {
            bet: {"staked": format_amount(staked), "net": format_amount(net)}
            for bet, (staked, net) in results.by_bet.items()
        },
    }


def print_sessions(name: str, sessions: Sessions) -> None:
    results = sessions.results
    count = results.sessions
    print(f"\n{title(name, sessions)}")
    print(f"{counted(count, 'session')} of {counted(sessions.plan.rounds, 'round')}\n")
    print(f"Ruined       {results.ruin:.2%} (std. error {results.ruin_stderr:.2%})")
    print(f"Ended ahead  {results.ahead / count:.2%}")
    print(f"Mean staked  {format_amount(round(results.staked / count))}")
    share = f" ({results.net / results.staked:+.2%} of stakes)" if results.staked else ""
    print(f"Mean net     {signed(round(results.net / count))}{share}\n")
    if len(results.by_bet) > 1:
        rows = (
            (bet, format_amount(round(staked / count)), signed(round(net / count)))
            for bet, (staked, net) in results.by_bet.items()
        )
        print_table(("Bet", "Mean staked", "Mean net"), rows)
        print()
    balances = (format_amount(results.percentile(percent)) for percent in _PERCENTILES)
    print_table(("Percentile", *map(str, _PERCENTILES)), [("Last balance", *balances)])
