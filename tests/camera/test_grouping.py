import numpy as np

from puntobanco.camera.grouping import group
from puntobanco.camera.naming import Index
from puntobanco.rules.cards import DECK, Card


def index(card, x, y, across=1, weight=0.95):
    """A corner of an upright card at the origin. `across` scales the finder's way to the middle."""
    size = -15 * np.sign(y)
    cards = np.full(52, 1e-5, np.float32)
    cards[DECK.index(Card.parse(card))] = 0.999
    pose = np.array([[size, 0, x], [0, size, y]], np.float32)
    return Index(pose, np.array([x - x * across, 0], np.float32), weight, cards)


def read(*indices):
    return sorted((str(seen.card), seen.sure) for seen in group(list(indices)))


def test_four_corners_are_one_card_even_if_one_is_unclear_about_its_side():
    three = [index("KH", *at) for at in [(-45, -60), (45, 60), (-45, 60)]]
    for across in 1, 0.1, -0.1:
        assert read(*three, index("KH", 45, -60, across)) == [("KH", True)]


def test_a_faint_index_does_not_take_a_plain_ones_corner():
    faint = index("KH", 45, 60, weight=0.35)
    assert read(index("KH", -45, -60), faint, index("KH", 52, 68)) == [("KH", True)]


def test_a_misread_corner_or_a_faint_lone_index_is_not_a_sure_card():
    plain = index("8S", -45, -60), index("8S", 45, 60)
    assert read(*plain, index("3S", 45, -60)) == [("3S", False), ("8S", True)]
    assert read(index("6C", -45, -60, weight=0.7)) == [("6C", False)]
