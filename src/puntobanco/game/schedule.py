"""The state machine of a game: in each state, which step the clock takes next, and when.

A game stores one time, `step_at`, at which the step of its present state falls due. The service
takes the step (`service/engine/play/steps.py`), and then asks for the next time.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from puntobanco.game.game import Game
from puntobanco.game.modes import Mode
from puntobanco.game.round import Phase, Round
from puntobanco.game.terms import Terms
from puntobanco.game.times import DAY

EXPIRES_AFTER = 90 * DAY


class State(StrEnum):
    BETTING = auto()
    DEALING = auto()
    """Betting has closed, and a hand needs another card."""
    DEALT = auto()
    """Both hands are finished, but nobody has been paid."""
    FINISHED = auto()
    """The round is settled or void, or there has been no round yet."""
    SHUFFLING = auto()


class Step(StrEnum):
    CLOSE_BETTING = auto()
    TURN_CARD = auto()
    SETTLE = auto()
    OPEN_NEXT_ROUND = auto()
    EXPIRE = auto()
    """Void a round that nobody came back to finish."""


class Timer(StrEnum):
    BETTING_TIME = auto()
    CARD_PAUSE = auto()
    RESULT_PAUSE = auto()
    EXPIRY_FROM_OPENING = auto()
    EXPIRY_FROM_LAST_CHIP = auto()
    """This timer runs only while the player has chips on the table."""


class Rule(NamedTuple):
    step: Step
    timer: Timer
    needs_every_slip: bool


# In a state that is not listed, the clock does nothing. People take the other steps: a solo
# player's Deal turns the cards and settles, and a dealer opens, enters cards and settles.
SCHEDULE: dict[Mode, dict[State, Rule]] = {
    "auto": {
        State.BETTING: Rule(Step.CLOSE_BETTING, Timer.BETTING_TIME, needs_every_slip=True),
        State.DEALING: Rule(Step.TURN_CARD, Timer.CARD_PAUSE, needs_every_slip=False),
        State.DEALT: Rule(Step.SETTLE, Timer.CARD_PAUSE, needs_every_slip=True),
        State.FINISHED: Rule(Step.OPEN_NEXT_ROUND, Timer.RESULT_PAUSE, needs_every_slip=False),
        State.SHUFFLING: Rule(Step.OPEN_NEXT_ROUND, Timer.RESULT_PAUSE, needs_every_slip=False),
    },
    "dealer": {
        State.BETTING: Rule(Step.CLOSE_BETTING, Timer.BETTING_TIME, needs_every_slip=True),
        State.DEALING: Rule(Step.EXPIRE, Timer.EXPIRY_FROM_OPENING, needs_every_slip=True),
        State.DEALT: Rule(Step.EXPIRE, Timer.EXPIRY_FROM_OPENING, needs_every_slip=True),
    },
    "solo": {
        State.BETTING: Rule(Step.EXPIRE, Timer.EXPIRY_FROM_LAST_CHIP, needs_every_slip=True),
    },
}


def state_of(game: Game, round: Round | None) -> State:
    if round is None or round.finished:
        return State.SHUFFLING if game.shuffling else State.FINISHED
    if round.phase is Phase.BETTING:
        return State.BETTING
    return State.DEALING if round.coup.next_side else State.DEALT


def rule_for(game: Game, round: Round | None) -> Rule | None:
    return SCHEDULE[game.mode].get(state_of(game, round))


def due_by(game: Game, round: Round | None, time: int) -> Rule | None:
    """The game's next step, if it falls due by this time."""
    return rule_for(game, round) if game.step_at is not None and game.step_at <= time else None


def next_step_at(game: Game, round: Round, now: int, table: Terms, has_chips: bool) -> int | None:
    """When the step falls due, if its timer starts now. `table` has the table's present terms."""
    rule = rule_for(game, round)
    match rule and rule.timer:
        case Timer.BETTING_TIME:
            return round.closes_at
        # No bet depends on a pause, so a quicker setting need not wait for the next round.
        case Timer.CARD_PAUSE:
            return now + min(round.terms.card_us, table.card_us)
        case Timer.RESULT_PAUSE:
            return now + min(round.terms.result_us, table.result_us)
        case Timer.EXPIRY_FROM_OPENING:
            return round.opened_at + EXPIRES_AFTER
        case Timer.EXPIRY_FROM_LAST_CHIP if has_chips:
            return now + EXPIRES_AFTER
    return None


def awaits_first_chip(game: Game, round: Round) -> bool:
    """Whether this is a solo round that has not begun. Only such a round has no timer running."""
    return not round.finished and game.step_at is None
