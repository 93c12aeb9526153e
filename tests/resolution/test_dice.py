import random

import pytest

from resolution import Faces, FacesError, RandomDice


def test_a_die_shows_every_one_of_its_faces_and_no_other():
    dice = RandomDice()
    assert {dice.throw(6) for _ in range(1000)} == {1, 2, 3, 4, 5, 6}


def test_dice_from_the_same_seed_fall_the_same_way():
    one, same, other = (RandomDice(random.Random(seed)) for seed in (1, 1, 2))
    throws = [one.throw(20) for _ in range(30)]
    assert throws == [same.throw(20) for _ in range(30)]
    assert throws != [other.throw(20) for _ in range(30)]


@pytest.mark.parametrize("face", [0, 7, -1])
def test_a_typed_face_must_exist_on_the_die(face):
    with pytest.raises(FacesError, match=f"A d6 has no face {face}"):
        Faces(face).throw(6)


def test_too_few_typed_faces_are_refused():
    faces = Faces(3)
    faces.throw(6)
    with pytest.raises(FacesError, match="more dice than the 1 given"):
        faces.throw(6)


def test_leftover_faces_mean_that_the_wrong_dice_were_thrown():
    faces = Faces(3, 4)
    faces.throw(6)
    with pytest.raises(FacesError, match="takes 1 die, not 2"):
        faces.finish()
