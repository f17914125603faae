"""How the pages word figures, times, fields and notices."""

import re
from collections.abc import Mapping
from typing import Any

from puntobanco.game.times import format_time
from puntobanco.model.profile import Profile
from puntobanco.model.zone import Zone, date_of
from puntobanco.rules.bets import BETS
from puntobanco.rules.limits import Limits
from puntobanco.rules.money import parse_amount
from puntobanco.rules.own_bets import OwnBet, name_from_id

_SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_CARD = re.compile(r"\b([2-9TJQKA])([CDHS])\b")

# An address carries only the key, so that no link can put words of its own on a page.
NOTICES = {
    "saved": "Saved.",
    "table": "Saved. A round in play keeps its terms, so this applies from the next one.",
    "new_table": "The table is in the lobby. Its limits, timers and pays can be changed here.",
    "void": "The round is void, and every stake has gone back.",
    "corrected": "The round is corrected and paid again, and its players are told.",
    "credits": "The credits are booked.",
    "password": "The password is reset, and the account's sessions have ended.",
    "staff": "Saved. A change ends that member's sessions.",
    "tournament": "Entry is open. Players find the tournament in the lobby.",
    "ended": "The standings are final, and the TV shows the podium.",
    "afresh": "Every player has the starting balance again, and the standings are cleared.",
    "revoked": "The key is revoked, and the site's players are signed out.",
}

LIMITS = {
    "min": "Player, Banker: min",
    "max": "Player, Banker: max",
    "tie_min": "Tie alone: min",
    "tie_max": "Tie: max",
    "side_min": "Side bets: min",
    "side_max": "Side bets: max",
    "tie_beside_min": "Tie beside a hand: min",
}
# Any other field or setting is called by the words of its key.
_LABELS = {
    **LIMITS,
    "close_side_bets_after": "Side bets until round",
    "auto_confirm": "Auto-confirm",
    "multiple_bets": "Multiple Bets",
    "code": "Room code",
    "label": "For whom",
    "places": "Guests",
    "direction": "Grant or take",
    "only": "Show",
    "id": "Reference",
    "subject": "Name or reference",
    "standings_since": "Start of the standings",
    "standings_until": "End of the standings",
    "standings_tables": "Tables that count",
    "metrics_token_hash": "Metrics token",
    "key_hash": "Key",
    "table_id": "Id",
    "symbol": "Credit symbol",
    "names": "Guest list",
    "stack": "Starting stack",
    "buy_in": "Buy-in",
    "offer": "Side bets",
    "burn": "Burn cards",
    "behind_cut": "Cards behind the cut card",
    "rounds_after_cut": "Rounds after the cut card",
    "favour_players": "Let pays favour the player",
}
_WHEN_UNSET = {
    "name": "the usual one",
    "close_side_bets_after": "the last",
    "room_code": "none, so the room is open",
    "standings_since": "off",
    "standings_until": "not ended",
    "standings_tables": "all",
    "side_bets": "those of the variant",
    "pays": "the usual ones",
}

MINUS = "−"


def money(symbol: str, cents: int, *, signed: bool = False, short: bool = False) -> str:
    whole, part = divmod(abs(cents), 100)
    sign = MINUS if cents < 0 else "+" if signed and cents else ""
    return f"{sign}{symbol}{whole:,}" + ("" if short and not part else f".{part:02}")


def limits(symbol: str, figures: Limits) -> str:
    return "–".join(money(symbol, cents, short=True) for cents in (figures.min, figures.max))


def seconds(figure: float) -> str:
    return f"{figure:.6f}".rstrip("0").removesuffix(".")


def percent(share: float) -> str:
    return f"{share:,.2%}"


def date(day: int) -> str:
    return date_of(day).isoformat()


def when(zone: Zone, time: int) -> str:
    return zone.local(time).strftime("%Y-%m-%d %H:%M:%S")


def timestamp(zone: Zone, time: int) -> str:
    """RFC 3339, for a file."""
    if zone == Zone():
        return format_time(time)
    return zone.local(time).isoformat(timespec="microseconds")


def ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10)
    return f"{place}{ending or 'th'}"


def bet_name(bet: str, bets: Mapping[str, object] | None = None) -> str:
    """A room's own bet has the name of its definition, if `bets` holds that."""
    if bets and isinstance(own := bets.get(bet), OwnBet):
        return own.name
    return name_from_id(bet).replace("Egalite", "Egalité Extra")


def words(key: str) -> str:
    return key.replace("_", " ").capitalize()


def label(key: str) -> str:
    """What forms, errors and the log all call a field."""
    bet, _, line = key.partition(".")
    if line or bet in BETS:
        return bet_name(bet) + (f", {words(line).lower()}" if line not in ("", "win") else "")
    if numbered := re.fullmatch(r"(cut|keep|prize)_([0-9]+)", key):
        nth = ordinal(int(numbered[2]))
        names = {"cut": f"{nth} cut: after round", "keep": f"{nth} cut: keep"}
        return names.get(numbered[1], f"{nth} prize")
    return _LABELS.get(key) or words(key)


def value(room: Profile, key: str, stored: Any) -> str:
    """A field's value, as a table or the room keeps it."""
    if stored in (None, [], {}):
        return "none" if (key, stored) == ("side_bets", []) else _WHEN_UNSET.get(key, "none")
    match key, stored:
        case _, bool():
            return "yes" if stored else "no"
        case _, float():
            return seconds(stored)
        case "standings_tables" | "origins", list():
            return ", ".join(stored)
        case "pays", dict():
            return " · ".join(f"{label(line)} {pay}" for line, pay in stored.items())
        case "starting_balance" | "refill", int():
            return money(room.symbol, stored, short=True)
        case "closed_bets" | "side_bets", list():
            return ", ".join(map(bet_name, stored))
        case "limits", dict():
            given = [name for name in LIMITS if stored.get(name) is not None]
            return " · ".join(f"{label(n)} {value(room, n, stored[n])}" for n in given)
        case "standings_since" | "standings_until", int():
            return f"{when(room.zone, stored)} {room.time_zone}"
        case "metrics_token_hash" | "key_hash", _:
            return "a new one"
    return money(room.symbol, parse_amount(stored), short=True) if key in LIMITS else str(stored)


def with_suits(text: object) -> str:
    """Writes each card's code as people read it: TD becomes 10♦."""
    return _CARD.sub(lambda card: card[1].replace("T", "10") + _SUITS[card[2]], str(text))
