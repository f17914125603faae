"""Reading a text as `replay` does, with the outcome in a form that is short to compare."""

import io

from puntobanco.analysis.records.reader import read_rounds
from puntobanco.analysis.records.reading import Entry, Options, Problem, Reading


def read(text, reading=None):
    return list(read_rounds(io.StringIO(text), reading or Reading()))


def letters(items):
    """A letter for each round, `v` for a void one, and the number of each bad line."""
    return "".join(
        str(i.line) if isinstance(i, Problem) else i.round.winner[0].upper() if i.round else "v"
        for i in items
    )


def by_shoe(items):
    """The letters of each shoe, with spaces between shoes, and then `!` before each bad line."""
    shoes = {}
    for item in items:
        if isinstance(item, Entry) and item.round:
            shoes.setdefault(item.shoe, []).append(item)
    bad = [f"!{item.line}" for item in items if isinstance(item, Problem)]
    return " ".join([*map(letters, shoes.values()), *bad])


def shoes_in(text, **options):
    return by_shoe(read(text, Reading(Options(**options))))


def reading_of(text, **options):
    read(text, reading := Reading(Options(**options)))
    return reading
