"""How long the exact odds of all classic bets take, once warm: `python benchmarks/odds.py`."""

import subprocess
import sys
import time
import timeit
from functools import partial

from puntobanco import pay_table, shuffle
from puntobanco.analysis import exact_odds, odds
from puntobanco.analysis.guard import beatable

CALLS = 20
FIRST_CALL = """
import time
start = time.perf_counter()
from puntobanco.analysis import odds
odds()
print(time.perf_counter() - start)
"""


def main():
    seen = shuffle(bytes(32), "")[:200]
    cases = {
        "all classic bets, full shoe": odds,
        "all classic bets, 200 cards out": partial(odds, without=seen),
        "the same in fractions": partial(exact_odds, without=seen),
        "progressive, 200 cards out": partial(odds, pay_table("progressive"), without=seen),
        "the edge guard, 200 cards out": partial(beatable, pay_table(), 8, seen),
    }
    print(f"CPU time of one call, from 200 runs of {CALLS} calls: best, median")
    for name, call in cases.items():
        runs = sorted(timeit.repeat(call, timer=time.thread_time, number=CALLS, repeat=200))
        print(f"{name:34} {1000 * runs[0] / CALLS:.3f} ms  {1000 * runs[100] / CALLS:.3f} ms")
    first = min(
        float(subprocess.check_output([sys.executable, "-c", FIRST_CALL])) for _ in range(5)
    )
    print(f"import and first call, best of 5   {first:.2f} s")


if __name__ == "__main__":
    main()
