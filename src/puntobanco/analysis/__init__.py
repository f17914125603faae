"""Exact odds for any shoe. The names listed here are public; the modules beside them are not."""

from puntobanco.analysis.exact import Odds, exact_odds, odds

__all__ = ["Odds", "exact_odds", "odds"]
