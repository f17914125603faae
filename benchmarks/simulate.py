"""The simulator beside its baseline, and its memory: `python benchmarks/simulate.py [--memory]`.

The baseline is the shoes a second that NumPy's `Generator.permuted` shuffles, times 80 rounds.
"""

import json
import sys
import time

import numpy as np
from commands import measure

from puntobanco import pay_table
from puntobanco.analysis.simulator.dealer import Dealer

TRIES = 7
ROUNDS_A_SHOE = 80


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


if __name__ == "__main__":
    memory() if "--memory" in sys.argv else speed()
