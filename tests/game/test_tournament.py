"""Places, cuts and prizes, as the rules give them."""

from dataclasses import replace

import pytest

from puntobanco.game.tournament import Cut, Entrant, Tournament, judge, with_prizes
from puntobanco.rules.errors import BadField

PLAN = Tournament("t", "g", "live", "Cup", 100, 3, (), 0, (), 0, status="running", minimum=5)


def played(*rounds, **plan):
    """The tournament and its entrants, after rounds that left these stacks."""
    tournament = replace(PLAN, **plan)
    entrants = [Entrant("t", str(n), 0, 100) for n in range(len(rounds[0]))]
    for number, stacks in enumerate(rounds, 1):
        by_user = {str(n): stack for n, stack in enumerate(stacks)}
        tournament, entrants = judge(replace(tournament, played=number), entrants, by_user)
    return tournament, sorted(entrants, key=lambda each: each.user_id)


def test_a_cut_keeps_all_who_tie_for_its_last_place():
    _, entrants = played([120, 90, 90, 80], cuts=(Cut(1, 2),))
    assert [(each.place, each.out_reason) for each in entrants] == [
        (1, None),
        (2, None),
        (2, None),
        (4, "cut"),
    ]


def test_staying_in_longer_beats_a_larger_stack():
    _, entrants = played([120, 110, 100, 90], [200, 150, 0, 90], cuts=(Cut(1, 3),))
    assert [(each.stack, each.place) for each in entrants] == [(200, 1), (150, 2), (0, 3), (90, 4)]


def test_it_ends_early_when_one_or_none_is_left():
    assert not played([5, 5, 4])[0].decided
    assert played([5, 4, 4])[0].decided
    tournament, entrants = played([4, 0, 4])
    assert (tournament.decided, [each.place for each in entrants]) == (True, [1, 3, 1])


def test_nobody_goes_out_for_a_short_stack_after_the_last_round():
    tournament, entrants = played([200, 0], rounds=1)
    assert (tournament.decided, [each.is_in for each in entrants]) == (True, [True, True])


@pytest.mark.parametrize(
    ("stacks", "prizes"),
    [
        ([9, 8, 7, 6], [500_00, 300_00, 200_01, 0]),
        ([9, 9, 7, 6], [400_00, 400_00, 200_01, 0]),
        ([9, 8, 7, 7], [500_00, 300_00, 100_00, 100_00]),
        ([9, 9, 9, 6], [333_33, 333_33, 333_33, 0]),
    ],
)
def test_equals_share_the_prizes_of_the_places_that_they_fill(stacks, prizes):
    tournament, entrants = played(stacks, rounds=1, prizes=(500_00, 300_00, 200_01))
    assert [each.prize for each in with_prizes(tournament, entrants)] == prizes


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", ""),
        ("stack", 0),
        ("rounds", 0),
        ("cuts", (Cut(3, 2),)),
        ("cuts", (Cut(1, 0),)),
        ("cuts", (Cut(1, 5), Cut(1, 2))),
        ("prizes", (1,) * 101),
    ],
)
def test_a_plan_that_cannot_be_played_names_its_field(field, value):
    with pytest.raises(BadField) as raised:
        replace(PLAN, **{field: value}).check_plan()
    assert raised.value.field == field
