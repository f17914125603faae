"""Effects of removal: what one card of each rank does to a bet's return when it leaves the shoe."""

from fractions import Fraction

from puntobanco.analysis.exact import exact_odds
from puntobanco.analysis.outcomes import outcomes
from puntobanco.analysis.remaining import remaining
from puntobanco.rules.cards import RANKS, SUITS
from puntobanco.rules.coup import MAX_CARDS
from puntobanco.rules.variants import PayTable

Effects = dict[str, Fraction | None]
"""By rank. None where no card of the rank is left, or the rest could not finish every round."""


def removal_effects(
    pays: PayTable, decks: int, without: str, meter: int | None
) -> dict[str, Effects]:
    """Each bet's return with one more card out, less its return now.

    Bets that read suits are left out, since a rank alone does not say what they lose.
    """
    shoe = remaining(decks, without)
    left = shoe.cards.reshape(len(SUITS), len(RANKS)).sum(axis=0)
    after = {
        rank: exact_odds(pays, decks=decks, without=f"{without} {rank}", meter=meter)
        for rank, count in zip(RANKS, left, strict=True)
        if count and shoe.size > MAX_CARDS
    }
    return {
        bet: {rank: after[rank][bet].rtp - now.rtp if rank in after else None for rank in RANKS}
        for bet, now in exact_odds(pays, decks=decks, without=without, meter=meter).items()
        if bet not in outcomes(pays).need_suits
    }
