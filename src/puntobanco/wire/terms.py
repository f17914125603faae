"""A table's rules, as data. The spots and the help are drawn from this."""

from functools import lru_cache
from typing import Literal

from puntobanco.game.terms import ClosedReason, Terms
from puntobanco.game.times import SECOND
from puntobanco.rules.coup import BANKER_DRAWS_AGAINST
from puntobanco.rules.own_bets import OwnBet
from puntobanco.rules.pays import Meter, Multiple, Pay
from puntobanco.rules.variants import own_bets
from puntobanco.wire.values import Amount, View


class RangeView(View):
    min: Amount
    max: Amount


class TieRangeView(RangeView):
    min_beside_hand: Amount
    """The minimum beside a stake on Player or Banker."""


# A table's terms seldom change, and each of its rounds would build these two views again.
@lru_cache(256)
def limits_view(terms: Terms) -> dict[str, TieRangeView | RangeView]:
    ranges = {bet: RangeView(**terms.range(bet)._asdict()) for bet in terms.pays}
    tie = TieRangeView(**dict(ranges["tie"]), min_beside_hand=terms.limits.tie_beside_min)
    return ranges | {"tie": tie}


class LineView(View):
    line: str
    kind: Literal["multiple", "prize", "meter"]
    times: str | None = None
    """For a multiple: the win on a stake of 1, on top of the stake. "0" is a push."""
    amount: Amount | None = None
    """A prize, or the value at which the meter starts. Either includes the stake."""

    @staticmethod
    def of(line: str, pay: Pay) -> "LineView":
        if isinstance(pay, Multiple):
            return LineView(line=line, kind="multiple", times=str(pay))
        if isinstance(pay, Meter):
            return LineView(line=line, kind="meter", amount=pay.seed)
        return LineView(line=line, kind="prize", amount=pay.cents)


class OwnLineView(View):
    label: dict[str, str]
    """The operator's words for the line, by language. It may be empty."""
    when: dict[str, list[bool | int | str]]
    """Each of the line's conditions, with the values that meet it."""


class OwnBetView(View):
    name: dict[str, str]
    """By language. The first stands in for a language that is left out."""
    lines: dict[str, OwnLineView]

    @staticmethod
    def of(own: OwnBet) -> "OwnBetView":
        lines = {
            line.name: OwnLineView(label=dict(line.label), when=line.when.written())
            for line in own.lines
        }
        return OwnBetView(name=dict(own.names), lines=lines)


class TermsView(View):
    pays: dict[str, list[LineView]]
    """Every bet on offer, with its lines. Only the first line that comes in pays."""
    own_bets: dict[str, OwnBetView]
    """The definitions of those in `pays` that are the room's own."""
    decks: int
    closed: dict[str, ClosedReason]
    chips: list[Amount]
    auto_confirm: bool
    multiple_bets: bool
    betting_seconds: float
    card_seconds: float
    result_seconds: float
    edge_guard: bool
    close_side_bets_after: int | None
    meter_share_percent: float
    banker_draws_against: dict[int, list[int]]
    """By Banker's total: the values of Player's third card against which Banker draws."""

    @staticmethod
    @lru_cache(256)
    def of(terms: Terms) -> "TermsView":
        return TermsView(
            pays={
                bet: [LineView.of(*line) for line in lines.items()]
                for bet, lines in terms.pays.items()
            },
            own_bets={id: OwnBetView.of(own) for id, own in own_bets(terms.pays).items()},
            decks=terms.decks,
            closed=dict(terms.closed),
            chips=list(terms.limits.chips),
            auto_confirm=terms.auto_confirm,
            multiple_bets=terms.multiple_bets,
            betting_seconds=terms.betting_us / SECOND,
            card_seconds=terms.card_us / SECOND,
            result_seconds=terms.result_us / SECOND,
            edge_guard=terms.edge_guard,
            close_side_bets_after=terms.close_side_bets_after,
            meter_share_percent=terms.meter_share_bp / 100,
            banker_draws_against={t: sorted(v) for t, v in BANKER_DRAWS_AGAINST.items()},
        )
