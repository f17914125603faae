"""The last step of reading: tell which indices are on one card, and how sure its name is."""

from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from puntobanco.camera.corners import length, middle_of, misfit
from puntobanco.camera.geometry import Floats
from puntobanco.camera.naming import Index, probabilities
from puntobanco.rules.cards import DECK, Card

# Indices are joined by a pair that fits this well, if every other pair of them fits loosely.
_FITS, _FITS_LOOSELY = 1.0, 1.6
# Two readings of one card are at least this likely to be the same card.
_AGREEMENT = 0.002
# The indices of a card share their print and their light, so they are not independent evidence.
_OTHER_INDICES_WEIGHT = 0.4
# A card is reported, and can be sure, from these sums of its indices' weights.
_REPORTED, _PLAIN = 0.5, 0.8
_SURE = 0.97
_GUESSES, _LEAST_GUESS = 3, 0.005


@dataclass(frozen=True, slots=True)
class Sighting:
    """A face-up card in a picture. Places and lengths are in pixels."""

    # The likeliest card comes first.
    guesses: tuple[Card, ...]
    sure: bool
    # The card's middle, which may be under another card, and the way from there to an index.
    x: float
    y: float
    radius: float

    @property
    def card(self) -> Card:
        return self.guesses[0]


class _Face:
    """Indices that are taken to be on one card."""

    def __init__(self, indices: list[Index]) -> None:
        self.indices = indices
        self.vote = _vote([index.cards for index in indices])
        self.weight = sum(index.weight for index in indices)
        self.middle = middle_of(indices)
        self.radius = max(1, *(length(self.middle - index.pose[:, 2]) for index in indices))

    def agrees_with(self, other: "_Face") -> bool:
        return float(self.vote @ other.vote) > _AGREEMENT

    def fits(self, indices: list[Index], limit: float) -> bool:
        return all(misfit(a, b) < limit for a, b in product(self.indices, indices))

    def may_be_part_of(self, other: "_Face") -> bool:
        """A card that is reported twice, or under two names, must not be sure both times."""
        on_top = length(self.middle - other.middle) < other.radius / 4
        return other.fits(self.indices, _FITS) or (on_top and self.agrees_with(other))


def group(indices: list[Index]) -> list[Sighting]:
    """One sighting for each card, from left to right."""
    faces = sorted(_join(indices), key=lambda face: -face.weight)
    sightings = [
        _sighting(face, faces[:place])
        for place, face in enumerate(faces)
        if face.weight > _REPORTED
    ]
    return sorted(sightings, key=lambda sighting: sighting.x)


def _join(indices: list[Index]) -> list[_Face]:
    """Plain indices that fit well come first, so that no card's corner goes to a false one."""
    face_of = [_Face([index]) for index in indices]
    pairs = sorted(
        (error - 2 * (first.weight + second.weight), a, b)
        for (a, first), (b, second) in combinations(enumerate(indices), 2)
        if (error := misfit(first, second)) < _FITS
    )
    for _, a, b in pairs:
        one, other = face_of[a], face_of[b]
        if one is not other and one.agrees_with(other) and one.fits(other.indices, _FITS_LOOSELY):
            joined = _Face(one.indices + other.indices)
            face_of = [joined if face in (one, other) else face for face in face_of]
    return list(dict.fromkeys(face_of))


def _vote(readings: list[Floats]) -> Floats:
    clearest, *others = (np.log(each + 1e-9) for each in sorted(readings, key=lambda r: -r.max()))
    return probabilities(clearest + sum(others) * _OTHER_INDICES_WEIGHT)


def _sighting(face: _Face, plainer: list[_Face]) -> Sighting:
    sure = face.vote.max() > _SURE and face.weight > _PLAIN
    sure = sure and not any(map(face.may_be_part_of, plainer))
    likeliest = np.argsort(-face.vote)[:_GUESSES]
    guesses = tuple(DECK[n] for n in likeliest if face.vote[n] > _LEAST_GUESS)
    x, y = face.middle.tolist()
    return Sighting(guesses, bool(sure), x, y, face.radius)
