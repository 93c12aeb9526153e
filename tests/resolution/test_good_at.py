from hypothesis import given, settings
from hypothesis import strategies as st

from resolution import fold, good_at

THIEF = {"Opening Locks": 0, "Sneaking": 2, "Fast Talking": 1}


def outcomes(good_ats, level, task):
    return [option.good_ats for option in good_at.options(good_ats, level, task)]


def test_the_authors_thief_may_move_a_point_from_fast_talking_to_sneaking():
    assert outcomes(THIEF, 3, "Sneaking") == [THIEF, {"Opening Locks": 0, "Sneaking": 3, "Fast Talking": 0}]


def test_the_authors_thief_may_drop_any_of_the_three_for_map_reading():
    assert outcomes(THIEF, 3, "Map Reading") == [
        THIEF,
        {"Sneaking": 2, "Fast Talking": 1, "Map Reading": 0},
        {"Opening Locks": 0, "Fast Talking": 1, "Map Reading": 0},
        {"Opening Locks": 0, "Sneaking": 2, "Map Reading": 0},
    ]


def test_a_first_12_makes_a_character_good_at_the_task_and_a_second_adds_one():
    assert outcomes({}, 1, " Map  Reading ") == [{"Map Reading": 0}]
    assert outcomes({"Map Reading": 0}, 1, "map reading") == [{"Map Reading": 1}]


def test_the_two_limits_are_separate():
    assert outcomes({"Riding": 0, "Rowing": 1}, 2, "Riding") == [{"Riding": 1, "Rowing": 1}]
    assert outcomes({"Riding": 2}, 2, "Rowing") == [{"Riding": 2, "Rowing": 0}]


def test_with_no_other_bonus_to_draw_from_a_12_changes_nothing():
    (only,) = good_at.options({"Riding": 2, "Rowing": 0}, 2, "Riding")
    assert (only.kind, only.good_ats) == ("decline", {"Riding": 2, "Rowing": 0})


def test_a_lost_level_leaves_an_excess_on_each_limit():
    assert good_at.excess(THIEF, 3) == (0, 0)
    assert good_at.excess(THIEF | {"Sneaking": 3}, 2) == (1, 2)


TASKS = st.sampled_from(["Riding", "riding ", "Rowing", "Map Reading", "MAPREADING", "Climbing", "Singing", ""])
TWELVES = st.lists(st.tuples(TASKS, st.integers(0, 5)), min_size=10, max_size=40)


@settings(derandomize=True, database=None, deadline=None)
@given(level=st.integers(1, 4), twelves=TWELVES)
def test_no_run_of_12s_and_choices_breaks_a_limit(level, twelves):
    held = {}
    for task, pick in twelves:
        before = dict(held)
        offered = outcomes(held, level, task)
        assert held == before
        assert len(offered) == 1 or before in offered, "a player who is asked may always decline"
        for option in offered:
            assert len(option) <= level
            assert sum(option.values()) <= level
            assert min(option.values(), default=0) >= 0
            assert len({fold(name) for name in option}) == len(option)
        held = offered[pick % len(offered)]


@settings(derandomize=True, database=None, deadline=None)
@given(level=st.integers(1, 2), task=TASKS, bonuses=st.tuples(*[st.integers(0, 3)] * 3))
def test_a_12_never_adds_to_the_excess_after_a_lost_level(level, task, bonuses):
    held = dict(zip(["Riding", "Rowing", "Singing"], bonuses, strict=True))
    for option in outcomes(held, level, task):
        assert len(option) <= len(held)
        assert sum(option.values()) <= max(level, sum(bonuses))
