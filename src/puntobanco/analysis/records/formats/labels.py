"""What may stand before a line's results: the name of a shoe or a table, or a number."""

import re
from typing import NamedTuple

from puntobanco.analysis.records.column_names import (
    ROUND_WORDS,
    SHOE_WORDS,
    TABLE_AND_SHOE,
    TABLE_WORDS,
    Holds,
    shoe_or_table,
)
from puntobanco.analysis.records.words import any_of, count_results

Style = re.Pattern[str]
"""A way to number lines or to name them. A file keeps to one."""

# "3B" may be three wins, so a number needs a sign or a space after it. It may be a date.
NUMBERED = re.compile(
    rf"""(?ix) \s* "? (?: {any_of(f"{ROUND_WORDS} session day no s 第")} [ _\#.-]{{0,2}} )?
    ( \d{{1,20}} (?:[-/.]\d{{1,4}}){{0,2}} ) (?: 局[:：]? | [.:：)、] | (?=\W) )"""
)
HASHED = re.compile(r"\s*#(\d{1,20})(?:[.:)]|(?=\W))")
NAMED = re.compile(r'\s*"?([^\W_][^,;|\t:："#]{0,40})"?(?:[:：]|(?=[,;|\t]))')

# A spreadsheet's errors, such as #N/A, start like a comment but are bad results. Excel's `sep=,`
# names the delimiter, and any will do here.
_COMMENT = re.compile(r"#(?![A-Z/0]{3,}).*|^sep=.$")
_WORD = any_of(f"{SHOE_WORDS} {TABLE_WORDS}")
# A letter may be a result, so it names a shoe only before a sign or at the end of the line.
_HEADING = re.compile(
    rf"""(?ix) [\s"\#=*\[,-]{{0,80}}+
    (?: ({_WORD}) [ _\#:-]{{0,3}} ( \d{{1,20}} | (?<=[ _-]) [a-z]\d{{0,9}} (?=[:：,;\t]|\W*+$) )
      | 第 \s? (\d{{1,20}}) \s? ({_WORD}) )
    [.:：)]? (?: [\s=*\]-]*+ $ )?"""
)


class Line(NamedTuple):
    text: str
    """What is left for the results."""
    label: str = ""
    shoe: str = ""
    table: str = ""


def split_line(text: str, style: Style | None = None) -> Line:
    names, rest = {}, text
    for _ in TABLE_AND_SHOE:
        if heading := _HEADING.match(rest):
            names[shoe_or_table(heading[1] or heading[4])] = heading[2] or heading[3]
            rest = rest[heading.end() :]
    label = style.match(rest) if style else None
    if label and style is NAMED and count_results(label[1]):
        label = None
    if names and text.lstrip().startswith("#"):
        rest, label = "", None
    rest = _COMMENT.sub("", rest[label.end() :] if label else rest)
    shoe, table = names.get(Holds.SHOE, ""), names.get(Holds.TABLE, "")
    return Line(rest, label[1].strip() if label else "", shoe, table)
