from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from resolution import Faces, Modifier, quick_task

THIEF = quick_task.Attempt(
    task="Sneaking",
    attribute="DEX",
    score=1,
    archetype="Mien",
    level=3,
    good_ats={"Opening Locks": 0, "Sneaking": 2, "Fast Talking": 1},
)
NOVICE = quick_task.Attempt(task="Swimming", attribute="STR", score=0, archetype="Magic", level=1)


def test_the_thief_keeps_the_best_two_of_three_and_adds_attribute_level_and_bonus():
    result = replace(THIEF, bonuses=(Modifier("Soft boots", 1),), difficulty=4).roll(Faces(6, 2, 6, 3, 4))
    assert result.player.dice == ((6, 6, True), (6, 2, False), (6, 6, True))
    assert result.player.modifiers == (("DEX", 1), ("level", 3), ("Sneaking", 2), ("Soft boots", 1))
    assert (result.player.total, result.referee.total) == (19, 11)
    assert result.success and result.insight


@pytest.mark.parametrize(
    ("archetype", "favoured"), [("Might", {"STR", "CON"}), ("Mien", {"DEX", "CHAR"}), ("Magic", {"INT", "WIZ"})]
)
def test_a_class_adds_its_level_to_its_own_two_attributes_only(archetype, favoured):
    for attribute in quick_task.ATTRIBUTES:
        result = replace(NOVICE, archetype=archetype, attribute=attribute, level=4).roll(Faces(1, 2, 1, 1))
        assert result.player.total == (7 if attribute in favoured else 3)


def test_a_class_of_ones_own_names_what_it_favours():
    assert replace(NOVICE, archetype=None, favoured=["STR"], level=2).roll(Faces(1, 2, 1, 1)).player.total == 5


def test_a_tie_goes_to_the_player():
    assert NOVICE.roll(Faces(3, 4, 5, 2)).success
    assert not NOVICE.roll(Faces(3, 4, 5, 3)).success


def test_a_natural_12_teaches_even_when_it_fails():
    result = replace(NOVICE, difficulty=3).roll(Faces(6, 6, 5, 5))
    assert result.insight and not result.success


def test_neither_a_total_of_12_nor_the_referees_12_teaches():
    assert not replace(NOVICE, score=1).roll(Faces(6, 5, 6, 6)).insight


def test_a_roll_with_no_task_named_teaches_nothing():
    nameless = replace(NOVICE, task="  ")
    assert not nameless.roll(Faces(6, 6, 1, 1)).insight
    assert nameless.insight_odds() == 0


def test_a_good_at_applies_whatever_the_letter_case_and_spacing():
    assert replace(THIEF, task=" opening  LOCKS").dice_count == 3
    assert replace(THIEF, task="Opening Doors").dice_count == 2


def test_difficulty_and_conditions_go_on_the_referees_roll():
    attempt = replace(NOVICE, difficulty=1, conditions=(Modifier("Darkness", 2),))
    assert attempt.roll(Faces(1, 1, 2, 3)).referee.total == 8
    assert attempt.describe() == "2d6, STR +0 against 2d6, difficulty +1, Darkness +2"


def test_the_referees_dice_can_come_from_a_source_of_their_own():
    result = NOVICE.roll(Faces(1, 2), Faces(5, 6))
    assert (result.player.total, result.referee.total) == (3, 11)


def test_an_even_contest_favours_the_player():
    assert NOVICE.odds() == Fraction(721, 1296)
    assert replace(NOVICE, good_ats={"Swimming": 0}).odds() == Fraction(1877, 2592)


@pytest.mark.parametrize("good_ats", [{}, {"Swimming": 1}])
@pytest.mark.parametrize("difficulty", [-11, -3, 0, 2, 10, 12])
def test_the_odds_are_the_share_of_every_possible_throw_that_succeeds(good_ats, difficulty):
    attempt = replace(NOVICE, good_ats=good_ats, difficulty=difficulty)
    throws = list(product(range(1, 7), repeat=5 if good_ats else 4))
    results = [attempt.roll(Faces(*faces)) for faces in throws]
    assert attempt.odds() == Fraction(sum(result.success for result in results), len(throws))
    assert attempt.insight_odds() == Fraction(sum(result.insight for result in results), len(throws))
    assert attempt.insight_odds() == (Fraction(2, 27) if good_ats else Fraction(1, 36))


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"score": 15}, "not a 3–18 score"),
        ({"level": 0}, "Levels start at 1"),
        ({"attribute": "LUCK"}, "not 'LUCK'"),
        ({"archetype": "Bard"}, "not 'Bard'"),
        ({"favoured": ["WIS"]}, "not 'WIS'"),
    ],
)
def test_an_impossible_character_is_refused_with_the_cause(mistake, cause):
    with pytest.raises(ValueError, match=cause):
        replace(NOVICE, **mistake)
