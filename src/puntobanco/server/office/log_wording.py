"""The staff log in words. Its entries hold keys and codes, and can never be rewritten."""

import json
import re
from datetime import datetime

from puntobanco.model.profile import Profile
from puntobanco.model.zone import Zone
from puntobanco.rules.money import parse_amount
from puntobanco.server.office import wording

ROUND_ACTIONS = {
    "void": "Voided a round",
    "correct": "Corrected a round",
    "take_back": "Took a card back",
    "burn_exposed": "Burned an exposed card",
    "accept_extra_copy": "Accepted an extra copy",
    "cut_card": "Reported the cut card",
    "open_betting": "Opened betting",
    "add_time": "Added betting time",
    "last_call": "Called last bets",
    "card": "Entered a card",
    "result": "Confirmed a result",
}
_TOURNAMENT_ACTIONS = {
    "create_tournament": "Created a tournament",
    "start_tournament": "Started a tournament",
    "confirm_tournament": "Confirmed a tournament",
    "cancel_tournament": "Cancelled a tournament",
}
TABLE_ACTIONS = {
    "create_table": "Created a table",
    "change_table": "Changed a table",
    "move_table": "Moved a table",
    "retire_table": "Retired a table",
    "restore_table": "Brought a table back",
    "stream_key": "Made a stream key",
    "new_shoe": "Started a shoe",
    "list_exposed": "Listed cards exposed before a shoe's first round",
    "take_table": "Took a table",
    "leave_table": "Left a table",
    **_TOURNAMENT_ACTIONS,
}
_PARTNER_ACTIONS = {
    "add_partner": "Added a partner",
    "set_origins": "Set a partner's origins",
    "replace_partner_key": "Made a partner's key",
    "revoke_partner_key": "Revoked a partner's key",
}
ACTIONS = {
    "grant_credits": "Granted credits",
    "take_credits": "Took credits",
    "suspend": "Suspended a player",
    "reinstate": "Reinstated a player",
    "mute": "Muted or unmuted",
    "rename": "Renamed a player",
    "recovery_code": "Made a recovery code",
    "reset_password": "Reset a password",
    "add_staff": "Added staff",
    "change_staff": "Changed staff",
    "change_room": "Changed the room",
    "set_logo": "Set the logo",
    "set_door": "Set the door",
    "set_room_code": "Set the room code",
    "invite": "Made an invitation",
    "revoke_invitation": "Revoked an invitation",
    "list_guests": "Added to the guest list",
    "clear_guest_list": "Cleared the guest list",
    "set_standings": "Set the standings",
    "start_afresh": "Started afresh",
    "set_metrics_token": "Set the metrics token",
    **_PARTNER_ACTIONS,
    **TABLE_ACTIONS,
    **ROUND_ACTIONS,
}

# What these hold starts with a name that someone chose.
_KEPT_AS_TYPED = {
    *("take_table", "leave_table", "add_staff", "invite", "revoke_invitation", "rename"),
    *_TOURNAMENT_ACTIONS,
    *_PARTNER_ACTIONS,
}
_UTC_TIME = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d")


def action(key: str) -> str:
    return ACTIONS.get(key) or wording.words(key)


def value(room: Profile, action: str, logged: str | None) -> str:
    """What an entry holds as its before or its after."""
    if not logged or action in _KEPT_AS_TYPED:
        return logged or ""
    match action:
        case "change_table" | "change_room":
            return "; ".join(
                f"{wording.label(key)}: {wording.value(room, key, each)}"
                for key, each in json.loads(logged).items()
            )
        case "grant_credits" | "take_credits":
            return wording.money(room.symbol, parse_amount(logged))
        case "start_afresh":
            balances, _, each = logged.rpartition(" ")
            return f"{balances} {wording.money(room.symbol, parse_amount(each))}"
        case "mute":
            return "Muted" if logged == "true" else "Not muted"
        case "new_shoe":
            return f"Shoe {logged}"
        case "result" | "correct":
            player, banker, winner = re.split(" / |: ", wording.with_suits(logged))
            return f"Player {player}, Banker {banker}: {wording.words(winner)}"
        case "set_standings":
            text = _UTC_TIME.sub(lambda utc: _in_zone(room.zone, utc[0]), logged)
        case _:
            text = wording.with_suits(logged)
    return text[0].upper() + text[1:]


def _in_zone(zone: Zone, utc: str) -> str:
    return wording.when(zone, Zone().time_of(datetime.fromisoformat(utc)))
