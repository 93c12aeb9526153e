import pytest

from resolution import fold, signed


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Lock picking", " LOCKPICKING\u00a0"),
        ("Взлом замков", "взлом  ЗАМКОВ"),
        ("Straße", "STRASSE"),
        ("Épée", "e\u0301pe\u0301e"),
        ("Bo’al lore", "Bo'al lore"),
        ("TIRMANIŞ", "tırmanış"),
        ("İz sürme", "iz sürme"),
        ("Ｒｉｄｉｎｇ", "riding"),
    ],
)
def test_a_task_is_the_same_whatever_its_letter_case_spacing_or_keyboard(one, other):
    assert fold(one) == fold(other)


@pytest.mark.parametrize(("one", "other"), [("Sneak", "Sneaking"), ("Pêche", "Péché")])
def test_different_words_are_different_tasks(one, other):
    assert fold(one) != fold(other)


def test_a_modifier_is_written_with_its_sign():
    assert [signed(number) for number in (2, 0, -1)] == ["+2", "+0", "−1"]
