"""The terms under which the next round opens."""

from dataclasses import replace

from puntobanco.game.game import Game
from puntobanco.game.round import Round
from puntobanco.game.schedule import awaits_first_chip
from puntobanco.game.shoe import Shoe
from puntobanco.game.terms import ClosedReason, Terms
from puntobanco.model.table import Table
from puntobanco.rules.bets import MAIN_BETS
from puntobanco.settings import TableSetup


def next_terms(setup: TableSetup, shoe: Shoe, *, in_tournament: bool = False) -> Terms:
    terms = setup.terms
    closed: dict[str, ClosedReason] = {}
    if terms.edge_guard:
        # NumPy is slow to import, and a room without the guard may never need it.
        from puntobanco.analysis.guard import beatable

        closed |= dict.fromkeys(beatable(terms.pays, shoe.rules.decks, shoe.seen), "edge_guard")
    if terms.close_side_bets_after is not None and shoe.rounds >= terms.close_side_bets_after:
        closed |= {bet: "late_shoe" for bet in terms.pays if bet not in MAIN_BETS}
    if in_tournament and terms.meter_bet:
        closed[terms.meter_bet] = "tournament"
    if not closed:
        return terms
    closed |= terms.closed
    return replace(terms, closed={bet: closed[bet] for bet in terms.pays if bet in closed})


def is_outdated(game: Game, round: Round, table: Table) -> bool:
    """A solo round can wait for its first chip for years, and the table may change meanwhile."""
    if not (awaits_first_chip(game, round) and table.offers(game.mode)):
        return False
    # Bets that were closed by the state of the shoe are no change of settings.
    by_operator = {bet: why for bet, why in round.terms.closed.items() if why == "operator"}
    return replace(round.terms, closed=by_operator) != table.setup.terms
