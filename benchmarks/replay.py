"""The time and memory that `replay` takes as its file grows: `python benchmarks/replay.py`."""

import json
import os
import random
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from puntobanco import deal_shoe, shuffle


def main():
    seeds = random.Random(1)
    coups = (coup for _ in range(1000) for coup in deal_shoe(shuffle(seeds.randbytes(32), "")))
    dealt = [f"{coup.player},{coup.banker},{coup.winner}\n" for coup in coups]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rounds.csv")
        for rows in (100_000, 1_000_000):
            with path.open("w") as file:
                file.write("shoe,player,banker,winner\n")
                file.writelines(f"{n // 80},{r}" for n, r in enumerate(islice(cycle(dealt), rows)))
            command = ["-m", "puntobanco", "replay", path, "--json", "--bet", "banker=10"]
            with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE) as process:
                rounds = json.load(process.stdout)["rounds"]
                used = os.wait4(process.pid, 0)[2]
            seconds, peak = used.ru_utime + used.ru_stime, used.ru_maxrss / 1024
            print(f"{rounds:9,} rounds: {seconds:.1f} CPU seconds, {peak:.0f} MB")


if __name__ == "__main__":
    main()
