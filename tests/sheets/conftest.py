import pytest

from sheets import edits
from sheets.models import Character
from sheets.published import new_class_set
from sheets.terms import ATTRIBUTES


@pytest.fixture
def class_set(db):
    return new_class_set()


@pytest.fixture
def new_character(class_set):
    def make(name, class_name, score, **fields):
        character_class = class_set.classes.get(name=class_name)
        scores = dict.fromkeys(ATTRIBUTES, score)
        return Character.objects.create(name=name, character_class=character_class, **scores | fields)

    return make


@pytest.fixture
def thief(new_character):
    """The author's example, at both limits."""
    thief = new_character("Wick", "Mien", 1, level=3, hit_points=10, max_hit_points=12)
    for task, bonus in (("Opening Locks", 0), ("Sneaking", 2), ("Fast Talking", 1)):
        edits.add_row(thief, "good_ats", {"task": task, "bonus": bonus})
    return thief


@pytest.fixture
def novice(new_character):
    return new_character("Old Anvil", "Might", 0)


@pytest.fixture
def kyssai(new_character):
    return new_character("Hush", "Kyssai", 10, dexterity=16)


@pytest.fixture
def stored():
    """A sheet as the database has it, which is what another device would read."""
    return lambda character: Character.objects.get(pk=character.pk)
