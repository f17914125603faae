"""The time and memory that `replay` takes as its file grows: `python benchmarks/replay.py`."""

import json
import random
import tempfile
from itertools import cycle, islice
from pathlib import Path

from commands import measure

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
            output, seconds, peak = measure("replay", path, "--json", "--bet", "banker=10")
            rounds = json.loads(output)["rounds"]
            print(f"{rounds:9,} rounds: {seconds:.1f} CPU seconds, {peak:.0f} MB")


if __name__ == "__main__":
    main()
