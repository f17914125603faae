"""Tables, and the things on them that must not be read as cards."""

import string

import cv2
import numpy as np

from puntobanco.camera.geometry import Picture
from puntobanco.rules.cards import Card
from training.pictures import art
from training.pictures.art import WIDTH
from training.pictures.chance import Chance, Colour
from training.pictures.marks import font, pip_mask, resize, stamp
from training.pictures.pieces import Piece, piece, rounded

SURFACE = 384
_CLOTHS = [(20, 100, 55), (20, 60, 120), (120, 20, 30), (25, 25, 28), (130, 90, 55), (215,) * 3]
_LETTERS = string.ascii_letters + string.ascii_lowercase + string.digits * 3 + "AJQK" * 4


def surface(chance: Chance) -> Picture:
    """Cloth, wood, carpet or stone: noise at several sizes, stretched where there is a grain."""
    colour = np.array(chance.choice(_CLOTHS) if chance.maybe(0.7) else chance.colour(), np.float32)
    colour = colour * chance.uniform(0.6, 1.25) + chance.noise(3) * 10
    rough, grain = chance.spread(0.03, 0.7), chance.choice([1, 1, 1, 6, 20])
    page = np.tile(colour, (SURFACE, SURFACE, 1))
    for _ in range(3):
        bumps = round(chance.spread(4, 260))
        field = chance.field(SURFACE, SURFACE, bumps, max(2, bumps // grain))
        if chance.maybe(0.25):
            field = np.sin(field * chance.uniform(2, 8))
        page += field[..., None] * (colour + 20 + chance.noise(3) * 12) * rough * chance.random()
    page = page.clip(0, 255).astype(np.uint8)
    if chance.maybe(0.14):
        page[:] = chance.colour(200, 250)
        _typeset(chance, page)
    elif chance.maybe(0.08):
        _collage(chance, page)
    if chance.maybe(0.45):
        _scribble(chance, page, chance.randint(1, 14))
    return page


def thing(chance: Chance) -> Piece:
    return chance.choice([_back, _back, _drawn, _printed, _printed, _hand, _hand, _chip])(chance)


def _drawn(chance: Chance) -> Piece:
    page = chance.choice(art.backs_and_jokers())[..., chance.sample(range(3), 3)]
    return piece(page, rounded(page, 14))


def _back(chance: Chance) -> Piece:
    """A card's back, or with no pattern a cut card."""
    page = np.full((370, WIDTH, 3), chance.colour(0, 250), np.uint8)
    if chance.maybe(0.75):
        side = chance.randint(8, 70)
        tile = (chance.field(side, side, 4, 4) > 0.3).astype(np.uint8) * 255
        if chance.maybe(0.3):
            tile = np.pad(resize(pip_mask(chance, chance.choice("CDHS")), side, side), 3)
        tile = np.block([[tile, tile[:, ::-1]], [tile[::-1], tile[::-1, ::-1]]])
        stamp(page, np.tile(tile, (24, 16))[:370, :WIDTH], WIDTH / 2, 185, (240, 240, 235))
        cv2.rectangle(page, (0, 0), (WIDTH, 370), (245, 245, 240), chance.choice([1, 24, 36]))
    return piece(page, rounded(page, 14))


def _printed(chance: Chance) -> Piece:
    """A sheet of paper, a box or a book."""
    paper = chance.colour(225, 255) if chance.maybe(0.6) else chance.colour()
    page = np.full((chance.randint(200, 420), 320, 3), paper, np.uint8)
    if chance.maybe(0.5):
        chance.choice([_typeset, _collage])(chance, page)
    _scribble(chance, page, chance.randint(3, 22))
    return piece(page, rounded(page, chance.uniform(1, 20)), chance.uniform(0.9, 2.6))


def _hand(chance: Chance) -> Piece:
    outline = np.zeros((384, WIDTH), np.uint8)
    cv2.ellipse(outline, (128, 270), (75, 105), 0, 0, 360, 255, cv2.FILLED)
    for finger in range(5):
        tip = 25 + finger * 51 + chance.randint(-8, 8), chance.randint(25, 130)
        cv2.line(outline, (76 + finger * 26, 240), tip, 255, chance.randint(28, 38))
    skin = np.array([235, chance.uniform(160, 195), chance.uniform(125, 170)])
    shade = cv2.blur(outline, (21, 21))[..., None] / 255 * chance.uniform(0.35, 1.05)
    return piece((skin * shade).astype(np.uint8), outline, chance.uniform(1.5, 2.2))


def _chip(chance: Chance) -> Piece:
    page = np.full((128, 128, 3), chance.colour(), np.uint8)
    for angle in range(0, 360, chance.choice([45, 60, 90])):
        cv2.ellipse(page, (64, 64), (58, 58), angle, 0, 18, (240, 240, 240), 14)
    cv2.circle(page, (64, 64), 36, chance.colour(180), cv2.FILLED)
    value = art.lettering(font(chance), chance.choice(["1", "5", "10", "25", "100"]))
    stamp(page, resize(value, 44, 36), 64, 64, chance.colour(0, 120))
    return piece(page, rounded(page, 63), 0.62)


def _typeset(chance: Chance, page: Picture) -> None:
    """Fills a page with lines of print, as a newspaper or a menu has."""
    y = 0.0
    while y < len(page):
        size, ink = chance.spread(7, 44), chance.colour(0, 80)
        for _ in range(chance.randint(1, 5)):
            y += size * chance.uniform(1.2, 1.7)
            _write(chance, page, round(page.shape[1] / size * 1.5), size, 4, y, ink)


def _collage(chance: Chance, page: Picture) -> None:
    """Covers a page with scraps of figures, which are as busy as a photograph."""
    for _ in range(12):
        drawn = art.face(chance.choice(list(art.INDEX_PLACES)), Card(chance.choice("JQK"), "S"))
        scrap = drawn[95:-95, 50:-50, chance.choices(range(3), k=3)] * chance.uniform(0.4, 1)
        scrap = resize(scrap.astype(np.uint8), chance.spread(60, 360), chance.spread(60, 360))
        area = page[chance.randrange(len(page) - 40) :, chance.randrange(page.shape[1] - 40) :]
        area[: len(scrap), : scrap.shape[1]] = scrap[: len(area), : area.shape[1]]


def _write(
    chance: Chance, page: Picture, letters: int, size: float, x: float, y: float, ink: Colour
) -> None:
    chosen = font(chance)
    for letter in chance.choices(_LETTERS, k=letters):
        mask = art.lettering(chosen, letter)
        mask = resize(mask, mask.shape[1] * size / 70, len(mask) * size / 70)
        stamp(page, mask, x + mask.shape[1] / 2, y - len(mask) / 2, ink)
        x += mask.shape[1] + size * (0.5 if chance.maybe(0.18) else 0.08)


def _scribble(chance: Chance, page: Picture, count: int) -> None:
    height, width = page.shape[:2]
    for _ in range(count):
        x, y = chance.randrange(width), chance.randrange(height)
        ink = chance.choice([chance.colour(), chance.colour(0, 40), (200, 25, 30), (240,) * 3])
        size = chance.spread(12, 70)
        kind = chance.random()
        if kind < 0.6:
            _write(chance, page, chance.randint(1, 9), size, x, y, ink)
        elif kind < 0.68:
            stamp(page, resize(pip_mask(chance, chance.choice("CDHS")), size, size), x, y, ink)
        elif kind < 0.85:
            other = chance.randrange(width), chance.randrange(height)
            draw = chance.choice([cv2.line, cv2.rectangle])
            draw(page, (x, y), other, ink, chance.randint(1, 6), cv2.LINE_AA)
        else:
            cv2.circle(page, (x, y), round(size * 1.5), ink, chance.choice([-1, 2, 5]), cv2.LINE_AA)
