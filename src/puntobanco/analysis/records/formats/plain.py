"""Results without columns: letters or names, any number to a line, perhaps after a number."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from puntobanco.analysis.records.formats.rows import Numbered
from puntobanco.analysis.records.reading import Items, Problem, Reading, ShoesAre, entries, most
from puntobanco.analysis.records.runs import WHOLE_SHOE
from puntobanco.analysis.records.shoes import Shoes, UniqueNames
from puntobanco.analysis.records.words import Results, read_results, winner_in_cell, winner_named
from puntobanco.rules.errors import BadInput

# A spreadsheet's errors, such as #N/A, start like a comment but are bad results. Excel's `sep=,`
# names the delimiter, and any will do here.
_COMMENT = re.compile(r"#(?![A-Z/0]{3,}).*|^sep=.$")
_SHOE_LABEL = re.compile(
    r"""(?ix) \s? "? (?: (?:shoe|靴) [ _\#-]* (\d{1,20}) | 第 \s? (\d{1,20}) \s? 靴 ) [.:：)]?"""
)
# "3B" may be three wins, so a number needs a sign or a space after it. It may be a date.
_NUMBER = re.compile(
    r"""(?ix) \s* "? (?: (?:round|hand|game|table|session|day|no|s|第) [ _\#.-]{0,2} )?
    ( \d{1,20} (?:[-/.]\d{1,4}){0,2} ) (?: 局[:：]? | [.:：)、] | (?=\W) )"""
)


class _Line(NamedTuple):
    text: str
    number: str = ""
    shoe: str = ""
    """The number in a label such as "Shoe 3"."""


def _split(text: str, numbered: bool = True) -> _Line:
    if label := _SHOE_LABEL.match(text):
        return _Line(_COMMENT.sub("", text[label.end() :]), shoe=label[1] or label[2])
    if numbered and (label := _NUMBER.match(text)):
        return _Line(_COMMENT.sub("", text[label.end() :]), number=label[1])
    return _Line(_COMMENT.sub("", text))


def _count(line: _Line) -> int:
    with suppress(BadInput):
        return len(read_results(line.text))
    return 0


def holds_results(text: str, numbered: bool = True) -> bool:
    return _count(_split(text, numbered)) > 0


def read_plain(start: list[Numbered], lines: Iterable[Numbered], reading: Reading) -> Items:
    """The results in `lines`, of which `start` are the first. A bad line counts for none."""
    sample = [_split(text) for _, text in start]
    counts = [(line, count) for line in sample if (count := _count(line))]
    numbered = most([bool(line.number) for line, _ in counts])
    asked = reading.options.shoes
    if asked is ShoesAre.COLUMNS:
        raise BadInput("--shoes columns needs a header, with a name for each shoe")
    if asked or any(line.shoe for line in sample):
        by_line = asked is ShoesAre.LINES
    elif numbered:
        by_line = most([count > 1 for _, count in counts])
    else:
        by_line = sum(count >= WHOLE_SHOE for _, count in counts) > 1
    if by_line:
        reading.note("Each line is a shoe; --shoes one joins them.")
    return _entries(lines, reading, numbered, by_line)


def _entries(lines: Iterable[Numbered], reading: Reading, numbered: bool, by_line: bool) -> Items:
    shoes, names, group, runs = Shoes(reading), UniqueNames(), "", 0
    named = winner_in_cell if reading.columns else winner_named
    one_to_a_line = numbered and not by_line and not reading.options.shoes
    for place, text in lines:
        line = _split(text, numbered)
        if line.shoe:
            group = names.new(line.shoe)
        try:
            results = read_results(line.text, named)
            if one_to_a_line and line.number and not group:
                _check_one(results)
        except BadInput as error:
            yield Problem(place, str(error))
            continue
        if not results:
            if not text.strip(' ,;|\t"'):
                shoes.gap()
            continue
        if by_line and not line.shoe:
            group = names.new(line.number)
        number = line.number if len(results) == 1 and not by_line else ""
        shoe = shoes.name(group, number=number)
        yield from entries(results, shoe, number)
        runs += len(results) > 1
    if runs > 1 and not (group or reading.options.shoes):
        reading.note("The lines are joined in order; --shoes lines makes each a shoe.")


def _check_one(results: Results) -> None:
    if len(results) != 1:
        raise BadInput(
            f"it has {len(results)} results, but the other numbered lines have one; "
            "give --shoes lines if each is a shoe"
        )
