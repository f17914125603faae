"""The names that people and programs give to columns."""

import re
from collections.abc import Set
from enum import IntEnum, StrEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from puntobanco.analysis.records.words import CHINESE_NAMES, MAX_NAME, NAMES, any_of, fold, folded
from puntobanco.rules.coup import Winner


class Holds(StrEnum):
    WINNER = "winner"
    PLAYER = "player"
    BANKER = "banker"
    PLAYER_TOTAL = "player_total"
    BANKER_TOTAL = "banker_total"
    TABLE = "table"
    SHOE = "shoe"
    NUMBER = "number"
    STATUS = "status"


HANDS = (Holds.PLAYER, Holds.BANKER)
TOTALS = (Holds.PLAYER_TOTAL, Holds.BANKER_TOTAL)
TABLE_AND_SHOE = (Holds.TABLE, Holds.SHOE)


class Match(IntEnum):
    """How surely a name tells what its column holds. Of several columns, the lowest are read."""

    CHOSEN = 0
    """The user named it with a flag."""
    CERTAIN = 1
    LIKELY = 2
    """The name has other uses too, so it counts only if the cells under it fit."""
    LOOSE = 3
    """The name only suggests it, as `game_table` and `#` do."""


class Column(NamedTuple):
    holds: Holds
    match: int
    card: int = 0
    """A hand may have a column for each card, numbered from 1."""
    may_be_total: bool = False


def _joined(first: str, second: str) -> str:
    """Each word of one list with each of the other, in both orders."""
    return " ".join(f"{a}{b} {b}{a}" for a, b in product(first.split(), second.split()))


SHOE_WORDS = "shoe boot 靴 牌靴 局靴"
TABLE_WORDS = "table tbl desk room 桌 台 檯 枱 桌台 台桌 牌桌 桌子 房间 房間"
ROUND_WORDS = "round hand coup game 局 手 铺 鋪"

_NUMBER = "no nr num number index idx 号 號"
_ID = f"{_NUMBER} id uuid guid oid uid key ref name label code 编号 編號 名 名称 名稱"
_CARDS = "cards card scards φύλλα أوراق 牌 手牌 牌面"
_HAND = "hand shand χέρι يد"
_TOTAL = (
    "total score points point pts value sum stotal sscore hand_value hand_total hand_score "
    "final final_score final_total σύνολο πόντοι مجموع نقاط 点 點 点数 點數 分 分数 分數 总点数"
)
_CERTAIN = {
    Holds.WINNER: "winner winners result results outcome Νικητής Αποτέλεσμα الفائز النتيجة",
    Holds.SHOE: "shoe shoe_id shoe_no shoe_number Σαμπό الصندوق",
    Holds.TABLE: "table table_id Τραπέζι الطاولة",
    Holds.NUMBER: "number round_number",
}
_LIKELY = {
    Holds.WINNER: _joined("game round hand final actual", "result winner outcome")
    + " outcomes win who_won won_by winning_side winning_hand win_side winner_side "
    "结果 結果 赢家 贏家 赢方 贏方 胜方 勝方 胜者 勝者 获胜方 獲勝方 胜负 勝負 输赢 輸贏 "
    "赛果 賽果 开牌结果 開牌結果 开奖结果 開獎結果 游戏结果 遊戲結果 本局结果 本局結果 "
    "庄闲 莊閒 莊閑 庄闲和 莊閒和 莊閑和",
    Holds.SHOE: f"{SHOE_WORDS} {_joined(SHOE_WORDS, _ID)} 靴数 靴數 靴次",
    Holds.TABLE: f"{TABLE_WORDS} {_joined(TABLE_WORDS, _ID)}",
    Holds.NUMBER: f"{ROUND_WORDS} {_joined(ROUND_WORDS, f'{_NUMBER} 数 數')} "
    "局次 回合 Γύρος الجولة",
    Holds.STATUS: "phase status game_status round_status 状态 狀態",
}


def _columns() -> dict[str, Column]:
    columns: dict[str, Column] = {}

    def add(names: str, column: Column) -> None:
        columns.update(dict.fromkeys(folded(names), column))

    for match, names, sides in (
        (Match.LIKELY, _LIKELY, CHINESE_NAMES),
        (Match.CERTAIN, _CERTAIN, NAMES),
    ):
        for holds, words in names.items():
            add(words, Column(holds, match))
        for hand, total in zip(HANDS, TOTALS, strict=True):
            side = sides[Winner(hand.value)]
            add(f"{side} {_joined(side, _HAND)}", Column(hand, match, may_be_total=True))
            add(_joined(side, _CARDS), Column(hand, match))
            add(_joined(side, _TOTAL), Column(total, Match.LIKELY))
    add("no nr num 序号 序號", Column(Holds.NUMBER, Match.LOOSE))
    # To some people a game is a round, and to others a shoe.
    del columns["game"]
    return columns


_COLUMNS = _columns()
_CHINESE = re.compile(r"([\u4e00-\u9fff]+)")
_REMARK = re.compile(r"[(（\[].*")
# What lies inside such a field looks like a round but is none, as `bets.player` is a stake.
_NOT_THE_ROUND = re.compile(
    "(?!payload|state)"
    + any_of("bet stake wager pay odds limit predict prob stat count summary prev last next pair")
)
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W_A-Za-z]+")
_ID_WORDS = {*folded(_ID)}
# After one of these, a name tells something about a shoe, as `new_shoe` and `hand_in_shoe` do.
_ABOUT = {*folded("new is in of per this by for at from to on first start end min max total cards")}


@lru_cache(maxsize=4096)
def column_named(text: str) -> Column | None:
    if len(text) >= MAX_NAME:
        return None
    if text.strip() == "#":
        return Column(Holds.NUMBER, Match.LOOSE)
    ways = _plainly_named, _nested, _in_two_languages, _with_remark, _by_last_word
    return next(filter(None, (way(text) for way in ways)), None)


def held_by(name: str) -> Holds | None:
    return column.holds if (column := column_named(name)) else None


def shoe_or_table(word: str) -> Holds | None:
    """Which of the two a word names, if either. It may be plural."""
    column = _COLUMNS.get(fold(word).removesuffix("s"))
    return column.holds if column and column.holds in TABLE_AND_SHOE else None


def _by_last_word(text: str) -> Column | None:
    """A name that ends in a word for a shoe or a table, or in that and an id: `casino_table_id`."""
    words = list(map(fold, _WORD.findall(text)))
    while words and words[-1] in _ID_WORDS:
        words.pop()
    if not words or words[-1].endswith("s") or not (holds := shoe_or_table(words.pop())):
        return None
    about = any(word in _ABOUT or _NOT_THE_ROUND.match(word) for word in words)
    return None if about else Column(holds, Match.LOOSE)


def _plainly_named(text: str) -> Column | None:
    name = fold(text)
    if name in _COLUMNS:
        return _COLUMNS[name]
    hand = _COLUMNS.get(name[:-1])
    if hand and hand.holds in HANDS and name[-1] in "123":
        return Column(hand.holds, hand.match, int(name[-1]))
    return None


def _nested(text: str) -> Column | None:
    """A field such as `data.player.score`. Of two for one thing, the less nested is read."""
    outer, dot, inner = text.partition(".")
    if not dot or _NOT_THE_ROUND.match(fold(outer)):
        return None
    column = _plainly_named(inner) or _nested(inner)
    return column and column._replace(match=max(column.match, Match.LIKELY) + 1)


def _in_two_languages(text: str) -> Column | None:
    """A name such as "结果 Result"."""
    parts = [_plainly_named(part) for part in _CHINESE.split(text) if fold(part)]
    if len(parts) == 2 and parts[0] and parts[1] and parts[0].holds is parts[1].holds:
        return parts[0]._replace(match=Match.LIKELY)
    return None


def _with_remark(text: str) -> Column | None:
    """A name such as "Winner (P/B/T)". A hand takes no remark, since it may be "Player (bet)"."""
    column = _plainly_named(_REMARK.sub("", text))
    return column._replace(match=Match.LIKELY) if column and column.holds not in HANDS else None


def tell_a_round(held: Set[Holds | None]) -> bool:
    """Whether columns that hold these things are enough to tell who won."""
    return Holds.WINNER in held or held >= {*HANDS} or held >= {*TOTALS}


def place_of(name: str, header: list[str]) -> int | None:
    """Where the column is that a flag names. Case and punctuation matter only to tell two apart."""
    if name in header:
        return header.index(name)
    wanted = fold(name)
    return next((place for place, cell in enumerate(header) if wanted == fold(cell) != ""), None)
