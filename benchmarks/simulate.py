"""The simulator beside its baseline: `python benchmarks/simulate.py [--memory | --players]`.

The baseline is the shoes a second that NumPy's `Generator.permuted` shuffles, times 80 rounds.
`--players` times the counter and the strategies instead, as whole commands on one core.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
from commands import measure

from puntobanco import pay_table
from puntobanco.analysis.simulator.dealer import Dealer

TRIES = 7
ROUNDS_A_SHOE = 80
EXAMPLES = Path(__file__).parents[1] / "examples"
PLAYERS = {
    "counter, all classic side bets": (300_000, "--counter"),
    "counter, one bet": (300_000, "--counter", "--bet", "egalite_7"),
    "built-in system": (30_000_000, "--strategy", "martingale"),
    "own system": (2_000_000, "--strategy", EXAMPLES / "strategy.py"),
    "own system that reads the results": (1_000_000, "--strategy", EXAMPLES / "chop.py"),
    "own system that reads the roads": (50_000, "--strategy", EXAMPLES / "chop.py:once_it_shows"),
}


def per_cpu_second(work):
    start = time.process_time()
    return work() / (time.process_time() - start)


def baseline(dtype):
    generator = np.random.default_rng(1)
    shoes = np.tile(np.arange(416).astype(dtype), (1000, 1))
    for _ in range(30):
        generator.permuted(shoes, axis=1, out=shoes)
    return 30 * len(shoes) * ROUNDS_A_SHOE


def speed():
    dealer = Dealer(pay_table(), seed=1)
    cases = {
        "baseline, 8-bit cards": lambda: baseline(np.uint8),
        "baseline, 64-bit cards": lambda: baseline(np.int64),
        "simulator, one worker": lambda: sum(b.rounds for b in dealer.batches(3 * 10**7, 1)),
    }
    # Taken in turn, so that a busy machine slows them alike.
    tries = [[per_cpu_second(work) for work in cases.values()] for _ in range(TRIES)]
    best = np.max(tries, axis=0)
    for name, rate in zip(cases, best, strict=True):
        print(f"{name:24} {rate / 1e6:6.1f} million rounds a CPU second, best of {TRIES}")
    print(f"{best[-1] / max(best[:-1]):.1f} times the quicker baseline")


def memory():
    for rounds in (10**6, 10**9):
        output, _, peak = measure("simulate", "--json", "--rounds", rounds)
        result = json.loads(output)
        print(f"{rounds:13,} rounds on all cores: {result['seconds']:.2f} s, {peak:.0f} MB")


def players():
    def cpu_seconds(rounds, *options):
        words = "simulate", "--seed", 1, "--workers", 1, "--rounds", rounds, *options
        return min(measure(*words).cpu_seconds for _ in range(3))

    start = cpu_seconds(1)
    print(f"Rounds a CPU second, best of 3, less the {start:.1f} s that the command takes to start")
    for name, (rounds, *options) in PLAYERS.items():
        print(f"{name:34} {rounds / (cpu_seconds(rounds, *options) - start):12,.0f}")


if __name__ == "__main__":
    if "--memory" in sys.argv:
        memory()
    elif "--players" in sys.argv:
        players()
    else:
        speed()
