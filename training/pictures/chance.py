"""Every random choice in a picture comes from one seeded `Chance`."""

import math
import random

import cv2
import numpy as np

from puntobanco.camera.geometry import Floats

Colour = tuple[float, float, float]


class Chance(random.Random):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(self.getrandbits(64))

    def maybe(self, probability: float) -> bool:
        return self.random() < probability

    def spread(self, low: float, high: float) -> float:
        """A size, with every doubling between the two equally likely."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def colour(self, low: float = 0, high: float = 255) -> Colour:
        return self.uniform(low, high), self.uniform(low, high), self.uniform(low, high)

    def noise(self, *shape: int) -> Floats:
        return self.arrays.standard_normal(shape, dtype=np.float32)

    def field(self, width: int, height: int, across: int, down: int) -> Floats:
        """Smooth noise, with about `across` by `down` bumps."""
        return cv2.resize(self.noise(down, across), (width, height), interpolation=cv2.INTER_CUBIC)
