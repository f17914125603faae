"""Every bet, defined once. Settlement, odds, the simulator and the help all follow from here."""

from typing import NamedTuple

from puntobanco.rules.cards import Card
from puntobanco.rules.coup import Finish, Hand, Winner
from puntobanco.rules.lines import Bet, FinishBet, Line, OpeningBet, Traits

HAND_BETS = ("player", "banker")
MAIN_BETS = (*HAND_BETS, "tie")

_EGALITE_PAYS = ("150", "215", "220", "200", "120", "110", "45", "45", "80", "80")
_BONUS_PAYS = {9: "30", 8: "10", 7: "6", 6: "4", 5: "2", 4: "1"}


def closes_late(bet: str, rounds_dealt: int, after: int | None) -> bool:
    """Whether a table that closes its side bets `after` some round has closed this one."""
    return after is not None and rounds_dealt >= after and bet not in MAIN_BETS


def _player_wins(finish: Finish) -> bool:
    return finish.winner is Winner.PLAYER


def _banker_wins(finish: Finish) -> bool:
    return finish.winner is Winner.BANKER


def _tie(finish: Finish) -> bool:
    return finish.winner is Winner.TIE


def _banker_six(finish: Finish) -> bool:
    return _banker_wins(finish) and finish.banker_total == 6


def _dragon(finish: Finish) -> bool:
    return _banker_wins(finish) and (finish.banker_total, finish.banker_cards) == (7, 3)


def _panda(finish: Finish) -> bool:
    return _player_wins(finish) and (finish.player_total, finish.player_cards) == (8, 3)


def _egalite(total: int) -> FinishBet:
    line = Line[Finish]("win", lambda f: _tie(f) and f.player_total == total, _EGALITE_PAYS[total])
    return FinishBet(f"egalite_{total}", line)


def _bonus(side: Winner) -> FinishBet:
    def by(points: int) -> Line[Finish]:
        return Line(
            f"by_{points}",
            lambda f: f.winner is side and not f.natural and f.margin == points,
            _BONUS_PAYS[points],
        )

    return FinishBet(
        f"{side}_bonus",
        *map(by, _BONUS_PAYS),
        Line("natural_win", lambda f: f.natural and f.winner is side, "1"),
        Line("natural_tie", lambda f: f.natural and _tie(f), "0"),
    )


def is_pair(first: Card, second: Card) -> bool:
    return first.rank == second.rank


def _is_perfect_pair(first: Card, second: Card) -> bool:
    return first == second


class _JackpotHand(NamedTuple):
    nine: bool
    ace_eight: bool
    suit: str | None
    """Set only for a suited A-8."""


def _jackpot_hand(first: Card, second: Card) -> _JackpotHand:
    ace_eight = {first.rank, second.rank} == {"A", "8"}
    suit = first.suit if ace_eight and first.suit == second.suit else None
    return _JackpotHand(Hand((first, second)).total == 9, ace_eight, suit)


def _both_suited(hands: Traits) -> bool:
    return all(hand.suit for hand in hands)


def _one_suit(hands: Traits) -> bool:
    return _both_suited(hands) and hands[0].suit == hands[1].suit


_JACKPOT = OpeningBet(
    "jackpot",
    _jackpot_hand,
    Line("one_suit", _one_suit, "meter 50000", supervised=True),
    Line("both_suited", _both_suited, "prize 10000", supervised=True),
    Line("both_ace_eight", lambda t: all(h.ace_eight for h in t), "prize 1000", supervised=True),
    Line("either_suited", lambda t: any(h.suit for h in t), "prize 25"),
    Line("both_nine", lambda t: all(h.nine for h in t), "prize 10"),
    Line("either_ace_eight", lambda t: any(h.ace_eight for h in t), "prize 5"),
    Line("either_nine", lambda t: any(h.nine for h in t), "prize 2"),
    fixed_stake=100,
    # Every table shares one meter, so each must give the same chance of winning it.
    decks=8,
)

CLASSIC_BETS: tuple[Bet, ...] = (
    FinishBet("player", Line("win", _player_wins, "1"), Line("tie", _tie, "0")),
    FinishBet(
        "banker",
        Line("on_six", _banker_six),
        Line("three_card_seven", _dragon),
        Line("win", _banker_wins, "0.95"),
        Line("tie", _tie, "0"),
    ),
    FinishBet("tie", Line("win", _tie, "8")),
    OpeningBet("player_pair", is_pair, Line("win", lambda pairs: pairs[0], "11")),
    OpeningBet("banker_pair", is_pair, Line("win", lambda pairs: pairs[1], "11")),
    OpeningBet("either_pair", is_pair, Line("win", any, "5")),
    OpeningBet("perfect_pair", _is_perfect_pair, Line("win", any, "25")),
    FinishBet("big", Line("win", lambda f: f.cards > 4, "0.54")),
    FinishBet("small", Line("win", lambda f: f.cards == 4, "1.5")),
    *map(_egalite, range(10)),
)

_EXTRA_BETS: tuple[Bet, ...] = (
    FinishBet(
        "lucky_6",
        Line("three_cards", lambda f: _banker_six(f) and f.banker_cards == 3, "20"),
        Line("two_cards", lambda f: _banker_six(f) and f.banker_cards == 2, "12"),
    ),
    FinishBet("dragon_7", Line("win", _dragon, "40")),
    FinishBet("panda_8", Line("win", _panda, "25")),
    _bonus(Winner.PLAYER),
    _bonus(Winner.BANKER),
    _JACKPOT,
)

BETS: dict[str, Bet] = {bet.id: bet for bet in (*CLASSIC_BETS, *_EXTRA_BETS)}
