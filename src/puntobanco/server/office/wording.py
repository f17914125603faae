"""How the pages word figures, names and staff actions, and the templates that use those words."""

import re
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from puntobanco.game.references import round_reference
from puntobanco.game.times import DAY, to_datetime
from puntobanco.rules.limits import Limits
from puntobanco.rules.money import format_amount, parse_amount
from puntobanco.service.pruning import KEEP_UNPLAYED_SHOES

if TYPE_CHECKING:
    from jinja2 import Environment

ROUND_ACTIONS = {
    "void": "Voided a round",
    "take_back": "Took a card back",
    "burn_exposed": "Burned an exposed card",
    "accept_extra_copy": "Accepted an extra copy",
    "cut_card": "Reported the cut card",
    "open_betting": "Opened betting",
    "card": "Entered a card",
    "result": "Confirmed a result",
}
TABLE_ACTIONS = {
    "change_table": "Changed a table",
    "stream_key": "Made a stream key",
    "new_shoe": "Started a shoe",
    "list_exposed": "Listed cards exposed before a shoe's first round",
    "take_table": "Took a table",
    "leave_table": "Left a table",
}
ACTIONS = {
    "grant_credits": "Granted credits",
    "take_credits": "Took credits",
    "suspend": "Suspended a player",
    "reinstate": "Reinstated a player",
    "mute": "Muted or unmuted",
    "reset_password": "Reset a password",
    "add_staff": "Added staff",
    "change_staff": "Changed staff",
    "set_room_code": "Set the room code",
    "invite": "Made an invitation",
    "revoke_invitation": "Revoked an invitation",
    "set_standings": "Set the standings",
    "set_metrics_token": "Set the metrics token",
    **TABLE_ACTIONS,
    **ROUND_ACTIONS,
}
# An address carries only the key, so that no link can put words of its own on a page.
NOTICES = {
    "saved": "Saved.",
    "table": "Saved. A round in play keeps its terms, so this applies from the next one.",
    "void": "The round is void, and every stake has gone back.",
    "credits": "The credits are booked.",
    "password": "The password is reset, and the account's sessions have ended.",
    "staff": "Saved. A change ends that member's sessions.",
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
    "metrics_token_hash": "Metrics token",
}
_WHEN_UNSET = {
    "name": "the usual one",
    "close_side_bets_after": "the last",
    "room_code": "none, so the room is open",
    "standings_since": "off",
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
    return to_datetime(day * DAY).date().isoformat()


def when(time: int) -> str:
    return to_datetime(time).strftime("%Y-%m-%d %H:%M:%S")


def bet_name(bet: str) -> str:
    return bet.replace("_", " ").title().replace("Egalite", "Egalité Extra")


def words(key: str) -> str:
    return key.replace("_", " ").capitalize()


def label(key: str) -> str:
    """What forms, errors and the log all call a field."""
    return _LABELS.get(key) or words(key)


def value(symbol: str, key: str, stored: Any) -> str:
    """A field's value, as a table or the room keeps it."""
    match key, stored:
        case _, None | []:
            return _WHEN_UNSET.get(key, "none")
        case _, bool():
            return "yes" if stored else "no"
        case _, float():
            return seconds(stored)
        case "closed_bets", list():
            return ", ".join(map(bet_name, stored))
        case "limits", dict():
            given = [name for name in LIMITS if stored.get(name) is not None]
            return " · ".join(f"{label(n)} {value(symbol, n, stored[n])}" for n in given)
        case "standings_since", int():
            return f"{when(stored)} UTC"
        case "metrics_token_hash", _:
            return "a new one"
    return money(symbol, parse_amount(stored), short=True) if key in LIMITS else str(stored)


def labelled(cells: Markup, heads: list[str]) -> Markup:
    """A row's cells, each with its heading, which a phone shows in place of the table's own."""
    labels = (Markup('<td data-label="{}"').format(head.lstrip(">")) for head in heads)
    return Markup(re.sub("<td", lambda _: next(labels), cells))


@cache
def templates(symbol: str) -> "Environment":
    # Imported here, so that a server whose office nobody opens starts without it.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    for function in percent, date, when, seconds, bet_name, words, label, labelled:
        environment.filters[function.__name__] = function
    environment.filters |= {
        "money": partial(money, symbol),
        "limits": partial(limits, symbol),
        "reference": round_reference,
        "amount": format_amount,
        "figure": "{:,}".format,
    }
    environment.globals |= {"ACTIONS": ACTIONS, "LIMITS": LIMITS}
    environment.globals["UNPLAYED_DAYS"] = KEEP_UNPLAYED_SHOES // DAY
    environment.globals["pairs"] = lambda left, right: list(zip(left, right, strict=False))
    return environment
