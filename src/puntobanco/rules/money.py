"""Amounts. They are integer cents everywhere, and decimal text only at the edges."""

import re

from puntobanco.rules.errors import BadInput, quote

MAX_CENTS = 1_000_000_000_00
"""The most that an operator may set or grant."""

# A trillion credits at the longest pay still fit a 64-bit column.
_AMOUNT = re.compile(r"([0-9]{1,12})(?:\.([0-9]{1,2}))?")


def parse_amount(text: str) -> int:
    """The cents in an amount such as `19.50`, `19.5` or `19`."""
    match = _AMOUNT.fullmatch(text.strip())
    if match is None:
        raise BadInput(
            f"{quote(text)} is not an amount: write up to 12 digits, with no sign "
            "and at most two decimals, such as 10 or 19.50"
        )
    return int(match[1]) * 100 + int((match[2] or "").ljust(2, "0"))


def format_amount(cents: int) -> str:
    """Cents as an amount with two places, such as `19.50`."""
    whole, part = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}{whole}.{part:02}"
