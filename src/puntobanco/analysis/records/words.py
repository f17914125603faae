"""The words that people use for winners and columns, in English, Greek and Arabic."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from puntobanco.rules.coup import Winner

_TATWEEL = "\u0640"
_ARABIC_ARTICLE = "ال"
_MAX_NAME = 100
# Signs that make a name doubtful, as in "P?", or show that it is no name.
_DOUBT = re.compile(r"[?؟:{}<>\ufffd]")


def _fold(text: str) -> str:
    """Letters and digits alone, without case, accents or the Arabic article."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if c.isalnum() and c != _TATWEEL)
    return plain.casefold().replace(_ARABIC_ARTICLE, "")


def _folded(words: str) -> list[str]:
    return list(map(_fold, words.split()))


_NAMES = {
    Winner.PLAYER: _folded("P player punto Π Παίκτης Παίκτη Παίχτης اللاعب"),
    Winner.BANKER: _folded("B banker bank banco Μ Μπάνκα Μπάνκας الموزّع المصرفي البنك"),
    Winner.TIE: _folded("T tie draw égalité Ι Ισοπαλία التعادل"),
}
_WINS = _folded("win wins won νίκη κερδίζει فوز يفوز")
_WINNERS = {
    phrase: winner
    for winner, names in _NAMES.items()
    for name in names
    for phrase in (name, *(name + win for win in _WINS), *(win + name for win in _WINS))
}
# Arabic initials name winners but no columns, since the second also heads a column of row numbers.
_WINNERS |= dict(zip(_folded("ل م ت"), _NAMES, strict=True))
_VOID = _folded("void voided άκυρος άκυρο ملغاة ملغى")


def winner_named(text: str) -> Winner | None:
    return _winner_named(text) if len(text) < _MAX_NAME else None


@lru_cache(maxsize=1024)
def _winner_named(text: str) -> Winner | None:
    return None if _DOUBT.search(text) else _WINNERS.get(_fold(text))


def is_void(text: str) -> bool:
    return len(text) < _MAX_NAME and _fold(text) in _VOID


class Column(NamedTuple):
    """What a column holds. A hand may have a column for each card, numbered from 1."""

    holds: str
    card: int = 0


_CARDS = _folded("hand cards card shand scards φύλλα χέρι أوراق يد")
_COLUMNS = {
    name: holds
    for holds, names in {
        "winner": "winner winners result results outcome Νικητής Αποτέλεσμα الفائز النتيجة",
        "shoe": "shoe shoe_id shoe_no shoe_number Σαμπό الصندوق",
        "table": "table table_id Τραπέζι الطاولة",
        "number": "number round_number",
        "round": "round Γύρος الجولة",
    }.items()
    for name in _folded(names)
} | {
    phrase: side.value
    for side in (Winner.PLAYER, Winner.BANKER)
    for name in _NAMES[side]
    for phrase in (name, *(name + cards for cards in _CARDS), *(cards + name for cards in _CARDS))
}


def column_named(text: str) -> Column | None:
    name = _fold(text) if len(text) < _MAX_NAME else ""
    if name in _COLUMNS:
        return Column(_COLUMNS[name])
    numbered = re.fullmatch(r"(.+)([123])", name)
    if numbered and _COLUMNS.get(numbered[1]) in ("player", "banker"):
        return Column(_COLUMNS[numbered[1]], int(numbered[2]))
    return None
