"""Masks of ranks and pips, shaped a little differently each time, as decks differ."""

from pathlib import Path

import cv2
import numpy as np

from puntobanco.camera.geometry import Floats, Picture
from training.pictures import art
from training.pictures.chance import Chance, Colour

# French and German decks name their aces and pictures by other letters.
_OTHER_LETTERS = {"A": "1", "J": "VB", "Q": "D", "K": "R"}
_HEIGHT = 72


def font(chance: Chance) -> Path:
    return chance.choice(chance.choice(art.families()))


def rank_mask(chance: Chance, rank: str) -> Picture:
    if chance.maybe(0.12):
        mask = art.american_rank(rank)
    elif rank == "T":
        mask = _ten(chance)
    elif rank in _OTHER_LETTERS and chance.maybe(0.1):
        mask = art.lettering(font(chance), chance.choice(_OTHER_LETTERS[rank]))
    else:
        mask = art.lettering(font(chance), rank)
    mask = np.pad(resize(mask, _HEIGHT * mask.shape[1] / mask.shape[0], _HEIGHT), 10)
    # Narrow lettering keeps the weight of its upright strokes, so they are thickened more.
    if mask.mean() < 70 and chance.maybe(0.6):
        mask = cv2.dilate(mask, np.ones((chance.randint(1, 3), chance.randint(1, 6)), np.uint8))
    return _bend(chance, mask, chance.uniform(0, 1.6))


def pip_mask(chance: Chance, suit: str) -> Picture:
    if chance.maybe(0.3):
        drawn = art.pip(chance.choice(list(art.INDEX_PLACES)), suit)
        return _bend(chance, np.pad(drawn, 8), chance.uniform(0, 1))
    mask = np.zeros((128, 128), np.uint8)
    for outline in _OUTLINES[suit](chance):
        for side in (1, -1):
            points = np.round((outline * (side, 1) * 50 + 64) * 16).astype(np.int32)
            cv2.fillPoly(mask, [points], 255, cv2.LINE_AA, shift=4)
    return art.trim(mask)


def resize(picture: Picture, width: float, height: float) -> Picture:
    size = max(1, round(width)), max(1, round(height))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)


def stamp(page: Picture, mask: Picture, x: float, y: float, ink: Colour) -> None:
    """Print a mask with its middle at a point. What falls off the page is lost."""
    left, top = round(x - mask.shape[1] / 2), round(y - mask.shape[0] / 2)
    mask = mask[max(0, -top) :, max(0, -left) :]
    area = page[max(0, top) :, max(0, left) :][: mask.shape[0], : mask.shape[1]]
    cover = mask[: area.shape[0], : area.shape[1], None] / np.float32(255)
    area[:] = area + (np.array(ink, np.float32) - area) * cover


def _ten(chance: Chance) -> Picture:
    chosen = font(chance)
    zero = art.lettering(chosen, "0")
    one = art.lettering(chosen, "1")
    if chance.maybe(0.4):
        one = np.full((1, max(5, round(zero.mean() / 255 * zero.shape[1] / 2.4))), 255, np.uint8)
    gap = np.zeros((len(zero), chance.randint(3, 14)), np.uint8)
    return np.hstack([resize(one, one.shape[1] * chance.uniform(0.8, 1.1), len(zero)), gap, zero])


def _bend(chance: Chance, mask: Picture, pixels: float) -> Picture:
    height, width = mask.shape
    rows, columns = np.indices(mask.shape, np.float32)
    across, down = (chance.field(width, height, 3, 4) * pixels for _ in range(2))
    return art.trim(cv2.remap(mask, columns + across, rows + down, cv2.INTER_LINEAR))


def _curve(*points: tuple[float, float]) -> Floats:
    t = np.linspace(0, 1, 16)[:, None]
    a, b, c, d = np.array(points)
    return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d


# Each function below gives the outlines of a pip's right half, within -1 to 1.


def _heart(chance: Chance) -> list[Floats]:
    cleft, widest = chance.uniform(-0.7, -0.35), chance.uniform(-0.5, -0.3)
    lobe = _curve((0, cleft), (chance.uniform(0.05, 0.25), -1.15), (1, -1.15), (1, widest))
    waist = chance.uniform(0.15, 0.5), chance.uniform(0.3, 0.6)
    return [np.vstack([lobe, _curve((1, widest), (1, widest + 0.45), waist, (0, 1))])]


def _diamond(chance: Chance) -> list[Floats]:
    hollow = chance.uniform(-0.01, 0.13)
    near, far = 1 / 3 - hollow, 2 / 3 - hollow
    side = _curve((0, -1), (near, -far), (far, -near), (1, 0))
    return [np.vstack([side, side[::-1] * (1, -1)])]


def _stem(chance: Chance) -> Floats:
    neck, foot = chance.uniform(0.03, 0.1), chance.uniform(0.18, 0.5)
    return np.vstack([(0, 0), _curve((neck, 0), (neck, 0.6), (neck * 1.5, 0.9), (foot, 1)), (0, 1)])


def _spade(chance: Chance) -> list[Floats]:
    body = chance.uniform(0.76, 0.9)
    return [_heart(chance)[0] * (1, -body) + (0, body - 1), _stem(chance)]


def _club(chance: Chance) -> list[Floats]:
    radius, low = chance.uniform(0.39, 0.49), chance.uniform(0.1, 0.3)
    turn = np.linspace(0, 2 * np.pi, 32)
    leaf = np.column_stack([np.cos(turn), np.sin(turn)]) * radius
    top, side = np.array([0, radius - 1]), np.array([1 - radius, low])
    joint = np.array([top, (chance.uniform(0.08, 0.25), -0.1), side, (0, low)])
    return [leaf + top, leaf + side, joint, _stem(chance)]


_OUTLINES = {"C": _club, "D": _diamond, "H": _heart, "S": _spade}
