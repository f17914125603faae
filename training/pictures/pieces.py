"""A piece is anything flat that can be laid on the table."""

from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image, ImageDraw

from puntobanco.camera.geometry import Floats, Picture
from puntobanco.rules.cards import Card


@dataclass(frozen=True)
class Piece:
    # RGBA at full size, half size and so on, so that a small view is not grainy.
    levels: list[Picture]
    # In widths of a card.
    width: float
    card: Card | None
    # The poses of a card's indices, in card widths from its middle.
    poses: list[Floats]


def piece(
    picture: Picture,
    outline: Picture,
    width: float = 1,
    card: Card | None = None,
    poses: list[Floats] | None = None,
) -> Piece:
    levels = [np.dstack([picture, outline])]
    for _ in range(3):
        levels.append(cv2.resize(levels[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return Piece(levels, width, card, poses or [])


def rounded(picture: Picture, radius: float) -> Picture:
    height, width = picture.shape[:2]
    outline = Image.new("L", (width, height))
    ImageDraw.Draw(outline).rounded_rectangle((1, 1, width - 2, height - 2), radius, fill=255)
    return np.asarray(outline)
