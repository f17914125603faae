"""The command itself, which picks who plays the rounds and which reports follow."""

import json
import os
import secrets
import sys

import typer

from puntobanco.cli import INTERRUPTED
from puntobanco.cli.shared.options import AsJson, Config, Pays, read_bets
from puntobanco.cli.simulate import options
from puntobanco.cli.simulate.counting import counter_json, print_counter, read_counter
from puntobanco.cli.simulate.dealing import check_installed, deal, print_bets, print_run, run_json
from puntobanco.cli.simulate.options import first_given, read_table
from puntobanco.cli.simulate.system import (
    played_bets,
    print_sessions,
    read_sessions,
    sessions_json,
    title,
)
from puntobanco.rules.errors import BadInput

app = typer.Typer()


@app.command()
def simulate(
    rounds: options.Rounds,
    seed: options.Seed = None,
    workers: options.Workers = None,
    bet: options.Bets = None,
    config: Config = None,
    table: options.TableId = None,
    variant: options.Variant = None,
    pays: Pays = None,
    decks: options.Decks = None,
    behind_cut: options.BehindCut = None,
    limits: options.Tier = None,
    strategy: options.Strategy = None,
    bankroll: options.Bankroll = None,
    unit: options.Unit = None,
    session: options.Session = None,
    plot: options.Plot = None,
    counter: options.Counter = False,
    tags: options.Tags = None,
    trigger: options.Trigger = None,
    close_side_bets_after: options.CloseAfter = None,
    as_json: AsJson = False,
) -> None:
    """Deal whole shoes, with burn and cut card, and measure each bet's return.

    Any of --strategy, --bankroll, --limits, --unit, --session and --plot also cuts the rounds
    into sessions, and plays each from a fresh bankroll.

    Any of --counter, --tags, --trigger and --close-side-bets-after plays a card counter instead,
    with and without a table's protections, to show whether a bet is safe to offer.

    Ctrl-C gives the result so far.
    """
    counting = first_given(
        counter=counter, tags=tags, trigger=trigger, close_side_bets_after=close_side_bets_after
    )
    system = first_given(
        strategy=strategy, bankroll=bankroll, unit=unit, session=session, plot=plot
    )
    if counting and system:
        raise BadInput(
            f"{counting} is for a counter and {system} for a betting system; run each alone"
        )
    at = read_table(
        table,
        config,
        bet or (),
        variant=variant,
        pays=pays,
        decks=decks,
        behind_cut=behind_cut,
        limits=limits,
    )
    shown, name, workers = read_bets(at.pays, bet), strategy or "flat", workers or _cores()
    sessions = counted = None
    if counting:
        counted = read_counter(at, shown, tags, trigger, close_side_bets_after, workers)
    elif system or limits is not None:
        sessions = read_sessions(at, shown, rounds, name, unit, bankroll, session)
    if plot:
        check_installed("matplotlib")
        from puntobanco.analysis.simulator.plot import check_target, save_plot

        check_target(plot)
    seed = secrets.randbits(32) if seed is None else seed
    run = deal(at, rounds, seed, workers, sessions or counted)
    if sessions:
        shown = list(dict.fromkeys([*played_bets(sessions), sessions.plan.bet]))
    finished = sessions if sessions and sessions.results.sessions else None
    if as_json:
        players = {
            "strategy": sessions_json(name, finished) if finished else None,
            "counter": counter_json(counted) if counted else None,
        }
        print(json.dumps(run_json(run, at, shown or at.pays) | players))
    else:
        print_run(run)
        if counted:
            print_counter(counted, at)
        else:
            print_bets(run, at, shown or at.pays)
        if finished:
            print_sessions(name, finished)
    if plot and finished:
        save_plot(plot, title(name, finished), finished.plan, finished.results)
    if run.interrupted:
        raise typer.Exit(INTERRUPTED)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
