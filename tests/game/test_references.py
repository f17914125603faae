import pytest

from puntobanco.game.references import id_endings, round_reference

ROUND_ID = "d2f8k1c0a9j01a5r"


def test_a_reference_has_no_letter_that_looks_like_a_digit():
    assert round_reference(ROUND_ID) == "K01-A5V"
    assert round_reference("0000000000ilouv0") == "JNR-YZ0"


@pytest.mark.parametrize(
    "typed",
    ["K01-A5V", "k01a5v", " #k01 a5v ", "KOl–ASU", "ΚΟΙ-Α5V", "K٠١-A٥V", "\u2066K01-A5V\u2069"],
)
def test_a_reference_is_read_generously(typed):
    assert ROUND_ID[-6:] in id_endings(typed)


@pytest.mark.parametrize("typed", ["", "K01-A5", "K01-A5VV", "K01-A5Ж", ROUND_ID])
def test_other_text_is_no_reference(typed):
    assert id_endings(typed) == []
