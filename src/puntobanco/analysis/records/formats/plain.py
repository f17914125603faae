"""Results without columns: letters or names, any number to a line, perhaps after a label."""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from itertools import islice, pairwise

from puntobanco.analysis.records.formats.labels import (
    HASHED,
    NAMED,
    NUMBERED,
    Line,
    Style,
    split_line,
)
from puntobanco.analysis.records.formats.rows import DELIMITERS, Numbered
from puntobanco.analysis.records.reading import Items, Problem, Reading, ShoesAre, entries, most
from puntobanco.analysis.records.runs import SHORTEST_RUN, WHOLE_SHOE
from puntobanco.analysis.records.shoes import Shoes, UniqueNames
from puntobanco.analysis.records.words import (
    Results,
    count_results,
    read_results,
    winner_in_cell,
    winner_named,
)
from puntobanco.rules.coup import Winner
from puntobanco.rules.errors import BadInput

# The fewest results that show a style. Any text may be a name, so a name needs a run after it.
_STYLES = {None: 1, NUMBERED: 1, HASHED: 1, NAMED: SHORTEST_RUN}
_BETWEEN_CELLS = re.compile(f"[{DELIMITERS}]")
_OR_COLUMNS = "and --shoes columns makes each column a shoe."


class _Layout(StrEnum):
    """How lines make shoes. Each value is the note that tells the user."""

    JOINED = f"The lines are joined in order; --shoes lines makes each a shoe, {_OR_COLUMNS}"
    BY_LINE = f"Each line is a shoe; --shoes one joins them, {_OR_COLUMNS}"
    BY_LABEL = "Lines with the same number are one shoe; --shoes one joins them all."


def _count(line: Line) -> int:
    return count_results(line.text, winner_named)


def holds_results(text: str, numbered: bool = True) -> bool:
    return _count(split_line(text, NUMBERED if numbered else None)) > 0


def styles_of(start: list[Numbered]) -> list[Style | None]:
    """For each line that holds results, the style of its label, or None if it has no label."""
    styles: list[Style | None] = []
    for _, text in start:
        fitting = (s for s, fewest in _STYLES.items() if _count(split_line(text, s)) >= fewest)
        styles += list(islice(fitting, 1))
    return styles


def read_plain(start: list[Numbered], lines: Iterable[Numbered], reading: Reading) -> Items:
    """The results in `lines`, of which `start` are the first. A bad line counts for none."""
    styles = styles_of(start)
    # A lone line such as "Key: B, P, T" beside plain results must not pass for a shoe.
    style = next((s for s in (HASHED, NAMED) if 2 * styles.count(s) > len(styles)), None)
    style = NUMBERED if most([each is NUMBERED for each in styles]) else style
    layout = _layout([split_line(text, style) for _, text in start], reading.options.shoes)
    if layout is not _Layout.JOINED:
        reading.note(layout.value)
    return _entries(lines, reading, style, layout)


def _layout(sample: list[Line], asked: ShoesAre | None) -> _Layout:
    counts = [(line, count) for line in sample if (count := _count(line))]
    if asked or any(line.shoe for line in sample):
        by_line = asked is ShoesAre.LINES
    elif most([bool(line.label or line.table) for line, _ in counts]):
        by_line = most([count > 1 for _, count in counts])
        repeats = [one.label == other.label != "" for (one, _), (other, _) in pairwise(counts)]
        if not by_line and most(repeats):
            return _Layout.BY_LABEL
    else:
        by_line = sum(count >= WHOLE_SHOE for _, count in counts) > 1
    return _Layout.BY_LINE if by_line else _Layout.JOINED


def _entries(
    lines: Iterable[Numbered], reading: Reading, style: Style | None, layout: _Layout
) -> Items:
    shoes, names, group, table, runs = Shoes(reading), UniqueNames(), "", "", 0
    named, asked = winner_in_cell if reading.columns else winner_named, reading.options.shoes
    joined = layout is _Layout.JOINED
    for line_number, text in lines:
        line = split_line(text, style)
        table, group = line.table or table, names.new(line.shoe) if line.shoe else group
        if (line.table or line.shoe) and text.startswith("#") and not asked:
            reading.note(
                "A comment that names a shoe or a table starts it; --shoes one joins them."
            )
        try:
            results = read_results(line.text, named)
            if joined and line.label and not (group or asked):
                _check_one(results)
            columns = _columns(line, named) if asked is ShoesAre.COLUMNS else []
        except BadInput as error:
            yield Problem(line_number, str(error))
            continue
        if columns:
            for column, cell in enumerate(columns, start=1):
                yield from entries(cell, shoes.name(group, table, str(column)))
        elif results:
            if not (joined or line.shoe):
                group = names.new(line.label) if layout is _Layout.BY_LINE else line.label or group
            number = line.label if len(results) == 1 and joined else ""
            yield from entries(results, shoes.name(group, table, number=number), number)
            runs += len(results) > 1
        elif not text.strip(' ,;|\t"'):
            shoes.gap()
    if runs > 1 and not (group or asked):
        reading.note(_Layout.JOINED.value)


def _columns(line: Line, named: Callable[[str], Winner | None]) -> list[Results]:
    """An empty cell keeps its place, since shoes side by side differ in length."""
    cells = _BETWEEN_CELLS.split(line.text)
    if line.label and not cells[0].strip(' "'):
        del cells[0]
    columns = [read_results(cell, named) for cell in cells]
    return [[result] for result in columns[0]] if len(columns) == 1 else columns


def _check_one(results: Results) -> None:
    if len(results) != 1:
        raise BadInput(
            f"it has {len(results)} results, but the other numbered lines have one; "
            "give --shoes lines if each is a shoe"
        )
