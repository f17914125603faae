"""What the clock does next in each state of each kind of game, and when."""

from dataclasses import replace

import pytest

from puntobanco import parse_cards
from puntobanco.game import schedule
from puntobanco.game.game import Game
from puntobanco.game.round import Entry, Phase, Round
from puntobanco.game.times import DAY, SECOND
from puntobanco.settings import TableSetup

OPENED, NOW, CLOSES = 100 * SECOND, 110 * SECOND, 115 * SECOND
NATURAL = "9C 2D KH 3S"


def in_state(mode, phase, cards=""):
    terms = TableSetup(id="t", mode=mode, limits="5-500", card_seconds=1, result_seconds=4).terms
    entries = tuple(map(Entry, parse_cards(cards)))
    round = Round("r", "g", "t", "s", 1, 0, terms, OPENED, CLOSES, Phase(phase), entries)
    return Game("g", "t", mode, None, watched_at=0), round


@pytest.mark.parametrize(
    ("mode", "phase", "cards", "step", "at", "needs_every_slip"),
    [
        ("auto", "betting", "", "close_betting", CLOSES, True),
        ("auto", "dealing", "9C", "turn_card", NOW + SECOND, False),
        ("auto", "dealing", NATURAL, "settle", NOW + SECOND, True),
        ("auto", "settled", NATURAL, "open_next_round", NOW + 4 * SECOND, False),
        ("auto", "void", "9C", "open_next_round", NOW + 4 * SECOND, False),
        ("dealer", "betting", "", "close_betting", CLOSES, True),
        ("dealer", "dealing", "9C", "expire", OPENED + 90 * DAY, True),
        ("dealer", "dealing", NATURAL, "expire", OPENED + 90 * DAY, True),
        ("solo", "betting", "", "expire", NOW + 90 * DAY, True),
    ],
)
def test_a_step_falls_due_at_its_time_and_no_sooner(mode, phase, cards, step, at, needs_every_slip):
    game, round = in_state(mode, phase, cards)
    game.step_at = schedule.next_step_at(game, round, NOW, round.terms, has_chips=True)
    assert schedule.due_by(game, round, at - 1) is None
    due = schedule.due_by(game, round, at)
    assert (due.step, due.needs_every_slip) == (step, needs_every_slip)


@pytest.mark.parametrize(
    ("mode", "phase"), [("solo", "betting"), ("solo", "settled"), ("dealer", "settled")]
)
def test_no_timer_runs_while_only_a_person_can_begin_a_round(mode, phase):
    game, round = in_state(mode, phase)
    assert schedule.next_step_at(game, round, NOW, round.terms, has_chips=False) is None


@pytest.mark.parametrize(("table_seconds", "seconds"), [(2, 2), (9, 4)])
def test_a_pause_follows_the_quicker_of_the_round_and_the_table(table_seconds, seconds):
    game, round = in_state("auto", "settled", NATURAL)
    table = replace(round.terms, result_us=table_seconds * SECOND)
    assert schedule.next_step_at(game, round, NOW, table, has_chips=False) == NOW + seconds * SECOND
