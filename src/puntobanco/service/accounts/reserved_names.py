"""Names that would pass for staff, or for the automatic name of a guest."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations

from puntobanco.model.names import ACCENTS, GUEST, is_mark, name_key, visible

_ARABIC_ROLES = "ديلر موزع موزعة مشرف مشرفة مدير مديرة مسؤول مسؤولة موظف موظفة موظفون طاقم أدمن"
_ROLE_WORDS = (
    *("dealer", "croupier", "supervisor", "admin", "administrator", "staff"),
    *("ντίλερ", "κρουπιέρης", "κρουπιέρισσα", "κρουπιέ", "επόπτης", "επόπτρια"),
    *("διαχειριστής", "διαχειρίστρια", "προσωπικό"),
    *(article + word for word in _ARABIC_ROLES.split() for article in ("", "ال")),
)
# A browser may translate an automatic name.
_GUEST_WORDS = GUEST, "Επισκέπτης", "ضيف"
# The letters l and O can stand in for the digits 1 and 0.
_NUMBERED = re.compile(r"(.+?)[\W\d_lIoO]*\d[\W\d_lIoO]*")


def passes_for_guest(name: str) -> bool:
    numbered = _NUMBERED.fullmatch(visible(name))
    return numbered is not None and _looks_like(numbered[1], _spellings(_GUEST_WORDS))


def passes_for_staff(name: str, staff_names: Iterable[str]) -> bool:
    """Whether it looks like a member's whole name, or has a role as one of its words."""
    roles = _spellings(_ROLE_WORDS)
    return _looks_like(name, _spellings(tuple(staff_names))) or any(
        _looks_like(words, roles) for words in _runs_of_words(visible(name))
    )


def _looks_like(text: str, spellings: frozenset[str]) -> bool:
    return _skeleton(text) in spellings or _skeleton(name_key(text)) in spellings


@lru_cache(8)
def _spellings(names: tuple[str, ...]) -> frozenset[str]:
    """A letter's look-alikes depend on its case: Greek Ν is like N, but ν is like v."""
    cases = (each for name in names for each in (name, name.upper(), name.title(), name_key(name)))
    return frozenset(map(_skeleton, cases))


def _runs_of_words(name: str) -> Iterator[str]:
    """Neighbouring words are also tried together, which finds "Dea1er" and "Ad min"."""
    starts = [at for at in range(len(name)) if _starts_word(name, at)]
    return (name[start:end] for start, end in combinations([*starts, len(name)], 2))


def _starts_word(name: str, at: int) -> bool:
    """Words are parted by anything but letters, by a new capital, or by a change of script."""
    before, each, after = name[at - 1 : at], name[at], name[at + 1 : at + 2]
    if is_mark(each):
        return False
    if not (before and each.isalpha() and (before.isalpha() or is_mark(before))):
        return True
    if each.isupper() and (before.islower() or after.islower()):
        return True
    return not is_mark(before) and _has_case(before) != _has_case(each)


def _has_case(letter: str) -> bool:
    return letter.islower() or letter.isupper()


def _skeleton(text: str) -> str:
    """Texts that look alike get the same skeleton. Case, accents and punctuation do not count."""
    text = visible(unicodedata.normalize("NFKD", text)).translate(_look_alikes())
    text = unicodedata.normalize("NFD", text.casefold().translate(_look_alikes()).casefold())
    return "".join(each for each in ACCENTS.sub("", text) if each.isalnum() or is_mark(each))


@cache
def _look_alikes() -> dict[int, str]:
    """Each character that Unicode lists as confusable (UTS #39), and what it is mistaken for."""
    # This is a megabyte of JSON, which most commands never need.
    from confusable_homoglyphs.confusables import confusables_data

    # The library lists each pair both ways round, and puts U+200E around right-to-left text.
    alike = {
        text.strip("\u200e"): [each["c"].strip("\u200e") for each in others]
        for text, others in confusables_data.items()
    }

    def rank(text: str) -> tuple[int, int, str]:
        return -len(alike[text]), -len(text), text

    return {
        ord(text): min(text, *others, key=rank) for text, others in alike.items() if len(text) == 1
    }
