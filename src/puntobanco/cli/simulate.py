"""`puntobanco simulate`"""

import json
import os
import secrets
import sys
import time
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.progress import Progress

from puntobanco.analysis import odds
from puntobanco.analysis.finishes import Ints
from puntobanco.analysis.simulator.sessions import Plan, Results, Sessions
from puntobanco.analysis.simulator.strategies import LADDERS
from puntobanco.analysis.simulator.strategies import strategy as find_strategy
from puntobanco.cli import INTERRUPTED
from puntobanco.cli.shared.options import AsJson, Pays, Variant, read_bets, read_pays
from puntobanco.cli.shared.output import console, counted, print_table, signed
from puntobanco.rules.errors import BadInput
from puntobanco.rules.limits import TIERS, tier
from puntobanco.rules.money import format_amount, parse_amount
from puntobanco.rules.shoe import DECKS, ShoeRules

if TYPE_CHECKING:
    from puntobanco.analysis.simulator.dealer import Dealer, Measured

app = typer.Typer()

_MAX_ROUNDS = 10**13
_MAX_WORKERS = 256
_MAX_SESSION = 10_000
_PERCENTILES = (1, 5, 25, 50, 75, 95, 99)


def _text(metavar: str, help: str) -> object:
    return typer.Option(metavar=metavar, help=help)


@app.command()
def simulate(
    rounds: Annotated[int, typer.Option(min=1, max=_MAX_ROUNDS, help="Rounds to deal in all.")],
    seed: Annotated[int | None, typer.Option(min=0, help="Random unless given.")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=_MAX_WORKERS, help="One for each core unless given.")
    ] = None,
    bet: Annotated[
        list[str] | None, _text("BET", "Show only this bet; a strategy plays it.")
    ] = None,
    variant: Variant = "classic",
    pays: Pays = None,
    decks: Annotated[int, typer.Option(help="Decks in the shoe.")] = DECKS,
    strategy: Annotated[str | None, _text("NAME", f"{', '.join(LADDERS)} or FILE.py:NAME.")] = None,
    bankroll: Annotated[str | None, _text("AMOUNT", "100 units unless given.")] = None,
    limits: Annotated[str | None, _text("TIER", f"{', '.join(TIERS)}; 5-500 unless given.")] = None,
    unit: Annotated[str | None, _text("AMOUNT", "The first stake; else the minimum.")] = None,
    session: Annotated[
        int | None, typer.Option(min=1, max=_MAX_SESSION, help="A session's rounds; else 200.")
    ] = None,
    plot: Annotated[Path | None, _text("FILE", "Draw the sessions, as PNG, SVG or PDF.")] = None,
    as_json: AsJson = False,
) -> None:
    """Deal whole shoes, with burn and cut card, and measure each bet's return.

    Any of --strategy, --bankroll, --limits, --unit, --session and --plot also cuts the rounds
    into sessions, and plays each from a fresh bankroll. Ctrl-C gives the result so far.
    """
    table, rules = read_pays(variant, pays), ShoeRules(decks)
    shown = read_bets(table, bet)
    name, sessions = strategy or "flat", None
    if any(option is not None for option in (strategy, bankroll, limits, unit, session, plot)):
        if len(shown) > 1:
            raise BadInput("a strategy plays one bet, so give --bet once")
        if session and session > rounds:
            raise BadInput(f"--rounds {rounds} is too few for one session of {session}")
        shown = shown or ["banker"]
        spot = tier(limits or "5-500").range(shown[0])
        first = spot.min if unit is None else parse_amount(unit)
        funds = 100 * first if bankroll is None else parse_amount(bankroll)
        length = session or min(200, rounds)
        sessions = Sessions(Plan(table, shown[0], find_strategy(name), spot, first, funds, length))
    if not find_spec("numba") or (plot and not find_spec("matplotlib")):
        raise BadInput(
            "simulate needs the extra sim: in the project's folder, pip install '.[sim]'"
        )
    from puntobanco.analysis.simulator.dealer import Dealer, rounds_in

    if plot:
        from puntobanco.analysis.simulator.plot import check_target, save_plot

        check_target(plot)
    seed = secrets.randbits(32) if seed is None else seed
    dealer = Dealer(table, seed, rules)
    counts, seconds, stopped = _run(dealer, rounds, workers or _cores(), sessions)
    if not (played := rounds_in(counts)):
        raise KeyboardInterrupt
    measured = dealer.measure(counts)
    exact = odds(table, decks=decks)
    bets = {each: (measured[each], exact[each].rtp) for each in shown or table}
    summary = _summary(name, sessions) if sessions and sessions.results.sessions else None
    if as_json:
        figures = {each: {**m._asdict(), "exact": rtp} for each, (m, rtp) in bets.items()}
        run = {"rounds": played, "seconds": seconds, "seed": seed, "interrupted": stopped}
        print(json.dumps({**run, "bets": figures, "strategy": summary}))
    else:
        note = "Stopped early: " if stopped else ""
        print(f"{note}{counted(played, 'round')} in {seconds:.2f} s, from seed {seed}\n")
        _print_bets(bets)
        if sessions and summary:
            _print_sessions(name, sessions.plan, sessions.results)
    if plot and sessions and summary:
        save_plot(plot, _title(name, sessions.plan), sessions.plan, sessions.results)
    if stopped:
        raise typer.Exit(INTERRUPTED)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _run(
    dealer: "Dealer", rounds: int, workers: int, sessions: Sessions | None
) -> tuple[Ints, float, bool]:
    """The counts, the seconds spent, and whether Ctrl-C ended the run."""
    counts, started, stopped = dealer.no_counts, time.perf_counter(), False
    bar = Progress(console=console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    try:
        with bar, closing(dealer.batches(rounds, workers, traced=bool(sessions))) as batches:
            task = bar.add_task("Dealing", total=rounds)
            for batch in batches:
                counts = counts + batch.counts
                if sessions:
                    sessions.add(dealer.lines(sessions.plan.bet, batch))
                bar.advance(task, batch.rounds)
            if sessions:
                sessions.flush()
    except KeyboardInterrupt:
        stopped = True
    return counts, time.perf_counter() - started, stopped


def _print_bets(bets: dict[str, tuple["Measured", float]]) -> None:
    rows = (
        (
            bet,
            *(f"{100 * figure:.4f}" for figure in (rtp, stderr, exact)),
            f"{(rtp - exact) / stderr:+.1f}" if stderr else "",
        )
        for bet, ((rtp, stderr), exact) in bets.items()
    )
    print_table(("Bet", "Return %", "Std. error", "Exact %", "Errors off"), rows)


def _title(name: str, plan: Plan) -> str:
    unit, bankroll, highest = map(format_amount, (plan.unit, plan.bankroll, plan.limits.max))
    return f"{name} on {plan.bet}: unit {unit}, maximum {highest}, bankroll {bankroll}"


def _summary(name: str, sessions: Sessions) -> dict[str, object]:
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
    }


def _print_sessions(name: str, plan: Plan, results: Results) -> None:
    count = results.sessions
    print(f"\n{_title(name, plan)}")
    print(f"{counted(count, 'session')} of {counted(plan.rounds, 'round')}\n")
    print(f"Ruined       {results.ruin:.2%} (std. error {results.ruin_stderr:.2%})")
    print(f"Ended ahead  {results.ahead / count:.2%}")
    print(f"Mean staked  {format_amount(round(results.staked / count))}")
    share = f" ({results.net / results.staked:+.2%} of stakes)" if results.staked else ""
    print(f"Mean net     {signed(round(results.net / count))}{share}\n")
    balances = (format_amount(results.percentile(percent)) for percent in _PERCENTILES)
    print_table(("Percentile", *map(str, _PERCENTILES)), [("Last balance", *balances)])
