"""Faces of cards, each from a deck that is made up on the spot or from a drawn one."""

import cv2
import numpy as np

from puntobanco.camera.geometry import Floats, Picture
from puntobanco.rules.cards import DECK, Card
from training.pictures import art
from training.pictures.art import WIDTH
from training.pictures.chance import Chance, Colour
from training.pictures.marks import pip_mask, rank_mask, resize, stamp
from training.pictures.pieces import Piece, piece, rounded

# The rows of pips in each side column and in the middle one, from -1 at the top to 1.
_THREE, _FOUR = (-1, 0, 1), (-1, -1 / 3, 1 / 3, 1)
_ROWS = {
    "2": ((), (-1, 1)),
    "3": ((), _THREE),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": (_THREE, ()),
    "7": (_THREE, (-0.5,)),
    "8": (_THREE, (-0.5, 0.5)),
    "9": (_FOUR, (0,)),
    "T": (_FOUR, (-2 / 3, 2 / 3)),
}
# An index is its middle, across and down, and half its height, in pixels.
Place = tuple[float, float, float]


def face(chance: Chance) -> Piece:
    card = chance.choice(DECK)
    page, places = _drawn(chance, card) if chance.maybe(0.12) else _made_up(chance, card)
    paper = np.array([chance.uniform(0.95, 1), chance.uniform(0.94, 1), chance.uniform(0.88, 1)])
    # Printed black is grey, by more under a lamp that it reflects.
    black = chance.uniform(0, 55)
    page = cv2.transform(page, np.column_stack([np.diag(paper * (1 - black / 255)), [black] * 3]))
    poses = [turn * _pose(place, len(page)) for place in places for turn in (1, -1)]
    return piece(page, rounded(page, chance.uniform(8, 22)), card=card, poses=poses)


def _pose(place: Place, height: int) -> Floats:
    x, y, half = place
    return np.array([[half, 0, x - WIDTH / 2], [0, half, y - height / 2]], np.float32) / WIDTH


def _drawn(chance: Chance, card: Card) -> tuple[Picture, list[Place]]:
    deck = chance.choice(["american", "american", "french"])
    page = art.face(deck, card)
    x, y, half = art.INDEX_PLACES[deck]
    return page, [(x * WIDTH, y * len(page), half * len(page))]


def _made_up(chance: Chance, card: Card) -> tuple[Picture, list[Place]]:
    height = round(WIDTH * chance.uniform(1.36, 1.6))
    page = np.full((height, WIDTH, 3), 255, np.uint8)
    ink = _ink(chance, card.suit)
    pip = pip_mask(chance, card.suit)
    index = _index(chance, card, pip if chance.maybe(0.6) else pip_mask(chance, card.suit))
    margin = chance.uniform(4, 19)
    x, y = margin + index.shape[1] / 2, chance.uniform(7, 26) + len(index) / 2
    places = [(x, y, len(index) / 2)]
    if chance.maybe(0.35):
        places.append((WIDTH - x, y, len(index) / 2))

    inset = min(margin + index.shape[1] + chance.uniform(1, 12), WIDTH * 0.36)
    if card.rank in "JQK" and chance.maybe(0.93):
        _court(chance, page, card, inset, pip, ink)
    elif card.rank in _ROWS and chance.maybe(0.93):
        _pips(chance, page, card.rank, inset, pip, ink)
    else:
        wide = min(chance.uniform(45, 150), WIDTH - 2 * inset)
        stamp(page, resize(pip, wide, wide * chance.uniform(1, 1.3)), WIDTH / 2, height / 2, ink)
    clear = np.full((len(index) + 6, index.shape[1] + 4), 255, np.uint8)
    for across, down, _ in places:
        _stamp_twice(page, clear, across, down, (255, 255, 255))
        _stamp_twice(page, index, across, down, ink)
    return page, places


def _ink(chance: Chance, suit: str) -> Colour:
    if suit in "CD" and chance.maybe(0.03):
        return (0, 130, 40) if suit == "C" else (20, 70, 200)
    if suit in "DH":
        return chance.uniform(160, 250), chance.uniform(0, 45), chance.uniform(0, 55)
    return chance.colour(0, 25)


def _index(chance: Chance, card: Card, pip: Picture) -> Picture:
    tall = chance.uniform(50, 78) if chance.maybe(0.13) else chance.uniform(23, 48)
    rank = rank_mask(chance, card.rank)
    narrow = chance.uniform(0.45, 0.88) if tall < 55 else chance.uniform(0.45, 0.75)
    wide = tall * narrow * {"T": chance.uniform(1.1, 1.75), "J": 0.85}.get(card.rank, 1)
    wide = min(wide, 1.35 * tall * rank.shape[1] / len(rank))
    rank = resize(rank, wide, tall * (chance.uniform(1, 1.2) if card.rank == "Q" else 1))
    small = tall * chance.uniform(0.48, 0.95)
    pip = resize(pip, small * chance.uniform(0.68, 0.9 if card.suit == "D" else 1.03), small)
    gap = round(tall * chance.uniform(0.05, 0.3))
    index = np.zeros((len(rank) + gap + len(pip), max(rank.shape[1], pip.shape[1])), np.uint8)
    for mask, top in ((rank, 0), (pip, len(rank) + gap)):
        left = (index.shape[1] - mask.shape[1]) // 2
        index[top : top + len(mask), left : left + mask.shape[1]] = mask
    return index


def _pips(
    chance: Chance, page: Picture, rank: str, inset: float, pip: Picture, ink: Colour
) -> None:
    height = len(page)
    wide = min(chance.uniform(38, 60), (WIDTH - 2 * inset) / 2.5)
    pip = resize(pip, wide, wide * chance.uniform(1, 1.3))
    column = WIDTH / 2 - inset - wide / 2 - chance.uniform(-2, 10)
    reach = height * chance.uniform(0.24, 0.34)
    if chance.maybe(0.12):
        corner = round(inset - 2), round(height / 2 - reach - len(pip) * 0.65)
        _frame(chance, page, corner, tinted=chance.maybe(0.5))
    sides, middle = _ROWS[rank]
    for x, rows in ((-column, sides), (0, middle), (column, sides)):
        for row in rows:
            stamp(page, pip[::-1] if row > 0 else pip, WIDTH / 2 + x, height / 2 + row * reach, ink)


def _court(
    chance: Chance, page: Picture, card: Card, inset: float, pip: Picture, ink: Colour
) -> None:
    # The figure is any of the three, so that the rank has to be read from the index.
    drawn = art.face(chance.choice(list(art.INDEX_PLACES)), Card(chance.choice("JQK"), card.suit))
    figure = drawn[round(len(drawn) * 0.1) : -round(len(drawn) * 0.1), 42:-42].copy()
    figure[:72, :58] = figure[-72:, -58:] = 255
    figure = figure[:, :: chance.choice([1, -1]), chance.sample(range(3), 3)]
    left, top = round(inset * chance.uniform(0.5, 1.15)), chance.randint(12, 48)
    page[top:-top, left:-left] = resize(figure, WIDTH - 2 * left, len(page) - 2 * top)
    if chance.maybe(0.75):
        _frame(chance, page, (left, top), tinted=False)
    wide = chance.uniform(30, 56)
    large = resize(pip, wide, wide * chance.uniform(1, 1.3))
    x, y = inset + wide / 2 + chance.uniform(0, 10), top + len(large) / 2 + chance.uniform(3, 18)
    for across in chance.choice([[x], [x], [WIDTH - x], [x, WIDTH - x], []]):
        _stamp_twice(page, large, across, y, ink)


def _frame(chance: Chance, page: Picture, corner: tuple[int, int], tinted: bool) -> None:
    opposite = WIDTH - corner[0], len(page) - corner[1]
    if tinted:
        cv2.rectangle(page, corner, opposite, (255, 245, chance.uniform(170, 230)), cv2.FILLED)
    cv2.rectangle(page, corner, opposite, chance.colour(0, 140), chance.randint(1, 2))


def _stamp_twice(page: Picture, mask: Picture, x: float, y: float, ink: Colour) -> None:
    stamp(page, mask, x, y, ink)
    stamp(page, mask[::-1, ::-1], WIDTH - x, len(page) - y, ink)
