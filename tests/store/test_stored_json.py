"""The text inside columns is part of the stored format. These values are as released."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from puntobanco import parse_cards
from puntobanco.game.round import Correction
from puntobanco.game.slip import HandedBack, Spot
from puntobanco.game.terms import Terms
from puntobanco.model.care import Care, LossLimit
from puntobanco.rules.shoe import ShoeRules
from puntobanco.settings import TableSetup
from puntobanco.store import schema


@pytest.mark.parametrize(
    ("column", "value", "text"),
    [
        (
            schema.users.c.care,
            Care(),
            '{"limits":{},"reminder_minutes":null,"away_until":null,"absence":null}',
        ),
        (
            schema.users.c.care,
            Care(
                limits={"week": LossLimit(amount=1, later=2, changes_at=3)},
                reminder_minutes=4,
                away_until=5,
                absence="time_out",
            ),
            '{"limits":{"week":[1,2,3]},"reminder_minutes":4,"away_until":5,"absence":"time_out"}',
        ),
        (
            schema.shoes.c.rules,
            ShoeRules(decks=6, burn=False, behind_cut=20, rounds_after_cut=1),
            '{"decks":6,"burn":false,"behind_cut":20,"rounds_after_cut":1}',
        ),
        (schema.slips.c.spots, {"tie": Spot(stake=3, confirmed=2, returned=1)}, '{"tie":[3,2,1]}'),
        (
            schema.slips.c.handed_back,
            {"tie": HandedBack(amount=1, reason="unconfirmed")},
            '{"tie":[1,"unconfirmed"]}',
        ),
        (
            schema.rounds.c.corrections,
            (Correction(at=1, reason="Misread", replaced=parse_cards("9C 2D KH 3S")),),
            '[[1,"Misread","9C 2D KH 3S"]]',
        ),
    ],
)
def test_a_value_and_its_stored_text(column, value, text):
    assert (column.type.write(value), column.type.read(text)) == (text, value)


def test_released_terms_and_settings_are_written_again_to_the_letter():
    with closing(sqlite3.connect(":memory:")) as room:
        room.executescript(Path(__file__).with_name("saved").joinpath("1.0.sql").read_text("utf-8"))
        terms = dict(room.execute("SELECT id, body FROM terms"))
        setups = [text for (text,) in room.execute("SELECT setup FROM tables")]
    assert (len(terms), len(setups)) == (3, 3)
    assert {each.id: each.to_json() for each in map(Terms.from_json, terms.values())} == terms
    later_keys = {"decks", "bets"}
    read = map(TableSetup.model_validate_json, setups)
    assert [setup.model_dump_json(exclude=later_keys) for setup in read] == setups
