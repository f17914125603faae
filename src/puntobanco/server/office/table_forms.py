"""A table's two forms: what they show, and the changes that they ask for.

The office refuses timings and limits that spoil play, which the settings file still allows. It
checks only what a form changes, so a table that has such a value can still be looked after.
"""

import re
from dataclasses import asdict
from typing import Any

from puntobanco.model.table import BETTING_SECONDS
from puntobanco.rules.bets import HAND_BETS, MAIN_BETS
from puntobanco.rules.errors import BadField, BadInput
from puntobanco.rules.limits import TIERS, Limits, Range
from puntobanco.rules.money import format_amount, parse_amount
from puntobanco.server.office import wording
from puntobanco.server.office.fields import Fields, amount, one_of, seconds, sized, whole
from puntobanco.settings import TableSetup

TIMERS = {"betting_seconds": BETTING_SECONDS, "card_seconds": (0.2, 10), "result_seconds": (1, 60)}
"""The shortest and the longest that each may be set to."""

_TIMERS_OF = {"solo": (), "auto": tuple(TIMERS), "dealer": ("betting_seconds",)}


def open_bets(setup: TableSetup) -> dict[str, bool]:
    """Each bet that can be closed, and whether it is open."""
    # A bet that the table's decks rule out is here too, as an older shoe may still offer it.
    listed = setup.listed_pays
    return {bet: bet not in setup.closed_bets for bet in listed if bet not in HAND_BETS}


def side_bet_changes(setup: TableSetup, fields: Fields) -> dict[str, Any]:
    are_open = open_bets(setup)
    match fields.optional("all", one_of(("open", "close"))):
        case "open":
            are_open = dict.fromkeys(are_open, True)
        case "close":
            are_open |= {bet: False for bet in are_open if bet not in MAIN_BETS}
        case _:
            ticked = {bet: bet in fields.all("open") for bet in are_open}
            are_open |= fields.edit(ticked).changes(are_open)
    return {"closed_bets": [bet for bet, is_open in are_open.items() if not is_open]}


def settings(setup: TableSetup) -> dict[str, Any]:
    """The values of the settings form, just as they are read back if nobody edits them."""
    own_limits = {name: format_amount(cents) for name, cents in asdict(setup.terms.limits).items()}
    return {
        "name": (setup.name or "").strip() or None,
        "limits": setup.limits if isinstance(setup.limits, str) else own_limits,
        "close_side_bets_after": setup.close_side_bets_after,
        **{timer: round(getattr(setup, timer), 6) for timer in _TIMERS_OF[setup.mode]},
        **{switch: getattr(setup, switch) for switch in _switches(setup)},
    }


def setting_changes(setup: TableSetup, fields: Fields, symbol: str) -> dict[str, Any]:
    typed = {
        "name": fields.optional("name", sized(1, 60)),
        "limits": _typed_limits(fields, symbol),
        "close_side_bets_after": fields.optional("close_side_bets_after", whole(0, 1_000_000)),
        **{timer: fields.needed(timer, seconds) for timer in _TIMERS_OF[setup.mode]},
        **{switch: fields.flag(switch) for switch in _switches(setup)},
    }
    changes = fields.edit(typed).changes(settings(setup))
    for timer, (shortest, longest) in TIMERS.items():
        if not shortest <= changes.get(timer, shortest) <= longest:
            raise BadField(timer, f"this must be from {shortest} to {longest}")
    if isinstance(changes.get("limits"), dict):
        _check_chips(_own_limits(changes["limits"]), setup.terms.limits, symbol)
    return changes


def _switches(setup: TableSetup) -> tuple[str, ...]:
    return ("edge_guard", *(("auto_confirm", "multiple_bets") if setup.kind.shared else ()))


def _typed_limits(fields: Fields, symbol: str) -> str | dict[str, str]:
    chosen = fields.needed("limits", one_of([*TIERS, "own"]))
    if chosen in TIERS:
        return chosen
    return {name: format_amount(fields.needed(name, amount(symbol))) for name in wording.LIMITS}


def _own_limits(figures: dict[str, str]) -> Limits:
    try:
        return Limits(**{name: parse_amount(figure) for name, figure in figures.items()})
    except BadInput as error:
        keys = rf"\b({'|'.join(figures)})\b"
        cause = re.sub(keys, lambda key: f"“{wording.label(key[0])}”", str(error))
        first = re.search(keys, str(error))
        raise BadField(first[0] if first else "limits", cause) from None


def _check_chips(limits: Limits, before: Limits, symbol: str) -> None:
    for spot, figures in _out_of_reach(limits).items():
        if _out_of_reach(before).get(spot) != figures:
            low, high, chip = (
                wording.money(symbol, cents, short=True) for cents in (*figures, limits.chips[0])
            )
            raise BadInput(
                f"{spot}: no chips add up to a stake from {low} to {high}, "
                f"since the smallest chip at this table would be {chip}"
            )


def _out_of_reach(limits: Limits) -> dict[str, Range]:
    # Every chip is a multiple of the smallest, and a spot with just one stake takes it at a tap.
    chip = limits.chips[0]
    spots = {"Player, Banker": "player", "Tie": "tie", "Side bets": "big"}
    ranges = {spot: limits.range(bet) for spot, bet in spots.items()}
    return {
        spot: Range(low, high)
        for spot, (low, high) in ranges.items()
        if high - high % chip < low and not chip <= low == high
    }
