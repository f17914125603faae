"""Rows under a header, from any format that has them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from operator import itemgetter

from puntobanco.analysis.records.column_names import HANDS, TABLE_AND_SHOE, TOTALS, Holds
from puntobanco.analysis.records.columns import Places, choose_columns, ignored_places
from puntobanco.analysis.records.reading import (
    SAMPLE_ROWS,
    Entry,
    Items,
    Options,
    Problem,
    Reading,
    Row,
    Sample,
    ShoesAre,
    entries,
    listed,
)
from puntobanco.analysis.records.recorded import read_round
from puntobanco.analysis.records.runs import Runs, find_runs
from puntobanco.analysis.records.shoes import Shoes, UniqueNames
from puntobanco.analysis.records.words import (
    UNDECODED,
    is_void,
    not_utf8,
    read_results,
    winner_in_cell,
)
from puntobanco.rules.errors import BadInput

_ReadRow = Callable[[Row], list[Entry]]
_BY_ROW = "Each row holds a shoe's results; --shoes one joins them."
_BY_COLUMN = "Each column holds a shoe's results; --shoes lines makes each row a shoe instead."


def read_table(header: list[str], rows: Iterator[Row | Problem], reading: Reading) -> Items:
    first = list(islice(rows, SAMPLE_ROWS))
    sample = Sample(header, [row.cells for row in first if isinstance(row, Row) and row.cells])
    places = choose_columns(sample, reading)
    runs = find_runs(sample, places, reading.options)
    shoes = Shoes(reading)
    if UNDECODED in "".join(header):
        reading.note(f"{not_utf8('The header')}.")
    if runs is None:
        read_row = _round_to_a_row(places, len(header), shoes)
    else:
        spanned = runs.places(len(header))
        if runs.by_column:
            places, read_row = {}, _shoe_to_a_column(header, spanned, shoes)
        else:
            places = {holds: places.get(holds, []) for holds in TABLE_AND_SHOE}
            read_row = _shoe_to_a_row(places, runs, shoes, reading.options)
        places[Holds.WINNER] = [place for place in spanned if header[place].strip()]
        if not reading.options.shoes:
            reading.note(_BY_COLUMN if runs.by_column else _BY_ROW)
    reading.columns = {holds.value: sample.names(at) for holds, at in places.items() if at}
    _note_unused(sample, places, reading, may_divide=runs is None)
    return _entries(chain(first, rows), read_row, shoes)


def _note_unused(sample: Sample, places: Places, reading: Reading, may_divide: bool) -> None:
    """No list of names is complete, so a column that was passed over may tell shoes apart."""
    known = ignored_places(sample, reading.options).union(*places.values())
    others = sample.names([place for place in range(len(sample.header)) if place not in known])
    reading.unused = list(filter(None, others))
    if reading.unused:
        divide = may_divide and Holds.SHOE not in places and not reading.options.shoes
        flag = " If one tells shoes or tables apart, give --shoe-column NAME." if divide else ""
        reading.note(f"Not used: {listed(reading.unused)}.{flag}")


def _entries(rows: Iterable[Row | Problem], read_row: _ReadRow, shoes: Shoes) -> Items:
    for row in rows:
        if isinstance(row, Problem):
            yield row
        elif not row.cells:
            shoes.gap()
        else:
            try:
                yield from read_row(row)
            except BadInput as error:
                yield Problem(row.line, str(error))


def _check_width(cells: list[str], width: int) -> None:
    if len(cells) > width and "".join(cells[width:]).strip():
        raise BadInput(f"it has {len(cells)} cells, but the header has {width}")


def _joined(cells: list[str], places: Iterable[int]) -> str:
    return " ".join([cells[place] for place in places if place < len(cells)])


def _round_to_a_row(places: Places, width: int, shoes: Shoes) -> _ReadRow:
    # `itemgetter` is quick, but needs one cell for each thing. So an empty cell at `width` stands
    # in for a column that the table lacks, and the cells of several columns are joined after it.
    several = [holds for holds, at in places.items() if len(at) > 1]
    at = {holds: at[0] for holds, at in places.items()}
    at |= {holds: place for place, holds in enumerate(several, start=width + 1)}
    pick_round = itemgetter(*(at.get(holds, width) for holds in (*HANDS, Holds.WINNER, *TOTALS)))
    others = Holds.TABLE, Holds.SHOE, Holds.NUMBER, Holds.STATUS
    pick_others = itemgetter(*(at.get(holds, width) for holds in others))
    padding = [""] * (width + 1)
    # A date or a name is often written on its first row only.
    above = {place: "" for holds in several if holds not in HANDS for place in places[holds]}

    def read_row(row: Row) -> list[Entry]:
        _check_width(row.cells, width)
        cells = row.cells[:width]
        cells += padding[len(cells) :]
        for place in above:
            cells[place] = above[place] = cells[place].strip() or above[place]
        for holds in several:
            cells.append(_joined(cells, places[holds]))
        table, shoe, number, status = pick_others(cells)
        name = shoes.name(row.group, table, shoe, number)
        if status and is_void(status):
            return [Entry(None)]
        return [Entry(read_round(*pick_round(cells)), name, number)]

    return read_row


def _run(text: str, shoe: str) -> list[Entry]:
    return list(entries(read_results(text, winner_in_cell), shoe))


def _shoe_to_a_row(places: Places, runs: Runs, shoes: Shoes, options: Options) -> _ReadRow:
    names = UniqueNames()
    named = places[Holds.SHOE] and options.shoes is not ShoesAre.LINES

    def read_row(row: Row) -> list[Entry]:
        table, shoe = (_joined(row.cells, places[holds]) for holds in TABLE_AND_SHOE)
        if not named:
            first = row.cells[0].strip()
            shoe = names.new(shoe.strip() or (first if first.isdecimal() else ""))
        results = ",".join(row.cells[place] for place in runs.places(len(row.cells)))
        return _run(results, shoes.name(row.group, table, shoe))

    return read_row


def _shoe_to_a_column(header: list[str], places: list[int], shoes: Shoes) -> _ReadRow:
    unique = UniqueNames()
    names = {place: unique.new(header[place].strip()) for place in places}

    def read_row(row: Row) -> list[Entry]:
        _check_width(row.cells, len(header))
        runs = (_run(_joined(row.cells, [p]), shoes.name(name)) for p, name in names.items())
        return list(chain.from_iterable(runs))

    return read_row
