"""Places in a ranking, where equal results share one."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")


def places(ranked: Iterable[T], result: Callable[[T], tuple[int, ...]]) -> list[tuple[int, T]]:
    """Best first, each with its place. After two who share the first place comes the third."""
    placed: list[tuple[int, T]] = []
    for _, equals in groupby(sorted(ranked, key=result, reverse=True), result):
        place = len(placed) + 1
        placed += [(place, each) for each in equals]
    return placed
