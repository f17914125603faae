"""How well and how fast cards are read: `python benchmarks/reader.py FOLDER [--list]`.

The folder holds pictures and a `labels.csv` with the columns `file` and `cards`. Cards are
separated by spaces, in any order, and `9?` gives a rank alone. Each subfolder gets its own row.
"""

import argparse
import csv
import io
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from commands import measure
from PIL import Image, ImageOps

from puntobanco.camera.reader import MODELS, Reader, load_photograph

OUTCOMES = ("sure and right", "unsure, right", "unsure, wrong", "sure and wrong", "not named")


def score(labels, sightings):
    """Each label is matched at most once, so a card that is reported twice counts as wrong."""
    left, counts = sorted(labels, key=lambda label: "?" in label), Counter(cards=len(labels))
    for seen in sorted(sightings, key=lambda seen: not seen.sure):
        match = next((one for one in left if one in (str(seen.card), seen.card.rank + "?")), None)
        if match:
            left.remove(match)
        counts[("sure and " if seen.sure else "unsure, ") + ("right" if match else "wrong")] += 1
    counts["not named"] = len(left)
    return counts


def as_frame(path):
    frame = io.BytesIO()
    ImageOps.pad(Image.fromarray(load_photograph(path)), (1280, 720)).save(frame, "JPEG")
    return frame


def report_speed(reader, paths):
    frames, times = [as_frame(path) for path in paths], []
    for frame in frames:
        start = time.process_time()
        reader.read(np.asarray(Image.open(frame)))
        times.append(1000 * (time.process_time() - start))
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.jpg") for number in range(len(frames))]
        for file, frame in zip(files, frames, strict=True):
            file.write_bytes(frame.getvalue())
        megabytes = measure("read", *files).megabytes
    print(
        f"Decoding and reading each as a 720p frame: median {statistics.median(times):.0f} ms "
        f"of CPU, slowest {max(times):.0f} ms; `puntobanco read` peaks at {megabytes:.0f} MB"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--list", action="store_true", help="show each picture with a fault")
    parser.add_argument("--model", type=Path, default=MODELS, help="score another model's folder")
    options = parser.parse_args()
    reader, totals = Reader(options.model), defaultdict(Counter)
    with (options.folder / "labels.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        sightings = reader.read(load_photograph(options.folder / row["file"]))
        counts = score(row["cards"].split(), sightings)
        totals[str(Path(row["file"]).parent)].update(counts)
        if options.list and not counts["cards"] == counts[OUTCOMES[0]] == len(sightings):
            read = (str(seen.card) + ("" if seen.sure else "?") for seen in sightings)
            print(row["file"], "has", row["cards"], "and reads", *read)
    totals["all"] = sum(totals.values(), Counter())
    print(f"{'':14}{'cards':>6}", *(f"{outcome:>15}" for outcome in OUTCOMES), "  share")
    for name, counts in totals.items():
        share = counts[OUTCOMES[0]] / max(counts["cards"], 1)
        figures = (f"{counts[outcome]:15}" for outcome in OUTCOMES)
        print(f"{name:14}{counts['cards']:6}", *figures, f"{share:7.1%}")
    report_speed(reader, [options.folder / row["file"] for row in rows])


if __name__ == "__main__":
    main()
