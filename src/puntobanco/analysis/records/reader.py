"""Recorded rounds from a file. This module tells its format, and `formats/` reads each one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from puntobanco.analysis.records.column_names import place_of
from puntobanco.analysis.records.formats import json_rounds
from puntobanco.analysis.records.formats.header import Header, find_header
from puntobanco.analysis.records.formats.plain import holds_results, read_plain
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
    listed,
)
from puntobanco.analysis.records.words import UNDECODED
from puntobanco.rules.errors import BadInput, quote
from puntobanco.text import decoded, open_bytes

_START_CHARACTERS = 4096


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
            with decoded(file, path, encoding=options.encoding, lenient=True) as text:
                yield read_rounds(text, reading)


def _choose_sheet(sheets: dict[str, Path], reading: Reading) -> str:
    if len(sheets) == 1:
        return next(iter(sheets))
    holding = [name for name, path in sheets.items() if _holds_rounds(path, reading)]
    if len(holding) != 1:
        cause = "each have rounds" if holding else "have no rounds that can be read as they are"
        raise BadInput(
            f"the sheets {listed(holding or [*sheets])} {cause}: choose with --sheet NAME"
        )
    others = listed([name for name in sheets if name not in holding])
    reading.note(f"No rounds were found in {others}; --sheet NAME reads another sheet.")
    return holding[0]


def _holds_rounds(sheet: Path, reading: Reading) -> bool:
    with suppress(BadInput), sheet.open(encoding="utf-8") as file:
        items = islice(read_rounds(file, Reading(reading.options)), SAMPLE_ROWS)
        return any(isinstance(item, Entry) for item in items)
    return False


def read_rounds(file: TextIO, reading: Reading | None = None) -> Items:
    """Each round or bad line in turn. A text that cannot be understood at all is `BadInput`."""
    reading = reading or Reading()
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
        return _table(header, chain(below, lines), reading)
    reading.format = "plain results"
    _check_plain(header, start, reading)
    if header:
        reading.columns = {"winner": header.names}
    return read_plain(below, chain(below, lines), reading)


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


def _table(header: Header, lines: Iterator[Numbered], reading: Reading) -> Items:
    rows = (
        row
        for row in read_rows(lines, header.delimiter)
        if isinstance(row, Problem) or not (row.cells == header.cells or is_comment(row.cells))
    )
    return read_table(header.cells, rows, reading)


def _check_plain(header: Header | None, start: list[Numbered], reading: Reading) -> None:
    options = reading.options
    if not (header or any(holds_results(text) for _, text in start)):
        if any(UNDECODED in text for _, text in start):
            raise BadInput("the file is not UTF-8 text: save it as UTF-8, or give --encoding")
        raise BadInput(
            "found no header with the columns player and banker, or winner, and no line of "
            f"B, P and T; line {start[0][0]} is {quote(start[0][1])}. If the winner's column has "
            "another name, give --winner-column NAME"
        )
    names = [options.winner_column, options.shoe_column, *options.ignored_columns]
    for name in filter(None, names):
        if not header or place_of(name, header.cells) is None:
            raise BadInput(f"found no header with a column {quote(name)}")
