"""The first step of reading: find everything in a picture that may be a card's index."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from puntobanco.camera.geometry import CELL, LARGEST, Floats, Picture, size_of

# A picture is searched at about this many pixels, which fixes the time that it takes.
_PIXELS = 960 * 544
_MOST_ENLARGED = 1.6
_SCALE_STEP = 2.5
_SHORTEST_SIDE = 64
# The finder halves a picture five times.
_MULTIPLE = 32
_LEAST_SCORE = 0.3
# A whole deck with four indices to a card fits.
_MOST_CANDIDATES = 256


@dataclass(frozen=True, slots=True)
class Candidate:
    score: float
    pose: Floats
    # The middle of the card that the index is on, in pixels.
    middle: Floats


def find(picture: Picture, finder: Callable[[Picture], Floats]) -> list[Candidate]:
    """The likeliest candidates first, and only one for each place."""
    found = []
    for level in _levels(picture):
        height, width = level.shape[:2]
        stretch = np.array([picture.shape[1] / width, picture.shape[0] / height], np.float32)
        padded = np.pad(level, ((0, -height % _MULTIPLE), (0, -width % _MULTIPLE), (0, 0)))
        for peak in peaks(finder(padded), _LEAST_SCORE):
            pose = peak.pose * stretch[:, None]
            pose[:, 2] += (stretch - 1) / 2
            found.append(Candidate(peak.score, pose, peak.middle * stretch))
    kept: list[Candidate] = []
    for candidate in sorted(found, key=lambda each: -each.score):
        if not any(same_place(candidate.pose, other.pose) for other in kept):
            kept.append(candidate)
            if len(kept) == _MOST_CANDIDATES:
                break
    return kept


def same_place(pose: Floats, other: Floats) -> bool:
    apart = np.hypot(*(pose[:, 2] - other[:, 2]))
    return bool(apart < 0.6 * min(size_of(pose), size_of(other)))


def peaks(answer: Floats, least_score: float) -> Iterator[Candidate]:
    """Decode the finder's answer, which has ten numbers for each cell.

    They are the score's logit, the offset from the cell's middle (2), the logarithm of the size,
    the pose's axes (4), and the way to the card's middle (2). The last six are in units of size.
    """
    logits = answer[0]
    highest = logits == cv2.dilate(logits, np.ones((3, 3), np.uint8))
    likely = logits > np.log(least_score / (1 - least_score))
    for row, column in np.argwhere(highest & likely):
        cell = answer[:, row, column]
        size = CELL * np.exp(cell[3])
        at = (np.array([column, row], np.float32) + 0.5 + cell[1:3]) * CELL
        pose = np.column_stack([cell[4:8].reshape(2, 2) * size, at])
        if size < LARGEST * 1.2 and size_of(pose) > 1:
            yield Candidate(float(1 / (1 + np.exp(-cell[0]))), pose, at + cell[8:10] * size)


def _levels(picture: Picture) -> Iterator[Picture]:
    height, width = picture.shape[:2]
    scale = min((_PIXELS / (height * width)) ** 0.5, _MOST_ENLARGED)
    while min(height, width) * scale >= _SHORTEST_SIDE:
        # Averaging is slow, and needed only when whole pixels would be skipped.
        method = cv2.INTER_AREA if width * scale < 0.6 * picture.shape[1] else cv2.INTER_LINEAR
        size = round(width * scale), round(height * scale)
        picture = np.asarray(cv2.resize(picture, size, interpolation=method))
        yield picture
        scale /= _SCALE_STEP
