"""A card count: a tag for each rank, and the true count at which the counter bets."""

import re
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from puntobanco.analysis.arrays import Bools, Floats
from puntobanco.rules.cards import DECK, RANKS, VALUES
from puntobanco.rules.errors import BadInput, quote

_PLACES = 4
_NUMBER = re.compile(rf"[+-]?(?:[0-9]{{1,5}}(?:\.[0-9]{{0,{_PLACES}}})?|\.[0-9]{{1,{_PLACES}}})")
# Counts are often pasted from articles, which print dashes and minus signs and may add brackets.
_TYPOGRAPHY = str.maketrans("−–—:;()[]{}\"'", "---=,        ")
_ENTRY = re.compile(r"([^=]*)=\s*([^\s,=]*)")
_SPAN = re.compile(rf"([{RANKS}])(?:-([{RANKS}]))?")
_PICTURES = "JQK"
_EXAMPLE = '"4-7=-1 8,9=2"'


class Count(NamedTuple):
    tags: dict[str, Decimal]
    """By rank, what a card adds to the running count when it is shown."""
    trigger: Decimal

    def is_reached(self, unseen: Floats, decks: int) -> Bools:
        """For each column of unseen cards, whether the true count reaches the trigger."""
        # In whole numbers, so that a true count that just meets the trigger is never missed.
        tags = np.array([int(self.tags[card.rank].scaleb(_PLACES)) for card in DECK])
        left = unseen.astype(np.int64)
        running, trigger = tags @ (decks - left), int(self.trigger.scaleb(_PLACES))
        reached: Bools = running * len(DECK) >= trigger * left.sum(axis=0)
        return reached


def parse_count(tags: str, trigger: str) -> Count:
    """Tags are ranks with their numbers, or just the numbers in the order of the ranks."""
    text = tags.translate(_TYPOGRAPHY).strip(", \t\r\n")
    given = _named(text) if "=" in text else _listed(text)
    # Most counts have one tag for all the cards that are worth nothing, and call it the ten's.
    for picture in _PICTURES:
        given.setdefault(picture, given.get("T", Decimal(0)))
    if not any(given.values()):
        raise BadInput("every tag is 0, so the count never moves")
    every = {rank: given.get(rank, Decimal(0)) for rank in RANKS}
    return Count(every, _number(trigger.translate(_TYPOGRAPHY).strip(), "the trigger"))


def _listed(text: str) -> dict[str, Decimal]:
    words = text.replace(",", " ").split()
    if len(words) not in (len(set(VALUES.values())), len(RANKS)):
        raise BadInput(
            f"cannot read the tags {quote(text)}: name the ranks, as in {_EXAMPLE}, "
            "or list 10 numbers for A to T, or 13 for A to K"
        )
    return {r: _number(word, f"the tag of {r}") for r, word in zip(RANKS, words, strict=False)}


def _named(text: str) -> dict[str, Decimal]:
    tags: dict[str, Decimal] = {}
    for names, number in _ENTRY.findall(text):
        for rank in _ranks(names.strip(", ")):
            if rank in tags:
                raise BadInput(f"the rank {rank} has two tags")
            tags[rank] = _number(number, f"the tag of {rank}")
    if rest := _ENTRY.sub("", text).strip(", "):
        raise BadInput(f"{quote(rest)} has no tag: write tags as in {_EXAMPLE}")
    return tags


def _ranks(names: str) -> str:
    """The ranks in text such as `4-7`, `8 and 9`, `10,J,Q,K` or `4567`."""
    tidy = re.sub(r"[\s,/&]|AND", "", names.upper().replace("10", "T"))
    if not tidy or _SPAN.sub("", tidy):
        raise BadInput(
            f"{quote(names)} names no ranks: use A, 2-9, T or 10, J, Q and K, as in {_EXAMPLE}"
        )
    ranks = ""
    for low, high in _SPAN.findall(tidy):
        span = RANKS[RANKS.index(low) : RANKS.index(high or low) + 1]
        if not span:
            raise BadInput(f"the ranks {low}-{high} run downward; the order is A, 2-9, T, J, Q, K")
        ranks += span
    return ranks


def _number(text: str, what: str) -> Decimal:
    if not _NUMBER.fullmatch(text):
        raise BadInput(
            f"{what} must be a number such as -1, +2 or 0.5, with up to 5 digits and "
            f"{_PLACES} decimals, not {quote(text)}"
        )
    return Decimal(text)
