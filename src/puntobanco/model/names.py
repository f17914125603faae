"""What a name may be made of, and when two names are the same."""

import re
import unicodedata
from itertools import groupby

from puntobanco.rules.errors import BadInput

GUEST = "Guest"
"""With a number, this is the name of a guest who has not chosen one."""

_MAX_LENGTH = 24
_MAX_WITH_MARKS = 2 * _MAX_LENGTH
# A Burmese syllable can have four marks, and an old Greek letter three accents.
_MAX_STACKED, _MAX_ACCENTS = 4, 3
_FORM = f"a name has 2 to {_MAX_LENGTH} letters, digits, spaces, dots, hyphens or apostrophes"

_APOSTROPHES = "'‘’ʼ׳"
# After the usual ones come the separators of Catalan, Chinese, Japanese, Tibetan and Hebrew.
_PUNCTUATION = f" ._-{_APOSTROPHES}·・་־״"
# Joiners, variation selectors and the tatweel only change the shape of the letters beside them.
_SHAPING = "\u200c\u200d\u0640\u07fa\u180a-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef"
# Unicode counts these as letters or marks, but they draw nothing.
_BLANK = "\u034f\u115f\u1160\u17b4\u17b5"
# Phones add these around right-to-left text that is copied.
_DIRECTION = "\u061c\u200e\u200f"
_UNSEEN = re.compile(f"[{_SHAPING}{_BLANK}{_DIRECTION}]")

ACCENTS = re.compile("[\u0300-\u036f\u064b-\u065f]")
# Greek drops its accents in capitals, Turkish has a dotted capital I, and Arabic vowels may go.
_OPTIONAL_MARKS = re.compile(f"(?<=[α-ω]){ACCENTS.pattern}+|(?<=i)\u0307|[\u064b-\u0652\u0670]")
_SAME_LETTERS = str.maketrans({"ı": "i"} | dict.fromkeys(_APOSTROPHES, "'"))


def tidy_name(typed: str) -> str:
    """The name as it will be shown. Raises `BadInput` if its length or characters are wrong."""
    name = unicodedata.normalize("NFKC", re.sub(f"[{_DIRECTION}]", "", typed))
    # NFKC splits the Thai and Lao vowel "am" in two, which fonts draw badly under a tone mark.
    name = name.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")
    name = " ".join(word for word in name.split(" ") if word)
    seen = visible(name)
    if any(blank in name for blank in _BLANK) or len(name) > _MAX_WITH_MARKS:
        raise BadInput(_FORM)
    if not (_has_right_characters(seen) and _has_right_length(seen)):
        raise BadInput(_FORM)
    if _has_piled_marks(seen):
        raise BadInput("a letter of this name has too many accents")
    return name


def fitted_name(typed: str, suffix: str = "") -> str:
    """What can be kept of a name that was made under another site's rules. It may still be bad."""
    letters = visible(unicodedata.normalize("NFKC", typed))
    kept = "".join(each if _is_plain(each) or is_mark(each) else " " for each in letters)
    words = " ".join(kept.split()).lstrip(_PUNCTUATION)
    return words[: _MAX_LENGTH - len(suffix)].rstrip() + suffix if words else ""


def login_key(name: str) -> str:
    """What a login is stored under: the name, without regard to case, form or spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def name_key(name: str) -> str:
    """Names with one key are the same name. Keys are stored, so a change needs a migration."""
    letters = unicodedata.normalize("NFD", visible(login_key(name))).translate(_SAME_LETTERS)
    return " ".join(unicodedata.normalize("NFC", _OPTIONAL_MARKS.sub("", letters)).split())


def is_same(name: str, other: str) -> bool:
    return name_key(name) == name_key(other)


def visible(name: str) -> str:
    return _UNSEEN.sub("", name)


def is_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Mc")


def _has_right_characters(name: str) -> bool:
    """It starts with a letter or a digit, and each mark is on a letter."""
    if not (any(map(str.isalnum, name)) and (name[0].isalnum() or name[0] == "_")):
        return False
    return all(
        before.isalpha() or is_mark(before) if is_mark(each) else _is_plain(each)
        for before, each in zip(" " + name, name, strict=False)
    )


def _is_plain(character: str) -> bool:
    return character.isalnum() or character in _PUNCTUATION


def _has_right_length(name: str) -> bool:
    # One Chinese, Japanese or Korean character can be a whole name.
    shortest = 1 if unicodedata.east_asian_width(name[0]) == "W" else 2
    return len(name_key(name)) >= shortest and sum(map(_is_plain, name)) <= _MAX_LENGTH


def _has_piled_marks(name: str) -> bool:
    runs = groupby(unicodedata.normalize("NFD", name), is_mark)
    return any(
        len(set(marks)) < len(marks)
        or sum(unicodedata.category(mark) == "Mn" for mark in marks) > _MAX_STACKED
        or len(ACCENTS.findall(marks)) > _MAX_ACCENTS
        for marks in ("".join(run) for marked, run in runs if marked)
    )
