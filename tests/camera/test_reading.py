"""The shipped model, on drawn pictures. `benchmarks/reader.py` measures it on photographs."""

import random

import numpy as np
import pytest
from PIL import Image, ImageEnhance, ImageFilter

from puntobanco.camera.reader import Reader
from puntobanco.rules.cards import DECK
from tests.support.felt import SIZE, felt


@pytest.fixture(scope="module")
def look():
    reader = Reader()
    return lambda picture: reader.read(np.asarray(picture))


@pytest.fixture(scope="module")
def read(look):
    """The cards from left to right, with a question mark after each that is not sure."""
    return lambda picture: " ".join(f"{s.card}{'' if s.sure else '?'}" for s in look(picture))


def test_every_card_is_named_at_any_angle_and_placed(look):
    chance = random.Random(1)
    deck = chance.sample([str(card) for card in DECK], 52)
    for start in range(0, 52, 4):
        laid = [(deck[start + n], 130 + 230 * n, 300, chance.randrange(360)) for n in range(4)]
        seen = look(felt(*laid))
        assert [(str(s.card), s.sure) for s in seen] == [(card, True) for card, *_ in laid]
        assert [(s.x, s.y) for s in seen] == [pytest.approx(each[1:3], abs=12) for each in laid]


@pytest.mark.parametrize("apart", [45, 80, 135])
def test_identical_cards_are_two_cards_whether_fanned_or_side_by_side(read, apart):
    assert read(felt(("7H", 300, 300, 0), ("7H", 300 + apart, 300, -4))) == "7H 7H"


def test_a_card_is_read_from_one_index(read):
    fan = [(card, 300 + 42 * n, 300, -5 * n) for n, card in enumerate(["9C", "6D", "QS"])]
    assert sorted(read(felt(*fan)).split()) == ["6D", "9C", "QS"]


def test_slant_dim_light_and_closeness_change_nothing(read):
    picture = felt(("TD", 380, 300, 20), ("4S", 580, 300, 100))
    slanted = picture.transform(
        SIZE,
        Image.Transform.QUAD,
        (0, -200, 200, 700, 760, 700, 960, -200),
        Image.Resampling.BICUBIC,
    )
    close = picture.crop((270, 180, 700, 420)).resize((2150, 1200), Image.Resampling.BICUBIC)
    for variant in slanted, close, ImageEnhance.Brightness(picture).enhance(0.2):
        assert read(variant) == "TD 4S"


def test_backs_the_cut_card_lettering_and_a_hand_are_no_cards(read):
    assert read(felt(("back", 200, 300, 10), ("cut", 420, 300, 80), hand=(700, 300))) == ""


def test_a_card_that_cannot_be_made_out_is_never_sure_and_wrong(look):
    laid = ["8S", "3C", "6H", "QD"]
    picture = felt(*((card, 130 + 230 * n, 300, 30) for n, card in enumerate(laid)))
    seen = [s for r in (2, 3, 4, 5) for s in look(picture.filter(ImageFilter.GaussianBlur(r)))]
    assert {s.sure for s in seen} == {True, False}
    assert [s for s in seen if s.sure and str(s.card) != laid[int(s.x // 240)]] == []


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (70, 4000)])
def test_a_picture_of_any_shape_can_be_looked_at(read, size):
    assert read(Image.new("RGB", size, "white")) == ""
