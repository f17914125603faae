"""What the reader of any format is told, and what it gives back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from puntobanco.analysis.records.recorded import Recorded
from puntobanco.analysis.records.words import Results
from puntobanco.rules.errors import quote

SAMPLE_ROWS = 50
"""How a file is laid out is decided from this many of its first rows."""

_MAX_LISTED = 8


class ShoesAre(StrEnum):
    LINES = "lines"
    COLUMNS = "columns"
    BLOCKS = "blocks"
    ONE = "one"


@dataclass(frozen=True)
class Options:
    """How the user says that a file is to be read. Each is a flag of `replay`."""

    winner_column: str | None = None
    shoe_column: str | None = None
    ignored_columns: Sequence[str] = ()
    shoes: ShoesAre | None = None
    sheet: str | None = None
    json_list: str | None = None
    encoding: str | None = None

    @property
    def column_names(self) -> list[str]:
        return list(filter(None, [self.winner_column, self.shoe_column, *self.ignored_columns]))


@dataclass
class Reading:
    """How a file was read. Readers fill it in, and it is complete after the last round."""

    options: Options = field(default_factory=Options)
    format: str = ""
    sheet: str | None = None
    json_list: str | None = None
    columns: dict[str, list[str]] = field(default_factory=dict)
    """The names of the columns that were used, by what they hold."""
    unused: list[str] = field(default_factory=list)
    """The names of the other columns, except those that a flag left out."""
    notes: list[str] = field(default_factory=list)

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)


class Entry(NamedTuple):
    round: Recorded | None
    """None for a void round."""
    shoe: str = ""
    number: str = ""


class Problem(NamedTuple):
    line: int
    message: str


class Row(NamedTuple):
    line: int
    cells: list[str]
    """Empty for an empty row."""
    group: str = ""
    """The shoe or table that the row lies in, where a format nests its rows."""


class Sample(NamedTuple):
    """A table's first rows. A place is the index of a column."""

    header: list[str]
    rows: list[list[str]]

    def under(self, place: int) -> list[str]:
        """The cells of a column that are not empty."""
        return [cell for row in self.rows if place < len(row) and (cell := row[place].strip())]

    def across(self, places: Sequence[int]) -> list[list[str]]:
        """Each row's cells in these columns."""
        return [[row[p].strip() if p < len(row) else "" for p in places] for row in self.rows]

    def mostly(self, place: int, test: Callable[[str], object]) -> bool:
        return most([bool(test(cell)) for cell in self.under(place)])

    def names(self, places: list[int]) -> list[str]:
        """Rows may be wider than the header, and a column there has no name."""
        return [self.header[place].strip() if place < len(self.header) else "" for place in places]


Items = Iterator[Entry | Problem]


def entries(results: Results, shoe: str, number: str = "") -> Iterator[Entry]:
    entry = {w: Entry(Recorded(w) if w else None, shoe, number) for w in set(results)}
    return map(entry.__getitem__, results)


def most(answers: Sequence[bool]) -> bool:
    """Whether at least half are true, so that a few bad lines do not change a file's layout."""
    return any(answers) and 2 * sum(answers) >= len(answers)


def listed(names: Sequence[str]) -> str:
    """Names from a file, for a message."""
    more = f" and {len(names) - _MAX_LISTED:,} more" if len(names) > _MAX_LISTED else ""
    return ", ".join(map(quote, names[:_MAX_LISTED])) + more
