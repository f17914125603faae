"""Lines and CSV rows, read as a stream. One broken row never takes others with it."""

import csv
from collections import deque
from collections.abc import Iterator
from typing import TextIO

from puntobanco.analysis.records.shoe_file import MAX_CHARACTERS
from puntobanco.rules.errors import BadInput

_MAX_ROW = 50_000
_MAX_LINES_IN_A_ROW = 20

Numbered = tuple[int, str]


class Lines(Iterator[Numbered]):
    """A file's lines, numbered from 1. Those read too early can be put back."""

    def __init__(self, file: TextIO) -> None:
        self._file, self._read = file, 0
        self._back: deque[Numbered] = deque()

    def __next__(self) -> Numbered:
        if self._back:
            return self._back.popleft()
        line = self._file.readline(MAX_CHARACTERS + 1)
        if not line:
            raise StopIteration
        self._read += 1
        if len(line) > MAX_CHARACTERS:
            raise BadInput(f"line {self._read} has over {MAX_CHARACTERS:,} characters")
        # Files that were joined keep their byte-order marks, and old editors pad the last line.
        return self._read, line.strip("\n\ufeff\x1a\0")

    def put_back(self, lines: list[Numbered]) -> None:
        self._back.extendleft(reversed(lines))


def split_row(text: str, delimiter: str) -> list[str] | None:
    """The cells of a row, or None if it ends inside quotes."""
    if len(text) > _MAX_ROW:
        raise BadInput(f"it has over {_MAX_ROW:,} characters")
    if '"' not in text:
        return text.split(delimiter)
    # A line end that turns up in the last cell was inside quotes.
    cells = next(csv.reader([text + "\n"], delimiter=delimiter, skipinitialspace=True))
    return None if cells[-1].endswith("\n") else cells


def read_row(text: str, delimiter: str, lines: Lines) -> list[str]:
    """The row that starts with `text`. A quoted cell may carry it on to further lines."""
    further: list[Numbered] = []
    try:
        while (cells := split_row(text, delimiter)) is None:
            if len(further) == _MAX_LINES_IN_A_ROW or (line := next(lines, None)) is None:
                raise BadInput("it opens a quote that is never closed")
            further.append(line)
            text += " " + line[1]
    except BadInput:
        lines.put_back(further)
        raise
    return cells
