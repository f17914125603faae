"""A table's rules, as data. The spots and the help are drawn from this."""

from typing import Literal

from puntobanco.game.terms import ClosedReason, Terms
from puntobanco.game.times import SECOND
from puntobanco.rules.coup import BANKER_DRAWS_AGAINST
from puntobanco.rules.pays import Meter, Multiple, Pay
from puntobanco.wire.values import Amount, View


class RangeView(View):
    min: Amount
    max: Amount


class TieRangeView(RangeView):
    min_beside_hand: Amount
    """The minimum beside a stake on Player or Banker."""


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


class TermsView(View):
    pays: dict[str, list[LineView]]
    """Every bet on offer, with its lines. Only the first line that comes in pays."""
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
    def of(terms: Terms) -> "TermsView":
        return TermsView(
            pays={
                bet: [LineView.of(*line) for line in lines.items()]
                for bet, lines in terms.pays.items()
            },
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
