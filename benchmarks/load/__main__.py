"""`python -m benchmarks.load`, from the root of the repository, on Linux."""

import argparse
import gc
import os
import platform
from contextlib import nullcontext

import uvloop

from benchmarks.load import capacity, evening
from benchmarks.load.restart import restart
from puntobanco.server.run import allow_many_files
from tests.support.postgres import Postgres

_MEASUREMENTS = (
    *(evening.rounds, capacity.saturation, capacity.growth, capacity.solo),
    *(evening.memory, evening.failover, restart),
)
AIMS = {aim.__name__: aim for aim in _MEASUREMENTS}
DATABASES = ["sqlite", "postgres"]


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    parser.add_argument("--only", nargs="+", choices=AIMS, default=list(AIMS))
    parser.add_argument("--database", nargs="+", choices=DATABASES, default=DATABASES)
    parser.add_argument("--players", type=int, default=10_000, help="1,000 or more")
    parser.add_argument("--rounds", type=int, default=3, help="of 15 s, for `rounds`")
    parser.add_argument("--seconds", type=float, default=10, help="of betting flat out")
    options = parser.parse_args()
    if options.players < capacity.AT_ONCE:
        parser.error(f"--players must be {capacity.AT_ONCE} or more")

    allow_many_files()
    # The generator's own pauses would be counted against the server.
    gc.disable()
    print(
        f"{options.players:,} players, {os.cpu_count()} cores, Python {platform.python_version()}"
    )
    for database in options.database:
        with Postgres(durable=True) if database == "postgres" else nullcontext() as postgres:
            for name in options.only:
                print(f"\n{database}, {name}: {AIMS[name].__doc__}", flush=True)
                uvloop.run(AIMS[name](postgres, options))
                gc.collect()


if __name__ == "__main__":
    main()
