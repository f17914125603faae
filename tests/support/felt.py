"""Pictures of cards on a felt, in a deck and a lettering that the reader was not trained on."""

import io
from functools import cache
from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw, ImageFilter, ImageFont

SIZE = 960, 540
_SYMBOLS = Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf")
_SUITS = dict(zip("CDHS", "♣♦♥♠", strict=True))
_CARD = 250, 350


@cache
def _face(name):
    """A card such as "KS", or else "back" or "cut"."""
    face = Image.new("RGBA", _CARD)
    draw = ImageDraw.Draw(face)
    draw.rounded_rectangle((0, 0, 249, 349), 14, "#f2c531" if name == "cut" else "#f6f3ea")
    if name == "back":
        draw.rectangle((14, 14, 235, 335), "#9c1f2b")
        for y in range(34, 330, 40):
            draw.text((125, y), "♦ ♦ ♦ ♦ ♦", "#f6f3ea", ImageFont.truetype(_SYMBOLS, 34), "mm")
    elif name != "cut":
        rank, suit = name[0].replace("T", "10"), _SUITS[name[1]]
        ink = "#c01c28" if name[1] in "DH" else "#1b1b20"
        letters = ImageFont.load_default(44 if rank == "10" else 54)
        for _ in range(2):
            draw = ImageDraw.Draw(face)
            draw.text((32, 54), rank, ink, letters, "ms", stroke_width=1)
            draw.text((32, 78), suit, ink, ImageFont.truetype(_SYMBOLS, 42), "mm")
            draw.text((125, 115), suit, ink, ImageFont.truetype(_SYMBOLS, 84), "mm")
            face = face.rotate(180)
    return face


def felt(*cards, hand=None):
    """Each card is its name, x, y and angle; later ones lie on top. `hand` is a palm's middle."""
    picture = Image.new("RGB", SIZE, "#17603c")
    draw = ImageDraw.Draw(picture)
    for words, x in ("PLAYER", 240), ("BANKER", 720), ("TIE PAYS 8 TO 1", 480):
        draw.text((x, 60), words, "#e5cf8c", ImageFont.load_default(30), "mm")
    for name, x, y, angle in cards:
        turned = _face(name).rotate(angle, Image.Resampling.BICUBIC, expand=True).reduce(2)
        picture.paste(turned, (x - turned.width // 2, y - turned.height // 2), turned)
    if hand:
        x, y = hand
        draw.line((x, y, x + 60, -40), "#c99872", 110)
        draw.ellipse((x - 90, y - 110, x + 90, y + 70), "#d2a27c")
        for finger in -2, -1, 0, 1, 2:
            draw.line(
                (x + 32 * finger, y, x + 48 * finger, y + 150 - 16 * abs(finger)), "#d2a27c", 34
            )
    return picture.filter(ImageFilter.GaussianBlur(0.5))


def jpeg(picture):
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=85)
    return file.getvalue()
