"""A refusal is a value: a code, and the figures that a client needs to word it."""

from enum import StrEnum
from typing import Self

from puntobanco.rules.money import format_amount


class Code(StrEnum):
    """Every way in which a request is refused, with its HTTP status and its English wording."""

    status: int
    wording: str

    def __new__(cls, code: str, status: int, wording: str) -> Self:
        member = str.__new__(cls, code)
        member._value_, member.status, member.wording = code, status, wording
        return member

    # Slips
    ABOVE_MAXIMUM = "above_maximum", 422, "The maximum on {bet} is {maximum}."
    ALREADY_CONFIRMED = "already_confirmed", 409, "The confirmed stake on {bet} is {confirmed}."
    BELOW_MINIMUM = "below_minimum", 422, "The minimum on {bet} is {minimum}."
    BET_CLOSED = "bet_closed", 409, "The bet {bet} is closed for this round ({reason})."
    BETTING_CLOSED = "betting_closed", 409, "Betting on this round is closed."
    EMPTY_SLIP = "empty_slip", 422, "There are no chips on the table."
    INSUFFICIENT_FUNDS = "insufficient_funds", 422, "This needs {needed}; {available} is free."
    INVALID_AMOUNT = "invalid_amount", 422, "{field}: {cause}."
    STALE = "stale", 409, "Something has changed since this request was made."
    UNKNOWN_BET = "unknown_bet", 422, "This table has no bet {bet!r}."
    # Care
    LOSS_LIMIT = "loss_limit", 403, "Your {period} loss limit of {limit} leaves {available}."
    TIMED_OUT = "timed_out", 403, "You are taking a break from play until {until}."
    # Tables, shoes and dealing
    ALREADY_VOID = "already_void", 409, "This round is already void."
    BURN_CARD_NEEDED = "burn_card_needed", 422, "Name the card that was shown for the burn."
    HANDS_UNFINISHED = "hands_unfinished", 409, "The hands need another card first."
    NO_CARD = "no_card", 409, "There is no card to take back."
    NO_DEALER = "no_dealer", 409, "No dealer is at this table."
    ROUND_IN_PROGRESS = "round_in_progress", 409, "The round must finish first."
    ROUND_OVER = "round_over", 409, "This round is over."
    SEEDS_FULL = "seeds_full", 409, "This shoe already has the seeds of {most} players."
    SHOE_NEEDED = "shoe_needed", 409, "A new shoe must be started first."
    SUPERVISOR_NEEDED = "supervisor_needed", 403, "A supervisor must confirm this result."
    TABLE_PAUSED = "table_paused", 409, "This table is paused."
    TOO_MANY_CARDS = "too_many_cards", 409, "A round takes at most {most} cards."
    TOO_MANY_COPIES = "too_many_copies", 409, "All copies of {card} are out: the shoe has {copies}."
    UNKNOWN_COMMITMENT = "unknown_commitment", 409, "No shoe with that commitment takes seeds."
    WRONG_MODE = "wrong_mode", 409, "That cannot be done at a table in mode {mode}."
    NO_VIDEO = "no_video", 404, "This table has no video now."
    NO_READER = "no_reader", 404, "This server has no card reader. Install it with: {install}"
    MUTED = "muted", 403, "You are muted in the chat."
    # Corrections and stills
    CHANGES_METER_WIN = "changes_meter_win", 409, "This changes a win of the meter: void the round."
    NO_STILLS = "no_stills", 409, "This room keeps no stills."
    SAME_CARDS = "same_cards", 422, "These are the cards that the round has already."
    SPARE_CARDS = "spare_cards", 422, "The round ends after {used} cards, so the rest are spare."
    STILL_TOO_LATE = "still_too_late", 409, "A still must come within {seconds} s of the result."
    TOO_FEW_CARDS = "too_few_cards", 422, "The {side} hand needs another card."
    # Tournaments
    BOTH_HANDS = "both_hands", 422, "In a tournament, bet on Player or on Banker, not on both."
    ENTRY_CLOSED = "entry_closed", 409, "Entry to this tournament has closed."
    HAND_BET_NEEDED = "hand_bet_needed", 422, "Keep {minimum} for a bet on Player or Banker."
    NOT_ENTERED = "not_entered", 403, "Only those who are still in the tournament can bet now."
    ROUND_FINAL = "round_final", 409, "The tournament has moved on, so this round stands."
    STANDINGS_UNCONFIRMED = "standings_unconfirmed", 409, "The standings must be confirmed first."
    TOO_FEW_ENTRANTS = "too_few_entrants", 409, "A tournament needs two entrants or more."
    TOURNAMENT_OVER = "tournament_over", 409, "This tournament is over."
    TOURNAMENT_RUNNING = "tournament_running", 409, "A tournament is running at this table."
    TOURNAMENT_UNDECIDED = "tournament_undecided", 409, "This tournament has rounds left to play."
    # Accounts
    ACCOUNT_CHANGED = "account_changed", 409, "Another account is signed in than the one named."
    ALREADY_REGISTERED = "already_registered", 409, "This account already has a name."
    DOOR_CLOSED = "door_closed", 403, "This room takes no new guests now."
    FORBIDDEN = "forbidden", 403, "This needs the role {role}."
    NAME_FIXED = "name_fixed", 403, "Staff gave you this name, and only they can change it."
    NAME_NEEDED = "name_needed", 422, "This room asks every guest for a name."
    NAME_TAKEN = "name_taken", 409, "That name is taken."
    NO_REFILL = "no_refill", 409, "A refill is not available."
    PASS_UNKNOWN = "pass_unknown", 403, "This code is wrong, or has expired."
    PASS_USED = "pass_used", 403, "This code has been used. Ask the staff for a new one."
    ROOM_CODE_NEEDED = "room_code_needed", 403, "This room is private, and needs its code."
    STAFF_CANNOT_BET = "staff_cannot_bet", 403, "Staff accounts cannot play."
    SUSPENDED = "suspended", 403, "This account is suspended."
    UNAUTHENTICATED = "unauthenticated", 401, "Sign in first."
    WRONG_PASSWORD = "wrong_password", 401, "The name or the password is wrong."
    # Partners
    KEY_NEEDED = "key_needed", 401, "This needs a partner's current key, sent as a bearer token."
    LAUNCH_UNKNOWN = "launch_unknown", 401, "This link has been used, or has expired."
    PARTNER_ACCOUNT = "partner_account", 403, "This account's sign-in and coins are another site's."
    TRANSFER_CONFLICT = "transfer_conflict", 409, "This id belongs to a different transfer."
    UNKNOWN_CURSOR = "unknown_cursor", 422, "This feed has no such cursor. Was the room restored?"
    # Requests
    BUSY = "busy", 503, "The room is busy. Repeat the request; a repeat is safe."
    CROSS_ORIGIN = "cross_origin", 403, "This request came from another site."
    INTERNAL_ERROR = "internal_error", 500, "This met a fault in the room, and changed nothing."
    INVALID_CARD = "invalid_card", 422, "{field}: {cause}."
    INVALID_JSON = "invalid_json", 400, "The body is not valid JSON: {cause}."
    INVALID_REQUEST = "invalid_request", 422, "{field}: {cause}."
    METHOD_NOT_ALLOWED = "method_not_allowed", 405, "This route does not take that method."
    NOT_FOUND = "not_found", 404, "There is no such thing here."
    RATE_LIMITED = "rate_limited", 429, "Too many requests. Try again in {retry_after} s."
    TOO_LARGE = "too_large", 413, "The body is over the limit of {most} bytes."


class Cents(int):
    """Marks a figure as an amount, so that it is written as one."""


class Refusal:
    def __init__(self, code: Code, **figures: str | int) -> None:
        self.code = code
        self.figures = {
            name: format_amount(figure) if isinstance(figure, Cents) else figure
            for name, figure in figures.items()
        }

    def __str__(self) -> str:
        return self.code.wording.format(**self.figures)

    def __repr__(self) -> str:
        return f"Refusal({self.code}, {self.figures})"


def short_of(needed: int, available: int, owed: int = 0) -> Refusal:
    figures = {"needed": needed, "available": available, "owed": owed}
    return Refusal(Code.INSUFFICIENT_FUNDS, **{name: Cents(c) for name, c in figures.items()})
