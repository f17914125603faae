"""Dealing until the rounds are reached or Ctrl-C is pressed, and the report on each bet."""

import sys
import time
from collections.abc import Iterable
from contextlib import closing
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from rich.progress import Progress

from puntobanco.analysis import odds
from puntobanco.analysis.simulator import counter
from puntobanco.analysis.simulator.rounds import Rounds
from puntobanco.analysis.simulator.sessions import Sessions
from puntobanco.analysis.simulator.table import Table
from puntobanco.cli.shared.output import console, counted, percent, print_table
from puntobanco.rules.errors import BadInput

if TYPE_CHECKING:
    from puntobanco.analysis.simulator.dealer import Measured


class Run(NamedTuple):
    rounds: int
    seconds: float
    seed: int
    interrupted: bool
    measured: dict[str, "Measured"]


def check_installed(package: str) -> None:
    if not find_spec(package):
        raise BadInput(
            "simulate needs the extra sim: in the project's folder, pip install '.[sim]'"
        )


def deal(
    table: Table, rounds: int, seed: int, workers: int, player: Sessions | counter.Counter | None
) -> Run:
    check_installed("numba")
    from puntobanco.analysis.simulator.dealer import Dealer, rounds_in

    dealer = Dealer(table.pays, seed, table.rules)
    if isinstance(player, counter.Counter):
        batches = dealer.batches(rounds, workers, traced=True, shoes=counter.BATCH_SHOES)
    else:
        batches = dealer.batches(rounds, workers, traced=bool(player))
    counts, started, stopped = dealer.no_counts, time.perf_counter(), False
    bar = Progress(console=console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    try:
        with bar, closing(batches):
            task = bar.add_task("Dealing", total=rounds)
            for batch in batches:
                # Rounds are counted once they are played, so that Ctrl-C leaves the two in step.
                if player:
                    player.add(Rounds.of(dealer, batch))
                counts = counts + batch.counts
                bar.advance(task, batch.rounds)
            if isinstance(player, Sessions):
                player.flush()
    except KeyboardInterrupt:
        stopped = True
    seconds = time.perf_counter() - started
    if not (played := rounds_in(counts)):
        raise KeyboardInterrupt
    return Run(played, seconds, seed, stopped, dealer.measure(counts))


def run_json(run: Run, table: Table, bets: Iterable[str]) -> dict[str, object]:
    exact = odds(table.pays, decks=table.rules.decks)
    return {
        "rounds": run.rounds,
        "seconds": run.seconds,
        "seed": run.seed,
        "interrupted": run.interrupted,
        "bets": {bet: {**run.measured[bet]._asdict(), "exact": exact[bet].rtp} for bet in bets},
    }


def print_run(run: Run) -> None:
    note = "Stopped early: " if run.interrupted else ""
    print(f"{note}{counted(run.rounds, 'round')} in {run.seconds:.2f} s, from seed {run.seed}\n")


def print_bets(run: Run, table: Table, bets: Iterable[str]) -> None:
    known, rows = odds(table.pays, decks=table.rules.decks), []
    for bet in bets:
        (rtp, stderr), exact = run.measured[bet], known[bet].rtp
        percents = map(percent, (rtp, stderr, exact))
        rows.append((bet, *percents, f"{(rtp - exact) / stderr:+.1f}" if stderr else ""))
    print_table(("Bet", "Return %", "Std. error", "Exact %", "Errors off"), rows)
