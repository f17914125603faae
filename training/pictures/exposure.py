"""What light and a cheap camera do to a scene."""

import cv2
import numpy as np

from puntobanco.camera.geometry import Floats, Picture
from training.pictures.chance import Chance


def photograph(chance: Chance, scene: Picture, size: float) -> bytes:
    """A JPEG. `size` is that of its indices, which limits the blur to what leaves most legible."""
    lit = _light(chance, scene.astype(np.float32))
    seen = _focus(chance, lit, size)
    seen += chance.noise(*scene.shape[:2], chance.choice([1, 3])) * chance.spread(0.4, 6)
    done = cv2.convertScaleAbs(np.maximum(seen, 0))
    _, jpeg = cv2.imencode(".jpg", done, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(45, 96)])
    return jpeg.tobytes()


def _light(chance: Chance, scene: Floats) -> Floats:
    side = len(scene)
    light = np.exp(chance.field(side, side, 3, 3) * chance.uniform(0, 0.25))
    if chance.maybe(0.2):
        shadow = chance.field(side, side, 3, 3) * chance.spread(3, 30)
        light *= 1 - shadow.clip(0, 1) * chance.uniform(0.2, 0.6)
    if chance.maybe(0.3):
        glare = (chance.field(side, side, 4, 4) * 0.45).clip(0, chance.uniform(0.3, 0.85))
        scene += (255 - scene) * glare[..., None]
    brightness = chance.spread(0.16, 0.7) if chance.maybe(0.3) else chance.uniform(0.7, 1.25)
    cast = np.exp(chance.noise(3) * 0.04 + np.float32([1, 0, -1]) * chance.gauss(0, 0.09))
    vivid = chance.uniform(0.6, 1.25)
    mix = (np.eye(3) * vivid + (1 - vivid) / 3) * cast[:, None] * brightness
    return np.minimum(cv2.transform(scene, mix) * light[..., None], 290)


def _focus(chance: Chance, scene: Floats, size: float) -> Floats:
    scene = cv2.GaussianBlur(scene, (0, 0), chance.spread(0.35, max(0.7, size * 0.11)))
    if chance.maybe(0.12):
        shake = np.zeros((9, 9), np.float32)
        x, y = np.clip(chance.noise(2) * size * 0.09, -4, 4).round().astype(int).tolist()
        cv2.line(shake, (4 - x, 4 - y), (4 + x, 4 + y), 1)
        scene = cv2.filter2D(scene, -1, shake / shake.sum())
    if chance.maybe(0.35):
        sharpen = chance.uniform(0.2, 1.3)
        soft = cv2.GaussianBlur(scene, (0, 0), chance.uniform(0.8, 2))
        scene = cv2.addWeighted(scene, 1 + sharpen, soft, -sharpen, 0)
    return scene
