"""Finding the lists of rounds in JSON, wherever they lie."""

import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from puntobanco.analysis.records.column_names import (
    HANDS,
    SHOE_WORDS,
    TABLE_WORDS,
    TOTALS,
    Holds,
    column_named,
    held_by,
    place_of,
    shoe_or_table,
    tell_a_round,
)
from puntobanco.analysis.records.formats.json_fields import as_plain_list, cell, fields
from puntobanco.analysis.records.reading import SAMPLE_ROWS, Options, listed, most
from puntobanco.analysis.records.recorded import is_cards
from puntobanco.analysis.records.words import MAX_NAME, any_of, count_results, fold
from puntobanco.rules.errors import BadInput, quote

TOP = "."

_IsRound = Callable[[dict[str, Any]], bool]
_Lists = Iterator["RoundList"]
# Keys such as `bac1` or `tableA` are ids, but `last10` and `history2` are parts of one shoe.
_ID = re.compile(rf"\d|^{any_of(f'{SHOE_WORDS} {TABLE_WORDS}')}[ _-]?[a-z]$", re.IGNORECASE)
_ROUND_ID = re.compile(r"\d|^-")
_PART = re.compile("last|recent|history|road", re.IGNORECASE)


class Place(NamedTuple):
    """Where a value lies in the document, and what the objects around it call it."""

    path: tuple[str, ...] = ()
    """The keys that lead here, with `*` for one that is the id of a shoe or a table."""
    table: str = ""
    shoe: str = ""
    label: str = ""
    """The nearest id or name, which may belong to either."""
    item: int | None = None
    """The place in the list at the top, if there is one."""
    holds_shoes: bool = False
    """Whether this is the value of a key such as `tables`."""
    around: tuple[dict[str, Any], ...] = ()
    """The objects that enclose it, from the outermost."""

    @property
    def where(self) -> str:
        return ".".join(self.path) or TOP


class RoundList(NamedTuple):
    place: Place
    rounds: list[Any]
    known: bool = True
    """Whether it has a round that can be read. If not, it counts only beside lists that do."""
    whole: bool = False
    """Whether it is known to hold all that there is of its shoe."""


def find_lists(document: Any, options: Options) -> list[RoundList]:
    """The lists to read, each a shoe or a table. Lists in different places are `BadInput`."""
    # An object that holds no list may be a round itself, as in JSON lines of one line.
    alone = isinstance(document, dict) and _has_result(document)
    tops = [document, [document]] if alone else [document]
    # Rounds under unknown names are found too, so that the message can name their fields.
    for is_round in partial(_is_round, options.winner_column), _has_result:
        for top in tops:
            found = list(_walk(top, Place(), is_round))
            if any(each.known for each in found):
                return _choose(found, options.json_list)
    raise BadInput(
        "found no list of results, or of rounds with a winner or both hands, "
        "and this is not a saved shoe"
    )


def _choose(found: list[RoundList], pattern: str | None) -> list[RoundList]:
    places = list(dict.fromkeys(each.place.where for each in found if each.known))
    if pattern is None and len(places) > 1:
        raise BadInput(
            f"there are rounds under {listed(places)}: choose with --list PATH, "
            "or give --list '*' if each is a shoe"
        )
    pattern = pattern or places[0]
    chosen = {pattern} if pattern in places else {p for p in places if fnmatchcase(p, pattern)}
    if not chosen:
        raise BadInput(f"there are no rounds under {quote(pattern)}; choose from {listed(places)}")
    return [each for each in found if each.place.where in chosen]


def _is_round(winner_field: str | None, item: dict[str, Any]) -> bool:
    cells = fields(item)
    if winner_field:
        return place_of(winner_field, list(cells)) is not None and _has_result(item)
    single = _single_values(item)
    held = {
        holds
        for name, text in cells.items()
        if (holds := held_by(name))
        and (is_cards(text) if holds in (*HANDS, *TOTALS) else text in single)
        and (holds is not Holds.WINNER or count_results(text))
    }
    return tell_a_round(held)


def _has_result(item: dict[str, Any]) -> bool:
    return any(map(count_results, _single_values(item)))


def _single_values(item: dict[str, Any]) -> set[str]:
    """An object's texts, without those in lists: an object with a list of results is a shoe."""
    inner = (_single_values(value) for value in item.values() if isinstance(value, dict))
    return {value for value in item.values() if isinstance(value, str)}.union(*inner)


def _walk(value: Any, place: Place, is_round: _IsRound, bare: bool = True) -> _Lists:
    """With `bare`, a list of results counts as well as a list of objects."""
    value = as_plain_list(value) or value
    if bare and isinstance(value, dict) and _keys_are_rounds(value, is_round):
        value = list(value.values())
    if isinstance(value, dict):
        yield from _walk_object(value, place, is_round, bare)
    elif isinstance(value, list) and value:
        yield from _walk_list(value, place, is_round, bare)


def _keys_are_rounds(item: dict[str, Any], is_round: _IsRound) -> bool:
    """Whether an object has a round under each key. Two may be `last` and `next`, unless ids."""
    if len(item) < 2 or not all(isinstance(value, dict) for value in item.values()):
        return False
    keys = list(islice(item, SAMPLE_ROWS))
    if any(map(column_named, keys)) or (len(keys) == 2 and not all(map(_ROUND_ID.search, keys))):
        return False
    return sum(is_round(item[key]) for key in keys) > len(keys) / 2


def _walk_list(items: list[Any], place: Place, is_round: _IsRound, bare: bool) -> _Lists:
    sample = [item for item in items[:SAMPLE_ROWS] if item not in (None, "")]
    if bare and most([isinstance(item, str) and count_results(item) > 0 for item in sample]):
        # As in text, a number may stand before a shoe's results.
        if type(items[0]) is int and len(items) > 2:
            place, items = place._replace(label=str(items[0])), items[1:]
        yield RoundList(place, items)
    elif any(isinstance(item, dict) and is_round(item) for item in items):
        yield RoundList(place, items)
        # A round's own lists of words are cards or bets, as ["T", "T"] is two tens.
        if any(each.known for each in _walk_items(sample, place, is_round, bare=False)):
            yield from _walk_items(items, place, is_round, bare=False)
    else:
        inner = list(_walk_items(items, place, is_round, bare))
        yield from inner
        if not any(each.known for each in inner):
            yield RoundList(place, items, known=False)


def _walk_items(items: list[Any], place: Place, is_round: _IsRound, bare: bool) -> _Lists:
    at_top = place.item is None and not place.path
    for index, item in enumerate(items):
        if isinstance(item, dict | list):
            within = Place(item=index) if at_top else place._replace(holds_shoes=False)
            yield from _walk(item, within, is_round, bare)


def _walk_object(item: dict[str, Any], place: Place, is_round: _IsRound, bare: bool) -> _Lists:
    inner = {key[:MAX_NAME]: v for key, v in item.items() if isinstance(v, dict | list) and v}
    if not inner:
        return
    place = _with_names(item, place)._replace(around=(*place.around, item))
    by_id = _keys_are_ids(list(inner), place)
    for key, value in inner.items():
        step, label = ("*", key) if by_id else (key, place.label)
        holds_shoes = fold(key).endswith("s") and shoe_or_table(key) is not None
        within = place._replace(path=(*place.path, step), label=label, holds_shoes=holds_shoes)
        yield from _walk(value, within, is_round, bare)


def _keys_are_ids(keys: list[str], place: Place) -> bool:
    """Whether each key stands for a shoe or a table, and not for another view of one."""
    if place.holds_shoes:
        return True
    return len(keys) > 1 and all(_ID.search(key) and not _PART.match(key) for key in keys)


def _id_of(item: dict[str, Any]) -> Any:
    return next((item[key] for key in ("id", "name", "$oid") if key in item), None)


def _with_names(item: dict[str, Any], place: Place) -> Place:
    """The place, with what an object says of the shoe or the table whose rounds it holds."""
    for key, value in item.items():
        name = _id_of(value) if isinstance(value, dict) else value
        if not isinstance(name, str | int | float):
            continue
        holds, text = held_by(key), cell(name)[:MAX_NAME]
        if holds is Holds.TABLE:
            place = place._replace(table=text)
        elif holds is Holds.SHOE:
            place = place._replace(shoe=text)
        elif fold(key) in ("id", "name"):
            place = place._replace(label=text)
    return place
