"""How the pages word figures, names and deeds, and the templates that use those words."""

import json
import re
from functools import cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from puntobanco.game.times import DAY, to_datetime
from puntobanco.rules.money import format_amount

if TYPE_CHECKING:
    from jinja2 import Environment

ROUND_DEEDS = {
    "void": "Voided a round",
    "take_back": "Took a card back",
    "burn_exposed": "Burned an exposed card",
    "accept_extra_copy": "Accepted an extra copy",
    "cut_card": "Reported the cut card",
    "open_betting": "Opened betting",
    "card": "Entered a card",
    "result": "Confirmed a result",
}
TABLE_DEEDS = {
    "change_table": "Changed a table",
    "stream_key": "Made a stream key",
    "new_shoe": "Started a shoe",
    "take_table": "Took a table",
    "leave_table": "Left a table",
}
DEEDS = {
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
    **TABLE_DEEDS,
    **ROUND_DEEDS,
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

MINUS = "−"


def money(symbol: str, cents: int, *, signed: bool = False, short: bool = False) -> str:
    whole, part = divmod(abs(cents), 100)
    sign = MINUS if cents < 0 else "+" if signed and cents else ""
    return f"{sign}{symbol}{whole:,}" + ("" if short and not part else f".{part:02}")


def percent(share: float) -> str:
    return f"{share:,.2%}"


def date(day: int) -> str:
    return to_datetime(day * DAY).date().isoformat()


def when(time: int) -> str:
    return to_datetime(time).strftime("%Y-%m-%d %H:%M:%S")


def bet_name(bet: str) -> str:
    return bet.replace("_", " ").title().replace("Egalite", "Egalité")


def words(key: str) -> str:
    return key.replace("_", " ").capitalize()


def table_values(logged: str | None) -> str:
    """A table's changed keys are logged as JSON, which reads better with less punctuation."""

    def plain(value: Any) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{key} {plain(each)}" for key, each in value.items())
        if isinstance(value, list):
            return ", ".join(map(plain, value)) or "none"
        if isinstance(value, bool):
            return "yes" if value else "no"
        return "none" if value is None else f"{value:g}" if isinstance(value, float) else str(value)

    changed = json.loads(logged or "{}")
    return "; ".join(f"{words(key)}: {plain(value)}" for key, value in changed.items())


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
    plain_filters: tuple[Any, ...] = percent, date, when, bet_name, words, table_values, labelled
    environment.filters |= {each.__name__: each for each in plain_filters}
    environment.filters |= {
        "money": lambda cents, **how: money(symbol, cents, **how),
        "amount": format_amount,
        "figure": "{:,}".format,
    }
    environment.globals |= {"DEEDS": DEEDS, "ROUND_DEEDS": ROUND_DEEDS, "TABLE_DEEDS": TABLE_DEEDS}
    environment.globals["pairs"] = lambda left, right: list(zip(left, right, strict=False))
    return environment
