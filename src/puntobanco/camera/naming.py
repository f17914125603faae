"""The second step of reading: look closely at each candidate, and name it or reject it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from puntobanco.camera.finding import Candidate, same_place
from puntobanco.camera.geometry import Floats, Picture, adjust, crop

# For each crop the namer gives the logit that it is an index, those of the ranks and the suits,
# and a change that corrects the pose.
PRESENT, RANK, SUIT, CHANGE = 0, slice(1, 14), slice(14, 18), slice(18, 24)
OUTPUTS = 24

_WORTH_A_SECOND_LOOK = 0.05
_LEAST_WEIGHT = 0.3


@dataclass(frozen=True, slots=True)
class Index:
    pose: Floats
    middle: Floats
    # How plainly it is an index at all, from 0 to 1, by the finder and the namer together.
    weight: float
    # The probability of each card, in the order of `DECK`.
    cards: Floats


def name(
    picture: Picture, candidates: list[Candidate], namer: Callable[[Picture], Floats]
) -> list[Index]:
    """The indices among the candidates. The first look at each corrects its pose."""

    def look(poses: list[Floats]) -> list[Floats]:
        return list(namer(np.stack([crop(picture, pose) for pose in poses]))) if poses else []

    first = zip(candidates, look([each.pose for each in candidates]), strict=True)
    kept = [
        (candidate, adjust(candidate.pose, answer[CHANGE].reshape(2, 3)))
        for candidate, answer in first
        if _presence(answer) > _WORTH_A_SECOND_LOOK
    ]
    indices: list[Index] = []
    for (candidate, pose), answer in zip(kept, look([pose for _, pose in kept]), strict=True):
        repeated = any(same_place(pose, other.pose) for other in indices)
        weight = candidate.score * _presence(answer)
        if weight > _LEAST_WEIGHT and not repeated:
            cards = np.outer(probabilities(answer[SUIT]), probabilities(answer[RANK])).ravel()
            indices.append(Index(pose, candidate.middle, weight, cards))
    return indices


def probabilities(logits: Floats) -> Floats:
    weights: Floats = np.exp(logits - logits.max())
    return weights / float(weights.sum())


def _presence(answer: Floats) -> float:
    return float(1 + np.tanh(answer[PRESENT] / 2)) / 2
