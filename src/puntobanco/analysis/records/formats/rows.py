"""Lines and CSV rows, read as a stream. One broken row never takes others with it."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TextIO

from puntobanco.analysis.records.reading import Problem, Row
from puntobanco.rules.errors import BadInput

DELIMITERS = ",;\t|，"
MAX_LINE = 4_000_000
# Files that were joined keep their byte-order marks, and old editors pad the last line.
PADDING = "\n\ufeff\x1a\0"

_MAX_ROW = 50_000
_MAX_LINES_IN_A_ROW = 20
_MARKDOWN_RULE = re.compile(r"(?=.*\|)[\s|:+-]+")

Numbered = tuple[int, str]


def numbered_lines(file: TextIO) -> Iterator[Numbered]:
    """A file's lines, numbered from 1, without the rule under a header in Markdown."""
    for number, line in enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), start=1):
        if len(line) > MAX_LINE:
            raise BadInput(f"line {number} has over {MAX_LINE:,} characters")
        if not ("--" in line and _MARKDOWN_RULE.fullmatch(line)):
            yield number, line.strip(PADDING)


class _Lines(Iterator[Numbered]):
    """Lines of which those read too early can be put back."""

    def __init__(self, lines: Iterable[Numbered]) -> None:
        self._lines = iter(lines)
        self._back: deque[Numbered] = deque()

    def __next__(self) -> Numbered:
        return self._back.popleft() if self._back else next(self._lines)

    def put_back(self, lines: list[Numbered]) -> None:
        self._back.extendleft(reversed(lines))


def read_rows(lines: Iterable[Numbered], delimiter: str) -> Iterator[Row | Problem]:
    """Each row, numbered by the line on which it starts."""
    remaining = _Lines(lines)
    for number, text in remaining:
        try:
            cells = _split_row(text, delimiter) or _read_on(text, delimiter, remaining)
        except BadInput as error:
            yield Problem(number, str(error))
        else:
            yield Row(number, cells if "".join(cells).strip() else [])


def is_comment(cells: list[str]) -> bool:
    return bool(cells) and cells[0].startswith("# ")


def _split_row(text: str, delimiter: str) -> list[str] | None:
    """The cells of a row, or None if it ends inside quotes."""
    if len(text) > _MAX_ROW:
        raise BadInput(f"it has over {_MAX_ROW:,} characters")
    if '"' not in text:
        return text.split(delimiter)
    # A line end that turns up in the last cell was inside quotes.
    cells = next(csv.reader([text + "\n"], delimiter=delimiter, skipinitialspace=True))
    return None if cells[-1].endswith("\n") else cells


def _read_on(text: str, delimiter: str, lines: _Lines) -> list[str]:
    """The row that starts with `text`, which a quoted cell carries on to further lines."""
    further: list[Numbered] = []
    try:
        while (cells := _split_row(text, delimiter)) is None:
            if len(further) == _MAX_LINES_IN_A_ROW or (line := next(lines, None)) is None:
                raise BadInput("it opens a quote that is never closed")
            further.append(line)
            text += " " + line[1]
    except BadInput:
        lines.put_back(further)
        raise
    return cells
