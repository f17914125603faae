"""How the commands print for people."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from rich import box
from rich.console import Console
from rich.table import Table

from puntobanco.rules.money import format_amount


def console(*, stderr: bool = False) -> Console:
    # Without markup, whatever a file or an argument holds is printed as it is.
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Names in the first column, and figures in the rest."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for place, head in enumerate(heads):
        table.add_column(head, justify="right" if place else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    console().print(table)


def signed(cents: int) -> str:
    return ("+" if cents > 0 else "") + format_amount(cents)


def percent(share: float | Fraction, decimals: int = 4) -> str:
    return f"{float(100 * share):.{decimals}f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
