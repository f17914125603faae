"""Amounts are read as the office prints them, and never guessed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puntobanco import BadInput
from puntobanco.server.office.fields import amount
from puntobanco.server.office.wording import money


@given(
    st.sampled_from(["$", "€", "kr.", "CHF ", "د.إ", "(", "🪙"]),
    st.integers(-1_000_000_000_00, 1_000_000_000_00).filter(bool),
    st.booleans(),
    st.booleans(),
)
def test_whatever_is_printed_can_be_typed(symbol, cents, signed, short):
    printed = money(symbol, cents, signed=signed, short=short)
    assert amount(symbol, taken=cents < 0)(printed) == abs(cents)


@pytest.mark.parametrize("typed", ["1000", "1,000", "$1,000.0", "€ 1000", "1,000 €", "€-1000"])
def test_an_amount_may_be_written_in_other_plain_ways(typed):
    assert amount("€", taken=True)(typed) == 1000_00


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "is unclear") for typed in ("1,00", "1.000", "0,100", "1.000,50", "10,00,000")),
        *((typed, "is not an amount") for typed in ("1 000", "£5", "5k", "$", "-$-5", "1e3")),
        ("−$5", "has a minus sign"),
    ],
)
def test_anything_else_gets_a_message(typed, cause):
    with pytest.raises(BadInput, match=cause):
        amount("$")(typed)


def test_a_symbol_is_never_read_out_of_a_figure():
    assert amount("1")("1100") == 1100_00
