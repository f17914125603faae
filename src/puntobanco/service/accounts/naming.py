"""Giving out names, so that no two users have the same one."""

from collections.abc import Iterator
from itertools import chain, count, islice
from typing import Literal

from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.model.names import GUEST, fitted_name, name_key, tidy_name
from puntobanco.rules.errors import BadInput
from puntobanco.service.accounts.reserved_names import passes_for_guest, passes_for_staff
from puntobanco.service.sources import Sources
from puntobanco.store.accounts import names

_FEWEST_DIGITS = 4
_TRIES_EACH_LENGTH = 2
_SHORT_SUFFIXES, _LONG_SUFFIXES = range(2, 10), 6


def _refusal(rule: Literal["form", "reserved"], cause: str) -> Refusal:
    return Refusal(Code.INVALID_REQUEST, field="name", cause=cause, rule=rule)


LIKE_GUEST = _refusal("reserved", "this looks like the name that a guest is given")
_LIKE_STAFF = _refusal("reserved", "this could be taken for a member of staff")


def tidy_staff_name(typed: str) -> str:
    """Raises `BadInput`. Staff may be named after their role."""
    name = tidy_name(typed)
    if passes_for_guest(name):
        raise BadInput(LIKE_GUEST.figures["cause"])
    return name


def claim_chosen(
    connection: Connection, user_id: str, typed: str, present: str | None = None
) -> str | Refusal:
    """The name as it will be shown. `present` is the user's name so far, and stays held too."""
    if typed == present:
        return typed
    try:
        name = tidy_name(typed)
    except BadInput as error:
        return _refusal("form", str(error))
    key, taken = name_key(name), Refusal(Code.NAME_TAKEN)
    is_own = present is not None and key == name_key(present)
    if not is_own and passes_for_guest(name):
        return LIKE_GUEST
    if not is_own and names.holders(connection, key):
        return taken
    staff = names.of_staff(connection)
    # Staff may recase their own names, as may a player whose name has been reserved since.
    if passes_for_staff(name, staff) and not (is_own and passes_for_staff(present or "", staff)):
        return _LIKE_STAFF
    return name if names.claim(connection, key, user_id) else taken


def claim_nearest(
    connection: Connection, sources: Sources, user_id: str, asked: str, present: str | None = None
) -> str | None:
    """For someone who cannot be asked for another name. One that is taken gets a number."""
    numbers = chain(_SHORT_SUFFIXES, islice(_random_numbers(sources), _LONG_SUFFIXES))
    numbered = (fitted_name(asked, f" {number}") for number in numbers)
    for typed in chain([asked, fitted_name(asked)], numbered):
        if isinstance(name := claim_chosen(connection, user_id, typed, present), str):
            return name
    return None


def claim_automatic(connection: Connection, sources: Sources, user_id: str) -> str:
    automatic = (f"{GUEST} {number}" for number in _random_numbers(sources))
    return next(name for name in automatic if names.claim(connection, name_key(name), user_id))


def _random_numbers(sources: Sources) -> Iterator[int]:
    """They get longer after every few, so that a full room needs few tries too."""
    for tries in count():
        lowest = 10 ** (_FEWEST_DIGITS - 1 + tries // _TRIES_EACH_LENGTH)
        yield lowest + int.from_bytes(sources.random_bytes(3)) % (9 * lowest)
