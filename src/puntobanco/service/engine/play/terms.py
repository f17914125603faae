"""The terms under which the next round opens."""

from dataclasses import replace
from functools import lru_cache

from puntobanco.game.game import Game
from puntobanco.game.round import Round
from puntobanco.game.schedule import awaits_first_chip
from puntobanco.game.shoe import Shoe
from puntobanco.game.terms import ClosedReason, Terms
from puntobanco.model.table import Table
from puntobanco.rules.bets import closes_late
from puntobanco.settings import TableSetup


def next_terms(setup: TableSetup, shoe: Shoe, *, in_tournament: bool = False) -> Terms:
    terms = setup.terms_with(shoe.rules.decks)
    closed: dict[str, ClosedReason] = {}
    if terms.edge_guard or _pays_are_unchecked(setup, shoe):
        # NumPy is slow to import, and a room without the guard may never need it.
        from puntobanco.analysis.guard import beatable

        seen = shoe.seen if terms.edge_guard else ()
        closed |= dict.fromkeys(beatable(terms.pays, terms.decks, seen), "edge_guard")
    after = terms.close_side_bets_after
    closed |= {bet: "late_shoe" for bet in terms.pays if closes_late(bet, shoe.rounds, after)}
    if in_tournament and terms.meter_bet:
        closed[terms.meter_bet] = "tournament"
    if not closed:
        return terms
    closed |= terms.closed
    return replace(terms, closed={bet: closed[bet] for bet in terms.pays if bet in closed})


def _pays_are_unchecked(setup: TableSetup, shoe: Shoe) -> bool:
    """Pays were checked for the table's decks, and may favour the player on an older shoe's."""
    return shoe.rules.decks != setup.decks and not setup.favour_players


def is_outdated(game: Game, round: Round, table: Table) -> bool:
    """A solo round can wait for its first chip for years, and the table may change meanwhile."""
    if not (awaits_first_chip(game, round) and table.offers(game.mode)):
        return False
    return _differ(round.terms, table.setup.terms_with(round.terms.decks))


@lru_cache(256)
def _differ(of_round: Terms, of_table: Terms) -> bool:
    # Bets that were closed by the state of the shoe are no change of settings.
    by_operator = {bet: why for bet, why in of_round.closed.items() if why == "operator"}
    return replace(of_round, closed=by_operator) != of_table
