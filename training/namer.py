"""Trains the namer to name an index, to correct its pose, and to reject what is no index."""

import math
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from puntobanco.camera import naming
from puntobanco.camera.finding import peaks
from puntobanco.camera.geometry import (
    CROP_HEIGHT,
    CROP_WIDTH,
    Floats,
    Picture,
    adjust,
    crop,
    size_of,
)
from puntobanco.rules.cards import RANKS, SUITS
from training.finder import train_finder
from training.fitting import fit, run, save
from training.networks import Finder, Namer
from training.pictures.chance import Chance
from training.pictures.scenes import HIDDEN, LEGIBLE, Label, Scene

_INDICES, _MISTAKES = 108, 20
_MISTAKES_A_SCENE = 8
# This is the class that cross entropy leaves out.
_UNNAMED = -100
_NO_INDEX = [0, _UNNAMED, _UNNAMED, 0, 0, 0, 0, 0, 0]


def make_namer(seed: int, wide: list[Scene], close: list[Scene], steps: int, path: Path) -> None:
    chance = Chance(f"{seed} namer")
    # A briefly trained finder makes many mistakes, and the real one need not be waited for.
    rough = train_finder(chance, wide, max(steps // 30, 100))
    mistakes = _mistakes(rough, wide[: len(wide) * 2 // 3])
    print(f"A rough finder made {len(mistakes):,} mistakes.", flush=True)
    save(_train(chance, close, mistakes, steps), path, (CROP_HEIGHT, CROP_WIDTH), {0: "crops"})


def _mistakes(finder: Finder, scenes: list[Scene]) -> list[Picture]:
    """Crops that the finder takes for indices, which the namer must learn to reject."""
    # Many small arrays, made between the network's large ones, would fragment the memory.
    crops = np.empty((len(scenes) * _MISTAKES_A_SCENE, CROP_HEIGHT, CROP_WIDTH, 3), np.uint8)
    count = 0
    for scene in scenes:
        picture = scene.picture()
        with torch.no_grad():
            answer = run(finder, [picture])[0].numpy()
        poses = (peak.pose for peak in sorted(peaks(answer, 0.08), key=lambda peak: -peak.score))
        wrong = (pose for pose in poses if _is_mistake(pose, scene.labels))
        for pose in islice(wrong, _MISTAKES_A_SCENE):
            crops[count] = crop(picture, pose)
            count += 1
    return list(crops[:count])


def _train(chance: Chance, scenes: list[Scene], mistakes: list[Picture], steps: int) -> Namer:
    network = Namer()

    def losses() -> dict[str, Tensor]:
        batch = [_example(chance, scene) for scene in chance.choices(scenes, k=_INDICES)]
        batch += [(mistake, _NO_INDEX) for mistake in chance.choices(mistakes, k=_MISTAKES)]
        crops, wanted = zip(*batch, strict=True)
        return _losses(run(network, crops), torch.tensor(wanted, dtype=torch.float32))

    fit(network, losses, steps)
    return network


def _is_mistake(pose: Floats, labels: list[Label]) -> bool:
    for label in labels:
        if label.visible >= HIDDEN:
            change = _change(label.pose, pose)
            upright = change[1, 1] + 1 > 0.6 * abs(change[0, 1])
            fits = 0.5 < size_of(pose) / size_of(label.pose) < 2
            if upright and fits and np.hypot(*change[:, 2]) < 0.85:
                return False
    return True


def _change(pose: Floats, target: Floats) -> Floats:
    """The change with which `adjust` moves `pose` to `target`."""
    return np.linalg.solve(pose[:, :2], target - pose)


def _example(chance: Chance, scene: Scene) -> tuple[Picture, list[float]]:
    label = scene.labels[0]
    if chance.maybe(0.05):
        pose = _turn(label.pose, chance.uniform(0, math.tau))
        pose[:, 2] += pose[:, :2] @ chance.noise(2) * 0.6
        if _is_mistake(pose, scene.labels):
            return crop(scene.picture(), pose), _NO_INDEX
    error = chance.uniform(0.02, 0.17)
    pose = _turn(label.pose, chance.gauss(0, error * 1.3))
    pose = adjust(pose, chance.noise(2, 3).clip(-2.4, 2.4) * error)
    picture = crop(scene.picture(), pose)
    if label.visible < HIDDEN:
        return picture, _NO_INDEX
    present = min((label.visible - HIDDEN) / (LEGIBLE - HIDDEN), 1)
    name = RANKS.index(label.card.rank), SUITS.index(label.card.suit)
    return picture, [present, *name, *_change(pose, label.pose).ravel()]


def _turn(pose: Floats, angle: float) -> Floats:
    cos, sin = math.cos(angle), math.sin(angle)
    return adjust(pose, np.array([[cos - 1, -sin, 0], [sin, cos - 1, 0]], np.float32))


def _losses(answer: Tensor, wanted: Tensor) -> dict[str, Tensor]:
    present, rank, suit = wanted[:, 0], wanted[:, 1].long(), wanted[:, 2].long()
    error = (answer[:, naming.CHANGE] - wanted[:, 3:]).abs().sum(1)
    return {
        "present": functional.binary_cross_entropy_with_logits(answer[:, naming.PRESENT], present),
        "rank": functional.cross_entropy(answer[:, naming.RANK], rank, label_smoothing=0.002),
        "suit": functional.cross_entropy(answer[:, naming.SUIT], suit, label_smoothing=0.002),
        "pose": (error * present).mean() * 0.7,
    }
