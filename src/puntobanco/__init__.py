"""The rules of Punto Banco baccarat.

The names listed here and in `puntobanco.analysis` are the public library. All else is private.
"""

from puntobanco.rules.cards import Card, parse_cards
from puntobanco.rules.coup import Coup, Hand, Winner, play
from puntobanco.rules.errors import BadInput
from puntobanco.rules.limits import TIERS, Limits
from puntobanco.rules.money import format_amount, parse_amount
from puntobanco.rules.roads import Roads, draw_roads
from puntobanco.rules.shoe import ShoeRules, deal_shoe
from puntobanco.rules.shuffle import commitment, shuffle
from puntobanco.rules.variants import PayTable, pay_table

__all__ = [
    "TIERS",
    "BadInput",
    "Card",
    "Coup",
    "Hand",
    "Limits",
    "PayTable",
    "Roads",
    "ShoeRules",
    "Winner",
    "commitment",
    "deal_shoe",
    "draw_roads",
    "format_amount",
    "parse_amount",
    "parse_cards",
    "pay_table",
    "play",
    "shuffle",
]
