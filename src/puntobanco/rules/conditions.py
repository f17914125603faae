"""The conditions from which a room's own bets are made, and the values that each can take."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from puntobanco.rules.bets import is_pair
from puntobanco.rules.cards import Card
from puntobanco.rules.coup import Finish, Winner
from puntobanco.rules.errors import BadField, quote
from puntobanco.rules.lines import Traits

Value = str | int | bool

_POINTS = tuple(range(10))
_PAIR_KINDS = ("mixed", "coloured", "suited")
_PAIRS = ("none", *_PAIR_KINDS)
_RED_SUITS = "DH"

# Each of these is named after the attribute of `Finish` that it reads.
ON_FINISH: dict[str, tuple[Value, ...]] = {
    "winner": tuple(winner.value for winner in Winner),
    "player_total": _POINTS,
    "banker_total": _POINTS,
    "player_cards": (2, 3),
    "banker_cards": (2, 3),
    "cards": (4, 5, 6),
    "margin": _POINTS,
    "natural": (True, False),
}
ON_OPENING: dict[str, tuple[Value, ...]] = {"player_pair": _PAIRS, "banker_pair": _PAIRS}
_CONDITIONS = ON_FINISH | ON_OPENING


class _Opening(NamedTuple):
    player_pair: str
    banker_pair: str


def pair_kind(first: Card, second: Card) -> str:
    if not is_pair(first, second):
        return "none"
    if first.suit == second.suit:
        return "suited"
    return "coloured" if (first.suit in _RED_SUITS) == (second.suit in _RED_SUITS) else "mixed"


def any_pair(first: Card, second: Card) -> str:
    """For conditions that take every kind of pair alike, one kind stands for all of them."""
    return "mixed" if is_pair(first, second) else "none"


@dataclass(frozen=True)
class When:
    """A line's conditions, each with the values that meet it. All of them must be met."""

    conditions: tuple[tuple[str, tuple[Value, ...]], ...]

    @staticmethod
    def parse(written: object) -> "When":
        """The result is in a fixed order, so that equal conditions make equal terms."""
        if not isinstance(written, Mapping) or not written:
            raise BadField("when", 'give one condition or more, such as { winner = "player" }')
        for key in written:
            if key not in _CONDITIONS:
                choices = ", ".join(_CONDITIONS)
                raise BadField("when", f"no condition {quote(key)}; choose from {choices}")
        given = (key for key in _CONDITIONS if key in written)
        return When(tuple((key, _values(key, written[key])) for key in given))

    def written(self) -> dict[str, list[Value]]:
        return {key: list(values) for key, values in self.conditions}

    @property
    def reads_suits(self) -> bool:
        """Whether it tells one kind of pair from another."""
        kinds = (set(values) - {"none"} for key, values in self.conditions if key in ON_OPENING)
        return any(0 < len(each) < len(_PAIR_KINDS) for each in kinds)

    def holds(self, facts: Finish | Traits) -> bool:
        named = facts if isinstance(facts, Finish) else _Opening(*facts)
        return all(getattr(named, key) in values for key, values in self.conditions)


def _values(key: str, written: object) -> tuple[Value, ...]:
    given = written if isinstance(written, list | tuple | set | frozenset | range) else [written]
    if not given:
        raise BadField(f"when.{key}", "the list is empty")
    allowed = _CONDITIONS[key]
    for value in given:
        # Python takes True for 1, and 7.0 for 7, but either is a mistake here.
        same_type = isinstance(value, str) or type(value) is type(allowed[0])
        if not same_type or value not in allowed:
            choices = ", ".join(map(_as_in_toml, allowed))
            raise BadField(f"when.{key}", f"{_as_in_toml(value)} is not one of {choices}")
    return tuple(value for value in allowed if value in given)


def _as_in_toml(value: object) -> str:
    return str(value).lower() if isinstance(value, int | float) else quote(value)
