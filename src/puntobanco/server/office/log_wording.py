"""The staff log in words. Its entries hold keys and codes, and can never be rewritten."""

import json
import re

from puntobanco.rules.money import parse_amount
from puntobanco.server.office import wording

_SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_CARD = re.compile(r"\b([2-9TJQKA])([CDHS])\b")


def action(key: str) -> str:
    return wording.ACTIONS.get(key) or wording.words(key)


def value(symbol: str, action: str, logged: str | None) -> str:
    """What an entry holds as its before or its after."""
    if not logged:
        return ""
    match action:
        case "change_table":
            return "; ".join(
                f"{wording.label(key)}: {wording.value(symbol, key, each)}"
                for key, each in json.loads(logged).items()
            )
        case "grant_credits" | "take_credits":
            return wording.money(symbol, parse_amount(logged))
        case "mute":
            return "Muted" if logged == "true" else "Not muted"
        case "new_shoe":
            return f"Shoe {logged}"
        case "result":
            player, banker, winner = re.split(" / |: ", _with_suits(logged))
            return f"Player {player}, Banker {banker}: {wording.words(winner)}"
        case "take_table" | "leave_table" | "add_staff" | "invite" | "revoke_invitation":
            # These start with a name that someone chose.
            return logged
    text = _with_suits(logged)
    return text[0].upper() + text[1:]


def _with_suits(text: str) -> str:
    return _CARD.sub(lambda card: card[1].replace("T", "10") + _SUITS[card[2]], text)
