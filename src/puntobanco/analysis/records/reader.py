"""Recorded rounds from a file. This module tells its format, and `formats/` reads each one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from puntobanco.analysis.records.column_names import place_of
from puntobanco.analysis.records.formats import json_rounds
from puntobanco.analysis.records.formats.header import Header, find_header, line_has_result
from puntobanco.analysis.records.formats.labels import split_line
from puntobanco.analysis.records.formats.plain import read_plain, styles_of
from puntobanco.analysis.records.formats.rows import (
    MAX_LINE,
    Numbered,
    is_comment,
    numbered_lines,
    read_rows,
)
from puntobanco.analysis.records.formats.table import read_table
from puntobanco.analysis.records.formats.workbook import is_workbook, saved_sheets
from puntobanco.analysis.records.reading import (
    SAMPLE_ROWS,
    Entry,
    Items,
    Problem,
    Reading,
    Row,
    listed,
)
from puntobanco.analysis.records.words import ENCODING_REMEDY, UNDECODED, not_utf8
from puntobanco.rules.coup import Winner
from puntobanco.rules.errors import BadInput, quote
from puntobanco.text import decoded, open_bytes

_START_CHARACTERS = 4096
# An error that offers such a flag comes from a table that has rounds.
_COLUMN_FLAG = re.compile(r"--\w+-column NAME")


@contextmanager
def open_rounds(path: Path | str, reading: Reading) -> Iterator[Items]:
    """The rounds and bad lines of a text file or a workbook, or of standard input for `-`."""
    options = reading.options
    with open_bytes(path) as file:
        if is_workbook(file):
            with saved_sheets(file, options.sheet) as sheets:
                reading.sheet = _choose_sheet(sheets, reading)
                with sheets[reading.sheet].open(encoding="utf-8") as sheet:
                    yield read_rounds(sheet, reading)
        elif options.sheet is not None:
            raise BadInput(f"{path} is not a workbook, so --sheet does not apply")
        else:
            with decoded(
                file, path, encoding=options.encoding, lenient=True, remedy=ENCODING_REMEDY
            ) as text:
                yield read_rounds(text, reading)


def _choose_sheet(sheets: dict[str, Path], reading: Reading) -> str:
    if len(sheets) == 1:
        return next(iter(sheets))
    holding = [name for name, path in sheets.items() if _holds_rounds(path, reading)]
    if len(holding) != 1:
        cause = "may each have rounds" if holding else "have no rounds that can be read as they are"
        raise BadInput(
            f"the sheets {listed(holding or [*sheets])} {cause}: choose with --sheet NAME"
        )
    others = listed([name for name in sheets if name not in holding])
    reading.note(f"No rounds were found in {others}; --sheet NAME reads another sheet.")
    return holding[0]


def _holds_rounds(sheet: Path, reading: Reading) -> bool:
    """Whether a sheet has rounds, even if they cannot be read without a flag or a change."""
    with sheet.open(encoding="utf-8") as file:
        # A summary names each winner once.
        if sum(map(line_has_result, islice(file, SAMPLE_ROWS))) > len(Winner):
            return True
        file.seek(0)
        try:
            items = islice(read_rounds(file, Reading(reading.options)), SAMPLE_ROWS)
            return any(isinstance(item, Entry) for item in items)
        except BadInput as error:
            return _COLUMN_FLAG.search(str(error)) is not None


def read_rounds(file: TextIO, reading: Reading) -> Items:
    """Each round or bad line in turn. A text that cannot be understood at all is `BadInput`."""
    is_json = json_rounds.START.match(file.read(_START_CHARACTERS))
    file.seek(0)
    if is_json:
        return json_rounds.read_json(file.read(json_rounds.MAX_CHARACTERS + 1), reading)
    if reading.options.json_list is not None:
        raise BadInput("the file is not JSON, so --list does not apply")
    lines = numbered_lines(file)
    start = _first_lines(lines)
    header = find_header(start, reading.options)
    below = [line for line in start if not header or line[0] > header.last_line]
    if header and not header.heads_plain_results:
        reading.format = "table"
        return read_table(header.cells, _rows_under(header, chain(below, lines)), reading)
    reading.format = "plain results"
    _check_plain(header, start, reading)
    rest: Iterator[Numbered] = chain(below, lines)
    if header:
        reading.columns = {"winner": header.names}
        again = dict(start)[header.line]
        rest = ((number, "" if text == again else text) for number, text in rest)
    return read_plain(below, rest, reading)


def _first_lines(lines: Iterator[Numbered]) -> list[Numbered]:
    """Enough to tell the layout from. Of several empty lines in a row, only one is kept."""
    start: list[Numbered] = []
    filled = size = 0
    for number, text in lines:
        if text.strip() or (start and start[-1][1].strip()):
            start.append((number, text))
        filled, size = filled + bool(text.strip()), size + len(text)
        if filled == SAMPLE_ROWS or size > MAX_LINE:
            break
    if not start:
        raise BadInput("the file is empty")
    return start


def _rows_under(header: Header, lines: Iterator[Numbered]) -> Iterator[Row | Problem]:
    """The header again, or a comment such as `# shoe 2`, may start a shoe as an empty row may."""
    for row in read_rows(lines, header.delimiter):
        if isinstance(row, Problem) or not (row.cells == header.cells or is_comment(row.cells)):
            yield row
        elif row.cells == header.cells or any(split_line(row.cells[0])):
            yield Row(row.line, [])


def _check_plain(header: Header | None, start: list[Numbered], reading: Reading) -> None:
    if not (header or styles_of(start)):
        if any(UNDECODED in text for _, text in start):
            raise BadInput(not_utf8("the file"))
        first, *others = (line_has_result(text) for _, text in start)
        remedy = (
            "If the winner's column has another name, give --winner-column NAME"
            if any(others) and not first
            else "A table needs a header such as shoe,round,winner, with commas between cells"
        )
        raise BadInput(
            "found no header with the columns player and banker, or winner, and no line of "
            f"B, P and T; line {start[0][0]} is {quote(start[0][1])}. {remedy}"
        )
    for name in reading.options.column_names:
        if not header or place_of(name, header.cells) is None:
            raise BadInput(f"found no header with a column {quote(name)}")
