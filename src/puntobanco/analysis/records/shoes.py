"""Which shoe each round belongs to. Rounds with the same name for their shoe share their roads."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

from puntobanco.analysis.records.column_names import ROUND_WORDS
from puntobanco.analysis.records.reading import Reading, ShoesAre
from puntobanco.analysis.records.words import UNDECODED, any_of, not_utf8

_MAX_DIGITS = 18
_IN_WORDS = re.compile(
    rf"(?i)(?:第|{any_of(ROUND_WORDS)})?[ #]*(\d{{1,{_MAX_DIGITS}}}) ?{any_of(ROUND_WORDS)}?\.?"
)


def round_number(text: str) -> int | None:
    """The number in a cell such as `7`, `Hand 7` or `第7局`."""
    text = text.strip()
    if text.isdecimal():
        return int(text) if len(text) <= _MAX_DIGITS else None
    return int(number[1]) if (number := _IN_WORDS.fullmatch(text)) else None


class UniqueNames:
    """Names for shoes that are known to be separate, though a file may call them the same."""

    def __init__(self) -> None:
        self._used: Counter[str] = Counter()
        self._count = 0

    def new(self, name: str = "") -> str:
        self._count += 1
        name = name or str(self._count)
        self._used[name] += 1
        return _repeated(name, self._used[name])


def _repeated(name: str, time: int) -> str:
    return name if time == 1 else f"{name} ({time})" if name else str(time)


@dataclass
class _Numbering:
    """The round numbers under one name: the first and last of its present shoe."""

    first: int
    last: int
    shoes: int = 1


class Shoes:
    """Follows the shoes of a file from row to row."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._all_one = reading.options.shoes is ShoesAre.ONE
        self._in_blocks = reading.options.shoes is ShoesAre.BLOCKS
        self._block = 0
        self._after_gap = True
        self._table = ""
        self._shoe_at: dict[tuple[str, str], str] = {}
        self._numberings: dict[str, _Numbering] = {}
        self._spellings: dict[str, str] = {}
        self._last_row, self._last_name = ("", "", ""), ""

    def gap(self) -> None:
        """An empty line or a repeated heading has passed."""
        self._after_gap = True

    def name(self, group: str = "", table: str = "", shoe: str = "", number: str = "") -> str:
        """The name of the next round's shoe, from what its row says."""
        if self._all_one:
            return ""
        # Most rows say just what the row above did.
        if not (number or self._after_gap) and (group, table, shoe) == self._last_row:
            return self._last_name
        self._last_name = self._name(group, self._usual(table), self._usual(shoe), number)
        self._last_row = group, table, shoe
        return self._last_name

    def _usual(self, name: str) -> str:
        """The first spelling of a name, so that "North" and "north." are one table."""
        if not name:
            return ""
        if UNDECODED in name:
            fault = not_utf8("The name of a shoe or a table")
            self._reading.note(f"{fault}. Until then, names that look the same share their roads.")
        plain = " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".")
        return self._spellings.setdefault(plain, name.strip())

    def _name(self, group: str, table: str, shoe: str, number: str) -> str:
        # People often name a table or a shoe on its first row only.
        table = self._table = table or self._table
        before = self._shoe_at.get((group, table), "")
        shoe = self._shoe_at[group, table] = shoe or before
        if self._after_gap:
            self._start_block(named=bool(group or shoe))
        if self._in_blocks:
            group = f"{self._block} in {group}" if group else str(self._block)
        name = f"{shoe} in {group}" if shoe and group else shoe or group
        if table:
            name = f"{name} at {table}".lstrip()
        # Numbers never overrule a shoe's name, but a name that comes back may be another day's.
        return self._by_number(name, number, not shoe or shoe != before) if number else name

    def _start_block(self, named: bool) -> None:
        if self._block and not (named or self._in_blocks):
            self._reading.note(
                "Empty lines and repeated headings are ignored; --shoes blocks starts a shoe "
                "after each."
            )
        self._block, self._after_gap = self._block + 1, False

    def _by_number(self, name: str, text: str, may_start: bool) -> str:
        number, seen = round_number(text), self._numberings.get(name)
        if number is None:
            return _repeated(name, seen.shoes if seen else 1)
        if seen is None:
            self._numberings[name] = _Numbering(number, number)
            return name
        rising, falling = seen.last > seen.first, seen.last < seen.first
        again = (rising and number <= 1 < seen.last) or (falling and seen.last <= 1 < number)
        if again and may_start:
            seen.first, seen.shoes = number, seen.shoes + 1
            self._reading.note(
                "A new shoe starts where the round numbers start again; --shoes one joins them."
            )
        elif number == seen.last or (rising if number < seen.last else falling):
            flag = "; --shoe-column NAME tells shoes apart" if self._reading.unused else ""
            self._reading.note(
                "Some round numbers repeat or are out of order. Every row counts, in the file's "
                f"order{flag}."
            )
        seen.last = number
        return _repeated(name, seen.shoes)
