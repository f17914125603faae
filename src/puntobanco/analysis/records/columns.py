"""Which columns of a table to read, by their names and by the first rows under them."""

from collections.abc import Callable

from puntobanco.analysis.records.column_names import (
    HANDS,
    TABLE_AND_SHOE,
    TOTALS,
    Column,
    Holds,
    Match,
    column_named,
    place_of,
)
from puntobanco.analysis.records.false_totals import without_false_totals
from puntobanco.analysis.records.reading import Options, Reading, Sample, ShoesAre, listed
from puntobanco.analysis.records.recorded import is_cards, is_hand, is_total
from puntobanco.analysis.records.shoes import round_number
from puntobanco.analysis.records.words import count_results, fold
from puntobanco.rules.errors import BadInput, quote

Places = dict[Holds, list[int]]
"""The indices of columns, by what they hold. A hand's several columns are in its cards' order."""

_Columns = dict[int, Column]
_TOTAL_OF = dict(zip(HANDS, TOTALS, strict=True))
_FEW_NAMES = 8
_TESTS: dict[Holds, Callable[[str], bool]] = {
    **dict.fromkeys(HANDS, is_cards),
    **dict.fromkeys(TOTALS, is_total),
    Holds.NUMBER: lambda cell: round_number(cell) is not None,
}


def choose_columns(sample: Sample, reading: Reading) -> Places:
    options = reading.options
    columns = _with_totals(_named(sample, options), sample)
    if options.shoes is ShoesAre.COLUMNS:
        winners = [p for p, column in columns.items() if column.holds is Holds.WINNER]
        if len(winners) > 1:
            return {Holds.WINNER: winners}
    columns = without_false_totals(columns, sample, ignored_places(sample, options), reading)
    places: Places = {}
    for holds in Holds:
        rivals = {place: column for place, column in columns.items() if column.holds is holds}
        usable = _usable(rivals, holds, sample, reading)
        if usable and (chosen := _best(usable, holds, sample)):
            places[holds] = chosen
    for pair in HANDS, TOTALS:
        present = [holds for holds in pair if holds in places]
        if len(present) == 1:
            lone = places.pop(present[0])
            if columns[lone[0]].match < Match.LIKELY:
                raise BadInput(
                    f"there is a column for only one of the two hands, {listed(sample.names(lone))}"
                    ": add the other, or leave it out with --ignore-column NAME"
                )
    return places


def ignored_places(sample: Sample, options: Options) -> set[int]:
    return {_find(name, sample) for name in options.ignored_columns}


def _find(name: str, sample: Sample) -> int:
    if (place := place_of(name, sample.header)) is None:
        raise BadInput(f"there is no column {quote(name)}; choose from {listed(sample.header)}")
    return place


def _named(sample: Sample, options: Options) -> _Columns:
    ignored = ignored_places(sample, options)
    columns = {
        place: column
        for place, name in enumerate(sample.header)
        if place not in ignored
        and (column := column_named(name))
        and not (column.holds in HANDS and _holds_winners(place, sample))
    }
    if name := options.winner_column:
        place = _find(name, sample)
        if sample.header.count(sample.header[place]) > 1:
            raise _several_winners([sample.header[place].strip()] * 2)
        columns[place] = Column(Holds.WINNER, Match.CHOSEN)
    if name := options.shoe_column:
        # A date may tell shoes apart only together with a shoe number that starts again each day.
        matches = [column.match for column in columns.values() if column.holds is Holds.SHOE]
        columns[_find(name, sample)] = Column(Holds.SHOE, min(matches, default=Match.CHOSEN))
    return columns


def _several_winners(names: list[str]) -> BadInput:
    alike = len(set(map(fold, names))) == 1
    remedy = "rename all but one" if alike else "choose with --winner-column NAME"
    return BadInput(
        f"cannot tell the winner from {listed(names)}: {remedy}, or give --shoes columns if each "
        "is a shoe"
    )


def _holds_winners(place: int, sample: Sample) -> bool:
    """`p1`, `p2` and so on may head a shoe's results. T alone tells nothing, as it is a card."""
    return sample.mostly(place, count_results) and not all(map(is_cards, sample.under(place)))


def _with_totals(columns: _Columns, sample: Sample) -> _Columns:
    """`player` and `banker` hold totals if both have more of those than of cards."""
    totals = {
        place: column._replace(holds=_TOTAL_OF[column.holds])
        for place, column in columns.items()
        if column.may_be_total
        and sum(map(is_total, sample.under(place))) > sum(map(is_hand, sample.under(place)))
    }
    both = {column.holds for column in totals.values()} == {*TOTALS}
    return columns | totals if both else columns


def _fits(place: int, holds: Holds, sample: Sample) -> bool:
    cells = sample.under(place)
    if holds is Holds.WINNER:
        return not sample.rows or any(map(count_results, cells))
    return not cells or holds not in _TESTS or sample.mostly(place, _TESTS[holds])


def _repeats(place: int, sample: Sample) -> bool:
    """A shoe's name comes again in many rows, and a figure such as `profit_shoe` seldom does."""
    cells = sample.under(place)
    return len(set(cells)) <= max(_FEW_NAMES, len(sample.rows) / 2)


def _usable(rivals: _Columns, holds: Holds, sample: Sample, reading: Reading) -> _Columns:
    """Of the columns whose names say that they hold one thing, those that could be read."""
    if holds in TABLE_AND_SHOE:
        rivals = {p: c for p, c in rivals.items() if c.match != Match.LOOSE or _repeats(p, sample)}
    fitting = [p for p, c in rivals.items() if c.match == Match.CHOSEN or _fits(p, holds, sample)]
    # A column of a certain name is read whatever it holds, so that its bad lines are named.
    certain = [p for p, column in rivals.items() if column.match == Match.CERTAIN]
    usable = fitting + certain if holds in HANDS else fitting or certain
    if rivals and not fitting and sample.rows and holds is not Holds.NUMBER:
        _note_misfit(sample.names([*rivals]), holds, bool(usable), reading)
    return {place: rivals[place] for place in sorted(usable)}


def _best(rivals: _Columns, holds: Holds, sample: Sample) -> list[int]:
    """Of the usable columns for one thing, those to read it from."""
    match = min(column.match for column in rivals.values())
    places = [place for place, column in rivals.items() if column.match == match]
    places.sort(key=lambda place: rivals[place].card)
    names = listed(sample.names(places))
    if holds is Holds.WINNER and len(places) > 1:
        raise _several_winners(sample.names(places))
    if holds in HANDS and [rivals[place].card for place in places] not in ([0], [1, 2, 3]):
        if match >= Match.LIKELY:
            return []
        raise BadInput(
            f"cannot tell the {holds} from {names}: keep one such column, or one for each of a "
            "hand's three cards, and leave out any other with --ignore-column NAME"
        )
    # Shoes and tables are told apart by all of their columns together.
    return places if holds in HANDS + TABLE_AND_SHOE else places[:1]


def _note_misfit(names: list[str], holds: Holds, read: bool, reading: Reading) -> None:
    if holds is Holds.WINNER:
        what = "winners"
        remedy = (
            "--winner-column NAME reads another, and --ignore-column NAME leaves it to any cards "
            "or totals"
        )
    else:
        what, remedy = "cards" if holds in HANDS else "totals", "--ignore-column NAME leaves it out"
    outcome = f"; {remedy}" if read else ", so it is ignored"
    reading.note(f"The column {listed(names)} does not seem to hold {what}{outcome}.")
