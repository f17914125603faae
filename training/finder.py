"""Trains the finder to mark each index, with its pose and the middle of its card."""

from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from puntobanco.camera.geometry import CELL, LARGEST, Floats, Picture, size_of
from training.fitting import fit, run, save
from training.networks import Finder
from training.pictures.chance import Chance
from training.pictures.scenes import HIDDEN, LEGIBLE, WIDE, Scene

_BATCH = 16
_CELLS = WIDE // CELL
_MIDDLES = (np.indices((_CELLS, _CELLS), np.float32)[::-1] + 0.5) * CELL
_QUARTER_TURN = np.array([[0, -1, WIDE - 1], [1, 0, 0], [0, 0, 1]], np.float32)


def make_finder(seed: int, scenes: list[Scene], steps: int, path: Path) -> None:
    network = train_finder(Chance(f"{seed} finder"), scenes, steps)
    save(network, path, (WIDE, WIDE), {1: "rows", 2: "columns"})


def train_finder(chance: Chance, scenes: list[Scene], steps: int) -> Finder:
    torch.manual_seed(chance.getrandbits(32))
    network = Finder()

    def losses() -> dict[str, Tensor]:
        batch = [_example(chance, scene) for scene in chance.choices(scenes, k=_BATCH)]
        pictures, *wanted = zip(*batch, strict=True)
        return _losses(run(network, pictures), *(torch.from_numpy(np.stack(w)) for w in wanted))

    fit(network, losses, steps)
    return network


def _example(chance: Chance, scene: Scene) -> tuple[Picture, Floats, Floats]:
    """A picture, the answer that is wanted, and how much each cell's score counts."""
    picture, turn = scene.picture(), np.eye(3, dtype=np.float32)
    for _ in range(chance.randrange(4)):
        picture, turn = cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE), _QUARTER_TURN @ turn
    wanted = np.zeros((10, _CELLS, _CELLS), np.float32)
    counts = np.ones((_CELLS, _CELLS), np.float32)
    for label in scene.labels:
        if label.visible < HIDDEN:
            continue
        axes, size = turn[:2, :2] @ label.pose[:, :2], size_of(label.pose)
        at, middle = turn[:2] @ (*label.pose[:, 2], 1), turn[:2] @ (*label.middle, 1)
        offset = (at[:, None, None] - _MIDDLES) / CELL
        apart = np.square(offset).sum(0)
        heat = np.exp((apart.min() - apart) / (2 * max(0.55, 0.3 * size / CELL) ** 2))
        if label.visible < LEGIBLE or size > LARGEST * 1.15:
            counts[heat > 0.05] = 0
            continue
        near = heat > np.maximum(wanted[0], 0.02)
        wanted[0, near] = heat[near]
        wanted[1:3, near] = offset[:, near]
        rest = [np.log(size / CELL), *(axes.ravel() / size), *((middle - at) / size)]
        wanted[3:, near] = np.array(rest)[:, None]
    return picture, wanted, counts


def _losses(answer: Tensor, wanted: Tensor, counts: Tensor) -> dict[str, Tensor]:
    logit, heat = answer[:, 0], wanted[:, 0]
    peak, score = heat == 1, logit.sigmoid()
    # This is the focal loss of CenterNet (Zhou, Wang and Krähenbühl, 2019).
    missed = -functional.logsigmoid(logit) * (1 - score) ** 2
    invented = -functional.logsigmoid(-logit) * score**2 * (1 - heat) ** 4 * counts
    weight = heat * (heat > 0.2)
    error = ((answer - wanted).abs() * weight[:, None]).sum((0, 2, 3)) / weight.sum().clamp(min=1)
    return {
        "score": torch.where(peak, missed, invented).sum() / peak.sum().clamp(min=1),
        "place": error[1:3].sum() * 0.7,
        "size": error[3] * 2,
        "axes": error[4:8].sum(),
        "middle": error[8:].sum() * 0.5,
    }
