"""The terms under which the next round opens."""

from dataclasses import replace

from puntobanco.game.game import Game
from puntobanco.game.round import Round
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


def is_outdated(game: Game, round: Round, setup: TableSetup) -> bool:
    """A solo round can wait for its first chip for years, and the table may change meanwhile."""
    if game.mode != "solo" or game.step_at is not None or round.finished:
        return False
    # What the shoe has closed besides is no change of settings.
    by_operator = {bet: why for bet, why in round.terms.closed.items() if why == "operator"}
    return replace(round.terms, closed=by_operator) != setup.terms
