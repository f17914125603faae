"""Whether two indices lie as two corners of one card would."""

import math
from itertools import product

import numpy as np

from puntobanco.camera.geometry import Floats
from puntobanco.camera.naming import Index

# A misfit of 1 is this error in direction, in radians, or this one in the logarithm of distance.
_ANGLE, _DISTANCE = 0.45, 0.6
# The cosine of the largest angle between a card's sides, in a slanted view.
_ALIGNED = 0.7
# The way from an index to its card's middle goes about this far across for each step down.
_ACROSS = 0.7


def misfit(index: Index, other: Index) -> float:
    """0 if each is just where the other expects a corner, and infinite if both claim one corner."""
    down = _cosine(index.pose[:, 1], other.pose[:, 1])
    if abs(down) < _ALIGNED:
        return math.inf
    axes = (index.pose[:, :2] + other.pose[:, :2] * np.sign(down)) / 2
    found = _solve(axes, other.pose[:, 2] - index.pose[:, 2])
    errors = [math.inf]
    for own, others in product(_ways_to_middle(index), _ways_to_middle(other)):
        # The way to another corner leads to the middle, and then back along that corner's own way.
        if down < 0 or own[0] * others[0] < 0:
            errors.append(_error(found, own - others * np.sign(down)))
    return min(errors)


def middle_of(card: list[Index]) -> Floats:
    """Opposite corners give the middle exactly. Otherwise the finder's estimates are averaged."""
    for index in card:
        for other in card:
            same_hand = _way_to_middle(index)[0] * _way_to_middle(other)[0] > 0
            if other is not index and same_hand:
                return (index.pose[:, 2] + other.pose[:, 2]) / 2
    mean: Floats = np.mean([index.middle for index in card], axis=0)
    return mean


def length(vector: Floats) -> float:
    """Never zero, so that it can divide."""
    return max(math.hypot(*vector), 1e-6)


def _error(found: Floats, expected: Floats) -> float:
    angle = math.acos(min(max(_cosine(found, expected), -1), 1))
    return math.hypot(angle / _ANGLE, math.log(length(found) / length(expected)) / _DISTANCE)


def _ways_to_middle(index: Index) -> list[Floats]:
    """The finder points straight down when it cannot tell a left corner from a right one."""
    way = _way_to_middle(index)
    if abs(way[0]) > way[1] * _ACROSS / 2:
        return [way]
    return [np.array([side * way[1] * _ACROSS, way[1]]) for side in (1, -1)]


def _way_to_middle(index: Index) -> Floats:
    return _solve(index.pose[:, :2], index.middle - index.pose[:, 2])


def _solve(axes: Floats, vector: Floats) -> Floats:
    """A vector of pixels, in an index's own coordinates."""
    a, b, c, d, x, y = map(float, (*axes.flat, *vector))
    return np.array([d * x - b * y, a * y - c * x], np.float32) / max(a * d - b * c, 1e-6)


def _cosine(one: Floats, other: Floats) -> float:
    return float(one @ other) / (length(one) * length(other))
