"""python -m training [--seed N] [--effort 1.0] [--out FOLDER]"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import cv2
import torch

from puntobanco.camera.reader import MODELS
from training.finder import make_finder
from training.namer import make_namer
from training.pictures.scenes import shoot

STUDIOS = 280
FINDER_STEPS, NAMER_STEPS = 18_000, 24_000


def use_one_core() -> None:
    """Two processes with a thread each are faster than one with two, most of all on a busy host."""
    cv2.setNumThreads(1)
    torch.set_num_threads(1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the card reader's model.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1, help="scales pictures and steps")
    parser.add_argument("--out", type=Path, default=MODELS)
    options = parser.parse_args()
    seed, out = options.seed, options.out
    studios, finder_steps, namer_steps = (
        max(1, round(count * options.effort)) for count in (STUDIOS, FINDER_STEPS, NAMER_STEPS)
    )
    out.mkdir(exist_ok=True)

    with ProcessPoolExecutor(2, initializer=use_one_core) as pool:
        shots = list(pool.map(partial(shoot, seed), range(studios)))
        wide, close = ([scene for shot in shots for scene in shot[kind]] for kind in (0, 1))
        print(f"Drew {len(wide):,} wide and {len(close):,} close views.", flush=True)
        finder = pool.submit(make_finder, seed, wide, finder_steps, out / "finder.onnx")
        namer = pool.submit(make_namer, seed, wide, close, namer_steps, out / "namer.onnx")
        finder.result()
        namer.result()


if __name__ == "__main__":
    main()
