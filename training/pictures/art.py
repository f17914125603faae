"""The fonts and the two drawn decks that `package.json` installs."""

import io
from functools import cache
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image, ImageDraw, ImageFont

from puntobanco.camera.geometry import Picture
from puntobanco.rules.cards import Card

PACKAGES = Path(__file__).parent.parent / "node_modules"
WIDTH = 256

# The middle of each deck's index, across and down, and half its height, as parts of the card.
INDEX_PLACES = {"american": (0.08, 0.146, 0.104), "french": (0.088, 0.136, 0.11)}

_SUIT_NAMES = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
_RANK_NAMES = {"A": "1", "T": "10", "J": "jack", "Q": "queen", "K": "king"}


@cache
def families() -> list[list[Path]]:
    """Each font family's weights."""
    folders = sorted(PACKAGES.glob("@fontsource/*/files"))
    return [sorted(folder.glob("*-latin-[4-8]00-normal.woff")) for folder in folders]


@cache
def lettering(font: Path, text: str) -> Picture:
    page = Image.new("L", (120 * len(text) + 60, 200))
    ImageDraw.Draw(page).text((30, 140), text, 255, ImageFont.truetype(font, 96), anchor="ls")
    return trim(np.asarray(page))


@cache
def face(deck: str, card: Card) -> Picture:
    if deck == "american":
        return _american(str(card))
    return _french(f"{_SUIT_NAMES[card.suit]}_{_RANK_NAMES.get(card.rank, card.rank)}")


@cache
def backs_and_jokers() -> list[Picture]:
    french = ["back", "back-red", "back-black", "joker_red", "joker_black"]
    return [_american("Red_Back"), _american("Blue_Back"), *map(_french, french)]


@cache
def pip(deck: str, suit: str) -> Picture:
    """The mask of the pip in the middle of a three."""
    return _ink(face(deck, Card("3", suit)), 0.3, 0.7, 0.37, 0.63)


@cache
def american_rank(rank: str) -> Picture:
    """The mask of a rank in the lettering of most American decks, which no font has."""
    return _ink(face("american", Card(rank, "D")), 0.02, 0.138, 0.03, 0.165)


def trim(mask: Picture) -> Picture:
    rows, columns = np.nonzero(mask > 100)
    return mask[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def _ink(picture: Picture, left: float, right: float, top: float, bottom: float) -> Picture:
    height, width = picture.shape[:2]
    part = picture[int(top * height) : int(bottom * height), int(left * width) : int(right * width)]
    return trim(255 - part.min(axis=2))


def _american(name: str) -> Picture:
    drawn = resvg_py.svg_to_bytes(svg_path=str(PACKAGES / f"cardsJS/cards/{name}.svg"), width=512)
    return _on_white(Image.open(io.BytesIO(bytes(drawn))))


def _french(name: str) -> Picture:
    return _on_white(Image.open(PACKAGES / f"svg-cards/png/2x/{name}.png"))


def _on_white(image: Image.Image) -> Picture:
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    # Both decks outline their cards for the screen, and printed cards have no outline.
    ImageDraw.Draw(flat).rounded_rectangle(
        (-10, -10, flat.width + 9, flat.height + 9), 32, outline="white", width=15
    )
    return np.asarray(flat.convert("RGB").resize((WIDTH, WIDTH * flat.height // flat.width)))
