"""The words that people use for winners, in English, Greek, Arabic and Chinese."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from puntobanco.rules.coup import Winner
from puntobanco.rules.errors import BadInput, quote
from puntobanco.rules.roads import parse_winners

UNDECODED = "\ufffd"
ENCODING_REMEDY = "save the file as UTF-8, or give --encoding NAME"
MAX_NAME = 100

_TATWEEL = "\u0640"
_ARABIC_ARTICLE = "ال"
_NOT_PLAIN = re.compile("[^a-z0-9]+")
# Signs that make a name doubtful, as in "P?", or show that it is no name.
_DOUBT = re.compile(r"[?؟？:{}<>\ufffd]")


def not_utf8(what: str = "it") -> str:
    return f"{what} has characters that are not UTF-8: {ENCODING_REMEDY}"


def fold(text: str) -> str:
    """Letters and digits alone, without case, accents or the Arabic article."""
    if text.isascii():
        return _NOT_PLAIN.sub("", text.lower())
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if c.isalnum() and c != _TATWEEL)
    return plain.casefold().replace(_ARABIC_ARTICLE, "")


def folded(words: str) -> list[str]:
    return list(map(fold, words.split()))


def any_of(words: str) -> str:
    """A pattern that matches each of these words, once it is folded."""
    return f"(?:{'|'.join(folded(words))})"


NAMES = {
    Winner.PLAYER: "P player punto Π Παίκτης Παίκτη Παίχτης اللاعب",
    Winner.BANKER: "B banker bank banco Μ Μπάνκα Μπάνκας الموزّع المصرفي البنك",
    Winner.TIE: "T tie tied draw égalité Ι Ισοπαλία التعادل",
}
CHINESE_NAMES = {
    Winner.PLAYER: "闲家 閒家 閑家 闲 閒 閑",
    Winner.BANKER: "庄家 莊家 庄 莊",
    Winner.TIE: "和局 平局 和",
}
# These are not in NAMES, which name columns too: Banker's initial often heads the row numbers.
_ARABIC_INITIALS = dict(zip(NAMES, ("ل", "م", "ت"), strict=True))
_CHINESE_WINS = "赢 贏 胜 勝 获胜 獲勝"
_WINS = f"win wins won νίκη κερδίζει فوز يفوز {_CHINESE_WINS}"
# Only known qualifiers count, since any other word may turn the meaning, as in "Banker loses".
_QUALIFIERS = (
    "natural natural8 natural9 8natural 9natural nat pair pairs no_pair perfect_pair both_pairs "
    "bonus dragon dragon_bonus no_commission super7 2_cards 3_cards two_cards three_cards "
    "2_card 3_card two_card three_card 对 對 对子 對子 双对 雙對 天牌 例牌 天生"
)
_PAIRS = {
    Winner.PLAYER: "player_pair 闲对 閒對",
    Winner.BANKER: "banker_pair 庄对 莊對",
    Winner.TIE: "",
}
_OWN_QUALIFIERS = {
    Winner.PLAYER: "panda panda8 lucky7 super_lucky7 熊猫8 熊貓8",
    Winner.BANKER: "six super6 super_six lucky6 lucky_six dragon7 fortune7 tiger "
    "big_tiger small_tiger 幸运6 幸运六 幸運6 幸運六 超级6 超级六 超級6 超級六 龙7 龍7",
    Winner.TIE: "game hand push",
}
_JOINING = any_of("with with_a by on and")
_PAIR = re.compile("pair|对|對", re.IGNORECASE)


def _phrase(winner: Winner) -> re.Pattern[str]:
    chinese = any_of(CHINESE_NAMES[winner])
    other = any_of(f"{NAMES[winner]} {_ARABIC_INITIALS[winner]}")
    name = f"(?:{chinese}{other}?|{other}{chinese}?)"
    extra = any_of(f"{_WINS} {_QUALIFIERS} {_OWN_QUALIFIERS[winner]} {_PAIRS[winner]}")
    pair = any_of(" ".join(_PAIRS.values()))
    # Either hand's pair may follow the winner, but "Banker pair, Player pair" names no winner.
    own, either = f"(?:{_JOINING}?{extra})", f"(?:{_JOINING}?(?:{extra}|{pair}))"
    after = f"{own}{{0,4}}|(?!{_PAIR.pattern}){either}{{1,4}}"
    return re.compile(f"{extra}{{0,2}}{name}(?:{after})")


_PHRASES = {winner: _phrase(winner) for winner in Winner}
_VOID = folded("void voided cancelled canceled άκυρος άκυρο ملغاة ملغى 作废 作廢 无效 無效 取消")
# A total or a score, as in "Banker 6" or "Player wins 8-3". "B2" may be two wins, so it has none.
_SCORE = re.compile(
    r"(?<=[^\W\d_]{2}|.[^\x00-\u2e7f])[\s_(（:-]*(?:(?:with|on|by|at)\s)?"
    r"\d(?:\s*(?:[-:比]|to|over|vs)\s*\d)?(?!\d)\s*(?:点|點|points?)?",
    re.IGNORECASE,
)
_CELL = re.compile(r"""[^,;|،，、；\t"'\[\]]+""")
# Programs write a constant with the name of its type, as in "Winner.BANKER".
_TYPE_NAME = re.compile(r"^\s*[a-z]*(?:winner|result|outcome)\.", re.IGNORECASE)
_WORD = re.compile(r"[^\s/\-]+")
_CHINESE_RESULT = re.compile(f"{any_of(' '.join(CHINESE_NAMES.values()))}{any_of(_CHINESE_WINS)}?")

Results = list[Winner | None]
"""Winners in order, with None for a void round."""


def winner_named(text: str) -> Winner | None:
    """The winner that a name gives, with any qualifiers. A name of two sides gives none."""
    return _winner_named(text) if len(text) < MAX_NAME else None


@lru_cache(maxsize=1024)
def _winner_named(text: str) -> Winner | None:
    name = "" if _DOUBT.search(text) else fold(text)
    return next((winner for winner, phrase in _PHRASES.items() if phrase.fullmatch(name)), None)


def winner_in_cell(text: str) -> Winner | None:
    """The same under a header, where a figure is a score. Elsewhere it may be a count of wins."""
    return winner_named(text) or winner_named(
        _SCORE.sub("", " " + _TYPE_NAME.sub("", text[:MAX_NAME]), count=1)
    )


def is_void(text: str) -> bool:
    return len(text) < MAX_NAME and fold(text) in _VOID


def read_results(text: str, named: Callable[[str], Winner | None] = winner_named) -> Results:
    """A run of results, as letters or names. Anything else in it is `BadInput`."""
    if (winner := named(text)) and not (_PAIR.search(text) and _CELL.findall(text)[1:]):
        return [winner]
    results: Results = []
    for cell in _CELL.findall(text):
        for word in [cell] if winner_named(cell) else _WORD.findall(cell):
            results += _read_word(word)
    return results


def _read_word(word: str) -> Results:
    if winner := winner_named(word):
        if _PAIR.search(word):
            raise BadInput(f"{quote(word.strip())} may be a result, or a mark on the one before")
        return [winner]
    if is_void(word):
        return [None]
    if UNDECODED in word:
        raise BadInput(not_utf8())
    if not _CHINESE_RESULT.sub("", word):
        return list(map(winner_named, _CHINESE_RESULT.findall(word)))
    try:
        return list(parse_winners(word))
    except BadInput as error:
        raise BadInput(f"in {quote(word)}, {error}") from None


def count_results(text: str, named: Callable[[str], Winner | None] = winner_in_cell) -> int:
    """How many results a cell holds: none, if it holds anything else."""
    try:
        return len(read_results(text, named))
    except BadInput:
        return 0
