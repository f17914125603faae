"""The terms under which the next round opens."""

from dataclasses import replace

from puntobanco.game.shoe import Shoe
from puntobanco.game.terms import ClosedReason, Terms
from puntobanco.rules.bets import MAIN_BETS
from puntobanco.settings import TableSetup


def next_terms(setup: TableSetup, shoe: Shoe) -> Terms:
    terms = setup.terms
    closed: dict[str, ClosedReason] = {}
    if terms.edge_guard:
        # NumPy is slow to import, and a room without the guard may never need it.
        from puntobanco.analysis.guard import beatable

        closed |= dict.fromkeys(beatable(terms.pays, shoe.rules.decks, shoe.seen), "edge_guard")
    if terms.close_side_bets_after is not None and shoe.rounds >= terms.close_side_bets_after:
        closed |= {bet: "late_shoe" for bet in terms.pays if bet not in MAIN_BETS}
    if not closed:
        return terms
    closed |= terms.closed
    return replace(terms, closed={bet: closed[bet] for bet in terms.pays if bet in closed})


def follows(terms: Terms, setup: TableSetup) -> bool:
    """Whether terms were made from these settings, whatever the shoe has closed besides."""
    by_operator = {bet: why for bet, why in terms.closed.items() if why == "operator"}
    return replace(terms, closed=by_operator) == setup.terms
