from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puntobanco import BadInput, Card, format_amount, parse_amount, parse_cards
from puntobanco.rules.pays import parse_pay


def like(*pieces):
    """Any text, and text that is close to valid."""
    return st.text() | st.lists(st.sampled_from(pieces), max_size=5).map("".join)


def test_cards_are_read_as_people_type_them():
    assert " ".join(map(str, parse_cards("as, 10d\tTd K♠ q♥\ufe0f 2♧"))) == "AS TD TD KS QH 2C"


@pytest.mark.parametrize("text", ["", "A", "1S", "11S", "AX", "SA", "ASS"])
def test_what_is_not_a_card(text):
    with pytest.raises(BadInput, match="is not a card"):
        Card.parse(text)


@pytest.mark.parametrize(("text", "cents"), [("19", 1900), ("19.5", 1950), (" 0.07 ", 7)])
def test_amounts(text, cents):
    assert parse_amount(text) == cents


@pytest.mark.parametrize("text", ["", "-1", "1.001", "1e3", "NaN", "1,000", "٥", "9" * 5000])
def test_what_is_not_an_amount(text):
    with pytest.raises(BadInput, match="is not an amount") as refusal:
        parse_amount(text)
    assert len(str(refusal.value)) < 200


def test_a_debt_keeps_its_sign():
    assert format_amount(-5) == "-0.05"


@given(like("A", "t", "10", "1", "s", "♦", "\ufe0f", " ", ","))
def test_any_text_is_cards_or_a_refusal(text):
    with suppress(BadInput):
        assert all(Card.parse(str(card)) == card for card in parse_cards(text))


@given(like("0", "19", "999999", ".", "-", "e", " ", "²"))
def test_any_text_is_an_amount_or_a_refusal(text):
    with suppress(BadInput):
        assert 0 <= parse_amount(text) < 10**14


@given(st.integers(0, 10**14 - 1))
def test_amounts_round_trip(cents):
    assert parse_amount(format_amount(cents)) == cents


@given(like("0", "95", "100", ".", ":1", "prize ", "meter ", "-"))
def test_any_text_is_a_pay_or_a_refusal(text):
    try:
        pay = parse_pay(text)
    except BadInput:
        return
    assert parse_pay(str(pay)) == pay
