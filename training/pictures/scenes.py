"""Lays pieces on a table, looks at them from some angle, and labels every index in view."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from puntobanco.camera.geometry import LARGEST, SMALLEST, Floats, Picture, size_of
from puntobanco.rules.cards import Card
from training.pictures import clutter, faces
from training.pictures.chance import Chance
from training.pictures.exposure import photograph
from training.pictures.pieces import Piece

WIDE = 256
_WIDE_VIEWS, _CLOSE_VIEWS = 140, 1400
# An index counts from this part of it being in view, and is no index under the other.
LEGIBLE, HIDDEN = 0.8, 0.45
# These points of an index are tested for being covered.
_SAMPLES = np.array([(x, y, 1) for x in (-0.25, 0, 0.25) for y in np.linspace(-0.9, 0.9, 7)]).T


@dataclass(frozen=True)
class Label:
    card: Card
    pose: Floats
    middle: Floats
    visible: float


@dataclass(frozen=True)
class Scene:
    jpeg: bytes
    labels: list[Label]

    def picture(self) -> Picture:
        return cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR)


class Studio:
    """Holds a stock of pieces, since one is slower to draw than to lay down."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.faces = [faces.face(chance) for _ in range(120)]
        self.things = [clutter.thing(chance) for _ in range(24)]
        self.surfaces = [clutter.surface(chance) for _ in range(20)]

    def wide_view(self) -> Scene:
        """Several cards and other things, for the finder."""
        chance = self.chance
        size = chance.spread(SMALLEST * 1.1, LARGEST * (1 if chance.maybe(0.9) else 3.5))
        scale = size / 0.14
        reach = WIDE / scale / 2 + 0.2
        laid = []
        for _ in range(chance.randint(1, min(8, 2 + round(reach**2)))):
            at = _placing(
                chance.uniform(0, math.tau), *(chance.uniform(-reach, reach) for _ in "xy")
            )
            if chance.maybe(0.25):
                laid.append((chance.choice(self.things), at))
                continue
            for _ in range(chance.choice([1, 1, 1, 2, 3])):
                laid.append((chance.choice(self.faces), at))
                at = at @ self._beside()
        return self._shoot(laid, self._view(scale, WIDE), WIDE, size)

    def close_view(self) -> Scene:
        """One index, which is the first label, and what lies near it, for the namer."""
        chance = self.chance
        card = chance.choice(self.faces)
        card = Piece(card.levels, 1, card.card, chance.sample(card.poses, len(card.poses)))
        size = chance.spread(5.5, 26)
        at = _placing(chance.uniform(0, math.tau), 0, 0) @ _placing(0, *-card.poses[0][:, 2])
        laid = [(card, at)]
        if chance.maybe(0.35):
            laid.insert(0, (chance.choice(self.faces), at @ self._beside()))
        if chance.maybe(0.3):
            cover = chance.choice(self.faces if chance.maybe(0.7) else self.things)
            laid.append((cover, at @ self._beside()))
        side = round(size * 5.5)
        view = self._view(size / size_of(card.poses[0]), side)
        scene = self._shoot(laid, view, side, size)
        scene.labels.sort(key=lambda label: np.hypot(*(label.pose[:, 2] - side / 2)))
        return scene

    def _beside(self) -> Floats:
        """From one card to the next: in a row, fanned, or dropped on top."""
        chance = self.chance
        way = chance.choice([1, 1, -1])
        if chance.maybe(0.35):
            return _placing(
                chance.gauss(0, 0.06), way * chance.uniform(1, 1.3), chance.gauss(0, 0.1)
            )
        if chance.maybe(0.65):
            turn, across = chance.uniform(-0.05, 0.35), chance.uniform(0.18, 0.7)
            return _placing(way * turn, way * across, chance.gauss(0, 0.15))
        return _placing(chance.uniform(0, math.tau), chance.gauss(0, 0.7), chance.gauss(0, 0.7))

    def _view(self, scale: float, side: int) -> Floats:
        """From the table, in card widths, to pixels."""
        chance = self.chance
        tilt = chance.uniform(0, 1.27) if chance.maybe(0.7) else 0
        squash = math.cos(tilt) ** 0.5
        depth = math.sin(tilt) * chance.uniform(0, min(0.15, 0.3 * scale / side))
        slant = np.array([[scale / squash, 0, 0], [0, scale * squash, 0], [0, depth, 1]])
        return _placing(chance.uniform(0, math.tau), side / 2, side / 2) @ slant

    def _shoot(
        self, laid: list[tuple[Piece, Floats]], view: Floats, side: int, size: float
    ) -> Scene:
        chance = self.chance
        x, y = (chance.randrange(clutter.SURFACE - side) for _ in "xy")
        scene = chance.choice(self.surfaces)[y : y + side, x : x + side].copy()
        on_top = np.full((side, side), -1, np.int8)
        for number, (piece, at) in enumerate(laid):
            _lay(chance, scene, on_top, number, piece, view @ at)
        labels = [
            _label(piece.card, pose, view @ at, on_top, number)
            for number, (piece, at) in enumerate(laid)
            for pose in piece.poses
            if piece.card
        ]
        return Scene(photograph(chance, scene, size), labels)


def shoot(seed: int, number: int) -> tuple[list[Scene], list[Scene]]:
    """One studio's wide views and its close ones."""
    studio = Studio(Chance(f"{seed} studio {number}"))
    wide = [studio.wide_view() for _ in range(_WIDE_VIEWS)]
    return wide, [studio.close_view() for _ in range(_CLOSE_VIEWS)]


def _placing(angle: float, x: float, y: float) -> Floats:
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]])


def _project(matrix: Floats, points: Floats) -> Floats:
    projected = matrix @ points
    return projected[:2] / np.maximum(projected[2], 0.1)


def _lay(
    chance: Chance, scene: Picture, on_top: Picture, number: int, piece: Piece, matrix: Floats
) -> None:
    full_height, full_width = piece.levels[0].shape[:2]
    half = np.array([[1], [full_height / full_width]]) * piece.width / 2
    corners = _project(matrix, np.vstack([half * [[-1, 1, 1, -1], [-1, -1, 1, 1]], [1] * 4]))
    left, top = np.clip(corners.min(axis=1) - 3, 0, len(scene)).astype(int)
    right, bottom = np.clip(corners.max(axis=1) + 4, 0, len(scene)).astype(int)
    if right - left < 2 or bottom - top < 2:
        return
    shrink = (full_width * full_height / max(cv2.contourArea(np.float32(corners.T)), 1)) ** 0.5
    level = piece.levels[min(max(int(math.log2(shrink) + 0.3), 0), 3)]
    pixel = 2 * half[:, 0] / level.shape[1::-1]
    from_level = _placing(0, *(pixel / 2 - half[:, 0])) @ np.diag([*pixel, 1])
    warp = _placing(0, -left, -top) @ matrix @ from_level
    seen = cv2.warpPerspective(level, warp, (right - left, bottom - top))
    cover = seen[..., 3] / np.float32(255)
    shadow = cv2.blur(cover, (chance.randint(2, 6),) * 2) * chance.uniform(0.15, 0.9)
    area = scene[top:bottom, left:right]
    under = cv2.blendLinear(np.zeros_like(area), area, shadow, 1 - shadow)
    over = cv2.convertScaleAbs(
        cv2.cvtColor(seen, cv2.COLOR_RGBA2RGB), None, chance.uniform(0.85, 1)
    )
    area[:] = cv2.blendLinear(over, under, cover, 1 - cover)
    on_top[top:bottom, left:right][cover > 0.5] = number


def _label(card: Card, pose: Floats, matrix: Floats, on_top: Picture, number: int) -> Label:
    to_pixels = matrix @ np.vstack([pose, (0, 0, 1)])
    at, right, down = _project(to_pixels, np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]])).T
    x, y = _project(to_pixels, _SAMPLES).round().astype(int)
    inside = (x >= 0) & (y >= 0) & (x < len(on_top)) & (y < len(on_top))
    visible = (on_top[y[inside], x[inside]] == number).sum() / len(x)
    seen = np.column_stack([right - at, down - at, at]).astype(np.float32)
    return Label(card, seen, np.float32(matrix[:2, 2] / matrix[2, 2]), float(visible))
