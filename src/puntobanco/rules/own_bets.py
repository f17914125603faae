"""A room's own bet: its definition as data, and the checks that it has to pass."""

import re
import unicodedata
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from puntobanco.rules.bets import BETS
from puntobanco.rules.conditions import ON_FINISH, ON_OPENING, When, any_pair, pair_kind
from puntobanco.rules.errors import BadField, BadInput, quote
from puntobanco.rules.lines import Bet, FinishBet, Line, OpeningBet
from puntobanco.rules.pays import PUSH, Multiple, Pay, parse_multiple
from puntobanco.rules.shoe import DECKS

LANGUAGES = ("en", "el", "ar")
MAX_LINES = 40
MAX_NAME = 60

_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")
_LINE_NAME = re.compile(r"[a-z0-9][a-z0-9_]{0,39}")
# Every JavaScript object has this key, so a client would find a stake where there is none.
_RESERVED_ID = "constructor"

Names = tuple[tuple[str, str], ...]
"""Text for players, by language. The first stands in for a language that is left out."""


@dataclass(frozen=True)
class OwnLine:
    name: str
    label: Names
    pays: Multiple
    when: When


@dataclass(frozen=True)
class OwnBet(Mapping[str, Pay]):
    """A pay table holds this in place of a bet's bare pays, so the definition goes with them."""

    id: str
    names: Names
    lines: tuple[OwnLine, ...]

    def __getitem__(self, line: str) -> Pay:
        return self._pays[line]

    def __iter__(self) -> Iterator[str]:
        return iter(self._pays)

    def __len__(self) -> int:
        return len(self.lines)

    @cached_property
    def _pays(self) -> dict[str, Pay]:
        return {line.name: line.pays for line in self.lines}

    @property
    def name(self) -> str:
        return self.names[0][1]

    @cached_property
    def bet(self) -> Bet:
        lines = [Line[Any](line.name, line.when.holds, str(line.pays)) for line in self.lines]
        if _conditions(self.lines, ON_OPENING):
            # A bet that ignores suits can be priced from ranks alone.
            reads_suits = any(line.when.reads_suits for line in self.lines)
            return OpeningBet(self.id, pair_kind if reads_suits else any_pair, *lines)
        return FinishBet(self.id, *lines)

    def paying(self, pays: Mapping[str, Pay]) -> "OwnBet":
        """This bet with just these lines, at these pays."""
        kept = (line for line in self.lines if line.name in pays)
        lines = (replace(line, pays=parse_multiple(str(pays[line.name]))) for line in kept)
        return replace(self, lines=tuple(lines))

    def written(self) -> dict[str, Any]:
        """As the settings file has it. Stored terms hold this, so its keys may never change."""
        lines = [
            {"name": line.name, "pays": str(line.pays), "when": line.when.written()}
            | ({"label": dict(line.label)} if line.label else {})
            for line in self.lines
        ]
        return {"name": dict(self.names), "lines": lines}

    @staticmethod
    def parse(id: str, written: object) -> "OwnBet":
        """Reads a definition, and leaves to `define_bet` the question of whether it makes sense."""
        keys = _table(written, needed=("lines",), optional=("name",))
        names = _names("name", keys.get("name", name_from_id(id)))
        if not isinstance(keys["lines"], list | tuple) or not 1 <= len(keys["lines"]) <= MAX_LINES:
            raise BadField("lines", f"give a list of 1 to {MAX_LINES} lines, best first")
        lines = []
        for place, line in enumerate(keys["lines"]):
            try:
                lines.append(_line(line))
            except BadInput as error:
                raise BadField.inside(f"lines[{place}]", error) from None
        return OwnBet(id, names, tuple(lines))


def name_from_id(bet: str) -> str:
    return bet.replace("_", " ").title()


def check_id(id: object) -> None:
    if not isinstance(id, str) or not _ID.fullmatch(id):
        raise BadInput(
            f"{quote(id)} cannot be a bet's id: write 1 to 40 small letters (a to z), digits or "
            "underscores, starting with a letter"
        )


def define_bet(id: str, written: object, taken: Container[str] = ()) -> OwnBet:
    """A new bet. A fault in its definition is a `BadField` that names the key."""
    check_id(id)
    if id in BETS or id in taken or id == _RESERVED_ID:
        raise BadInput(f"the name {quote(id)} is taken; give the bet another id")
    own = OwnBet.parse(id, written)
    on_finish, on_opening = _conditions(own.lines, ON_FINISH), _conditions(own.lines, ON_OPENING)
    if on_finish and on_opening:
        raise BadField(
            "lines",
            f"{on_finish[0]} reads the finish and {on_opening[0]} the opening, "
            "but one bet cannot read both",
        )
    for place, line in enumerate(own.lines):
        if any(line.name == above.name for above in own.lines[:place]):
            cause = f"a line above is also called {quote(line.name)}; give each line its own name"
            raise BadField(f"lines[{place}].name", cause)
    _check_payable(own)
    return own


# Every table that offers a bet holds a copy of it, which is checked again when it is read.
@lru_cache(256)
def _check_payable(own: OwnBet) -> None:
    payable = own.bet.payable(own, DECKS)
    for place, line in enumerate(own.lines):
        if line.name not in payable:
            if own.bet.payable([line.name], DECKS):
                cause = "the lines above it take every round that it would win; put the best first"
            else:
                cause = "no round meets all its conditions"
            raise BadField(f"lines[{place}]", f"{quote(line.name)} can never be paid: {cause}")
    if all(pay == PUSH for pay in own.values()):
        raise BadField("lines", "every line pays 0, so the bet can never win")


def _conditions(lines: Sequence[OwnLine], among: Mapping[str, object]) -> list[str]:
    return [key for line in lines for key, _ in line.when.conditions if key in among]


def _line(written: object) -> OwnLine:
    keys = _table(written, needed=("pays", "when"), optional=("name", "label"))
    name = keys.get("name", "win")
    if not isinstance(name, str) or not _LINE_NAME.fullmatch(name):
        raise BadField(
            "name",
            "write 1 to 40 small letters (a to z), digits or underscores, such as two_cards; "
            "words for players go in label",
        )
    try:
        pays = parse_multiple(str(keys["pays"]))
    except BadInput as error:
        raise BadField.inside("pays", error) from None
    label = _names("label", keys["label"]) if "label" in keys else ()
    return OwnLine(name, label, pays, When.parse(keys["when"]))


def _table(written: object, needed: Sequence[str], optional: Sequence[str]) -> Mapping[str, Any]:
    known = (*optional, *needed)
    if not isinstance(written, Mapping):
        raise BadInput(f"it must be a table with the keys {', '.join(known)}")
    for key in written:
        if key not in known:
            raise BadInput(f"unknown key {quote(key)}; choose from {', '.join(known)}")
    for key in needed:
        if key not in written:
            raise BadField(key, "this key is needed")
    return written


def _names(key: str, written: object) -> Names:
    by_language: Mapping[str, Any] = {LANGUAGES[0]: written}
    if isinstance(written, Mapping) and written:
        by_language = written
    for language, text in by_language.items():
        if language not in LANGUAGES:
            choices = ", ".join(LANGUAGES)
            raise BadField(key, f"no language {quote(language)}; choose from {choices}")
        if not isinstance(text, str) or len(text) > MAX_NAME or not any(map(str.isalnum, text)):
            raise BadField(key, f"write up to {MAX_NAME} characters, with a letter or a digit")
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
            raise BadField(key, "it must be one line, with no control characters")
    return tuple((each, by_language[each].strip()) for each in LANGUAGES if each in by_language)
